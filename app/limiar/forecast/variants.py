"""The same fight with one foe more, or one fewer."""

from typing import NamedTuple

from limiar.forecast.setup import EmptySideError, after, from_fight
from limiar.model import commands as c
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.rules.stats.numbers import Numbers


class Variant(NamedTuple):
    foe: Text
    change: int  # one more, or one fewer
    campaign: Campaign


def variants_of(campaign: Campaign) -> list[Variant]:
    """For each kind of foe still fighting. The only foe cannot be taken away."""
    kinds = {
        campaign.creatures[who].sheet.name: who
        for who in campaign.fight.combatants
        if campaign.creatures[who].side == "foes" and Numbers.of(campaign, who).awake
    }
    found = []
    for name, who in kinds.items():
        found.append(Variant(name, 1, with_one_more(campaign, who)))
        try:
            found.append(Variant(name, -1, with_one_fewer(campaign, who)))
        except EmptySideError:
            continue
    return found


def with_one_more(campaign: Campaign, who: str) -> Campaign:
    original = campaign.creatures[who]
    more = after(campaign, c.AddCopies(sheet=original.sheet, square=campaign.fight.combatants[who].square))
    copy = (next(reversed(list(more.creatures))),)
    return after(
        more, c.SetSide(targets=copy, side=original.side), c.SetReactions(targets=copy, reactions="ask")
    )


def with_one_fewer(campaign: Campaign, who: str) -> Campaign:
    """Raises EmptySideError if it was the last."""
    return from_fight(after(campaign, c.DeleteCreatures(targets=(who,))))
