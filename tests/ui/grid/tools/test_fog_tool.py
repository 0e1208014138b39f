import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent

from limiar.geometry.fog import holds
from limiar.model.commands import AddMap, UseMap
from limiar.model.maps import Map
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.tools.fog import FogTool

PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
ALL = {(x, y) for x in range(10) for y in range(8)}


@pytest.fixture
def tool(qtbot):
    desk = Desk(Table())
    desk.submit(AddMap(map=Map(name="", columns=10, rows=8), use=True))
    tool = FogTool(desk)
    qtbot.addWidget(tool.panel)
    tool.panel.width_slider.setValue(1)
    return tool


def drag(tool, *squares, modifiers=PLAIN):
    points = [QPointF(x + 0.5, y + 0.5) for x, y in squares]
    tool.press(points[0], modifiers)
    for point in points:
        tool.move(point, modifiers)
    tool.release(points[-1], modifiers)


def lifted(tool):
    return {(x, y) for x, y in ALL if holds(tool.desk.campaign.map.explored, 4 * x + 2, 4 * y + 2)}


def test_a_stroke_turns_the_fog_on_and_is_one_undo(tool):
    before = tool.desk.campaign
    drag(tool, (1, 1), (3, 1), (3, 2))
    assert lifted(tool) == {(1, 1), (2, 1), (3, 1), (3, 2)}
    assert tool.panel.modes.checkedButton().text() == "By hand"
    tool.desk.undo()
    assert tool.desk.campaign == before
    assert tool.panel.modes.checkedButton().text() == "No fog"


def test_covering_a_clear_map_covers_only_the_box(tool):
    tool.panel.shapes.button(1).click()
    tool.panel.inks.button(1).click()
    drag(tool, (20, 1), (8, -5))
    assert lifted(tool) == ALL - {(8, 0), (9, 0), (8, 1), (9, 1)}
    drag(tool, (8, 0), (9, 0), modifiers=SHIFT)
    assert lifted(tool) == ALL - {(8, 1), (9, 1)}


def test_all_at_once(tool):
    tool.panel.modes.button(2).click()
    tool.panel.reveal_all.click()
    assert (tool.desk.campaign.map.fog, lifted(tool)) == ("sight", ALL)
    tool.panel.cover_all.click()
    assert lifted(tool) == set()


def test_a_stroke_by_keyboard(tool):
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Right, Qt.Key.Key_Return):
        assert tool.key(QKeyEvent(QEvent.Type.KeyPress, key, PLAIN))
    assert lifted(tool) == {(5, 3), (6, 3)}


def test_a_cancelled_stroke_and_one_off_the_map_change_nothing(tool):
    before = tool.desk.campaign
    tool.press(QPointF(1, 1), PLAIN)
    assert tool.cancel()
    tool.release(QPointF(2, 2), PLAIN)
    drag(tool, (-9, -9), (-5, 30))
    assert tool.desk.campaign is before


def test_without_a_map_it_says_what_to_do(tool):
    tool.desk.submit(UseMap(id=None))
    drag(tool, (1, 1))
    assert isinstance(tool.desk.table.undoes, UseMap)
    assert "needs a map" in tool.panel.hint.text()
    assert not tool.panel.cover_all.isEnabled()
