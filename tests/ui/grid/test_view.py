import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QNativeGestureEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication

import drag_gestures
from cast import OGRE, TROLL, VALERIA, seat
from limiar.model.commands import AddMap, Damage, NextTurn, Place, SaveEncounter, SetHeight, SetUpEncounter
from limiar.model.encounters import Band, Encounter
from limiar.model.items import DamageDice
from limiar.model.maps import Map
from limiar.model.payloads import EffectSpec
from limiar.ui.grid.camera import CELLS
from limiar.ui.kit.mime import creature_mime, effect_mime

LEFT, NONE, Key = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, Qt.Key


def hover(grid, mime, point):
    return drag_gestures.hover(grid.viewport(), mime, point)


def drop(grid, mime, point):
    drag_gestures.drop(grid.viewport(), mime, point)


def at(grid, x, y):
    return grid.mapFromScene(QPointF(x, y))


def squares(grid):
    return [combatant.square for combatant in grid.desk.campaign.fight.combatants.values()]


def drag(qtbot, grid, start, end, button=LEFT, release=True):
    qtbot.mousePress(grid.viewport(), button, pos=start)
    qtbot.mouseMove(grid.viewport(), end)
    if release:
        qtbot.mouseRelease(grid.viewport(), button, pos=end)


def wheel(grid, point, notches, pixels=None):
    phase = Qt.ScrollPhase.ScrollUpdate if pixels else Qt.ScrollPhase.NoScrollPhase
    turn, held = QPoint(0, 120 * notches), Qt.MouseButton.NoButton
    event = QWheelEvent(point, point, pixels or QPoint(), turn, held, NONE, phase, False)
    QApplication.sendEvent(grid.viewport(), event)


@pytest.fixture
def grid(show_grid):
    """Valéria at (0, 0), the ogre at (2, 0), and the troll off the grid."""
    table, valeria, ogre, _ = seat(VALERIA, OGRE, TROLL)
    table.submit(Place(squares={valeria: (0, 0), ogre: (2, 0)}))
    return show_grid(table)


@pytest.fixture
def ids(grid):
    return tuple(grid.desk.campaign.creatures)


def test_a_large_creature_takes_two_squares_a_side(grid, ids):
    row = [grid.creature_at(at(grid, x + 0.5, 1.5)) for x in range(5)]
    assert row == [None, None, ids[1], ids[1], None]


def test_a_flyer_and_whoever_stands_under_it_can_each_be_picked(grid, ids):
    _, ogre, troll = ids
    grid.desk.submit(SetHeight(targets=(ogre,), feet=10))
    grid.desk.submit(Place(squares={troll: (2, 0)}))
    assert [grid.creature_at(at(grid, 3, y)) for y in (0.3, 1.7)] == [ogre, troll]
    grid.desk.submit(Place(squares={troll: None}))
    assert grid.creature_at(at(grid, 3, 1.7)) == ogre


def test_a_dragged_token_snaps_and_moves_only_on_release(qtbot, grid, ids):
    end = at(grid, -1.7, 3.3)
    drag(qtbot, grid, grid.token_center(ids[0]), end, release=False)
    assert [ghost.square for ghost in grid.board.ghosts] == [(-2, 3)]
    assert squares(grid)[0] == (0, 0)
    grid.grab()
    qtbot.mouseRelease(grid.viewport(), LEFT, pos=end)
    grid.desk.answer("no")  # to the ogre's opportunity
    assert (squares(grid)[0], grid.board.ghosts) == ((-2, 3), [])


def test_escape_aborts_a_move(qtbot, grid, ids):
    drag(qtbot, grid, grid.token_center(ids[0]), at(grid, 0.5, 3.5), release=False)
    qtbot.keyClick(grid, Key.Key_Escape)
    qtbot.mouseRelease(grid.viewport(), LEFT, pos=at(grid, 0.5, 3.5))
    assert (squares(grid)[0], grid.board.ghosts) == ((0, 0), [])


def test_a_boxed_selection_moves_together_with_one_undo(qtbot, grid, ids):
    drag(qtbot, grid, at(grid, -1, -1), at(grid, 5, 3))
    assert set(grid.desk.selection) == set(ids[:2])
    drag(qtbot, grid, grid.token_center(ids[0]), at(grid, 1.5, 2.5))
    assert squares(grid) == [(1, 2), (3, 2), None]
    grid.desk.undo()
    assert squares(grid) == [(0, 0), (2, 0), None]


def test_clicks_select_add_remove_and_clear(qtbot, grid, ids):
    valeria, ogre, _ = ids
    for point, modifier, expected in (
        (grid.token_center(valeria), NONE, (valeria,)),
        (grid.token_center(ogre), Qt.KeyboardModifier.ShiftModifier, (valeria, ogre)),
        (grid.token_center(valeria), Qt.KeyboardModifier.ControlModifier, (ogre,)),
        (at(grid, 0.5, 3.5), NONE, ()),
    ):
        qtbot.mouseClick(grid.viewport(), LEFT, modifier, point)
        assert grid.desk.selection == expected


