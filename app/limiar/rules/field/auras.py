"""How far a creature's auras reach."""

from functools import lru_cache
from typing import NamedTuple

from limiar.geometry.squares import FEET_A_SQUARE, Space, distance
from limiar.model.base import Text
from limiar.rules.field.areas import LARGEST_AREA
from limiar.rules.stats.numbers import Numbers


class Aura(NamedTuple):
    name: Text
    feet: int


def auras(numbers: Numbers) -> tuple[Aura, ...]:
    """Those that can touch anyone now. A gaze and a frightful presence need their owner awake."""
    triggers = numbers.profile.triggers
    if not triggers or numbers.creature.dead:
        return ()
    found = (
        Aura(name, trigger.feet)
        for name, trigger, _ in (*triggers.get("nearby", ()), *triggers.get("attacks", ()))
        if FEET_A_SQUARE <= trigger.feet <= LARGEST_AREA
        if numbers.awake or not (trigger.gaze or trigger.on == "attacks")
    )
    return tuple(dict.fromkeys(found))


@lru_cache(maxsize=64)
def covered(side: int, feet: int) -> tuple[tuple[int, int], ...]:
    """The squares within so many feet of a space at the origin, on open ground."""
    own, radius = Space(0, 0, side), feet // FEET_A_SQUARE
    span = range(-radius, side + radius)
    return tuple((x, y) for y in span for x in span if distance(own, Space(x, y)) <= radius)
