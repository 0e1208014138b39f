from random import Random

import pytest

from cast import VALERIA, seat
from limiar.model.commands import AddMap, Move, Place
from limiar.model.maps import BARE, GRASS, ICE, PLANKS, STONE, WATER, Door, Light, Map
from limiar.rules.field.drawing.floors import indoors, letter_at, painted, rectangle
from limiar.rules.field.drawing.plan import Plan, between, neighbors
from limiar.rules.field.drawing.rooms import elbow, erased, with_corridor, with_room

BLANK = Map(name="", columns=20, rows=20)
HALL = with_room(BLANK, (1, 1), (3, 3), STONE)
HALL_WALLS = {(1, 1, 4, 1), (1, 4, 4, 4), (1, 1, 1, 4), (4, 1, 4, 4)}
TWO = with_room(HALL, (8, 1), (10, 3), STONE)


def corridor(shown, start, end, **options):
    return with_corridor(shown, elbow(start, end, across_first=True), STONE, **options)


def doors(shown):
    return {door.wall for door in shown.doors}


def is_open(shown, square, neighbor):
    return Plan(shown, [square]).is_open(between(square, neighbor))


def test_a_room_is_floor_and_four_walls_from_whichever_corner():
    assert (HALL.floor, set(HALL.walls), HALL.doors) == (("", ".SSS", ".SSS", ".SSS"), HALL_WALLS, ())
    assert with_room(BLANK, (3, 1), (1, 3), STONE) == HALL


def test_drawing_it_again_changes_only_its_ground():
    joined = corridor(TWO, (2, 2), (9, 2))
    again = with_room(joined, (1, 1), (3, 3), PLANKS)
    assert (again.walls, again.doors, again.floor[2]) == (joined.walls, joined.doors, ".PPPSSSSSSS")


def test_rooms_side_by_side_share_a_wall_with_a_door_in_its_middle_or_no_wall():
    shut = with_room(HALL, (4, 1), (6, 3), STONE)
    assert doors(shut) == {(4, 2, 4, 3)}
    assert {wall for wall in shut.walls if wall[0] == wall[2] == 4} == {(4, 1, 4, 2), (4, 3, 4, 4)}
    opened = with_room(HALL, (4, 1), (6, 3), STONE, doors=False)
    assert (set(opened.walls), opened.doors) == ({(1, 1, 7, 1), (1, 4, 7, 4), (1, 1, 1, 4), (7, 1, 7, 4)}, ())


def test_a_room_along_two_others_has_a_door_to_each():
    pair = with_room(HALL, (4, 1), (6, 3), STONE)
    assert doors(with_room(pair, (1, 4), (6, 6), STONE)) - doors(pair) == {(2, 4, 3, 4), (5, 4, 6, 4)}


def test_rooms_that_overlap_become_one():
    both = with_room(HALL, (3, 3), (5, 5), STONE)
    first, second = {(1, 1, 4, 1), (1, 1, 1, 4), (4, 1, 4, 3), (1, 4, 3, 4)}, {(4, 3, 6, 3), (3, 4, 3, 6)}
    assert (set(both.walls), both.doors) == ({*first, *second, (6, 3, 6, 6), (3, 6, 6, 6)}, ())


def test_a_room_inside_another_is_a_closet_with_one_door():
    big = with_room(BLANK, (1, 1), (8, 8), STONE)
    closet = with_room(big, (1, 1), (3, 2), PLANKS)
    assert doors(closet) == {(2, 3, 3, 3)}
    assert set(closet.walls) - set(big.walls) == {(1, 3, 2, 3), (3, 3, 4, 3), (4, 1, 4, 3)}


@pytest.mark.parametrize(("start", "end"), [((2, 2), (9, 2)), ((4, 2), (7, 2)), ((9, 2), (4, 2))])
def test_a_corridor_enters_rooms_by_doors_whether_it_starts_in_them_or_at_their_walls(start, end):
    joined = corridor(TWO, start, end)
    assert doors(joined) == {(4, 2, 4, 3), (8, 2, 8, 3)}
    assert {(4, 2, 8, 2), (4, 3, 8, 3), (4, 1, 4, 2), (4, 3, 4, 4)} <= set(joined.walls)
    bare = corridor(TWO, start, end, doors=False)
    assert (bare.walls, bare.doors) == (joined.walls, ())


