"""Joining walls that run on in one line, so that nothing shows where one ended."""

from collections import defaultdict
from collections.abc import Iterable
from math import dist

from limiar.geometry.walls import Point, Segment

_ASIDE = 2e-3  # squares: what rounding leaves of a straight line


def seamless(lines: Iterable[Segment]) -> list[Segment]:
    """The same however a straight wall was cut up, and whichever way its pieces point."""
    pieces = sorted({(min(ends), max(ends)) for line in lines for ends in [(line[:2], line[2:])]})
    onward: dict[Point, list[Point]] = defaultdict(list)
    for start, end in pieces:
        onward[_joint(start)].append(end)
    joined = []
    for start, first_end in pieces:
        if first_end not in onward[_joint(start)]:
            continue
        onward[_joint(start)].remove(first_end)
        end = first_end
        while further := next((p for p in onward[_joint(end)] if _in_line(start, end, p)), None):
            onward[_joint(end)].remove(further)
            end = further
        joined.append((*start, *end))
    return joined


def _joint(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)


def _in_line(start: Point, middle: Point, end: Point) -> bool:
    (x1, y1), (x, y), (x2, y2) = start, middle, end
    length = dist(start, end)
    return (
        length > dist(start, middle) and abs((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) <= _ASIDE * length
    )
