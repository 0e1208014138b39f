"""How a creature's numbers differ before and after something: the preview of a condition."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from limiar.model.breakdown import Breakdown
from limiar.rules.stats.numbers import Numbers

# "rolls" is the track's penalty to every d20, and "attack" the usual weapon's bonus. Speed is in feet.
Figure: TypeAlias = Literal[
    "step", "rolls", "hp", "ac", "armor_dr", "discipline", "attack", "maneuver", "fort", "ref", "will",
    "initiative", "speed", "perception", "stealth",
]  # fmt: skip


class Change(NamedTuple):
    figure: Figure
    before: int
    after: int


def _usual_attack(numbers: Numbers) -> Breakdown | None:
    return numbers.attack(numbers.weapons[0].id).bonus if numbers.weapons else None


_STANDING: dict[Figure, Callable[[Numbers], Breakdown | None]] = {
    "ac": lambda n: n.ac,
    "armor_dr": lambda n: n.armor_dr,
    "discipline": lambda n: n.discipline(),
    "speed": lambda n: n.speed(),
}
_ROLLED: dict[Figure, Callable[[Numbers], Breakdown | None]] = {
    "attack": _usual_attack,
    "maneuver": lambda n: n.maneuver(),
    "fort": lambda n: n.save("fort"),
    "ref": lambda n: n.save("ref"),
    "will": lambda n: n.save("will"),
    "initiative": lambda n: n.initiative,
    "perception": lambda n: n.passive("perception"),
    "stealth": lambda n: n.skill("stealth"),
}


def compare(before: Numbers, after: Numbers) -> list[Change]:
    """A roll is listed only where it moves by more than the track moves them all."""
    changes = [
        Change("step", before.track.step, after.track.step),
        Change("rolls", before.track.penalty, after.track.penalty),
        Change("hp", before.hp, after.hp),
    ]
    shift = after.track.penalty - before.track.penalty
    for figure, read in (_STANDING | _ROLLED).items():
        old, new = read(before), read(after)
        if old and new and not (figure in _ROLLED and new.total - old.total == shift):
            changes.append(Change(figure, old.total, new.total))
    return [change for change in changes if change.before != change.after]
