"""What can be seen from a point.

The view is worked out a quarter at a time. Looking down a quarter, a point has a depth and a side; its
bearing is side / depth, from -1 to 1, and its nearness is 1 / depth. A wall's nearness is linear in the
bearing, so the view is the upper envelope of straight pieces, and crossing walls need no splitting.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from limiar.geometry.walls import Point, Segment, Walls

_LEAF = 8  # walls
_EDGE_ON = 1e-12
_QUARTERS = ((1, 0), (0, 1), (-1, 0), (0, -1))

_Line: TypeAlias = tuple[float, float]  # nearness at bearing 0, and its slope


class _Box(NamedTuple):
    """A node in a tree of bounding boxes, through which hidden walls are passed over in groups."""

    left: float
    top: float
    right: float
    bottom: float
    walls: list[Segment]
    halves: tuple["_Box", ...] = ()


def _boxed(walls: list[Segment]) -> _Box:
    x1, y1, x2, y2 = zip(*walls, strict=True)
    left, top, right, bottom = min(x1 + x2), min(y1 + y2), max(x1 + x2), max(y1 + y2)
    if len(walls) <= _LEAF:
        return _Box(left, top, right, bottom, walls)
    axis, half = int(bottom - top > right - left), len(walls) // 2
    walls.sort(key=lambda wall: wall[axis] + wall[axis + 2])
    return _Box(left, top, right, bottom, [], (_boxed(walls[:half]), _boxed(walls[half:])))


@lru_cache(maxsize=8)
def _trees(walls: Walls) -> list[_Box]:
    """Those of its base are kept when a door swings. They go last, which is where a look begins."""
    own = walls.segments[len(walls.base.segments) :] if walls.base else walls.segments
    return ([_boxed(list(own))] if own else []) + (_trees(walls.base) if walls.base else [])


class _Horizon:
    """The nearest wall at each bearing: piece n lies between cuts n and n + 1."""

    def __init__(self) -> None:
        self.cuts = [-1.0, 1.0]
        self.lines: list[_Line] = [(0.0, 0.0)]
        self.least = [0.0]  # the nearness of each piece's far end

    def hides(self, start: float, end: float, nearness: float) -> bool:
        return min(self.least[bisect_right(self.cuts, start) - 1 : bisect_left(self.cuts, end)]) >= nearness

    def add(self, walls: list[Segment], eye: Point, ahead: tuple[int, int]) -> None:
        (x, y), (ax, ay) = eye, ahead
        for x1, y1, x2, y2 in walls:
            if ax:
                d1, s1, d2, s2 = (x1 - x) * ax, (y1 - y) * ax, (x2 - x) * ax, (y2 - y) * ax
            else:
                d1, s1, d2, s2 = (y1 - y) * ay, (x - x1) * ay, (y2 - y) * ay, (x - x2) * ay
            turn = d1 * s2 - d2 * s1
            if turn < 0:
                d1, s1, d2, s2, turn = d2, s2, d1, s1, -turn
            if turn < _EDGE_ON:
                continue
            if -d1 <= s1 < d1:
                start = s1 / d1
            elif s1 < -d1 and s2 > -d2:
                start = -1.0
            else:
                continue
            end = s2 / d2 if -d2 <= s2 <= d2 else 1.0
            if start < end:
                self._raise(start, end, ((s2 - s1) / turn, (d1 - d2) / turn))

    def _raise(self, start: float, end: float, line: _Line) -> None:
        cuts, lines = self.cuts, self.lines
        first, last = bisect_right(cuts, start) - 1, bisect_left(cuts, end)
        level, slope = line
        if min(self.least[first:last]) >= level + slope * (end if slope > 0 else start):
            return
        starts: list[float] = []
        owners: list[_Line] = []
        if cuts[first] < start:
            starts, owners = [cuts[first]], [lines[first]]
        for n in range(first, last):
            old = lines[n]
            low, high = start if n == first else cuts[n], end if n == last - 1 else cuts[n + 1]
            lead, gain = level - old[0], slope - old[1]
            opens, closes = lead + gain * low > 0, lead + gain * high > 0
            owner = line if opens else old
            if not owners or owners[-1] is not owner:
                starts.append(low)
                owners.append(owner)
            if opens != closes:
                starts.append(min(high, max(low, -lead / gain)))
                owners.append(line if closes else old)
        if end < cuts[last] and owners[-1] is not lines[last - 1]:
            starts.append(end)
            owners.append(lines[last - 1])
        ends = [*starts[1:], cuts[last]]
        self.least[first:last] = [
            a + b * (low if b > 0 else high) for (a, b), low, high in zip(owners, starts, ends, strict=True)
        ]
        cuts[first:last], lines[first:last] = starts, owners


def _look(horizon: _Horizon, boxes: list[_Box], eye: Point, ahead: tuple[int, int]) -> None:
    """Add the walls from near to far, leaving out each box that is already hidden."""
    (x, y), (ax, ay) = eye, ahead
    while boxes:
        left, top, right, bottom, walls, halves = boxes.pop()
        if ax:
            near, far, low, high = left - x, right - x, top - y, bottom - y
        else:
            near, far, low, high = top - y, bottom - y, x - right, x - left
        if ax + ay < 0:
            near, far, low, high = -far, -near, -high, -low
        if far <= 0 or low >= far or high <= -far:
            continue
        if near > 0:
            start = max(-1.0, low / (far if low > 0 else near))
            end = min(1.0, high / (near if high > 0 else far))
            if start >= end or horizon.hides(start, end, 1 / near):
                continue
        if halves:
            one, other = halves
            boxes += (other, one) if _away(one, x, y) < _away(other, x, y) else halves
        else:
            horizon.add(walls, eye, ahead)


def _away(box: _Box, x: float, y: float) -> float:
    return abs(box.left + box.right - 2 * x) + abs(box.top + box.bottom - 2 * y)


def visible(walls: Walls, eye: Point, frame: Segment) -> list[Point]:
    """The outline of all that the eye sees of a rectangle, given by two corners; empty from outside it.

    A wall that is exactly edge-on, or has no length, hides nothing.
    """
    (x, y), (left, top, right, bottom) = eye, frame
    if not (left < x < right and top < y < bottom):
        return []
    rim: list[Segment] = [
        (left, top, right, top),
        (right, top, right, bottom),
        (right, bottom, left, bottom),
        (left, bottom, left, top),
    ]
    outline: list[Point] = []
    for ax, ay in _QUARTERS:
        horizon = _Horizon()
        horizon.add(rim, eye, (ax, ay))
        _look(horizon, list(_trees(walls)), eye, (ax, ay))
        for (level, slope), start, end in zip(horizon.lines, horizon.cuts, horizon.cuts[1:], strict=False):
            for bearing in (start, end) if start < end else ():
                depth = 1 / (level + slope * bearing)
                outline.append((x + depth * (ax - ay * bearing), y + depth * (ay + ax * bearing)))
    return outline