def test_corridors_that_cross_open_into_each_other_and_end_in_walls():
    crossed = corridor(corridor(BLANK, (1, 5), (9, 5)), (5, 1), (5, 9))
    assert all(is_open(crossed, (5, 5), square) for square in neighbors((5, 5)))
    assert (crossed.doors, is_open(crossed, (5, 9), (5, 10))) == ((), False)


def test_a_corridor_that_stops_at_open_ground_is_a_way_out():
    out = corridor(painted(HALL, rectangle((7, 0), (9, 5)), GRASS), (2, 2), (6, 2))
    assert (is_open(out, (6, 2), (7, 2)), is_open(out, (6, 2), (6, 3))) == (True, False)


def test_a_room_over_a_corridor_takes_it_in_and_has_a_door_at_each_end():
    widened = with_room(corridor(BLANK, (1, 5), (9, 5)), (4, 4), (6, 6), STONE)
    assert (doors(widened), is_open(widened, (5, 5), (5, 4))) == ({(4, 5, 4, 6), (7, 5, 7, 6)}, True)


def test_an_elbow_turns_once():
    assert elbow((0, 0), (2, 1), across_first=True) == [(0, 0), (1, 0), (2, 0), (2, 1)]
    assert elbow((2, 1), (0, 0), across_first=False) == [(2, 1), (2, 0), (1, 0), (0, 0)]


def test_erasing_a_corridor_walls_up_its_doors_and_takes_its_lights():
    joined = corridor(TWO, (2, 2), (9, 2)).but(lights=(Light(5.5, 2.5, 20), Light(2.5, 2.5, 5)))
    left = erased(joined, (4, 0), (7, 4))
    assert (left.floor, set(left.walls), left.doors) == (TWO.floor, set(TWO.walls), ())
    assert left.lights == (Light(2.5, 2.5, 5),)
    assert erased(joined, (0, 0), (19, 19)) == BLANK


def test_slanting_walls_and_secret_doors_are_left_as_they_were():
    secret = Door((4, 1, 4, 2), kind="secret")
    before = HALL.but(walls=((4, 2, 4, 4), (4.5, 1.5, 6, 3)), doors=(secret,))
    after = with_room(before, (4, 1), (6, 3), STONE)
    assert (after.doors, (4.5, 1.5, 6, 3) in after.walls) == ((secret,), True)


def test_ground_brings_its_terrain_and_takes_it_away_but_leaves_the_gms_own():
    wet = painted(HALL.but(difficult=((9, 9),)), [(1, 1), (0, 1)], WATER)
    assert (wet.floor[1], set(wet.difficult)) == ("wWSS", {(9, 9), (0, 1), (1, 1)})
    frozen = painted(wet, [(0, 1), (9, 9)], ICE)
    assert (set(frozen.difficult), frozen.slippery) == ({(9, 9), (1, 1)}, ((0, 1), (9, 9)))
    assert painted(wet, [(1, 1), (0, 1)], BARE) == HALL.but(difficult=((9, 9),))


def test_wading_costs_double():
    table, who = seat(VALERIA)
    table.submit(AddMap(map=painted(BLANK, rectangle((1, 0), (2, 19)), WATER)))
    table.submit(Place(squares={who: (0, 5)}))
    table.submit(Move(who=who, waypoints=((3, 5),)))
    assert table.log[-1].feet == 10 + 10 + 5


@pytest.mark.parametrize("seed", range(30))
def test_whatever_is_drawn_and_erased_the_indoors_never_open_onto_nothing(seed):
    dice, shown = Random(seed), BLANK
    for _ in range(12):
        a, b = ((dice.randrange(12), dice.randrange(12)) for _ in range(2))
        what, with_doors = dice.random(), dice.random() < 0.7
        if what < 0.4:
            shown = with_room(shown, a, b, STONE, doors=with_doors)
        elif what < 0.8:
            shown = corridor(shown, a, b, doors=with_doors)
        else:
            shown = erased(shown, a, b)
        plan = Plan(shown, [(0, 0), (12, 12)])
        for square in rectangle((-1, -1), (12, 12)):
            for other in neighbors(square)[::2]:
                inside, side = indoors(shown, square) + indoors(shown, other), between(square, other)
                assert inside == 2 or (plan.is_open(side), plan.has_door(side)) == (not inside, False)
    assert Map.model_validate(shown.model_dump()) == shown
    assert letter_at(shown, (-1, 3)) == BARE
