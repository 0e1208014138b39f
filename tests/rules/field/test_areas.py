import pytest

from cast import OGRE, VALERIA, seat
from limiar.model.commands import AddMap, EditCreature, Place, SetHeight
from limiar.model.maps import Door, Map
from limiar.model.powers import Area
from limiar.rules.field.areas import can_lay, lay

FIREBALL, BREATH, BOLT = Area(feet=20), Area(shape="cone", feet=30), Area(shape="line", feet=60)


def standing(*places, chart=None):
    """Each place is a sheet, a square and a height."""
    table, *ids = seat(*(sheet for sheet, _, _ in places))
    if chart:
        table.submit(AddMap(map=chart))
    for who, (_, square, feet) in zip(ids, places, strict=True):
        table.submit(Place(squares={who: square}))
        table.submit(SetHeight(targets=(who,), feet=feet))
    return table, *ids


@pytest.mark.parametrize(
    ("sheet", "square", "height", "caught"),
    [
        (VALERIA, (13, 10), 0, True),
        (VALERIA, (14, 10), 0, False),
        (VALERIA, (12, 12), 0, True),  # three diagonals cost four
        (VALERIA, (13, 12), 0, False),
        (VALERIA, (5, 9), 0, False),
        (OGRE, (5, 9), 0, True),  # by its right-hand squares
        (VALERIA, (10, 10), 15, True),
        (VALERIA, (10, 10), 20, False),
        (VALERIA, (13, 10), 10, False),
    ],
)
def test_a_fireball_is_a_sphere_of_44_squares(sheet, square, height, caught):
    table, who = standing((sheet, square, height))
    template = lay(table.campaign, FIREBALL, (10.1, 10.1))
    assert (len(template.squares), template.origin) == (44, (10, 10))
    assert template.inside == ((who,) if caught else ())


def test_a_burst_in_the_air_spares_the_ground():
    table, _, flyer = standing((VALERIA, (10, 10), 0), (VALERIA, (11, 10), 30))
    assert lay(table.campaign, FIREBALL, (10.1, 10.1), height=30).inside == (flyer,)


@pytest.mark.parametrize("is_open", [False, True])
def test_a_closed_door_stops_it(is_open):
    chart = Map(name="Hall", doors=(Door((11, 0, 11, 20), is_open),))
    table, who = standing((VALERIA, (11, 10), 0), chart=chart)
    assert lay(table.campaign, FIREBALL, (10.1, 10.1)).inside == ((who,) if is_open else ())


def test_a_cone_starts_at_its_users_nearest_corner_and_spares_it():
    table, ogre, ahead, _ = standing((OGRE, (4, 4), 0), (VALERIA, (11, 5), 0), (VALERIA, (3, 5), 0))
    template = lay(table.campaign, BREATH, (12.5, 5.1), ogre)
    assert (template.corner, template.inside) == ((6, 5), (ahead,))
    assert ogre not in lay(table.campaign, BREATH, (5.2, 5.0), ogre).inside


def test_a_cone_does_not_pass_the_wall_that_its_user_leans_on():
    chart = Map(name="Hall", walls=((5, 0, 5, 20),))
    table, user, _ = standing((VALERIA, (4, 4), 0), (VALERIA, (6, 4), 0), chart=chart)
    assert lay(table.campaign, BREATH, (9.5, 4.4), user).squares == frozenset()


def test_a_line_slopes_up_to_the_height_aimed_at():
    table, user, walker, flyer = standing((VALERIA, (0, 0), 0), (VALERIA, (5, 0), 0), (VALERIA, (6, 0), 20))
    assert lay(table.campaign, BOLT, (6.5, 0.2), user).inside == (walker,)
    assert lay(table.campaign, BOLT, (6.5, 0.2), user, height=20).inside == (flyer,)


def test_the_dead_are_left_out():
    table, who = standing((OGRE, (10, 10), 0))
    table.submit(EditCreature(who=who, hp=-99))
    assert lay(table.campaign, FIREBALL, (10.1, 10.1)).inside == ()


def test_a_template_needs_a_grid_and_a_size_that_fits_one():
    table, placed, absent = standing((OGRE, (0, 0), 0), (VALERIA, None, 0))
    assert [can_lay(table.campaign, FIREBALL, who) for who in (None, placed, absent)] == [True, True, False]
    assert [can_lay(table.campaign, Area(feet=feet)) for feet in (0, 300, 305)] == [False, True, False]
    assert not can_lay(seat(OGRE)[0].campaign, FIREBALL)


@pytest.mark.parametrize("area", [Area(shape="cone", feet=15), BREATH, BOLT, FIREBALL])
@pytest.mark.parametrize("aimed", [(10.5, 20), (20, 20), (20, 15), (0, 10.5)])
def test_on_level_ground_everyone_in_a_covered_square_is_inside(area, aimed):
    table, caster, other = standing((VALERIA, (10, 10), 0), (VALERIA, (0, 0), 0))
    for square in lay(table.campaign, area, aimed, caster).squares:
        table.submit(Place(squares={other: square}))
        assert other in lay(table.campaign, area, aimed, caster).inside, square
