"""Dice expressions such as 2d8+7."""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import AfterValidator

MAX_DICE = 200
MAX_SIDES = 1000
MAX_FLAT = 100_000
MAX_LENGTH = 100

_TERM = r"(?:\d*\s*d\s*(?:\d+|%)|\d+)"
_EXPRESSION = re.compile(rf"[+-]?\s*{_TERM}(?:\s*[+-]\s*{_TERM})*", re.ASCII)
_PART = re.compile(r"([+-]?)(?:(\d*)d(\d+|%)|(\d+))")
_DASHES = str.maketrans("−–—", "---")


class DiceError(ValueError):
    def __init__(self, reason: Literal["syntax", "too_big"]) -> None:
        super().__init__(f"bad dice expression: {reason}")
        self.reason = reason


class Dice(NamedTuple):
    """Groups of (count, sides), where a negative count is subtracted, and a flat number."""

    groups: tuple[tuple[int, int], ...] = ()
    flat: int = 0

    @property
    def lowest(self) -> int:
        return self.flat + sum(min(count, count * sides) for count, sides in self.groups)

    @property
    def highest(self) -> int:
        return self.flat + sum(max(count, count * sides) for count, sides in self.groups)

    @property
    def mean(self) -> float:
        return _mean(self)

    def plus(self, other: "Dice") -> "Dice":
        counts: dict[tuple[int, bool], int] = {}
        for count, sides in self.groups + other.groups:
            counts[sides, count > 0] = counts.get((sides, count > 0), 0) + count
        return Dice(tuple((count, sides) for (sides, _), count in counts.items()), self.flat + other.flat)

    def times(self, factor: int) -> "Dice":
        return Dice(tuple((count * factor, sides) for count, sides in self.groups), self.flat * factor)

    def __str__(self) -> str:
        return _spelled(self)


@lru_cache(maxsize=1024)
def _spelled(dice: Dice) -> str:
    text = "".join(f"{count:+}d{sides}" for count, sides in dice.groups)
    if dice.flat or not text:
        text += f"{dice.flat:+}"
    return text.removeprefix("+")


@lru_cache(maxsize=4096)
def _mean(dice: Dice) -> float:
    return (dice.lowest + dice.highest) / 2


D20 = Dice(((1, 20),))
D100 = Dice(((1, 100),))


@lru_cache(maxsize=1024)
def parse_dice(text: str) -> Dice:
    """Read an expression in any letter case and spacing; raise DiceError for anything else."""
    if len(text) > MAX_LENGTH:
        raise DiceError("too_big")
    clean = " ".join(text.lower().translate(_DASHES).split())
    if not _EXPRESSION.fullmatch(clean):
        raise DiceError("syntax")
    dice = Dice()
    for sign, count, sides, flat in _PART.findall(clean.replace(" ", "")):
        if flat:
            dice = dice.plus(Dice(flat=int(sign + flat)))
            continue
        group = (int(sign + (count or "1")), 100 if sides == "%" else int(sides))
        if 0 in group:
            raise DiceError("syntax")
        dice = dice.plus(Dice((group,)))
    too_many = sum(abs(count) for count, _ in dice.groups) > MAX_DICE
    if too_many or abs(dice.flat) > MAX_FLAT or any(sides > MAX_SIDES for _, sides in dice.groups):
        raise DiceError("too_big")
    return dice


@lru_cache(maxsize=1024)
def _tidied(text: str) -> str:
    return str(parse_dice(text))


DiceText: TypeAlias = Annotated[str, AfterValidator(_tidied)]
