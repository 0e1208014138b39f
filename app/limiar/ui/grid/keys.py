"""The grid's keyboard."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QKeyEvent

from limiar.model.commands import Place
from limiar.ui.grid.drops import joining
from limiar.ui.grid.edits import take_off
from limiar.ui.grid.gestures import DragWalk, shifted
from limiar.ui.grid.pointer import PointerView
from limiar.ui.grid.walk import Walk
from limiar.ui.kit.keys import ARROWS, ENTER

Action: TypeAlias = Callable[[], object]

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier
_COMMANDING = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


def action_for(grid: PointerView, event: QKeyEvent) -> Action | None:
    """What a key would do now; None leaves it to the window."""
    if event.modifiers() & _COMMANDING:
        return None
    actions: dict[int, Action]
    if grid.gesture is not None:
        actions = {_Key.Key_Escape: grid.abort}
        if isinstance(grid.gesture, DragWalk):
            actions[_Key.Key_Space] = grid.gesture.walk.pin
        return actions.get(event.key())
    placing = bool(event.modifiers() & _Modifier.ShiftModifier)
    actions = {
        **{key: partial(_step, grid, *way, placing=placing) for key, way in ARROWS.items()},
        **dict.fromkeys((_Key.Key_Delete, _Key.Key_Backspace), partial(take_off, grid.desk)),
        _Key.Key_Equal: partial(_zoom, grid, 1),  # not +, which starts typing a heal
        _Key.Key_Minus: partial(_zoom, grid, -1),
        _Key.Key_PageDown: partial(_cycle, grid, 1),
        _Key.Key_PageUp: partial(_cycle, grid, -1),
        _Key.Key_Space: partial(grid.hold_space, True),
        _Key.Key_Menu: grid.open_menu,
    }
    if placing:
        actions[_Key.Key_F10] = grid.open_menu
    if grid.desk.aim is not None and grid.pointed in grid.board.tokens:
        actions |= dict.fromkeys(ENTER, partial(grid.desk.aim, grid.pointed))
    if grid.tools.active is not None:
        actions[_Key.Key_Escape] = grid.back_out
    if grid.walk is not None and grid.walk.planned:
        actions |= dict.fromkeys(ENTER, partial(_set_out, grid, grid.walk))
        actions |= {_Key.Key_Escape: grid.abort, _Key.Key_Backspace: grid.walk.step_back}
        if grid.walk.onset is not None:
            actions[_Key.Key_Space] = grid.walk.pin
    return actions.get(event.key())


def _set_out(grid: PointerView, walk: Walk) -> None:
    grid.abort()
    walk.go()


def _zoom(grid: PointerView, levels: int) -> None:
    pointer = grid.viewport().mapFromGlobal(QCursor.pos())
    grid.zoom(levels, pointer if grid.viewport().rect().contains(pointer) else None)


def _step(grid: PointerView, dx: int, dy: int, *, placing: bool) -> None:
    """Plan the active creature's way, or place the selection, or bring it onto the grid. With none, pan."""
    desk = grid.desk
    squares = shifted(grid.board, desk.selection, dx, dy)
    waiting = desk.selection and not squares  # beside the grid
    if not (placing or waiting) and (who := grid.walker()):
        grid.walk = grid.walk or grid.new_walk(who)
        grid.walk.step(dx, dy)
        grid.ensureVisible(*grid.walk.goal, 1, 1, grid.cell, grid.cell)
    elif squares:
        desk.submit(Place(squares=squares))
        grid.reveal(list(squares)[-1])
    elif join := joining(grid, desk.selection, grid.viewport().rect().center()):
        desk.submit(join)
    else:
        grid.pan(QPoint(-dx, -dy) * grid.cell)


def _cycle(grid: PointerView, way: int) -> None:
    """Go to the next token in turn order. While aiming it is only pointed at, for Enter to pick."""
    desk = grid.desk
    lineup = [s.creature for s in desk.campaign.fight.lineup if s.creature in grid.board.tokens][::way]
    if not lineup:
        return
    current = grid.pointed if desk.aim else next(reversed(desk.selection), None)
    who = lineup[(lineup.index(current) + 1) % len(lineup) if current in lineup else 0]
    if desk.aim is None:
        desk.select([who])
    grid.point_at(who)
    grid.reveal(who)
