"""Spaces on the grid and the distances between them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

FEET_A_SQUARE = 5


class Space(NamedTuple):
    """A block of squares, by its top left corner."""

    x: int
    y: int
    side: int = 1
    z: int = 0  # above the ground; a creature is as tall as it is wide

    def squares(self) -> list[tuple[int, int]]:
        return block(self.x, self.y, self.side)


def block(x: int, y: int, side: int) -> list[tuple[int, int]]:
    if side == 1:  # as nearly all are
        return [(x, y)]
    if side == 2:
        return [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
    return [(x + dx, y + dy) for dy in range(side) for dx in range(side)]


def steps(dx: int, dy: int) -> int:
    """Squares of movement across open ground: diagonals cost 1, 2, 1, 2."""
    dx, dy = dx if dx > 0 else -dx, dy if dy > 0 else -dy
    return dx + dy // 2 if dx > dy else dy + dx // 2


def half(feet: int) -> int:
    """Rounded down to whole squares."""
    return feet // 2 // FEET_A_SQUARE * FEET_A_SQUARE


def gap(a: Space, b: Space) -> tuple[int, int]:
    """Columns and rows from the nearest square of one space to the nearest of the other."""
    return (
        max(0, a.x - (b.x + b.side - 1), b.x - (a.x + a.side - 1)),
        max(0, a.y - (b.y + b.side - 1), b.y - (a.y + a.side - 1)),
    )


def _rise(a: Space, b: Space) -> int:
    return max(0, a.z - (b.z + b.side - 1), b.z - (a.z + a.side - 1))


def direction(a: Space, b: Space) -> tuple[int, int]:
    """The step that leads from one space toward and past the other."""
    columns, rows = gap(a, b)
    return (1 if b.x > a.x else -1) if columns else 0, (1 if b.y > a.y else -1) if rows else 0


def distance(a: Space, b: Space) -> int:
    """In squares; adjacent spaces are 1 apart."""
    dx, dy = a.x - b.x, a.y - b.y  # spelled out, as the most called function of a fight
    dx = dx - b.side + 1 if dx > 0 else 1 - dx - a.side
    dy = dy - b.side + 1 if dy > 0 else 1 - dy - a.side
    dx, dy = dx if dx > 0 else 0, dy if dy > 0 else 0
    flat = dx + dy // 2 if dx > dy else dy + dx // 2
    return flat if a.z == b.z else steps(flat, _rise(a, b))


def within_reach(a: Space, b: Space, reach: int) -> bool:
    """A reach of two squares also covers the second diagonal."""
    low, high = -reach - a.side, reach + b.side
    boxed = low < a.x - b.x < high and low < a.y - b.y < high and low < a.z - b.z < high
    return boxed and (reach == 2 or (reach < 2 and a.z == b.z) or distance(a, b) <= reach)


def stations(mover: Space, other: Space, beyond: int, reach: int) -> list[tuple[int, int]]:
    """The corners that the mover could have to be within reach of the other, and farther than `beyond`."""
    x, y, side, z = other
    return [(x + dx, y + dy) for dx, dy in _stations(mover.side, mover.z - z, side, beyond, reach)]


@lru_cache(maxsize=256)
def _stations(side: int, z: int, other_side: int, beyond: int, reach: int) -> list[tuple[int, int]]:
    other, margin = Space(0, 0, other_side), reach + side - 1
    return [
        (x, y)
        for x, y in Space(-margin, -margin, other_side + reach + margin).squares()
        if within_reach(at := Space(x, y, side, z), other, reach) and distance(at, other) > beyond
    ]


def around(x: int, y: int) -> Iterator[tuple[int, int]]:
    """Every square, starting at one and going out in rings."""
    for radius in count():
        span = range(-radius, radius + 1)
        ring = [(dx, dy) for dy in span for dx in span if radius in (abs(dx), abs(dy))]
        for dx, dy in sorted(ring, key=lambda d: (abs(d[0]) + abs(d[1]), abs(d[1]), -d[0], -d[1])):
            yield x + dx, y + dy
