import random

import pytest

from limiar.geometry.fog import box, inside
from limiar.geometry.walls import Walls
from limiar.ui.grid.layers.facing_walls import Masonry, facing_walls

SIZE = (40, 40)  # fog cells, four to a square


def test_only_the_stretch_beside_lifted_ground_shows():
    wall = (4, 0, 4, 10)
    assert facing_walls([wall], box((0, 8), (15, 19), SIZE), Walls([wall])) == [(4, 2, 4, 5)]


def test_nothing_shows_of_the_walls_behind_it():
    near, *behind = (4, 0, 4, 10), (4.05, 0, 4.05, 10), (4, 5, 8, 5), (4, 2, 4.5, 8)
    assert facing_walls([near, *behind], box((0, 0), (15, 39), SIZE), Walls([near, *behind])) == [near]


def test_a_slanting_wall_is_unbroken_and_one_of_no_length_is_nothing():
    lines = [(0, 10, 7, 0), (2, 2, 2, 2)]
    (face,) = facing_walls(lines, inside([(0, 0), (28, 0), (0, 40)], SIZE), Walls(lines))
    assert face[1] > 9
    assert face[3] < 1


@pytest.mark.parametrize("seed", range(5))
def test_in_blocks_they_are_the_same_as_the_ground_and_the_doors_change(seed):
    chance = random.Random(seed)
    starts = [(chance.uniform(0, 40), chance.uniform(0, 40)) for _ in range(120)]
    lines = [(x, y, x + chance.uniform(-4, 4), y + chance.uniform(-4, 4)) for x, y in starts]
    masonry = Masonry(lines)
    for _ in range(3):
        ground = box(*((chance.randrange(160), chance.randrange(160)) for _ in range(2)), (160, 160))
        for walls in (Walls(lines), Walls([*lines, *((a + 0.05, b, c + 0.05, d) for a, b, c, d in lines)])):
            assert sorted(masonry.facing(ground, walls)) == sorted(facing_walls(lines, ground, walls))
