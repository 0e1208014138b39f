"""Potions, oils, scrolls and wands of any spell of the list."""

import re

from limiar.content.spells import from_an_item, is_listed, item_power, listing
from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.base import Bilingual
from limiar.model.items import Gear, StoredSpell, Vessel
from limiar.model.powers import Power

NEW_WAND = 50
CASTER_LEVEL = re.compile(r"\b(?:cl|nc|caster level|nivel de conjurador)\s*([1-9]\d?)(?:st|nd|rd|th|o)?\b")
VESSELS: dict[Vessel, str] = {"potion": "poção", "oil": "óleo", "scroll": "pergaminho", "wand": "varinha"}
USUAL_LEVELS: dict[Vessel, int] = {"potion": 3, "oil": 3, "wand": 4, "scroll": 9}  # the highest of a spell


def in_a_phrase(spell: str) -> str:
    """`lesser restoration`, from `Restoration, Lesser`."""
    words = " ".join(reversed(spell.split(", "))).split()
    return " ".join(word if word.isupper() else word.lower() for word in words)


def stored(vessel: Vessel, key: str, caster_level: int | None = None) -> StoredSpell:
    return StoredSpell(vessel=vessel, key=key, caster_level=caster_level or listing(key).least_caster_level)


def filled(vessel: Vessel, key: str, caster_level: int | None = None, charges: int | None = None) -> Gear:
    """Its name gives its caster level, unless that is the least."""
    spell, listed = stored(vessel, key, caster_level), listing(key)
    english = f"{vessel.capitalize()} of {in_a_phrase(listed.name.en)}"
    portuguese = f"{VESSELS[vessel].capitalize()} de {in_a_phrase(listed.name.pt_BR)}"
    if (level := spell.caster_level) != listed.least_caster_level:
        english, portuguese = f"{english} (CL {level})", f"{portuguese} (NC {level})"
    return Gear(
        id=f"{vessel}_of_{key}",
        name=Bilingual(en=english, pt_BR=portuguese),
        spell=spell,
        charges=None if vessel != "wand" else NEW_WAND if charges is None else charges,
    )


def power_in(spell: StoredSpell, *, for_another: bool = False) -> Power | None:
    """A potion is for its drinker, or takes a full round to give to another. None for an unknown spell."""
    if not is_listed(spell.key):
        return None
    power = from_an_item(spell.key, spell.caster_level)
    if spell.vessel in ("scroll", "wand"):
        return power if power.cost == "full_round" else power.but(cost="standard")
    power = power.but(cost="full_round" if for_another else "standard", lengthy=False)
    if spell.vessel == "oil":
        return power
    return power.but(range=FEET_A_SQUARE if for_another else 0, area=None, targets=1, touch=None)


def power_of(item: Gear) -> Power | None:
    """What its owner can do with it."""
    return power_in(item.spell) if item.spell else item_power(item.power) if item.power else None
