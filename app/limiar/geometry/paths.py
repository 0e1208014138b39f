"""Moving across the grid: what each step costs, and the cheapest way."""

from collections import deque
from collections.abc import Set
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import NamedTuple, TypeAlias

from limiar.geometry.squares import block, steps
from limiar.geometry.walls import NO_WALLS, Walls

Spot: TypeAlias = tuple[int, int]
_Node: TypeAlias = tuple[int, int, bool]  # a square, and whether the next diagonal costs 2

_NEIGHBORS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
_MOST_SEARCHED = 6000  # so that a goal with no way to it is given up quickly


class Ground(NamedTuple):
    """The grid as one mover finds it."""

    side: int = 1
    walls: Walls = NO_WALLS
    barred: Set[Spot] = frozenset()
    doubled: tuple[Set[Spot], ...] = ()  # each layer that a step enters doubles its cost
    doublings: int = 0  # of every step, wherever it goes
    bounds: tuple[int, int] | None = None  # columns and rows


class Stride(NamedTuple):
    spot: Spot
    cost: int  # in squares, from the start
    odd: bool  # whether the next diagonal costs 2


def fits(ground: Ground, spot: Spot) -> bool:
    """Whether the mover's whole space is free, with no wall through it."""
    (x, y), side, bounds = spot, ground.side, ground.bounds
    if bounds and not (0 <= x <= bounds[0] - side and 0 <= y <= bounds[1] - side):
        return False
    if side == 1:
        return spot not in ground.barred
    walls = ground.walls
    return ground.barred.isdisjoint(block(x, y, side)) and not (
        walls.segments and _straddles(walls, x, y, side)
    )


@lru_cache(maxsize=16_384)
def _straddles(walls: Walls, x: int, y: int, side: int) -> bool:
    return any(
        (sx < x + side - 1 and walls.part(sx, sy, 1, 0)) or (sy < y + side - 1 and walls.part(sx, sy, 0, 1))
        for sx, sy in block(x, y, side)
    )


def _doublings(ground: Ground, x: int, y: int) -> int:
    """Of the cost of a step into that square; -1 if the mover does not fit there."""
    if not fits(ground, (x, y)):
        return -1
    doublings = ground.doublings
    for layer in ground.doubled:
        doublings += not layer.isdisjoint(block(x, y, ground.side))
    return doublings


def _is_walled(ground: Ground, x: int, y: int, dx: int, dy: int) -> bool:
    """Of a step into that square."""
    for sx, sy in block(x - dx, y - dy, ground.side):  # noqa: SIM110 - a generator would cost more
        if ground.walls.part(sx, sy, dx, dy):
            return True
    return False


def _price(doublings: int, diagonal: bool, odd: bool) -> tuple[int, bool]:
    """What a step costs, and the next `odd`."""
    if not diagonal:
        return 1 << doublings, odd
    return (3 << (doublings - 1), odd) if doublings else (1 + odd, not odd)


# Grounds on which a search ran out, with the squares that it got to: the next goal is often no better.
_dead_ends = deque[tuple[Ground, frozenset[Spot]]](maxlen=32)


def cheapest(ground: Ground, start: Stride, goal: Spot) -> list[Stride] | None:
    """The steps after `start`. Of equally cheap ways, the one nearest the straight line."""
    if start.spot != goal and not fits(ground, goal):
        return None
    direct = straight(ground, start, goal)
    if direct and direct[-1].cost == _unhindered(start, goal):
        return direct
    deserted = Ground(ground.side, ground.walls, bounds=ground.bounds)
    for shut, room in tuple(_dead_ends):
        if start.spot in room and goal not in room and shut in (ground, deserted):
            return None
    way = search(ground, start, goal)
    if way is None and ground != deserted:
        search(deserted, start, goal)  # if the walls alone bar it, that holds wherever creatures go
    return way


def _unhindered(start: Stride, goal: Spot) -> int:
    """What it has cost once there, at the least."""
    dx, dy = abs(goal[0] - start.spot[0]), abs(goal[1] - start.spot[1])
    return start.cost + max(dx, dy) + (min(dx, dy) + start.odd) // 2


def search(ground: Ground, start: Stride, goal: Spot, most: float = inf) -> list[Stride] | None:
    """As `cheapest`, giving up past a cost of `most`."""
    (sx, sy), (gx, gy) = start.spot, goal
    if steps(gx - sx, gy - sy) > 1 and not any(fits(ground, (gx + dx, gy + dy)) for dx, dy in _NEIGHBORS):
        return None
    first = (sx, sy, start.odd)
    best, came, tickets = {first: start.cost}, dict[_Node, _Node](), 0
    squares, walled = dict[Spot, int](), bool(ground.walls.segments)
    frontier = [(0, 0, 0, 0, start.cost, first)]
    for _ in range(_MOST_SEARCHED):
        if not frontier:
            if isinstance(ground.barred, frozenset):  # any other may yet change
                _dead_ends.append((ground, frozenset((x, y) for x, y, _ in best)))
            break
        at_best, _, _, _, spent, here = heappop(frontier)
        hx, hy, odd = here
        if at_best > most:
            break
        if hx == gx and hy == gy:
            way = []
            while here != first:
                way.append(Stride((here[0], here[1]), best[here], here[2]))
                here = came[here]
            return way[::-1]
        for dx, dy in _NEIGHBORS if best[here] == spent else ():
            x, y = hx + dx, hy + dy
            if (doublings := squares.get((x, y))) is None:
                doublings = squares[x, y] = _doublings(ground, x, y)
            if doublings < 0:
                continue
            price, next_odd = _price(doublings, dx * dy != 0, odd)
            there, cost = (x, y, next_odd), spent + price
            if best.get(there, cost + 1) <= cost or (walled and _is_walled(ground, x, y, dx, dy)):
                continue
            best[there], came[there], tickets = cost, here, tickets + 1
            left = steps(gx - x, gy - y) << ground.doublings
            astray = abs((x - sx) * (gy - sy) - (y - sy) * (gx - sx))
            heappush(frontier, (cost + left, left, astray, tickets, cost, there))
    return None


def straight(ground: Ground, start: Stride, goal: Spot) -> list[Stride] | None:
    """The steps along the straight line, or None if something is in the way."""
    ((sx, sy), cost, odd), (gx, gy) = start, goal
    length = max(abs(gx - sx), abs(gy - sy))
    way, hx, hy = [], sx, sy
    for n in range(1, length + 1):
        x, y = sx + round((gx - sx) * n / length), sy + round((gy - sy) * n / length)
        doublings = _doublings(ground, x, y)
        if doublings < 0 or (ground.walls.segments and _is_walled(ground, x, y, x - hx, y - hy)):
            return None
        price, odd = _price(doublings, x != hx and y != hy, odd)
        hx, hy, cost = x, y, cost + price
        way.append(Stride((x, y), cost, odd))
    return way
