"""One creature's turn. Every act goes through the rules, which may refuse it."""

from random import Random

from limiar.forecast.appraisal import Appraiser
from limiar.forecast.setup import Behavior
from limiar.geometry.squares import distance
from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.refusal import RefusedError
from limiar.rules.field import battlefield, positions
from limiar.rules.game.game import Game
from limiar.rules.play import execute
from limiar.rules.stats import reach


def _went_through(game: Game, command: c.Command) -> bool:
    """A refused command changes nothing."""
    campaign, logged = game.campaign, len(game.events)
    try:
        execute(game, command)
    except RefusedError:
        game.become(campaign)
        game.watched.clear()
        game.unsummoned.clear()
        game.reprieved.clear()
        del game.events[logged:]
        return False
    return True


class GoneError(Exception):
    """It has left the fight in its own turn, as a summoned creature does when it is slain."""


class Turn:
    def __init__(self, appraiser: Appraiser, who: str, behavior: Behavior, dice: Random) -> None:
        game = self.game = appraiser.game
        self.appraiser, self.who, self.dice = appraiser, who, dice
        self.played: list[tuple[c.Command, Campaign]] = []  # each with where it led
        self._ranked: tuple[Campaign, list[str]] | None = None
        self.careful = behavior.is_careful(game[who].side)

    def attempt(self, command: c.Command) -> bool:
        if not _went_through(self.game, command):
            return False
        self.played.append((command, self.game.campaign))
        if self.game.fight.active != self.who:
            raise GoneError
        return True

    def has(self, action: str) -> bool:
        game, who = self.game, self.who
        unspent: bool = getattr(game.fight.combatants[who], action)
        return unspent and game.numbers(who).can_act

    def targets(self) -> list[str]:
        """Foes on their feet: those in reach by how hurt they are, then the rest by distance."""
        if self._ranked is None or self._ranked[0] is not self.game.campaign:
            self._ranked = self.game.campaign, self._rank()
        return self._ranked[1]

    def _rank(self) -> list[str]:
        game, spaces = self.game, positions.spaces(self.game.campaign)
        own, compelled = spaces[self.who], game.fight.combatants[self.who].raging_at
        if compelled and compelled in spaces:
            return [compelled]
        arm, ranked = reach.longest(game.numbers(self.who).profile), []
        for other in battlefield.foes_of(game.campaign, self.who):
            if (foe := game.numbers(other)).awake:
                apart = distance(own, spaces[other])
                ranked.append((apart if apart > arm else arm, foe.hp, self.dice.random(), other))
        return [entry[-1] for entry in sorted(ranked)]
