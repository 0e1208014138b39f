"""A radius around a point or a block of squares, counted as movement is but between any two points."""

from math import ceil, floor
from typing import NamedTuple

from limiar.geometry.fog import Mask, Size, runs
from limiar.geometry.squares import Space
from limiar.geometry.walls import Point

# Between squares' centers a distance is whole or a half, and the half is dropped.
_SLACK = 0.75
_EDGE = 0.5  # straight ahead, it ends where its last square does


class Source(NamedTuple):
    """The middle of whatever the radius is around, in squares."""

    x: float
    y: float
    spread: float = 0  # from there to the centers of its outer squares
    z: int = 0

    @classmethod
    def of(cls, at: Space) -> "Source":
        return cls(at.x + at.side / 2, at.y + at.side / 2, (at.side - 1) / 2, at.z)


def _length(a: float, b: float) -> float:
    return a + b / 2 if a > b else b + a / 2


def reaches(source: Source, squares: float, point: Point, rise: int = 0) -> bool:
    dx = max(0, abs(point[0] - source.x) - source.spread)
    dy = max(0, abs(point[1] - source.y) - source.spread)
    flat = _length(dx, dy)
    return (
        max(dx, dy) <= squares + _EDGE and (_length(floor(flat), rise) if rise else flat) < squares + _SLACK
    )


def on_the_ground(source: Source, squares: float) -> float:
    """What is left of a radius below something that flies. Negative if it does not get there."""
    if not source.z:
        return squares
    flats = range(floor(squares), -1, -1)
    return next((flat for flat in flats if _length(flat, source.z) < squares + _SLACK), -1)


def round_within(source: Source, squares: float) -> float:
    """The radius of the widest true circle that it holds."""
    return min(squares + _EDGE, (squares + _SLACK) * 2 / 5**0.5) + source.spread


def disc(source: Source, squares: float, cells: int, size: Size) -> Mask:
    """The cells whose centers it reaches, with so many along a square's side."""
    if squares < 0:
        return ()
    far, most = squares + _EDGE + source.spread, squares + _SLACK

    def run(row: int) -> tuple[int, int, int]:
        dy = max(0, abs((row + 0.5) / cells - source.y) - source.spread)
        dx = source.spread + min(most - dy / 2, 2 * (most - dy), squares + _EDGE)
        return row, floor((source.x - dx) * cells - 0.5) + 1, ceil((source.x + dx) * cells - 0.5)

    top, bottom = ceil((source.y - far) * cells - 0.5), floor((source.y + far) * cells - 0.5)
    return runs(map(run, range(max(0, top), min(size[1], bottom + 1))), size)
