"""Vision and fog cells, against shapely."""

import random
from itertools import pairwise, product

import pytest
import shapely
from shapely import LineString, MultiLineString, Point, Polygon

from limiar.geometry import fog
from limiar.geometry.vision import visible
from limiar.geometry.walls import Walls, meets

BOUNDS = (12, 9)
SIZE = (48, 36)
CELLS = list(product(range(SIZE[0]), range(SIZE[1])))
BOXES = [shapely.box(x + 1e-5, y + 1e-5, x + 1 - 1e-5, y + 1 - 1e-5) for x, y in CELLS]


def scene(seed):
    """Walls on a lattice touch, overlap, line up with the eye and have no length; the others cross."""
    chance = random.Random(seed)
    pick = chance.uniform if seed % 2 else lambda low, high: chance.randint(2 * low, 2 * high) / 2
    reach = chance.choice((1, 2, 9))
    starts = [(pick(-1, 13), pick(-1, 10)) for _ in range(chance.choice((1, 6, 25, 70)))]
    walls = [(x, y, x + pick(-reach, reach), y + pick(-reach, reach)) for x, y in starts]
    return [*walls, walls[0], (3, 3, 3, 3)], (pick(1, 11), pick(1, 8))


def lit(walls, eye):
    """The map less each wall's shadow."""
    shadows = []
    for x1, y1, x2, y2 in walls:
        if (x1 - eye[0]) * (y2 - eye[1]) != (x2 - eye[0]) * (y1 - eye[1]):
            far = [(x + 1e5 * (x - eye[0]), y + 1e5 * (y - eye[1])) for x, y in ((x2, y2), (x1, y1))]
            shadows.append(Polygon([(x1, y1), (x2, y2), *far]))
    return shapely.box(0, 0, *BOUNDS).difference(shapely.union_all(shadows))


def cells(mask):
    return {(x, y) for y, row in enumerate(mask) for x in range(row.bit_length()) if row >> x & 1}


def those(flags):
    return {cell for cell, flag in zip(CELLS, flags, strict=True) if flag}


@pytest.mark.parametrize("seed", range(80))
def test_the_view_is_the_map_less_the_shadows(seed):
    walls, eye = scene(seed)
    outline, expected = visible(Walls(walls), eye, (0, 0, *BOUNDS)), lit(walls, eye)
    assert Polygon(outline).area == pytest.approx(expected.area, abs=1e-6)
    assert shapely.make_valid(Polygon(outline)).difference(expected.buffer(1e-7)).area < 1e-6


@pytest.mark.parametrize("seed", range(20))
def test_walls_added_later_hide_and_block_like_the_first_which_stay_as_they_were(seed):
    walls, eye = scene(seed)
    first = Walls(walls[::3])
    ends = list(product(range(0, 13, 2), range(0, 10, 3)))
    for indexed, lines in ((first.plus(walls[1::3]).plus(walls[2::3]), walls), (first, walls[::3])):
        assert Polygon(visible(indexed, eye, (0, 0, *BOUNDS))).area == pytest.approx(lit(lines, eye).area)
        for end in ends:
            assert indexed.block(eye, end) == any(meets((*eye, *end), line) for line in lines)


@pytest.mark.parametrize("seed", range(40))
def test_the_cells_lifted_are_those_wholly_in_view(seed):
    walls, eye = scene(seed)
    outline = [(4 * x, 4 * y) for x, y in visible(Walls(walls), eye, (0, 0, *BOUNDS))]
    view = shapely.transform(lit(walls, eye), lambda points: points * 4)
    shapely.prepare(view)
    assert cells(fog.inside(outline, SIZE)) == those(shapely.covers(view, BOXES))


@pytest.mark.parametrize("seed", range(20))
def test_nothing_shows_through_the_joints_of_a_closed_room(seed):
    chance = random.Random(seed)
    room = shapely.MultiPoint([(chance.uniform(1, 11), chance.uniform(1, 8)) for _ in range(30)]).convex_hull
    ring = list(room.exterior.coords)
    walls = Walls((*a, *b) for a, b in pairwise(ring))
    outline = visible(walls, room.centroid.coords[0], (0, 0, *BOUNDS))
    assert MultiLineString([outline]).hausdorff_distance(room.exterior) < 1e-9


@pytest.mark.parametrize("eye", [(-1, 3), (0, 3), (12.5, 3), (3, 9)])
def test_nothing_is_seen_from_outside_the_map(eye):
    assert visible(Walls(), eye, (0, 0, *BOUNDS)) == []


@pytest.mark.parametrize("seed", range(24))
def test_a_stroke_takes_the_cells_within_its_radius(seed):
    chance = random.Random(seed)
    start, other = ((chance.uniform(-9, 55), chance.uniform(-9, 45)) for _ in range(2))
    end = (other, start, (other[0], start[1]), (start[0], other[1]))[seed % 4]
    radius = chance.uniform(1, 12)
    path = Point(start) if start == end else LineString([start, end])
    centers = shapely.points([(x + 0.5, y + 0.5) for x, y in CELLS])
    assert cells(fog.stroke(start, end, radius, SIZE)) == those(shapely.distance(path, centers) <= radius)


@pytest.mark.parametrize("seed", range(12))
def test_masks_behave_as_sets_of_cells(seed):
    chance = random.Random(seed)
    a, b, c, d = ((chance.uniform(-9, 55), chance.uniform(-9, 45)) for _ in range(4))
    one, other = fog.box(a, b, SIZE), fog.stroke(c, d, 6, SIZE)
    assert cells(one) == those(shapely.intersects(LineString([a, b]).envelope, BOXES))
    assert cells(fog.union((one, other))) == cells(one) | cells(other)
    assert cells(fog.without(one, other)) == cells(one) - cells(other)
    assert fog.without(one, one) == ()
    taken = cells(other)
    assert {at for at in product(range(-2, 51), range(-2, 39)) if fog.holds(other, *at)} == taken
    inner = {(x, y) for x, y in taken if {(x - 1, y), (x, y - 1), (x - 1, y - 1)} <= taken}
    assert cells(fog.corners(other)) == inner
