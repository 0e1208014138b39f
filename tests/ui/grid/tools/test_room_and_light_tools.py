import pytest
from pydantic import ValidationError
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from cast import OGRE, seat
from limiar.model.commands import AddMap, EditMap, Place
from limiar.model.maps import MAX_LIGHTS, MAX_WALLS, Light, Map, Picture
from limiar.ui.desk.alignment import aligned
from limiar.ui.grid.tools.lights import LightTool

Key, Modifier = Qt.Key, Qt.KeyboardModifier
NONE, SHIFT, CTRL = Modifier.NoModifier, Modifier.ShiftModifier, Modifier.ControlModifier
LEFT = Qt.MouseButton.LeftButton
PICTURE = Picture(file="0" * 64 + ".png")


@pytest.fixture
def field(show_grid):
    return show_grid(seat(OGRE, start=False)[0])


@pytest.fixture
def grid(field):
    field.desk.submit(AddMap(map=Map(name="Hall", columns=16, rows=12)))
    return field


def drag(grid, *points, held=NONE):
    pixels = [grid.mapFromScene(QPointF(*point)) for point in points]
    QTest.mousePress(grid.viewport(), LEFT, held, pixels[0])
    for pixel in pixels[1:]:
        QTest.mouseMove(grid.viewport(), pixel)
    grid.grab()  # The stroke is painted too.
    QTest.mouseRelease(grid.viewport(), LEFT, held, pixels[-1])
    return grid.desk.campaign.map


def press(grid, *names):
    for name in names:
        next(b for b in grid.findChildren(QPushButton) if b.text() == name and b.isVisible()).click()


def test_two_rooms_and_a_corridor_that_sets_out_downward_are_three_undos(grid):
    before = grid.desk.campaign
    grid.tools.modes["room"].click()
    drag(grid, (1.5, 1.5), (3.5, 2.5))
    press(grid, "Planks")
    drag(grid, (8.5, 6.5), (6.5, 4.5))
    press(grid, "Corridor", "Dirt")
    drawn = drag(grid, (2.5, 2.5), (2.5, 4.5), (7.5, 5.5))
    assert drawn.floor == ("", ".SSS", ".SSS", "..E", "..E...PPP", "..EEEEPPP", "......PPP")
    assert {door.wall for door in drawn.doors} == {(2, 3, 3, 3), (6, 5, 6, 6)}
    for _ in range(3):
        grid.desk.undo()
    assert grid.desk.campaign == before


def test_a_click_is_no_room_and_ctrl_erases_one(grid):
    grid.tools.use("room")
    blank = grid.desk.campaign.map
    assert drag(grid, (2.5, 2.5)) == blank != drag(grid, (1.5, 1.5), (3.5, 2.5))
    assert drag(grid, (0.5, 0.5), (5.5, 5.5), held=CTRL) == blank


def test_the_brush_has_a_width_and_shift_fills(grid):
    grid.tools.use("room")
    press(grid, "Paint ground")
    assert drag(grid, (0.5, 0.5), (3.5, 2.5), held=SHIFT).floor == ("gggg",) * 3
    press(grid, "Water")
    wet = drag(grid, (2.1, 0.1), (2.1, 1.1))
    assert (wet.floor, set(wet.difficult)) == (("gwwg", "gwwg", "gggg"), {(1, 0), (2, 0), (1, 1), (2, 1)})


def test_a_room_past_the_edge_makes_the_map_grow_unless_it_is_a_picture(grid):
    grid.zoom(-3)
    grid.tools.use("room")
    assert drag(grid, (14.5, 1.5), (17.5, 2.5)).columns == 20
    grid.desk.undo()
    grid.desk.submit(EditMap(id=grid.desk.campaign.fight.map, picture=PICTURE))
    drawn = drag(grid, (14.5, 1.5), (17.5, 2.5))
    assert (drawn.columns, drawn.floor[1]) == (16, "." * 14 + "SS")


def test_a_room_in_an_open_field_stays_round_the_token_and_where_it_was_on_the_screen(field):
    (who,) = field.desk.campaign.creatures
    field.desk.submit(Place(squares={who: (-2, -1)}))
    field.tools.use("room")
    pixel = field.token_center(who)
    drawn = drag(field, (-2.5, -1.5), (0.5, 1.5))
    x, y = field.desk.campaign.fight.combatants[who].square
    assert drawn.floor == ("",) * (y - 1) + ("." * (x - 1) + "SSSS",) * 4
    assert field.token_center(who) == pixel
    field.desk.undo()
    assert (field.desk.campaign.maps, field.desk.campaign.fight.combatants[who].square) == ({}, (-2, -1))