def test_a_double_click_asks_for_the_sheet(qtbot, grid, ids):
    qtbot.mouseClick(grid.viewport(), LEFT, pos=grid.token_center(ids[1]))
    with qtbot.waitSignal(grid.desk.navigation.sheet_wanted) as wanted:
        qtbot.mouseDClick(grid.viewport(), LEFT, pos=grid.token_center(ids[1]))
    assert wanted.args == [ids[1]]


def test_aiming_picks_by_mouse_or_keys_without_selecting(qtbot, grid, ids):
    aimed = []
    grid.desk.aim = aimed.append
    qtbot.mouseClick(grid.viewport(), LEFT, pos=grid.token_center(ids[1]))
    assert grid.viewport().cursor().shape() == Qt.CursorShape.CrossCursor
    grid.pointed = None
    qtbot.keyClick(grid, Key.Key_PageDown)
    qtbot.keyClick(grid, Key.Key_Return)
    assert (aimed, grid.desk.selection) == ([ids[1], ids[0]], ())


def test_keys_pick_move_remove_and_place_a_token(qtbot, grid):
    for key in (Key.Key_PageDown, Key.Key_PageDown, Key.Key_Right, Key.Key_Up):
        qtbot.keyClick(grid, key, Qt.KeyboardModifier.ShiftModifier)
    assert squares(grid)[1] == (3, -1)
    qtbot.keyClick(grid, Key.Key_Delete)
    assert squares(grid)[1] is None
    qtbot.keyClick(grid, Key.Key_Down)
    assert squares(grid)[1] is not None


def test_zoom_keeps_the_point_under_the_pointer_within_limits(qtbot, grid, ids):
    point = grid.token_center(ids[1])
    for notches, cell in ((50, CELLS[-1]), (-50, CELLS[0])):
        wheel(grid, point, notches)
        assert (grid.cell, grid.token_center(ids[1])) == (cell, point)


def test_f_shows_every_token(qtbot, grid, ids):
    grid.desk.submit(Place(squares={ids[2]: (40, 25)}))
    qtbot.keyClick(grid, Key.Key_F)
    assert all(grid.viewport().rect().contains(grid.token_center(who)) for who in ids)


def test_a_turn_brings_its_creature_into_view_once(grid, ids):
    grid.desk.submit(Place(squares={ids[1]: (60, 40)}))
    assert not grid.viewport().rect().contains(grid.token_center(ids[1]))
    grid.desk.submit(NextTurn())
    assert grid.viewport().rect().contains(grid.token_center(ids[1]))
    grid.pan(QPoint(2000, 0))
    grid.desk.select([ids[0]])
    assert not grid.viewport().rect().contains(grid.token_center(ids[1]))


def test_with_nobody_selected_the_arrows_walk_whoever_has_the_turn(qtbot, grid):
    for key in (Key.Key_Left, Key.Key_Return):
        qtbot.keyClick(grid, key)
    assert squares(grid)[0] == (-1, 0)


def test_every_way_to_pan(qtbot, grid, ids):
    start, step = grid.token_center(ids[0]), QPoint(30, -20)
    for button in (Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton):
        drag(qtbot, grid, start, start + step, button)
    qtbot.keyPress(grid, Key.Key_Space)
    drag(qtbot, grid, start, start + step)
    wheel(grid, start, 1, pixels=step)
    assert (grid.token_center(ids[0]), squares(grid)[0]) == (start + step * 4, (0, 0))


def test_a_bar_that_takes_some_height_does_not_shift_the_view(grid, ids):
    before = grid.token_center(ids[0])
    grid.resize(800, 410)
    QApplication.processEvents()
    assert grid.token_center(ids[0]) == before


@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize("in_sight", [False, True])
def test_an_encounter_is_framed_as_it_is_set_up(show_grid, start, in_sight):
    table, _ = seat(VALERIA, start=False)
    table.submit(SaveEncounter(id="den", encounter=Encounter(name="", bands=(Band(sheet=OGRE, count=4),))))
    grid = show_grid(table)
    grid.pan(QPoint(-150, 0))
    grid.setVisible(in_sight)
    assert grid.desk.submit(SetUpEncounter(id="den", start=start))
    grid.show()
    assert len(grid.board.tokens) == 5
    assert grid.room().contains(grid.mapFromScene(grid.board.extent()).boundingRect())


def test_another_row_of_buttons_does_not_rescale_a_fitted_map(grid):
    grid.desk.submit(AddMap(map=Map(name="", columns=15, rows=15)))
    before = whole_map(grid)
    grid.resize(800, 560)
    QApplication.processEvents()
    assert whole_map(grid) == before


