"""Cover and flanking, against the rulebook's figures and shapely."""

import random
from itertools import pairwise, product

import pytest
import shapely
from shapely import LineString

from limiar.geometry.cover import cover, flank, melee_cover
from limiar.geometry.squares import Space, distance
from limiar.geometry.walls import NO_WALLS, Walls

ORDER = ["none", "creature", "wall", "total"]


def corners(stone, square, inset):
    center, points = (
        (square[0] + 0.5, square[1] + 0.5),
        product(*((n + inset, n + 1 - inset) for n in square)),
    )
    return [center if stone.intersects(LineString([center, point])) else point for point in points]


def area(space):
    return shapely.box(space.x, space.y, space.x + space.side, space.y + space.side)


def apart(chance, count, span):
    spaces = []
    while len(spaces) < count:
        space = Space(chance.randint(0, span), chance.randint(0, span), chance.choice((1, 1, 2)))
        if all(distance(space, other) for other in spaces):
            spaces.append(space)
    return spaces


def judged(walls, attacker, target, bodies, inset=0):
    """The rule as written: some line from the best corner to a corner of the target's square is blocked."""
    stone = shapely.MultiLineString([(wall[:2], wall[2:]) for wall in walls])
    found = []
    for origin, aimed in product(attacker.squares(), target.squares()):
        for corner in corners(stone, origin, inset):
            lines = shapely.linestrings([(corner, far) for far in corners(stone, aimed, inset)])
            walled = shapely.intersects(stone, lines)
            crowded = any(shapely.intersects(area(body).buffer(-1e-6), lines).any() for body in bodies)
            found.append("total" if walled.all() else "wall" if walled.any() else ORDER[crowded])
    return min(found, key=ORDER.index)


def test_cover_among_slanting_walls_and_creatures():
    chance, seen = random.Random(1), set()
    for _ in range(300):
        attacker, target, *bodies = apart(chance, 6, 8)
        walls = [tuple(chance.uniform(0, 9) for _ in range(4)) for _ in range(chance.randint(0, 2))]
        # A wall that all but touches a corner may fall either way.
        fair = {judged(walls, attacker, target, bodies), judged(walls, attacker, target, bodies, 0.003)}
        found = cover(Walls(walls), attacker, target, bodies)
        assert found in fair, (walls, attacker, target, bodies)
        seen.add(found)
    assert seen == set(ORDER)


def test_only_a_line_through_a_creature_gives_cover():
    attacker = Space(0, 0)
    for target in map(Space._make, product(range(2, 9, 2), range(7), [1], [0])):
        for body in map(Space._make, product(range(target.x + 1), range(target.y + 1), [1], [0])):
            if body not in (attacker, target):
                assert cover(NO_WALLS, attacker, target, [body]) == judged([], attacker, target, [body]), body


@pytest.mark.parametrize("seed", range(25))
def test_a_closed_room_on_the_grid_lines_is_total_cover_and_none_within(seed):
    chance = random.Random(seed)
    posts = [(0, 0), (4, 0), (4, 3), (0, 3), (0, 0)]
    walls = Walls((*a, *b) for a, b in pairwise(posts))
    room = set(product(range(4), range(3)))
    one, other = (Space(*square) for square in chance.sample(sorted(room), 2))
    assert cover(walls, one, other) == "none"
    for square in set(product(range(-1, 5), range(-1, 4))) - room:
        assert cover(walls, one, Space(*square)) == cover(walls, Space(*square), one) == "total"
        if distance(one, Space(*square)) == 1:
            assert melee_cover(walls, one, Space(*square)) == "total"


def test_a_corner_covers_from_a_sword_but_not_from_a_bow_at_that_corner():
    corner = Walls([(1, 1, 1, -5), (1, 1, 40, 1)])
    assert melee_cover(corner, Space(0, 0), Space(1, 1)) == "wall"
    assert melee_cover(corner, Space(0, 0), Space(0, 1)) == "none"
    assert melee_cover(corner, Space(1, 1), Space(2, 1)) == "none"
    assert {cover(corner, Space(0, 0), Space(x, 1)) for x in range(2, 30)} == {"none"}
    assert cover(corner, Space(3, 1), Space(0, 0)) == "wall"


def test_a_corner_that_lies_beyond_a_wall_neither_sees_nor_is_seen():
    walls = Walls([(0.95, -9, 0.95, 9)])
    assert melee_cover(walls, Space(0, 0), Space(1, 0)) == "total"
    assert cover(walls, Space(0, 0), Space(2, 0)) == cover(walls, Space(2, 0), Space(0, 0)) == "total"
    assert melee_cover(walls, Space(0, 0), Space(0, 1)) == "none"


def test_melee_cover_is_from_any_corner():
    chance = random.Random(2)
    for _ in range(300):
        square = chance.choice([(1, 0), (1, 1), (0, -1), (-1, 1)])
        wall = tuple(chance.uniform(-2, 3) for _ in range(4))
        stone, fair = LineString([wall[:2], wall[2:]]), set()
        for inset in (0, 0.003):
            ends = product(corners(stone, (0, 0), inset), corners(stone, square, inset))
            walled = shapely.intersects(stone, shapely.linestrings(list(ends)))
            fair.add("total" if walled.all() else "wall" if walled.any() else "none")
        assert melee_cover(Walls([wall]), Space(0, 0), Space(*square)) in fair


def test_around_one_square_only_opposite_squares_flank():
    ring = [square for square in product((-1, 0, 1), repeat=2) if any(square)]
    for a, b in product(ring, repeat=2):
        assert flank(Space(*a), Space(*b), Space(0, 0)) == (a == (-b[0], -b[1]))


def test_flanking_crosses_opposite_sides():
    chance, flanked = random.Random(3), 0
    for _ in range(1500):
        one, other, target = apart(chance, 3, 4)
        posts = list(area(target).exterior.coords)
        sides = shapely.linestrings(list(pairwise(posts)))
        ends = [
            [area(s).centroid.coords[0], *((x + 0.5, y + 0.5) for x, y in s.squares())] for s in (one, other)
        ]
        crossed = [shapely.intersects(line, sides) for line in shapely.linestrings(list(product(*ends)))]
        expected = any((a and c) or (b and d) for a, b, c, d in crossed)
        assert flank(one, other, target) == flank(other, one, target) == expected
        flanked += expected
    assert flanked > 50
