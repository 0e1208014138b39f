"""Bursts, cones and lines, against Pathfinder's templates and shapely."""

import random
from collections import Counter
from itertools import product

import pytest
import shapely
from shapely import LineString

from limiar.geometry.areas import burst, cone, line
from limiar.geometry.walls import NO_WALLS, Walls

CORNER = (0.1, 0.1)


def widths(squares):
    return [count for _, count in sorted(Counter(y for _, y in squares).items())]


def turned(squares):
    return {(-y - 1, x) for x, y in squares}


@pytest.mark.parametrize(
    ("radius", "half"), [(1, [2]), (2, [2, 4]), (3, [2, 4, 6]), (4, [2, 6, 6, 8]), (6, [2, 6, 8, 10, 10, 12])]
)
def test_bursts(radius, half):
    squares = burst(NO_WALLS, CORNER, radius)
    assert widths(squares) == half + half[::-1]
    assert turned(squares) == squares


@pytest.mark.parametrize(
    ("length", "toward", "rows"),
    [
        (3, (0, 9), [1, 3, 3]),
        (3, (9, 9), [3, 2, 1]),
        (6, (0, 9), [2, 4, 6, 8, 6, 2]),
        (6, (9, 9), [6, 5, 5, 4, 3, 1]),
        (12, (0, 9), [2, 4, 6, 8, 10, 12, 14, 16, 14, 10, 6, 2]),
        (12, (9, 9), [12, 11, 11, 10, 10, 9, 9, 8, 7, 5, 3, 1]),
    ],
)
def test_cones_in_every_direction(length, toward, rows):
    point, squares = CORNER, cone(NO_WALLS, CORNER, toward, length)
    assert widths(squares) == rows
    assert (0, 0) in squares
    for _ in range(3):
        point, toward, squares = (-point[1], point[0]), (-toward[1], toward[0]), turned(squares)
        assert cone(NO_WALLS, point, toward, length) == squares


@pytest.mark.parametrize(
    ("toward", "rows"), [((9, 0), [6]), ((9, 3), [3, 3]), ((8, 4), [2, 2, 1]), ((9, 9), [1, 1, 1, 1])]
)
def test_thirty_foot_lines(toward, rows):
    assert widths(line(NO_WALLS, CORNER, toward, 6)) == rows


def test_a_line_is_unbroken_and_keeps_to_its_ray():
    for toward in product(range(-6, 7), repeat=2):
        if any(toward):
            squares = line(NO_WALLS, CORNER, toward, 12)
            ray = LineString([(0, 0), (toward[0] * 20, toward[1] * 20)])
            boxes = [shapely.box(x, y, x + 1, y + 1) for x, y in squares]
            assert shapely.intersects(ray, boxes).all()
            assert shapely.union_all(shapely.buffer(boxes, 0.01)).geom_type == "Polygon"


@pytest.mark.parametrize("seed", range(20))
def test_areas_stop_at_walls(seed):
    chance = random.Random(seed)
    segments = [tuple(chance.uniform(-6, 6) for _ in range(4)) for _ in range(2)]
    walls, stone = Walls(segments), shapely.MultiLineString([(s[:2], s[2:]) for s in segments])
    toward = (chance.uniform(-5, 5), chance.uniform(-5, 5))

    def reached(squares):
        return {(x, y) for x, y in squares if not stone.intersects(LineString([(0, 0), (x + 0.5, y + 0.5)]))}

    assert burst(walls, CORNER, 5) == reached(burst(NO_WALLS, CORNER, 5))
    assert cone(walls, CORNER, toward, 6) == reached(cone(NO_WALLS, CORNER, toward, 6))
    assert line(walls, CORNER, toward, 8) <= reached(line(NO_WALLS, CORNER, toward, 8))


@pytest.mark.parametrize("wall", [(0, -9, 0, 9), (-9, 0, 9, 0), (-9, -9, 9, 9), (-9, 9, 9, -9)])
@pytest.mark.parametrize("point", [(0.3, 0.1), (0.1, 0.3), (-0.3, 0.1), (0.1, -0.3), (-0.1, -0.3)])
def test_on_a_wall_a_burst_stays_on_the_side_pointed_at(wall, point):
    def side(x, y):
        return (wall[2] * y - wall[3] * x) * (wall[2] * point[1] - wall[3] * point[0])

    expected = {(x, y) for x, y in burst(NO_WALLS, point, 3) if side(x + 0.5, y + 0.5) > 0}
    assert burst(Walls([wall]), point, 3) == expected


@pytest.mark.parametrize(("point", "column"), [((0.2, 0.2), 0), ((-0.2, 0.2), -1)])
def test_a_line_along_a_wall_runs_on_the_side_pointed_at(point, column):
    assert line(Walls([(0, -9, 0, 9)]), point, (0, 9), 6) == {(column, y) for y in range(6)}