def whole_map(grid):
    chart = grid.desk.campaign.map
    return grid.mapFromScene(QRectF(0, 0, chart.columns, chart.rows)).boundingRect()


def test_a_fitted_map_grows_with_the_view_until_the_view_is_moved(grid):
    grid.desk.submit(AddMap(map=Map(name="", columns=20, rows=10)))
    grid.resize(1400, 800)
    QApplication.processEvents()
    assert whole_map(grid).width() > 1250
    assert grid.viewport().rect().contains(whole_map(grid))
    grid.resize(1400, 500)
    QApplication.processEvents()
    assert grid.viewport().rect().contains(whole_map(grid))
    grid.pan(QPoint(5, 0))
    moved = whole_map(grid)
    grid.resize(900, 800)
    QApplication.processEvents()
    assert whole_map(grid) == moved


@pytest.mark.parametrize("tool", ["fog", "wall", "door", "terrain", "align"])
def test_a_fitted_map_makes_way_for_a_tools_panel(grid, tool):
    grid.desk.submit(AddMap(map=Map(name="", columns=15, rows=15)))
    before = whole_map(grid)
    grid.use(tool)
    QApplication.processEvents()
    plates = [plate.geometry() for plate in grid.findChildren(type(grid.tools).__base__) if plate.isVisible()]
    assert [plate.intersects(whole_map(grid)) for plate in plates] == [False, False]
    assert grid.viewport().rect().contains(whole_map(grid))
    grid.tools.use()
    assert whole_map(grid) == before


def test_a_large_map_opens_on_its_tokens_and_f_shows_it_whole(qtbot, show_grid):
    table, valeria, ogre = seat(VALERIA, OGRE)
    table.submit(AddMap(map=Map(name="", columns=100, rows=100)))
    table.submit(Place(squares={valeria: (70, 80), ogre: (78, 84)}))
    grid = show_grid(table)
    assert grid.cell >= 40
    assert all(grid.viewport().rect().contains(grid.token_center(who)) for who in (valeria, ogre))
    qtbot.keyClick(grid, Key.Key_F)
    assert grid.viewport().rect().contains(whole_map(grid))
    assert grid.cell == 5
    grid.zoom(1)
    assert grid.cell == 6


def test_a_swipe_with_no_phases_keeps_panning_once_it_has_gone_sideways(grid, ids):
    start, cell = grid.token_center(ids[0]), grid.cell
    for turn in (QPoint(20, 0), QPoint(0, 120)):
        phase, held = Qt.ScrollPhase.NoScrollPhase, Qt.MouseButton.NoButton
        event = QWheelEvent(start, start, QPoint(), turn, held, NONE, phase, False)
        QApplication.sendEvent(grid.viewport(), event)
    assert (grid.token_center(ids[0]), grid.cell) == (start + QPoint(10, 60), cell)


def test_a_pinch_zooms_about_the_fingers(grid, ids):
    point, cell = QPointF(grid.token_center(ids[1])), grid.cell
    pinch, pad = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    for _ in range(10):
        event = QNativeGestureEvent(pinch, pad, 2, point, point, point, 0.03, QPointF())
        QApplication.sendEvent(grid.viewport(), event)
    assert grid.cell > cell
    assert grid.token_center(ids[1]) == point.toPoint()


def test_a_dropped_creature_lands_where_its_ghost_stood(grid, ids):
    mime = creature_mime([ids[2]])
    assert hover(grid, mime, at(grid, -2, 3))
    assert [ghost.square for ghost in grid.board.ghosts] == [(-3, 2)]
    drop(grid, mime, at(grid, -2, 3))
    assert (squares(grid)[2], grid.board.ghosts) == ((-3, 2), [])


def test_a_condition_drops_on_a_token_and_nowhere_else(grid, ids):
    mime, text = effect_mime(EffectSpec(what="prone")), QMimeData()
    text.setText("prone")
    assert not hover(grid, text, grid.token_center(ids[1]))
    assert not hover(grid, mime, at(grid, 0.5, 3.5))
    drop(grid, mime, grid.token_center(ids[1]))
    assert [badge.what for badge in grid.board.tokens[ids[1]].look.badges] == ["prone"]


def test_only_the_changed_token_is_redrawn(grid, ids):
    untouched = grid.board.tokens[ids[0]].pixmap().cacheKey()
    grid.desk.submit(Damage(targets=(ids[1],), parts=(DamageDice(dice="15", type="untyped"),)))
    look = grid.board.tokens[ids[1]].look
    assert (look.health, look.steps) == (0.5, ("instant",))
    assert grid.board.tokens[ids[0]].pixmap().cacheKey() == untouched


def test_the_active_creatures_reach_is_shaded(grid):
    assert grid.board.reach.boundingRect().getRect() == (-1, -1, 3, 3)
