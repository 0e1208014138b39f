"""Several creatures that take a condition together: a side, or those in an area."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from limiar.model.campaign import Campaign
from limiar.model.fight import Zone
from limiar.model.vocabulary import Side
from limiar.text.language import say, translate
from limiar.text.names import side_name


class Group(NamedTuple):
    name: str
    members: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"{self.name} ({len(self.members)})"


def living(campaign: Campaign, name: str, ids: Iterable[str]) -> Group:
    creatures = campaign.creatures
    return Group(name, tuple(who for who in ids if who in creatures and not creatures[who].dead))


def in_turn_order(campaign: Campaign) -> list[str]:
    return [slot.creature for slot in campaign.fight.order if slot.creature]


def sides(campaign: Campaign) -> dict[Side, Group]:
    """Those that have somebody in the fight."""
    everyone, creatures = in_turn_order(campaign), campaign.creatures
    groups = {
        side: living(campaign, side_name(side), (who for who in everyone if creatures[who].side == side))
        for side in get_args(Side)
    }
    return {side: group for side, group in groups.items() if group.members}


def in_zone(campaign: Campaign, zone: Zone) -> Group:
    name = translate("Drag", "Inside {area}").format(area=say(zone.origin.name))
    return living(campaign, name, zone.inside)
