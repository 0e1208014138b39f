"""The stretches of walls and doors that face lifted ground."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from math import ceil, floor, hypot

from limiar.geometry.fog import Mask, holds
from limiar.geometry.walls import Point, Segment, Walls
from limiar.model.maps import FOG_CELLS

# Cells to either side at which ground is looked for: one that a slanting wall crosses is never lifted.
_ASIDE = (0.5, -0.5, 1.5, -1.5)
_NEAR = 2  # cells around a wall that hold all of those
_OFF_THE_WALL = 1e-3  # of the way to the ground


def facing_walls(lines: Iterable[Segment], ground: Mask, walls: Walls) -> list[Segment]:
    """Never one with another of `walls` between it and the ground, which would tell of the next room."""
    found: list[Segment] = []
    for line in lines:
        left, right = _cells(line[0], line[2])
        top, bottom = _cells(line[1], line[3])
        span = (1 << right) - (1 << left)
        nearby = tuple(row & span for row in ground[top:bottom])
        if any(nearby):
            found += _stretches(line, nearby, top, walls)
    return found


def _cells(one: float, other: float) -> tuple[int, int]:
    low, high = floor(min(one, other) * FOG_CELLS) - _NEAR, ceil(max(one, other) * FOG_CELLS) + _NEAR
    return max(0, low), max(0, high)


@lru_cache(maxsize=16_384)
def _stretches(line: Segment, rows: Mask, top: int, walls: Walls) -> list[Segment]:
    """Given only the ground near it, so that a step elsewhere does not work it out again."""
    x, y, dx, dy = line[0], line[1], line[2] - line[0], line[3] - line[1]
    length = hypot(dx, dy) * FOG_CELLS
    count = ceil(length)

    def along(pieces: float) -> Point:
        return x + dx * pieces / count, y + dy * pieces / count

    def shows(piece: int) -> bool:
        mx, my = along(piece + 0.5)
        for cells in _ASIDE:
            ox, oy = -dy / length * cells, dx / length * cells
            lifted = holds(rows, floor((mx + ox) * FOG_CELLS), floor((my + oy) * FOG_CELLS) - top)
            if lifted and not walls.block(
                (mx + ox * _OFF_THE_WALL, my + oy * _OFF_THE_WALL), (mx + ox, my + oy)
            ):
                return True
        return False

    runs = (list(run) for shown, run in groupby(range(count), key=shows) if shown)
    return [(*along(run[0]), *along(run[-1] + 1)) for run in runs]
