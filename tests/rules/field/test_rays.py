import random

import pytest

from limiar.geometry.fog import both, box, union
from limiar.geometry.radius import Source
from limiar.geometry.vision import visible
from limiar.geometry.walls import NO_WALLS, Walls
from limiar.rules.field import rays
from limiar.rules.field.light import DIM, Lamp, Lamps

SIDE = 40
BOUNDS = (SIDE, SIDE)


@pytest.fixture
def looks(monkeypatch):
    """The points from which a view was worked out."""
    made = []
    rays._known_rays.clear()
    monkeypatch.setattr(
        rays, "visible", lambda walls, at, frame: made.append(at) or visible(walls, at, frame)
    )
    return made


def plainly(lamps, low_light):
    """Every lamp's view of the whole map, cut to its radius."""
    return union(
        both(
            rays.cells_inside(visible(lamps.walls, lamp.source[:2], (-1, -1, SIDE + 1, SIDE + 1)), BOUNDS),
            rays.around(lamp.source, lamp.radius(DIM, low_light), BOUNDS),
        )
        for lamp in lamps.each
    )


@pytest.mark.parametrize("seed", range(12))
def test_what_is_skipped_or_remembered_changes_no_cell(seed):
    chance = random.Random(seed)

    def edge():
        x, y, across = chance.randrange(SIDE), chance.randrange(SIDE), chance.randrange(2)
        return x, y, x + 3 * across, y + 3 * (1 - across)

    def spot():
        return chance.uniform(0, SIDE), chance.uniform(0, SIDE)

    stone = [edge() for _ in range(chance.choice((20, 300, 700)))]
    each = tuple(Lamp(Source(*spot(), z=chance.choice((0, 0, 3))), chance.randint(1, 6)) for _ in range(20))
    for _ in range(3):  # walls come and go
        lamps = Lamps(Walls(chance.sample(stone, len(stone) - 5)).plus([edge(), edge()]), each)
        for low_light in (False, True):
            expected, shining = plainly(lamps, low_light), rays.Shining(lamps, low_light, BOUNDS)
            for _ in range(3):
                wanted = box(*((4 * x, 4 * y) for x, y in (spot(), spot())), rays.in_cells(BOUNDS))
                assert both(wanted, shining.upon(wanted)) == both(wanted, expected)


def test_ground_that_is_lit_already_needs_no_more_lamps(looks):
    lamps = Lamps(NO_WALLS, tuple(Lamp(Source(x + 0.5, y + 0.5), 20) for x in range(30) for y in range(30)))
    wanted = box((20, 20), (80, 80), rays.in_cells(BOUNDS))
    assert both(wanted, rays.Shining(lamps, False, BOUNDS).upon(wanted)) == wanted
    assert len(looks) <= 8


def test_a_lamp_in_a_room_is_worked_out_once_for_all_eyes_and_whatever_swings_outside(looks):
    far = [(x, y, x + 1, y) for x in range(20, 30) for y in range(20, 30)]
    room = Walls([(1, 1, 5, 1), (5, 1, 5, 5), (5, 5, 1, 5), (1, 5, 1, 1), *far])
    for walls in (room, room.plus([(12, 1, 12, 2)])):
        for low_light in (False, True):
            cells = rays.cells_of(walls, Lamp(Source(2.5, 2.5), 20), low_light, BOUNDS)
            assert cells == box((4, 4), (19, 19), rays.in_cells(BOUNDS))
    assert len(looks) == 1