def test_a_room_too_many_is_refused_in_words(grid):
    walls = tuple((12.5, 10.5, 13 + n / MAX_WALLS, 11) for n in range(MAX_WALLS - 1))
    grid.desk.submit(EditMap(id=grid.desk.campaign.fight.map, walls=walls))
    tool = grid.tools.use("room")
    assert (drag(grid, (1.5, 1.5), (3.5, 2.5)).floor, "walls" in tool.problem) == ((), True)


def test_a_finer_grid_leaves_no_holes_in_the_floor_or_its_terrain():
    shown = Map(name="", columns=2, rows=1, picture=PICTURE, floor=("Sw",), difficult=((1, 0),))
    edit = aligned("1", shown, PICTURE, (PICTURE.but(square=50), 4, 2))
    assert (edit.floor, edit.difficult) == (("SSww",) * 2, ((2, 0), (2, 1), (3, 0), (3, 1)))


@pytest.mark.parametrize("fields", [{"floor": ["sx"]}, {"floor": ["s\n"]}, {"lights": [(1, 1, 5)] * 1001}])
def test_a_map_holds_no_unknown_ground_and_no_light_too_many(fields):
    with pytest.raises(ValidationError):
        Map(name="", **fields)


def test_a_light_is_placed_moved_resized_and_removed(grid):
    grid.tools.modes["light"].click()
    assert drag(grid, (2.2, 2.8)).lights == (Light(2.5, 2.5, 20),)
    assert drag(grid, (2.5, 2.5), (5.2, 4.1)).lights == (Light(5.5, 4.5, 20),)
    assert drag(grid, (9.5, 4.5), (7.6, 4.5)).lights == (Light(5.5, 4.5, 10),)
    press(grid, "Lantern")
    drag(grid, (1.5, 1.5))
    assert drag(grid, (9.5, 9.5), (12.5, 9.5)).lights[1:] == (Light(1.5, 1.5, 30), Light(9.5, 9.5, 15))
    QTest.keyClick(grid, Key.Key_Delete)
    assert drag(grid, (5.5, 4.5), held=CTRL).lights == (Light(1.5, 1.5, 30),)


@pytest.mark.parametrize(
    ("typed", "feet"), [("9 m", 30), ("45", 45), ("0", None), ("far", None), ("30 m", 100), ("101", None)]
)
def test_a_typed_radius_goes_to_the_picked_light_or_is_refused(grid, typed, feet):
    tool = grid.tools.use("light")
    drag(grid, (2.5, 2.5))
    tool.radius.selectAll()
    QTest.keyClicks(tool.radius, typed)
    QTest.keyClick(tool.radius, Key.Key_Return)
    assert (grid.desk.campaign.map.lights[0].feet, bool(tool.radius.error())) == (feet or 20, not feet)


def test_an_open_field_can_be_made_dark_and_the_buttons_follow_an_undo(field):
    tool = field.tools.use("light")
    press(field, "Unlit")
    assert field.desk.campaign.map.light == "dark"
    field.desk.undo()
    assert (field.desk.campaign.map, tool.levels.checkedButton().text()) == (None, "Well lit")


def test_a_light_too_many_is_refused_in_words(grid):
    lights = (Light(9.5, 9.5, 5),) * MAX_LIGHTS
    grid.desk.submit(EditMap(id=grid.desk.campaign.fight.map, lights=lights))
    tool = LightTool(grid.desk)
    for act in (tool.press, tool.release):
        act(QPointF(1, 1), NONE)
    assert (grid.desk.campaign.map.lights, "lights. Erase" in tool.problem) == (lights, True)


def test_a_light_beyond_the_edge_can_be_brought_back(grid):
    grid.desk.submit(EditMap(id=grid.desk.campaign.fight.map, lights=(Light(17.5, 3.5, 20),)))
    grid.zoom(-3)
    grid.tools.use("light")
    assert drag(grid, (17.5, 3.5), (3.5, 3.5)).lights == (Light(3.5, 3.5, 20),)


def test_a_dungeon_drawn_out_of_the_players_sight_starts_under_fog_once(field):
    field.desk.submit(AddMap(map=Map(name="Crypt", columns=16, rows=12, veiled=True)))
    field.tools.modes["room"].click()
    assert drag(field, (1.5, 1.5), (3.5, 2.5)).fog == "sight"
    field.desk.submit(EditMap(id=field.desk.campaign.fight.map, fog="none"))
    assert drag(field, (8.5, 6.5), (6.5, 4.5)).fog == "none"
