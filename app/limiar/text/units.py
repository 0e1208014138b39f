"""Coins; distances and weights in the GM's units, at the game's rates: 5 ft is 1.5 m, and 2 lb is 1 kg."""

import re
from collections.abc import Iterable
from typing import Literal, TypeAlias

from limiar.model.sheet import Coin
from limiar.text.language import current_language, fold, translate

Units: TypeAlias = Literal["metric", "imperial"]

_METERS_IN_A_FOOT = 0.3
_POUNDS_IN_A_KILO = 2
_MAX_FEET = 10_000
_MAX_POUNDS = 10_000_000
_FEET_IN = {
    **dict.fromkeys(("m", "metro", "metros", "meter", "meters", "metre", "metres"), 1 / _METERS_IN_A_FOOT),
    **dict.fromkeys(("ft", "foot", "feet", "pe", "pes", "'"), 1.0),
}
_POUNDS_IN: dict[str, float] = {
    **dict.fromkeys(("kg", "quilo", "quilos", "kilo", "kilos"), _POUNDS_IN_A_KILO),
    **dict.fromkeys(("lb", "lbs", "pound", "pounds", "libra", "libras"), 1),
}
_MEASURE = re.compile(r"(\d{1,9}(?:[.,]\d{0,9})?|[.,]\d{1,9})\s*(?:([a-z']+)\.?)?", re.ASCII)
_BEFORE_A_UNIT = re.compile(r"(?<=\d) (?=(?:m|ft)\b)")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")

_units: Units = "metric"


def set_units(units: Units) -> None:
    global _units  # noqa: PLW0603
    _units = units


def current_units() -> Units:
    return _units


def distance_number(feet: float) -> float:
    """In the GM's unit."""
    return feet * _METERS_IN_A_FOOT if _units == "metric" else feet


def distance_text(feet: float) -> str:
    if _units == "metric":
        return f"{_decimal(distance_number(feet))} m"
    return translate("Units", "{number} ft").format(number=_decimal(feet))


def unbroken_measures(text: str) -> str:
    """So that no line ends between a distance and its unit."""
    return _BEFORE_A_UNIT.sub("\N{NO-BREAK SPACE}", text)


def weight_text(pounds: float) -> str:
    return f"{_decimal(pounds / _POUNDS_IN_A_KILO)} kg" if _units == "metric" else f"{_decimal(pounds)} lb"


def parse_distance(text: str, most: int = _MAX_FEET) -> int:
    """To the nearest foot. A number with no unit is in the GM's; a ValueError's message is for the GM."""
    feet = _measure(text, _FEET_IN, "m" if _units == "metric" else "ft")
    if feet is None or round(feet) > most:
        problem = translate("Units", "Type a distance of up to {most}, such as {example}.")
        raise ValueError(problem.format(most=distance_text(most), example=distance_text(15)))
    return round(feet)


def parse_weight(text: str) -> float:
    """In pounds, read as `parse_distance` reads."""
    pounds = _measure(text, _POUNDS_IN, "kg" if _units == "metric" else "lb")
    if pounds is None or pounds > _MAX_POUNDS:
        problem = translate("Units", "Type a weight of up to {most}, such as {example}.")
        raise ValueError(problem.format(most=weight_text(_MAX_POUNDS), example=weight_text(5)))
    return pounds


def _measure(text: str, rates: dict[str, float], usual: str) -> float | None:
    found = _MEASURE.fullmatch(fold(text).strip())
    if found is None or (unit := found[2] or usual) not in rates:
        return None
    if _THOUSANDS_OR_DECIMALS.fullmatch(found[1]):
        problem = translate(
            "Units",
            "{number} can be read in two ways. Leave out the thousands separator, or use two decimals.",
        )
        raise ValueError(problem.format(number=found[1]))
    return float(found[1].replace(",", ".")) * rates[unit]


def _decimal(number: float) -> str:
    text = f"{number:.{3 if abs(number) < 0.5 else 2}f}".rstrip("0").rstrip(".").replace("-", "−")
    return text.replace(".", ",") if current_language() == "pt_BR" else text


def coins_text(coins: Iterable[tuple[Coin, int]]) -> str:
    forms = {
        "platinum": translate("Units", "{count} pp"),
        "gold": translate("Units", "{count} gp"),
        "silver": translate("Units", "{count} sp"),
        "copper": translate("Units", "{count} cp"),
    }
    return ", ".join(forms[coin].format(count=count) for coin, count in coins if count)
