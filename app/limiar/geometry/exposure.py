"""All the squares that lack total cover from a space, found at once: a test of each would take seconds."""

from itertools import product
from math import ceil

from limiar.geometry.paths import Spot
from limiar.geometry.squares import Space
from limiar.geometry.vision import visible
from limiar.geometry.walls import Point, Walls

# A square's corners, each as two points just inside it, so that a line may graze a wall's end.
_CORNERS = [
    (abs(right - dx), abs(low - dy))
    for right, low in product((0, 1), repeat=2)
    for dx, dy in ((1e-6, 3e-3), (3e-3, 1e-6))
]


def exposed(walls: Walls, own: Space, radius: int) -> set[Spot]:
    """Within so many rows and columns, those with a corner in view of one of the space's."""
    left, top, side = own.x - radius, own.y - radius, own.side + 2 * radius
    frame, rows = (left, top, left + side, top + side), [0] * side
    for eye in _eyes(walls, own):
        outline = [(x - left, y - top) for x, y in visible(walls, eye, frame)]
        for corner in _CORNERS:
            rows = [a | b for a, b in zip(rows, _holding(outline, corner, side), strict=True)]
    return {(left + x, top + y) for y, row in enumerate(rows) for x in range(side) if row >> x & 1}


def _eyes(walls: Walls, own: Space) -> set[Point]:
    """Around its rim. A square's center stands in for a corner that a wall cuts off."""
    eyes = set()
    for (x, y), (dx, dy) in product(own.squares(), _CORNERS):
        if x + round(dx) in (own.x, own.x + own.side) or y + round(dy) in (own.y, own.y + own.side):
            corner, center = (x + dx, y + dy), (x + 0.5, y + 0.5)
            eyes.add(center if walls.block(center, corner) else corner)
    return eyes


def _holding(outline: list[Point], corner: Point, side: int) -> list[int]:
    """A row of bits each: the squares that have that corner inside the outline."""
    rows = [0] * side
    for one, other in zip(outline, (*outline[1:], *outline[:1]), strict=True):
        (x1, y1), (x2, y2) = (one, other) if one[1] <= other[1] else (other, one)
        for row in range(max(0, ceil(y1 - corner[1])), min(side, ceil(y2 - corner[1]))):
            x = x1 + (x2 - x1) * (row + corner[1] - y1) / (y2 - y1)
            rows[row] ^= (1 << max(0, ceil(x - corner[0]))) - 1
    return rows
