"""Sets of fog cells, as a bitmask a row from the top; bit n is the nth cell from the left.

Coordinates are in cells. A mask never ends in an empty row, so equal sets are equal masks.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import zip_longest
from math import ceil, floor, hypot
from operator import and_, or_
from typing import TypeAlias

from limiar.geometry.walls import Point

Mask: TypeAlias = tuple[int, ...]
Size: TypeAlias = tuple[int, int]  # columns and rows of cells
Frame: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom

_GRAZE = 1e-6  # an outline that runs along a cell's side does not cross it


def _trimmed(rows: list[int]) -> Mask:
    while rows and not rows[-1]:
        rows.pop()
    return tuple(rows)


def _run(start: int, end: int, width: int) -> int:
    start, end = max(0, start), min(width, end)
    return (1 << end) - (1 << start) if start < end else 0


def holds(mask: Mask, x: int, y: int) -> bool:
    return x >= 0 and 0 <= y < len(mask) and bool(mask[y] >> x & 1)


def union(masks: Iterable[Mask]) -> Mask:
    rows: list[int] = []
    for mask in masks:
        rows[: len(mask)] = [*map(or_, rows, mask), *mask[len(rows) :]]
    return _trimmed(rows)


def both(mask: Mask, other: Mask) -> Mask:
    return _trimmed(list(map(and_, mask, other)))


def runs(found: Iterable[tuple[int, int, int]], size: Size) -> Mask:
    """From a row, the first cell in it and the one after the last, for each row that has any."""
    rows = [0] * size[1]
    for row, start, end in found:
        rows[row] = _run(start, end, size[0])
    return _trimmed(rows)


def without(mask: Mask, other: Mask) -> Mask:
    return _trimmed([a & ~b for a, b in zip_longest(mask, other, fillvalue=0)])


def frame_of(mask: Mask, stride: int) -> Frame:
    """Around a mask that is not empty, with each side at a multiple of the stride."""
    columns = reduce(or_, mask)
    left, top = (columns & -columns).bit_length() - 1, next(y for y, row in enumerate(mask) if row)
    right, bottom = (ceil(end / stride) * stride for end in (columns.bit_length(), len(mask)))
    return left - left % stride, top - top % stride, right, bottom


def box(one: Point, other: Point, size: Size) -> Mask:
    """Every cell from the one under a point to the one under the other."""
    (left, right), (top, bottom) = (sorted(map(floor, pair)) for pair in zip(one, other, strict=True))
    run = _run(left, right + 1, size[0])
    return _trimmed([run if y >= top else 0 for y in range(min(size[1], bottom + 1))])


def stroke(start: Point, end: Point, radius: float, size: Size) -> Mask:
    """The cells whose centers a round brush passes over."""
    rows = [0] * size[1]
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = hypot(dx, dy)
    nx, ny = (dy * radius / length, -dx * radius / length) if length else (0, 0)
    top, bottom = sorted((start[1], end[1]))
    for row in range(max(0, floor(top - radius)), min(size[1], ceil(bottom + radius))):
        y = row + 0.5
        xs = [
            cx + side * (radius**2 - (y - cy) ** 2) ** 0.5
            for cx, cy in (start, end)
            if abs(y - cy) <= radius
            for side in (-1, 1)
        ]
        for side in (-1, 1) if dy else ():
            along = (y - start[1] - side * ny) / dy
            if 0 <= along <= 1:
                xs.append(start[0] + side * nx + along * dx)
        if xs:
            rows[row] = _run(ceil(min(xs) - 0.5), floor(max(xs) - 0.5) + 1, size[0])
    return _trimmed(rows)


def inside(outline: Sequence[Point], size: Size) -> Mask:
    """The cells wholly within an outline: one that it crosses may hold what is behind a wall."""
    width, height = size
    filled, crossed = [0] * height, [0] * height
    for one, other in zip(outline, (*outline[1:], *outline[:1]), strict=True):
        (x1, y1), (x2, y2) = (one, other) if one[1] <= other[1] else (other, one)
        first, last = floor(y1 + _GRAZE), ceil(y2 - _GRAZE) - 1
        if first > last:
            continue
        slope = (x2 - x1) / (y2 - y1) if first < last else 0
        enters = x1 if first >= 0 else x1 - slope * y1
        for row in range(max(0, first), min(height, last + 1)):
            leaves = x2 if row == last else x1 + slope * (row + 1 - y1)
            low, high = (enters, leaves) if x1 < x2 else (leaves, enters)
            before = (1 << int(low + _GRAZE)) - 1 if low > 0 else 0
            if high > 0:
                crossed[row] |= (1 << int(high + 1 - _GRAZE)) - 1 - before
            if y1 <= row + 0.5 < y2:
                filled[row] ^= before
            enters = leaves
    full = (1 << width) - 1
    return _trimmed([a and a & ~b & full for a, b in zip(filled, crossed, strict=True)])


def touched(mask: Mask) -> Mask:
    """The corners with any of their cells in the mask."""
    pairs = (above | below for above, below in zip((0, *mask), (*mask, 0), strict=True))
    return _trimmed([pair | pair << 1 for pair in pairs])


def corners(mask: Mask) -> Mask:
    """The corners with all four of their cells in the mask. Corner (x, y) is cell (x, y)'s top left."""
    pairs = (above & below for above, below in zip((0, *mask), mask, strict=False))
    return _trimmed([pair & pair << 1 for pair in pairs])
