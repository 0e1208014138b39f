"""The squares of a burst, a cone and a line. Sizes are in squares."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import count, product
from math import atan2, floor, pi

from limiar.geometry.paths import Spot
from limiar.geometry.squares import steps
from limiar.geometry.walls import Point, Walls

_NUDGE = 1e-4
_LEAN = (3e-6, 1e-6)  # picks a side when the point itself is on the wall
_OCTANTS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_SHORT_CONE = 3
_USUAL_RADIUS = 4  # larger bursts are too big to keep by the thousand


def corner_near(point: Point) -> Spot:
    return floor(point[0] + 0.5), floor(point[1] + 0.5)


def _square(corner: Spot, i: int, j: int) -> Spot:
    """The square i columns and j rows from a corner, counting from 1 or -1."""
    return corner[0] + (i - 1 if i > 0 else i), corner[1] + (j - 1 if j > 0 else j)


@lru_cache(maxsize=16)
def _offsets(radius: int) -> list[tuple[int, int]]:
    span = [n for n in range(-radius, radius + 1) if n]
    return [(i, j) for i, j in product(span, repeat=2) if steps(i, j) <= radius]


@lru_cache(maxsize=16)
def _disc(radius: int) -> list[Spot]:
    return [_square((0, 0), i, j) for i, j in _offsets(radius)]


def _disc_at(corner: Spot, radius: int) -> frozenset[Spot]:
    x, y = corner
    return frozenset([(x + dx, y + dy) for dx, dy in _disc(radius)])


_known_disc = lru_cache(maxsize=1024)(_disc_at)


def _unwalled(walls: Walls, point: Point, squares: Iterable[Spot]) -> frozenset[Spot]:
    if not walls.segments:
        return frozenset(squares)
    # From just off the corner, on the side that was pointed at, in case a wall runs through it.
    x, y = corner_near(point)
    origin = (x + _NUDGE * (point[0] - x + _LEAN[0]), y + _NUDGE * (point[1] - y + _LEAN[1]))
    return frozenset(spot for spot in squares if not walls.block(origin, (spot[0] + 0.5, spot[1] + 0.5)))


def burst(walls: Walls, point: Point, radius: int) -> frozenset[Spot]:
    """Around the corner nearest to the point."""
    disc = (_known_disc if radius <= _USUAL_RADIUS else _disc_at)(corner_near(point), radius)
    return _unwalled(walls, point, disc)


def cone(walls: Walls, point: Point, toward: Point, length: int) -> frozenset[Spot]:
    """A quarter circle from the corner nearest to the point, in the nearest of eight directions."""
    corner = corner_near(point)
    dx, dy = _OCTANTS[round(atan2(toward[1] - corner[1], toward[0] - corner[0]) / (pi / 4)) % 8]
    if dx and dy:
        offsets = [(i, j) for i, j in _offsets(length) if i * dx > 0 and j * dy > 0]
    elif length == _SHORT_CONE:
        # Straight ahead, the 15-foot cone starts from the side of a square: one square, then three and three.
        x, y = _square(
            corner, dx or (1 if point[0] >= corner[0] else -1), dy or (1 if point[1] >= corner[1] else -1)
        )
        wide = [(x + dx * n + dy * side, y + dy * n + dx * side) for n in (1, 2) for side in (-1, 0, 1)]
        return _unwalled(walls, point, [(x, y), *wide])
    else:
        offsets = [(i, j) for i, j in _offsets(length) if i * dx + j * dy >= abs(i * dy + j * dx)]
    return _unwalled(walls, point, [_square(corner, i, j) for i, j in offsets])


def line(walls: Walls, point: Point, toward: Point, length: int) -> frozenset[Spot]:
    """From the corner nearest to the point, one square wide, and counted as if walked."""
    corner = corner_near(point)
    dx, dy = toward[0] - corner[0], toward[1] - corner[1]
    slope = min(abs(dx), abs(dy)) / (max(abs(dx), abs(dy)) or 1)
    # Along a grid line, it takes the side that was pointed at.
    right, down = (dx or point[0] - corner[0]) >= 0, (dy or point[1] - corner[1]) >= 0
    squares: list[Spot] = []
    for along in count(1):
        across = floor((along - 0.5) * slope) + 1
        i, j = (along, across) if abs(dx) >= abs(dy) else (across, along)
        spot = _square(corner, i if right else -i, j if down else -j)
        if 1 + steps(i - 1, j - 1) > length or (walls.segments and not _unwalled(walls, point, [spot])):
            break
        squares.append(spot)
    return frozenset(squares)
