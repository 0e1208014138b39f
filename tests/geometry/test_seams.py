import random
from itertools import pairwise

from limiar.geometry.seams import seamless


def test_a_straight_wall_is_whole_again_however_it_was_cut():
    chance = random.Random(1)
    for _ in range(200):
        dx, dy = chance.choice([(9, 0), (0, 9), (7, 3), (4, -8)])
        shares = [0, *sorted(chance.sample(range(1, 20), 3)), 20]
        points = [(round(dx * share / 20, 4), round(dy * share / 20, 4)) for share in shares]
        pieces = [(*a, *b) if chance.random() < 0.5 else (*b, *a) for a, b in pairwise(points)]
        chance.shuffle(pieces)
        assert seamless(pieces) == [(0, 0, dx, dy)]


def test_corners_and_gaps_stay():
    walls = [(0, 0, 2, 0), (2, 0, 2, 2), (3, 0, 5, 0)]
    assert seamless(walls) == walls
