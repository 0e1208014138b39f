"""The geometry of drawing on a map: snapping, rubbing out and cutting a doorway."""

from collections.abc import Iterable
from math import ceil, dist, floor
from typing import TypeAlias

from limiar.model.maps import Door, DoorKind, Wall
from limiar.ui.desk.alignment import rounded

Point: TypeAlias = tuple[float, float]

_IN_LINE = 0.1  # squares: a door this near a wall is in it
_NEXT_KIND: dict[DoorKind, DoorKind] = {"door": "window", "window": "secret", "secret": "door"}


def snapped(point: Point, walls: Iterable[Wall], reach: float) -> Point:
    """The nearest wall end within `reach`, or else the nearest corner of a square."""
    x, y = point
    ends = [e for w in walls for e in (w[:2], w[2:]) if abs(e[0] - x) <= reach and abs(e[1] - y) <= reach]
    return min(ends, key=lambda end: dist(end, point), default=(floor(x + 0.5), floor(y + 0.5)))


def _along(wall: Wall, point: Point) -> tuple[float, float]:
    """How far a point is along a wall's line from its start, and how far off that line."""
    x1, y1, x2, y2 = wall
    length = dist((x1, y1), (x2, y2)) or 1
    dx, dy, x, y = (x2 - x1) / length, (y2 - y1) / length, point[0] - x1, point[1] - y1
    return x * dx + y * dy, abs(x * dy - y * dx)


def _part(wall: Wall, start: float, end: float) -> Wall:
    x1, y1, x2, y2 = wall
    dx, dy = (x2 - x1) / _length(wall), (y2 - y1) / _length(wall)
    return rounded((x1 + dx * start, y1 + dy * start, x1 + dx * end, y1 + dy * end))


def _length(wall: Wall) -> float:
    return dist(wall[:2], wall[2:])


def touched(walls: Iterable[Wall], point: Point, reach: float) -> list[Wall]:
    """The walls within `reach`, nearest first."""
    x, y = point
    found = []
    for wall in walls:
        x1, y1, x2, y2 = wall
        if (x1 - reach <= x or x2 - reach <= x) and (x <= x1 + reach or x <= x2 + reach):
            along, off = _along(wall, point)
            gap = (
                dist((x, y), (x1, y1))
                if (x1, y1) == (x2, y2)
                else dist((off, 0), (0, max(0, -along, along - _length(wall))))
            )
            if gap <= reach:
                found.append((gap, wall))
    return [wall for _, wall in sorted(found)]


def steps(start: Point, end: Point, stride: float) -> list[Point]:
    """Points along a stroke, so that a quick hand skips nothing."""
    count = max(1, ceil(dist(start, end) / stride))
    (x1, y1), (x2, y2) = start, end
    return [(x1 + (x2 - x1) * n / count, y1 + (y2 - y1) * n / count) for n in range(count + 1)]


def doorway(wall: Wall, point: Point) -> Wall:
    """The square's length of a wall that is by a point."""
    start = max(0, min(floor(_along(wall, point)[0]), _length(wall) - 1))
    return _part(wall, start, min(start + 1, _length(wall)))


def with_door_toggled(doors: Iterable[Door], wall: Wall) -> tuple[Door, ...]:
    """With the one that stands there opened, or closed."""
    return tuple(door._replace(open=not door.open) if door.wall == wall else door for door in doors)


def with_door_turned(doors: Iterable[Door], wall: Wall) -> tuple[Door, ...]:
    """With the one that stands there made the next kind, and shut."""
    return tuple(Door(wall, kind=_NEXT_KIND[door.kind]) if door.wall == wall else door for door in doors)


def cut(walls: Iterable[Wall], door: Wall) -> tuple[Wall, ...]:
    """The walls without what the door covers, or opening it would open nothing."""
    kept: list[Wall] = []
    for wall in walls:
        (start, off), (end, other_off) = sorted((_along(wall, door[:2]), _along(wall, door[2:])))
        length = _length(wall)
        if max(off, other_off) > _IN_LINE or end <= 0 or start >= length:
            kept.append(wall)
        else:
            kept += [_part(wall, a, b) for a, b in ((0, start), (end, length)) if b - a > 1e-4]
    return tuple(kept)
