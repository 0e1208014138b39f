from limiar.geometry.fog import box, inside
from limiar.geometry.walls import Walls
from limiar.ui.grid.layers.facing_walls import facing_walls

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
