"""What the last events leave for the GM to take up, if it is wanted. None of it is ever asked."""

from collections.abc import Sequence

from limiar.model.campaign import Campaign
from limiar.model.commands import Attack, Command, EditSheet, EndFight, Hide
from limiar.model.events import Attacked, Event, FightEnded, PowerUsed, Provoked, Rested
from limiar.rules import opportunity, reach
from limiar.rules.numbers import Numbers


def follow_ups(campaign: Campaign, events: Sequence[Event]) -> list[Command]:
    """Opportunities passed up, hidden attackers, a fight that is won, and a rage left on."""
    return [
        *_opportunities(campaign, events),
        *_reveals(campaign, events),
        *_victory(campaign),
        *_left_on(campaign, events),
    ]


def _opportunities(campaign: Campaign, events: Sequence[Event]) -> list[Command]:
    present = campaign.fight.combatants
    given = dict.fromkeys(
        (rival.id, event.who.id) for event in events if isinstance(event, Provoked) for rival in event.by
    )
    return [
        Attack(who=who, target=target, weapon=weapon.id, opportunity=True)
        for who, target in given
        if who in present and target in present and campaign.creatures[who].reactions == "never"
        if Numbers.of(campaign, target).awake and not opportunity.obstacle(campaign, who)
        for weapon in list(filter(reach.threatens_with, reach.melee_weapons(Numbers.of(campaign, who))))[:1]
    ]


def _reveals(campaign: Campaign, events: Sequence[Event]) -> list[Command]:
    actors = dict.fromkeys(event.who.id for event in events if isinstance(event, Attacked | PowerUsed))
    hidden = (who for who in actors if (at := campaign.fight.combatants.get(who)) and at.hidden)
    return [Hide(targets=(who,), hidden=False) for who in hidden]


def _victory(campaign: Campaign) -> list[Command]:
    foes = [who for who in campaign.fight.combatants if campaign.creatures[who].side == "foes"]
    won = campaign.fight.started and foes and not any(Numbers.of(campaign, who).awake for who in foes)
    return [EndFight()] if won else []


def _left_on(campaign: Campaign, events: Sequence[Event]) -> list[Command]:
    if not any(isinstance(event, FightEnded | Rested) for event in events):
        return []
    offers: list[Command] = []
    for creature in (one for one in campaign.creatures.values() if one.side == "party" and not one.dead):
        calm = tuple(one.but(active=False) if one.has_a_price else one for one in creature.sheet.features)
        if calm != creature.sheet.features:
            offers.append(EditSheet(who=creature.id, sheet=creature.sheet.but(features=calm)))
    return offers
