"""Light and darkness, put in place with no spell."""

from cast import afflict
from limiar.model.breakdown import Modifier
from limiar.model.effects import Origin
from limiar.model.fight import Zone


def shine(table, who, feet=20):
    """Returns the effect's id."""
    return afflict(table, who, "custom", name="Glow", modifiers=(Modifier(stat="light", value=feet),))


def add_zone(campaign, squares, **fields):
    fight = campaign.fight
    zone = Zone(
        id=f"z{len(fight.zones)}",
        origin=Origin(name="Spell"),
        map=fight.map,
        squares=tuple(squares),
        **fields,
    )
    return campaign.but(fight=fight.but(zones=(*fight.zones, zone)))
