"""Numbers that grow with whoever uses an ability. Each is fixed once, as the ability is used."""

from math import floor
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen
from limiar.model.dice import DiceText
from limiar.model.vocabulary import Ability

Bonus: TypeAlias = Annotated[int, Field(ge=-999, le=999)]
ROUNDS_A_MINUTE = 10
ROUNDS_AN_HOUR = 60 * ROUNDS_A_MINUTE
ROUNDS_A_DAY = 24 * ROUNDS_AN_HOUR
MAX_ROUNDS = 1_000_000
Rounds: TypeAlias = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
TimeUnit: TypeAlias = Literal["rounds", "minutes", "hours", "days"]
ROUNDS_IN: dict[TimeUnit, int] = {
    "rounds": 1,
    "minutes": ROUNDS_A_MINUTE,
    "hours": ROUNDS_AN_HOUR,
    "days": ROUNDS_A_DAY,
}
Measure: TypeAlias = Literal["caster_level", "hit_dice", "bab", Ability]  # an ability's is its modifier


class Scale(Frozen):
    """`base` + `times` x ((`of` - `after`) // `every`), rounded down, and never past `most`."""

    of: Measure = "caster_level"
    base: Bonus = 0
    times: Annotated[float, Field(ge=-100, le=100)] = 1
    every: Annotated[int, Field(ge=1, le=99)] = 1
    after: Annotated[int, Field(ge=0, le=99)] = 0
    most: Bonus | None = None

    def at(self, measure: int) -> int:
        past = max(0, measure - self.after) if self.after else measure
        total = self.base + floor(self.times * (past // self.every))
        return total if self.most is None else min(total, self.most)


Number: TypeAlias = Bonus | Scale


def plain(number: int | Scale) -> int:
    """A number that has been fixed. One that has not is at its base."""
    return number if isinstance(number, int) else number.base


class Formula(Frozen):
    """`dice` rolled `count` times, `plus` a number."""

    dice: DiceText = "0"
    count: Number = 1
    plus: Number = 0
    share: Annotated[float, Field(gt=0, le=10)] = 1  # of the result, rounded down


class Duration(Formula):
    unit: TimeUnit = "rounds"
