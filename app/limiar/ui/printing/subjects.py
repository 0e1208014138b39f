"""Whom to print, and in what state."""

from typing import NamedTuple

from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.rules.stats.gear import gathered
from limiar.rules.stats.numbers import Numbers


class Subject(NamedTuple):
    """A creature, and the campaign whose options, name and roster it is printed with."""

    campaign: Campaign
    creature: Creature

    def numbers(self, current: bool) -> Numbers:
        """Unless `current`, as if unhurt and with nothing spent."""
        return Numbers(self.creature if current else _fresh(self.creature), self.campaign.options)


def party(campaign: Campaign) -> list[str]:
    """The player characters and their companions."""
    heroes = [who for who, creature in campaign.creatures.items() if creature.sheet.role == "pc"]
    return [who for who, creature in campaign.creatures.items() if who in heroes or creature.owner in heroes]


def foes(campaign: Campaign) -> list[str]:
    """Those in the fight or, if it has none, all on the roster."""
    everyone = [who for who, creature in campaign.creatures.items() if creature.side == "foes"]
    return [who for who in everyone if who in campaign.fight.combatants] or everyone


def _fresh(creature: Creature) -> Creature:
    sheet = creature.sheet
    whole = sheet.but(
        items=tuple(
            item.but(damage=0, place="ready" if item.place == "dropped" else item.place)
            for item in map(gathered, sheet.items)
        ),
    )
    return Creature(id=creature.id, number=creature.number, sheet=whole, switched_on=sheet.starting_switches)
