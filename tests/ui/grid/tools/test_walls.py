import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent

from cast import OGRE, seat
from limiar.model.commands import AddMap, Place
from limiar.model.maps import Door, Map, Picture
from limiar.ui.desk.alignment import aligned, gridded
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.tools.walls import DoorTool, TerrainTool, WallTool

Key, Modifier = Qt.Key, Qt.KeyboardModifier
NONE, SHIFT, CTRL = Modifier.NoModifier, Modifier.ShiftModifier, Modifier.ControlModifier
FILE = "0" * 64 + ".png"


@pytest.fixture
def field(qapp):
    return Desk(seat(OGRE, start=False)[0])


@pytest.fixture
def desk(field):
    field.submit(AddMap(map=Map(name="Hall", columns=10, rows=8, walls=((1, 1, 6, 1), (3, 3, 4.4, 3.6)))))
    return field


def drag(tool, *points, held=NONE):
    tool.press(QPointF(*points[0]), held)
    for point in points[1:]:
        tool.move(QPointF(*point), held)
    tool.release(QPointF(*points[-1]), held)


@pytest.mark.parametrize(
    ("start", "end", "held", "wall"),
    [
        ((1.2, 4.9), (5.7, 6.3), NONE, (1, 5, 6, 6)),
        ((4.45, 3.5), (7.1, 3.8), NONE, (4.4, 3.6, 7, 4)),
        ((1.2, 4.9), (5.7, 6.3), SHIFT, (1.2, 4.9, 5.7, 6.3)),
        ((8, 7), (8, 99), NONE, (8, 7, 8, 8)),
    ],
)
def test_a_wall_snaps_and_is_one_undo(desk, start, end, held, wall):
    before = desk.campaign
    drag(WallTool(desk), start, end, held=held)
    assert desk.campaign.map.walls == (*before.map.walls, wall)
    desk.undo()
    assert desk.campaign == before


def test_a_click_or_a_cancelled_stroke_changes_nothing(desk):
    before, tool = desk.campaign, WallTool(desk)
    drag(tool, (7, 7))
    tool.press(QPointF(7, 7), NONE)
    assert tool.cancel()
    tool.release(QPointF(2, 7), NONE)
    assert desk.campaign is before


def test_a_quick_stroke_erases_every_wall_that_it_crosses(desk):
    drag(WallTool(desk), (3.5, 0), (3.5, 7), held=CTRL)
    assert desk.campaign.map.walls == ()


def test_a_wall_by_keyboard(desk):
    tool = WallTool(desk)
    for key in (Key.Key_Return, *[Key.Key_Down] * 4, Key.Key_Return):
        assert tool.key(QKeyEvent(QEvent.Type.KeyPress, key, NONE))
    assert desk.campaign.map.walls[-1] == (0, 0, 0, 2)


@pytest.mark.parametrize("gesture", [[(2.5, 1.05)], [(2, 1), (3, 1)]])
def test_a_door_cuts_its_wall_opens_and_is_erased(desk, gesture):
    tool = DoorTool(desk)
    drag(tool, *gesture)
    assert desk.campaign.map.walls == ((1, 1, 2, 1), (3, 1, 6, 1), (3, 3, 4.4, 3.6))
    assert desk.campaign.map.doors == (Door((2, 1, 3, 1), False),)
    drag(tool, (2.5, 1))
    assert desk.campaign.map.doors == (Door((2, 1, 3, 1), True),)
    drag(tool, (2.5, 1), held=CTRL)
    assert desk.campaign.map.doors == ()


def test_terrain_by_brush_and_by_rectangle(desk):
    tool = TerrainTool(desk)
    drag(tool, (7.5, 2.5), (40, 2.5))
    tool.mode = "slippery"
    drag(tool, (7.5, 2.5), (9.5, 6.5), (8.5, 3.5), held=SHIFT)
    drag(tool, (8.5, 2.5), held=CTRL)
    assert desk.campaign.map.difficult == ((7, 2), (9, 2))
    assert desk.campaign.map.slippery == ((7, 2), (7, 3), (8, 3))


@pytest.mark.parametrize("square", [(40, 3), (-7, -2)])
def test_drawing_on_an_open_field_makes_a_map_that_holds_the_tokens(field, square):
    field.submit(Place(squares={"1": square}))
    before = field.campaign
    drag(WallTool(field), (square[0] + 2, square[1]), (square[0] + 2, square[1] + 4))
    made, (x, y) = field.campaign.map, field.campaign.fight.combatants["1"].square
    assert 0 <= x <= made.columns - 2
    assert 0 <= y <= made.rows - 2
    assert made.walls == ((x + 2, y, x + 2, y + 4),)
    field.undo()
    assert field.campaign == before


@pytest.mark.parametrize(
    ("corner", "left", "top", "columns", "rows"),
    [((0, 0), 0, 0, 8, 6), ((130, 55), -20, 5, 9, 6), ((99, 101), -1, 1, 8, 6)],
)
def test_a_grid_covers_the_picture_but_for_slivers(corner, left, top, columns, rows):
    expected = Picture(file=FILE, square=50, left=left, top=top), columns, rows
    assert gridded(FILE, (400, 300), 50, corner) == expected


def test_aligning_again_leaves_the_drawing_on_the_same_pixels():
    old = Picture(file=FILE, square=100)
    shown = Map(name="", picture=old, walls=((1, 1, 2, 1),), difficult=((1, 1),), explored=(255,))
    edit = aligned("1", shown, old, (Picture(file=FILE, square=50, left=-25), 9, 6))
    assert (edit.walls, edit.difficult, edit.explored) == (((2.5, 2, 4.5, 2),), ((3, 3),), ())


def test_a_click_turns_a_door_a_window_and_a_secret_door_into_one_another(desk):
    tool = DoorTool(desk)
    drag(tool, (2.5, 1))
    drag(tool, (2.5, 1))
    tool.mode = "kind"
    for kind in ("window", "secret", "door", "window"):
        drag(tool, (2.5, 1))
        assert desk.campaign.map.doors == (Door((2, 1, 3, 1), False, kind),)
    tool.mode = "draw"
    drag(tool, (2.5, 1))
    assert desk.campaign.map.doors == (Door((2, 1, 3, 1), True, "window"),)
