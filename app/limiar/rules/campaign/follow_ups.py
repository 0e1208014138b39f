"""What the last events leave for the GM to take up, if it is wanted. None of it is ever asked."""

from collections.abc import Sequence

from limiar.model.amounts import ROUNDS_A_MINUTE
from limiar.model.campaign import Campaign
from limiar.model.commands import Command, EndFight, Hide, PassTime, Switch
from limiar.model.events import Attacked, Event, FightEnded, PowerUsed, Rested, TimePassed
from limiar.rules.stats.numbers import Numbers
from limiar.rules.turns import loot

_BREATHERS = (ROUNDS_A_MINUTE, 10 * ROUNDS_A_MINUTE)


def follow_ups(campaign: Campaign, events: Sequence[Event]) -> list[Command]:
    """Hidden attackers, a fight that is won, and what is still running once it is over."""
    return [
        *_reveals(campaign, events),
        *_victory(campaign),
        *_breathers(campaign, events),
        *_left_on(campaign, events),
    ]


def preparers(campaign: Campaign, events: Sequence[Event]) -> list[str]:
    """Those who have just rested, and have yesterday's spells unless they change them."""
    rested = (campaign.creatures.get(event.who.id) for event in events if isinstance(event, Rested))
    return [one.id for one in rested if one and any(power.is_prepared for power in one.sheet.powers)]


def left_loot(campaign: Campaign, events: Sequence[Event]) -> bool:
    return any(isinstance(event, FightEnded) for event in events) and bool(loot.on_offer(campaign))


def _breathers(campaign: Campaign, events: Sequence[Event]) -> list[Command]:
    kinds = set(map(type, events))
    if FightEnded not in kinds or TimePassed in kinds or campaign.fight.started:
        return []
    living = (creature for creature in campaign.creatures.values() if not creature.dead)
    left = [effect.rounds for creature in living for effect in creature.effects if effect.rounds]
    # Each only if it would end something more than the one before.
    spans = zip((0, *_BREATHERS), _BREATHERS, strict=False)
    return [PassTime(rounds=most) for least, most in spans if any(least < n <= most for n in left)]


def _reveals(campaign: Campaign, events: Sequence[Event]) -> list[Command]:
    actors = dict.fromkeys(event.who.id for event in events if isinstance(event, Attacked | PowerUsed))
    hidden = (who for who in actors if (at := campaign.fight.combatants.get(who)) and at.hidden)
    return [Hide(targets=(who,), hidden=False) for who in hidden]


def _victory(campaign: Campaign) -> list[Command]:
    foes = [who for who in campaign.fight.combatants if campaign.creatures[who].side == "foes"]
    won = campaign.fight.started and foes and not any(Numbers.of(campaign, who).awake for who in foes)
    return [EndFight()] if won else []


def _left_on(campaign: Campaign, events: Sequence[Event]) -> list[Command]:
    if not any(isinstance(event, FightEnded | TimePassed) for event in events):
        return []
    party = (one for one in campaign.creatures.values() if one.side == "party" and not one.dead)
    return [Switch(who=one.id, feature=key, on=False) for one in party for key in one.switched_on]
