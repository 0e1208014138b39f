"""Distances, walls and paths, against brute force and shapely."""

import random
from functools import cache
from heapq import heappop, heappush
from itertools import islice, product

import pytest
import shapely
from shapely import LineString, Point

from limiar.geometry.paths import Ground, Stride, cheapest, straight
from limiar.geometry.squares import Space, around, direction, distance, steps, within_reach
from limiar.geometry.walls import Walls, meets

SIDE = 9
STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def shape(segment):
    return Point(segment[:2]) if segment[:2] == segment[2:] else LineString([segment[:2], segment[2:]])


def walked(dx, dy):
    """Counted out square by square, as at the table."""
    dx, dy, total, diagonals = abs(dx), abs(dy), 0, 0
    while dx or dy:
        diagonals += bool(dx and dy)
        total += 2 if dx and dy and diagonals % 2 == 0 else 1
        dx, dy = max(0, dx - 1), max(0, dy - 1)
    return total


def test_distance_is_between_the_nearest_squares():
    chance = random.Random(1)
    for _ in range(400):
        a, b = (Space(chance.randint(-7, 7), chance.randint(-7, 7), chance.randint(1, 4)) for _ in range(2))
        pairs = [(bx - ax, by - ay) for (ax, ay), (bx, by) in product(a.squares(), b.squares())]
        nearest = min(walked(*pair) for pair in pairs)
        assert distance(a, b) == distance(b, a) == nearest
        second_diagonal = any(abs(dx) == abs(dy) == 2 for dx, dy in pairs)
        for reach in range(5):
            assert within_reach(a, b, reach) == (nearest <= reach or (reach == 2 and second_diagonal))
        dx, dy = direction(a, b)
        assert distance(a, b._replace(x=b.x + 2 * dx, y=b.y + 2 * dy)) > nearest or nearest == 0


def test_height_counts_like_any_other_direction():
    for side, along, up in product((1, 2, 3), range(9), range(9)):
        assert distance(Space(0, 0, side), Space(along, 0, 1, up)) == distance(
            Space(0, 0, side), Space(along, up)
        )
        assert steps(along, -up) == walked(along, up)


def test_around_goes_out_in_whole_rings():
    assert set(islice(around(3, -2), 49)) == set(product(range(7), range(-5, 2)))


@pytest.mark.parametrize("seed", range(12))
def test_walls_block_what_they_touch(seed):
    chance = random.Random(seed)
    pick = (lambda: chance.uniform(-6, 6)) if seed % 3 == 0 else lambda: chance.randint(-12, 12) / 2
    segments = [(pick(), pick(), pick(), pick()) for _ in range(2)] + [(2, 2, 2, 2), (-4, 0, -4, 4)]
    walls, shapes = Walls(segments), [shape(segment) for segment in segments]
    for n in range(300):
        start = (pick(), pick())
        line = (*start, *((pick(), pick()) if n % 10 else start))
        touched = list(shapely.intersects(shape(line), shapes))
        assert [meets(line, segment) for segment in segments] == touched
        assert walls.block(line[:2], line[2:]) == any(touched)


def field(seed):
    chance = random.Random(seed)
    squares = list(product(range(SIDE), repeat=2))
    segments = []
    for x, y in chance.sample(squares, chance.choice((0, 3, 7))):
        if seed % 2:
            segments.append((x + chance.random(), y + chance.random(), x + chance.uniform(-2, 2), y + 1.3))
        else:
            segments.append(chance.choice(((x, y, x + 3, y), (x, y, x, y + 2), (x, y, x + 2, y + 2))))
    layers = tuple(set(chance.sample(squares, 25)) for _ in range(chance.randint(0, 2)))
    barred = set(chance.sample(squares, chance.choice((0, 4))))
    return Ground(
        chance.choice((1, 1, 2, 3)), Walls(segments), barred, layers, int(seed % 5 == 0), (SIDE, SIDE)
    )


def referee(ground):
    """What one step costs and whether the next diagonal is dear, or None."""
    walls = shapely.GeometryCollection([shape(segment) for segment in ground.walls.segments])

    @cache
    def walled(a, b):
        return walls.intersects(LineString([(a[0] + 0.5, a[1] + 0.5), (b[0] + 0.5, b[1] + 0.5)]))

    @cache
    def step(spot, odd, dx, dy):
        body = {(spot[0] + dx + i, spot[1] + dy + j) for i in range(ground.side) for j in range(ground.side)}
        for x, y in body:
            if not (0 <= x < SIDE and 0 <= y < SIDE) or (x, y) in ground.barred:
                return None
            if any(walled((x, y), to) for to in ({(x + 1, y), (x, y + 1)} & body) | {(x - dx, y - dy)}):
                return None
        doublings = ground.doublings + sum(bool(body & layer) for layer in ground.doubled)
        if dx and dy and not doublings:
            return (2 if odd else 1), not odd
        return ((1, 2, 4, 8), (0, 3, 6, 12))[bool(dx and dy)][doublings], odd

    return step


def least_costs(step, start):
    done, frontier = {}, [(0, start.spot, start.odd)]
    while frontier:
        cost, spot, odd = heappop(frontier)
        if (spot, odd) not in done:
            done[spot, odd] = cost
            for dx, dy in STEPS:
                if taken := step(spot, odd, dx, dy):
                    heappush(frontier, (cost + taken[0], (spot[0] + dx, spot[1] + dy), taken[1]))
    return {spot: cost for (spot, _), cost in reversed(done.items())}


def is_legal(step, start, way):
    return all(
        step(a.spot, a.odd, b.spot[0] - a.spot[0], b.spot[1] - a.spot[1]) == (b.cost - a.cost, b.odd)
        and (b.spot[0] - a.spot[0], b.spot[1] - a.spot[1]) in STEPS
        for a, b in zip([start, *way], way, strict=False)
    )


@pytest.mark.parametrize("seed", range(30))
def test_the_way_found_is_legal_and_the_cheapest(seed):
    ground, chance = field(seed), random.Random(seed)
    step, start = referee(ground), Stride((chance.randrange(7), chance.randrange(7)), 0, seed % 3 == 0)
    costs = least_costs(step, start)
    for goal in chance.sample(list(product(range(-1, SIDE), repeat=2)), 30):
        way, direct = cheapest(ground, start, goal), straight(ground, start, goal)
        assert (None if way is None else [start, *way][-1].cost) == costs.get(goal)
        for found in filter(None, (way, direct)):
            assert found[-1].spot == goal
            assert is_legal(step, start, found)


def test_a_straight_way_keeps_to_the_line_and_costs_the_distance():
    for goal in product(range(-7, 8), repeat=2):
        way = straight(Ground(), Stride((0, 0), 0, False), goal)
        assert (way[-1].cost if way else 0) == walked(*goal)
        assert all(shape((0, 0, *goal)).distance(Point(stride.spot)) <= 0.5 for stride in way)


def test_a_diagonal_cannot_cut_a_walls_corner():
    way = cheapest(Ground(walls=Walls([(1, 1, 1, -5)])), Stride((0, 0), 0, False), (1, 0))
    assert [stride.spot for stride in way] == [(0, 1), (1, 1), (1, 0)]
