"""How far a creature's auras reach."""

from typing import NamedTuple

from limiar.geometry.exposure import exposed
from limiar.geometry.paths import Spot
from limiar.geometry.squares import FEET_A_SQUARE, Space, distance
from limiar.geometry.walls import Walls
from limiar.model.base import Text
from limiar.model.payloads import Moment
from limiar.rules.field.areas import LARGEST_AREA
from limiar.rules.stats.numbers import Numbers

_RADIANT: tuple[Moment, ...] = ("nearby", "saving", "attacks")


class Aura(NamedTuple):
    name: Text
    feet: int


def auras(numbers: Numbers) -> tuple[Aura, ...]:
    """Those that can touch anyone now. Only a plain aura goes on while its owner is not awake."""
    triggers = numbers.profile.triggers
    if not triggers or numbers.creature.dead:
        return ()
    found = (
        Aura(name, trigger.feet)
        for moment in _RADIANT
        for name, trigger, _ in triggers.get(moment, ())
        if FEET_A_SQUARE <= trigger.feet <= LARGEST_AREA
        if numbers.awake or (moment == "nearby" and not trigger.gaze)
    )
    return tuple(dict.fromkeys(found))


def covered(own: Space, feet: int, walls: Walls) -> set[Spot]:
    """The squares within so many feet of a space that walls do not cut off from it."""
    radius = feet // FEET_A_SQUARE
    return {spot for spot in exposed(walls, own, radius) if distance(own, Space(*spot)) <= radius}
