"""The ground that an aura is drawn over."""

import random
from itertools import product

import pytest

from limiar.geometry.squares import Space, distance
from limiar.geometry.walls import NO_WALLS, Walls
from limiar.model.campaign import Campaign
from limiar.model.fight import Fight
from limiar.model.maps import Map
from limiar.rules.field.auras import covered
from limiar.rules.field.battlefield import wall_cover


def test_on_open_ground_ten_feet_leave_out_the_second_diagonal():
    block = set(Space(3, 3, 5).squares())
    assert covered(Space(5, 5), 10, NO_WALLS) == block - set(product((3, 7), repeat=2))


def test_a_wall_stops_it_and_a_doorway_lets_it_through():
    assert max(x for x, _ in covered(Space(4, 5), 30, Walls([(6, -9, 6, 20)]))) == 5
    through = covered(Space(4, 5), 30, Walls([(6, -9, 6, 5), (6, 6, 6, 20)]))
    assert [spot in through for spot in ((10, 5), (11, 5), (6, 1))] == [True, False, False]


@pytest.mark.parametrize("seed", range(10))
def test_it_is_drawn_where_the_rule_lets_it_act(seed):
    chance = random.Random(seed)
    edges = [(x, y, x + dx, y + 1 - dx) for x, y, dx in product(range(14), range(14), (0, 1))]
    walls, own = tuple(chance.sample(edges, 30)), Space(6, 6, chance.choice((1, 2)))
    campaign = Campaign(maps={"1": Map(name="", walls=walls)}, fight=Fight(map="1"))
    near = (Space(x, y) for x, y in product(range(14), repeat=2))
    reached = (at for at in near if distance(own, at) <= 4 and wall_cover(campaign, own, at) != "total")
    assert covered(own, 20, Walls(walls)) == {(at.x, at.y) for at in reached}.union(own.squares())
