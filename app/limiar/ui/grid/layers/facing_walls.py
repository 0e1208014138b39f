"""The stretches of walls and doors that face lifted ground."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import chain, groupby
from math import ceil, floor, hypot
from operator import or_

from limiar.geometry.fog import Mask, holds
from limiar.geometry.walls import Point, Segment, Walls
from limiar.model.maps import FOG_CELLS

# Cells to either side at which ground is looked for: one that a slanting wall crosses is never lifted.
_ASIDE = (0.5, -0.5, 1.5, -1.5)
_NEAR = 2  # cells around a wall that hold all of those
_BLOCK = 16  # squares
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


class _Block:
    """Some walls close together, and what was last found of them."""

    def __init__(self, lines: list[Segment]) -> None:
        x1, y1, x2, y2 = zip(*lines, strict=True)
        (left, right), (top, bottom) = _cells(min(x1 + x2), max(x1 + x2)), _cells(min(y1 + y2), max(y1 + y2))
        self._lines, self._span, self._rows = lines, (1 << right) - (1 << left), slice(top, bottom)
        self._frame = (left / FOG_CELLS - 1, top / FOG_CELLS - 1, right / FOG_CELLS, bottom / FOG_CELLS)
        self._walls: Walls | None = None
        self._near: tuple[Segment, ...] = ()
        self._found: tuple[object, list[Segment]] = (None, [])

    def facing(self, ground: Mask, walls: Walls) -> list[Segment]:
        band = ground[self._rows]
        if not reduce(or_, band, 0) & self._span:
            return []
        if walls is not self._walls:
            self._walls, self._near = walls, walls.near(self._frame)
        surroundings = [row & self._span for row in band], self._near
        if surroundings != self._found[0]:
            self._found = surroundings, facing_walls(self._lines, ground, walls)
        return self._found[1]


class Masonry:
    """Many walls in blocks, so that a step or a door has only those near it looked at again."""

    def __init__(self, lines: Iterable[Segment]) -> None:
        grouped: dict[tuple[float, float], list[Segment]] = defaultdict(list)
        for line in lines:
            grouped[line[0] // _BLOCK, line[1] // _BLOCK].append(line)
        self._blocks = [_Block(group) for group in grouped.values()]

    def facing(self, ground: Mask, walls: Walls) -> list[Segment]:
        """As `facing_walls`."""
        return list(chain.from_iterable(block.facing(ground, walls) for block in self._blocks))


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
