"""Numbers that grow with whoever uses an ability. Each is fixed once, as the ability is used."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen
from limiar.model.breakdown import Bonus
from limiar.model.dice import DiceText
from limiar.model.vocabulary import Ability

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

    of: Measure
    base: Bonus = 0
    times: Annotated[float, Field(ge=-100, le=100)] = 1
    every: Annotated[int, Field(ge=1, le=99)] = 1
    after: Annotated[int, Field(ge=0, le=99)] = 0
    most: Bonus | None = None


Number: TypeAlias = Bonus | Scale


class Formula(Frozen):
    """`dice` rolled `count` times, `plus` a number."""

    dice: DiceText = "0"
    count: Number = 1
    plus: Number = 0


class Duration(Formula):
    unit: TimeUnit = "rounds"
