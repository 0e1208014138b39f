"""Walls, and whether a line gets past them. Coordinates are in squares."""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from math import floor
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Segment: TypeAlias = tuple[float, float, float, float]

_CELL = 2  # squares a side of each bucket
_FEW = 12  # walls, which are quicker to try than to look up
_SLACK = 1e-9
_OFF_THE_WALL = (3e-4, 1e-4)


def meets(a: Segment, b: Segment) -> bool:
    """Whether two segments cross or touch."""
    ax, ay, bx, by = a
    cx, cy, dx, dy = b
    if max(ax, bx) < min(cx, dx) or max(cx, dx) < min(ax, bx):
        return False
    if max(ay, by) < min(cy, dy) or max(cy, dy) < min(ay, by):
        return False
    ux, uy, vx, vy = bx - ax, by - ay, dx - cx, dy - cy
    return (ux * (cy - ay) - uy * (cx - ax)) * (ux * (dy - ay) - uy * (dx - ax)) <= 0 and (
        vx * (ay - cy) - vy * (ax - cx)
    ) * (vx * (by - cy) - vy * (bx - cx)) <= 0


def _cells(segment: Segment) -> Iterator[tuple[int, int]]:
    """Every bucket that a segment touches."""
    (x1, y1), (x2, y2) = sorted(
        ((segment[0] / _CELL, segment[1] / _CELL), (segment[2] / _CELL, segment[3] / _CELL))
    )
    for column in range(floor(x1 - _SLACK), floor(x2 + _SLACK) + 1):
        low, high = y1, y2
        if x2 - x1 > _SLACK:
            slope = (y2 - y1) / (x2 - x1)
            low = y1 + slope * (min(x2, column) - x1) if column > x1 else y1
            high = y1 + slope * (max(x1, column + 1) - x1) if column + 1 < x2 else y2
        if low > high:
            low, high = high, low
        for row in range(floor(low - _SLACK), floor(high + _SLACK) + 1):
            yield column, row


class Walls:
    def __init__(self, segments: Iterable[Segment] = ()) -> None:
        self.segments = tuple(segments)
        self.base: Walls | None = None  # those among them that came first, and were indexed on their own
        self._buckets: dict[tuple[int, int], list[Segment]] = {}
        self._between: dict[tuple[int, int, int, int], bool] = {}
        for segment in self.segments:
            for cell in _cells(segment):
                self._buckets.setdefault(cell, []).append(segment)

    def plus(self, segments: Iterable[Segment]) -> "Walls":
        """With a few more, such as the doors that are shut, and without indexing the many again."""
        more = Walls(segments)
        if not more.segments:
            return self
        shared = {cell: self._buckets.get(cell, []) + added for cell, added in more._buckets.items()}
        more.segments, more._buckets = self.segments + more.segments, self._buckets | shared
        more.base = self
        return more

    def block(self, start: Point, end: Point) -> bool:
        """Touching counts, which is what keeps a diagonal step from cutting a wall's corner."""
        if not self.segments:
            return False
        line = (*start, *end)
        if len(self.segments) <= _FEW:
            return any(meets(line, wall) for wall in self.segments)
        return any(meets(line, wall) for cell in _cells(line) for wall in self._buckets.get(cell, ()))

    def near(self, frame: Segment) -> tuple[Segment, ...]:
        """At least all those that touch a rectangle, given by two corners. Some may come twice."""
        left, top, right, bottom = (floor(edge / _CELL) for edge in frame)
        if (right - left + 1) * (bottom - top + 1) > len(self.segments):
            return self.segments
        cells = product(range(left, right + 1), range(top, bottom + 1))
        return tuple(chain.from_iterable(filter(None, map(self._buckets.get, cells))))

    def part(self, x: int, y: int, dx: int, dy: int) -> bool:
        """Whether they stand between a square's center and a neighbor's."""
        key = (x, y, dx, dy)
        if key not in self._between:
            self._between[key] = self.block((x + 0.5, y + 0.5), (x + dx + 0.5, y + dy + 0.5))
        return self._between[key]


NO_WALLS = Walls()


def off_the_wall(walls: Walls, point: Point) -> Point:
    """From on top of a wall, an eye would see both of its sides, and a lamp would light both."""
    return (point[0] + _OFF_THE_WALL[0], point[1] + _OFF_THE_WALL[1]) if walls.block(point, point) else point
