"""Part of sheet 2 and campaign 3: what is spent or switched on leaves the sheet, to be kept by name."""

import re
from itertools import count
from typing import NamedTuple

from limiar.model.powers import key_of, slot_key
from limiar.storage.migrations.shapes import Data, english, suffixed

_ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
_SAYS_SO = re.compile(r"\b(?:switch (?:it )?on|ative|point.blank shot|tiro à queima.roupa)\b")


class Uses(NamedTuple):
    spent: dict[str, int]
    switched_on: list[str]


def key(ability: Data) -> str:
    return key_of(english(ability["name"]))


def take(sheet: Data, *, in_play: bool) -> Uses:
    """`in_play`: a creature holds the sheet, and so can have a switch on."""
    features, powers = sheet.get("features", ()), sheet.get("powers", ())
    for feature in filter(_comes_and_goes, features):
        feature["use"] = "switch"
        # Copies of a monster began as it was stored.
        if _is_on(feature) and not in_play and sheet.get("role") != "pc":
            feature["starts_on"] = True
    switches = [feature for feature in features if feature.get("use") == "switch"]
    counted = [feature for feature in switches if feature.get("daily_uses")]
    _tell_apart(switches, {key(feature) for feature in features if feature.get("use") != "switch"})
    _tell_apart(powers, set())
    for power in powers:
        if power.get("daily_uses") and key(power) in map(key, counted):
            power["pool"] = f"{key(power)} power"

    spent = {
        key_of(one.get("pool") or key(one)): one.get("used")
        for one in (*switches, *powers)
        if one.get("used")
    }
    on = [key(one) for one in switches if _is_on(one)]
    for feature in features:
        feature.pop("active", None)
        feature.pop("used", None)
    if slots := sheet.get("spell_slots"):
        spent |= {slot_key(level): one["used"] for level, one in enumerate(slots) if one.get("used")}
        sheet["spell_slots"] = [one.get("daily", 0) for one in slots]
    return Uses(spent, on)


def _is_on(feature: Data) -> bool:
    """One with no modifiers was only a counter, and "active" was its default."""
    return bool(feature.get("active", True) and feature.get("modifiers"))


def _comes_and_goes(feature: Data) -> bool:
    """Every feature used to have a switch. A rage keeps it; Iron Will and a belt do not."""
    if not feature.get("active", True) or feature.get("daily_uses"):
        return True
    modifiers = feature.get("modifiers", ())
    bonuses = [one for one in modifiers if one["value"] > 0]
    stirred = any(
        one["stat"] in _ABILITIES and one.get("type") in ("morale", "alchemical") for one in bonuses
    )
    traded = any(one["stat"] in ("ac", "attack") and one["value"] < 0 for one in modifiers)
    said = _SAYS_SO.search(f"{english(feature['name'])} {english(feature.get('text', ''))}")
    return bool(bonuses and (stirred or traded or said))


def _tell_apart(abilities: list[Data], taken: set[str]) -> None:
    """Two of one name would be one ability."""
    written = set(map(key, abilities))
    for ability in abilities:
        if key(ability) in taken:
            names = ({"name": suffixed(ability["name"], str(n), str(n))} for n in count(2))
            ability.update(next(name for name in names if key(name) not in taken | written))
        taken.add(key(ability))
