"""Cover and flanking, from the corners and centers of spaces."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import Literal, TypeAlias

from limiar.geometry.squares import Space, block, distance
from limiar.geometry.walls import Point, Walls, meets

Cover: TypeAlias = Literal["none", "creature", "wall", "total"]
_WORSE: tuple[Cover, ...] = ("none", "creature", "wall", "total")

# A corner is tried from two points just inside its square. A line that only runs along a wall or grazes
# its end is then clear, and a corner that lies on a wall is on its own square's side of it.
_INSETS = ((1e-6, 3e-3), (3e-3, 1e-6))
_SKIN = 0.02  # of a creature's space, which a line may graze

_Corner: TypeAlias = tuple[Point, ...]


@lru_cache(maxsize=4096)
def _corners(walls: Walls, x: int, y: int) -> list[_Corner]:
    """The center stands in for one that a wall cuts off, which would see and be seen from the other side."""
    corners = [
        tuple((x + (1 - dx if right else dx), y + (1 - dy if low else dy)) for dx, dy in _INSETS)
        for right, low in product((False, True), repeat=2)
    ]
    center = (x + 0.5, y + 0.5)
    cut = [any(walls.block(center, point) for point in corner) for corner in corners]
    # One who stands on the wall itself is on both sides of it.
    return corners if all(cut) else [(center,) if off else one for one, off in zip(corners, cut, strict=True)]


@lru_cache(maxsize=65_536)
def _walled(walls: Walls, a: _Corner, b: _Corner) -> bool:
    return all(walls.block(start, end) for start, end in product(a, b))


def _through(body: Space, start: Point, end: Point) -> bool:
    left, top, right, bottom = (
        body.x + _SKIN,
        body.y + _SKIN,
        body.x + body.side - _SKIN,
        body.y + body.side - _SKIN,
    )
    line = (*start, *end)
    return meets(line, (left, top, right, bottom)) or meets(line, (left, bottom, right, top))


def is_between(body: Space, a: Space, b: Space) -> bool:
    """Whether it could be in the way of a line from one to the other."""
    x, y, side = body.x, body.y, body.side
    return (
        (x + side > a.x or x + side > b.x)
        and (x < a.x + a.side or x < b.x + b.side)
        and (y + side > a.y or y + side > b.y)
        and (y < a.y + a.side or y < b.y + b.side)
        and body.z == a.z == b.z
        and 0 < distance(body, a) <= distance(a, b) >= distance(body, b) > 0
    )


def cover(walls: Walls, attacker: Space, target: Space, bodies: Sequence[Space] = ()) -> Cover:
    """From the attacker's best corner, to the target's most exposed square. `bodies` are those between."""
    if walls.segments or not bodies:
        return _cover(walls, attacker, target, tuple(bodies)) if walls.segments else "none"
    # On open ground only how they stand to each other matters, and the same few shapes keep coming back.
    x, y = attacker.x, attacker.y
    own, other, *others = [Space(at.x - x, at.y - y, at.side) for at in (attacker, target, *bodies)]
    return _cover(walls, own, other, tuple(others))


@lru_cache(maxsize=16_384)
def _cover(walls: Walls, attacker: Space, target: Space, bodies: tuple[Space, ...]) -> Cover:
    best: Cover = "total"
    for origin, aimed in product(attacker.squares(), target.squares()):
        far_corners = _corners(walls, *aimed)
        for corner in _corners(walls, *origin):
            blocked = sum(_walled(walls, corner, far) for far in far_corners)
            if blocked:
                found: Cover = "total" if blocked == len(far_corners) else "wall"
            elif any(_through(body, corner[0], far[0]) for body in bodies for far in far_corners):
                found = "creature"
            else:
                return "none"
            best = min(best, found, key=_WORSE.index)
    return best


@lru_cache(maxsize=16_384)
def melee_cover(walls: Walls, attacker: Space, target: Space) -> Cover:
    """Between adjacent foes only walls count, from any corner."""
    if not walls.segments:
        return "none"
    best: Cover = "total"
    for origin, aimed in product(attacker.squares(), target.squares()):
        if distance(Space(*origin), Space(*aimed)) <= 1:
            lines = product(_corners(walls, *origin), _corners(walls, *aimed))
            blocked = [_walled(walls, a, b) for a, b in lines]
            if not any(blocked):
                return "none"
            best = best if all(blocked) else "wall"
    return best


def _centers(x: int, y: int, side: int) -> list[tuple[int, int]]:
    """In half squares."""
    parts = block(x, y, side) if side > 1 else []
    return [(2 * x + side, 2 * y + side), *[(2 * left + 1, 2 * top + 1) for left, top in parts]]


def flank(one: Space, other: Space, target: Space) -> bool:
    """The line between their centers crosses opposite sides or corners. Any square of a big one counts."""
    x, y, side = target.x, target.y, target.side
    ax, ay, bx, by = one.x - x, one.y - y, other.x - x, other.y - y
    across = (ax < 0 or bx < 0) and (ax + one.side > side or bx + other.side > side)
    if across or ((ay < 0 or by < 0) and (ay + one.side > side or by + other.side > side)):
        return _flank((ax, ay, one.side), (bx, by, other.side), side)
    return False


@lru_cache(maxsize=16_384)
def _flank(one: tuple[int, int, int], other: tuple[int, int, int], side: int) -> bool:
    """Around a target whose corner is the origin."""
    for (ax, ay), (bx, by) in product(_centers(*one), _centers(*other)):
        if _crosses(ax, ay, bx, by, 2 * side) or _crosses(ay, ax, by, bx, 2 * side):
            return True
    return False


def _crosses(ax: int, ay: int, bx: int, by: int, side: int) -> bool:
    """Whether the line meets both the left and the right side."""
    if ax > bx:
        ax, ay, bx, by = bx, by, ax, ay
    run = bx - ax
    left = ay * run - ax * (by - ay)  # its height there, times its run
    return ax <= 0 and side <= bx and 0 <= left <= side * run and 0 <= left + side * (by - ay) <= side * run
