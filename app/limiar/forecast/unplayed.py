"""What a forecast leaves out, so that it is not taken for more than it is."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from limiar.content.peaceful import could_matter
from limiar.forecast.repertoire import RODS, carried_power, is_weighed
from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.model.creature import Who
from limiar.model.items import Item
from limiar.model.powers import Feature, Power, key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side

_CONSUMABLES = ("potion", "scroll", "wand", "poção", "poções", "pergaminho", "varinha")


class Omission(NamedTuple):
    who: Who  # the first of its name on its side
    side: Side
    what: Literal["powers", "features", "items"]
    names: tuple[Text, ...] = ()


def _left_out(power: Power) -> bool:
    weakness = power.range == 0 and power.save and not (power.area or power.helps)
    return not weakness and (power.play != "rules" or not is_weighed(power))


def _names(abilities: Iterable[Feature | Power]) -> tuple[Text, ...]:
    return tuple(dict.fromkeys(one.name for one in abilities if one.name and could_matter(one)))


def _is_idle(item: Item, owner: Sheet) -> bool:
    if power := carried_power(item, owner):
        return _left_out(power) and could_matter(power)
    if item.kind != "gear" or item.charges == 0 or item.metamagic in RODS:
        return False
    return bool(item.spell or item.power or item.charges) or key_of(item.name).startswith(_CONSUMABLES)


def unplayed(campaign: Campaign) -> list[Omission]:
    """The foes' first."""
    found: list[Omission] = []
    for creature in (campaign.creatures[who] for who in campaign.fight.combatants):
        sheet, who, side = creature.sheet, creature.who._replace(number=0), creature.side
        own = []
        usable = (*sheet.powers, *(power for feature in sheet.features for power in feature.powers))
        if powers := _names(one for one in usable if _left_out(one)):
            own.append(Omission(who, side, "powers", powers))
        if features := _names(
            one for one in sheet.features if one.play != "rules" or "ethereal" in one.talents
        ):
            own.append(Omission(who, side, "features", features))
        if items := tuple(dict.fromkeys(item.name for item in sheet.items if _is_idle(item, sheet))):
            own.append(Omission(who, side, "items", items))
        said = [one[1:] for one in found if one.who.name == who.name]
        found += [one for one in own if side != "neutral" and one[1:] not in said]
    return sorted(found, key=lambda one: one.side != "foes")


def is_floor(omissions: Iterable[Omission]) -> bool:
    """Whether the foes can do more than was played, so that the fight may be harder than its verdict."""
    return any(one.side == "foes" for one in omissions)
