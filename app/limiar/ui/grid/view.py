"""The GM's grid: picking, moving and dropping, by mouse and keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QCursor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from limiar.model.commands import Place
from limiar.ui.desk import Desk
from limiar.ui.grid.drops import Drops, joining
from limiar.ui.grid.gestures import BoxSelect, Carry, Gesture, Measure, Pan, shifted
from limiar.ui.grid.overlay import paint_box, paint_empty_hint, paint_tag
from limiar.ui.grid.stage import Stage
from limiar.ui.grid.tools import ToolStrip
from limiar.ui.text.language import translate
from limiar.ui.text.names import who_name

_Key, _Cursor, _Modifier = Qt.Key, Qt.CursorShape, Qt.KeyboardModifier
_ARROWS = {_Key.Key_Left: (-1, 0), _Key.Key_Right: (1, 0), _Key.Key_Up: (0, -1), _Key.Key_Down: (0, 1)}
_ADDING = _Modifier.ControlModifier | _Modifier.ShiftModifier
_COMMANDING = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


class GridView(Stage):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self.pointed: str | None = None  # the creature whose name shows
        self._gesture: Gesture | None = None
        self._button = Qt.MouseButton.NoButton  # the one that began it
        self._space_held = False
        self._drops = Drops(self)
        self.tools = ToolStrip(self)
        self.tools.zoom_in.clicked.connect(lambda: self.zoom(1))
        self.tools.zoom_out.clicked.connect(lambda: self.zoom(-1))
        self.tools.fit.clicked.connect(self.fit)
        self.viewport().setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName(translate("Grid", "Combat grid"))
        self.setAccessibleDescription(
            translate(
                "Grid",
                "Page Down and Page Up pick a creature, arrows move it, and Delete takes it off the grid.",
            )
        )

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._gesture is None:
            self._button = event.button()
            self._gesture = self._begin(event)
            self._show_cursor()

    def _begin(self, event: QMouseEvent) -> Gesture | None:
        point, desk = event.position().toPoint(), self.desk
        context = self, self.board, desk, point
        who, adding = self.creature_at(point), bool(event.modifiers() & _ADDING)
        if event.button() != Qt.MouseButton.LeftButton or self._space_held:
            return Pan(*context)
        if desk.aim is not None:
            if who is not None:
                desk.aim(who)
            return None
        if self.tools.ruler.isChecked():
            return Measure(*context)
        if who is None:
            return BoxSelect(*context, adding=adding)
        others = [other for other in desk.selection if other != who]
        if adding:
            desk.select(others if who in desk.selection else [*others, who])
            return None
        desk.select([*others, who] if who in desk.selection else [who])
        return Carry(*context, who)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._gesture is None:
            self._point_at(self.creature_at(point))
        else:
            self._gesture.move(point)
            self.viewport().update()
        self._show_cursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture = self._gesture
        if gesture is not None and event.button() == self._button:
            gesture.move(event.position().toPoint())
            self._end_gesture()
            gesture.finish()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        who = self.creature_at(event.position().toPoint())
        plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers() & _ADDING
        # A first click that aimed did not select, and its echo must not open the target's sheet.
        if plain and self.desk.aim is None and self.desk.selection == (who,):
            self.desk.sheet_wanted.emit(who)
        elif who is None or not plain:
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _end_gesture(self) -> None:
        self._gesture = None
        self.board.clear_ghosts()
        self.viewport().update()
        self._show_cursor()

    def _point_at(self, who: str | None) -> None:
        if who != self.pointed:
            self.pointed = who
            self.viewport().update()

    def _show_cursor(self) -> None:
        if isinstance(self._gesture, Pan):
            shape = _Cursor.ClosedHandCursor
        elif self._space_held:
            shape = _Cursor.OpenHandCursor
        elif self.desk.aim is not None or self.tools.ruler.isChecked():
            shape = _Cursor.CrossCursor
        else:
            shape = _Cursor.PointingHandCursor if self.pointed else _Cursor.ArrowCursor
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    # The keyboard

    def _action(self, event: QKeyEvent) -> Callable[[], object] | None:
        if event.modifiers() & _COMMANDING:
            return None
        if self._gesture is not None:
            return self._end_gesture if event.key() == _Key.Key_Escape else None
        actions: dict[int, Callable[[], object]] = {
            **{key: partial(self._step, *way) for key, way in _ARROWS.items()},
            _Key.Key_PageDown: partial(self._cycle, 1),
            _Key.Key_PageUp: partial(self._cycle, -1),
            _Key.Key_Delete: self._take_off,
            _Key.Key_Backspace: self._take_off,
            _Key.Key_Plus: partial(self._zoom_at_pointer, 1),
            _Key.Key_Equal: partial(self._zoom_at_pointer, 1),
            _Key.Key_Minus: partial(self._zoom_at_pointer, -1),
            _Key.Key_F: self.fit,
            _Key.Key_Space: partial(self._hold_space, True),
        }
        if self.desk.aim is not None and self.pointed in self.board.tokens:
            actions[_Key.Key_Return] = actions[_Key.Key_Enter] = partial(self.desk.aim, self.pointed)
        if self.tools.ruler.isChecked():
            actions[_Key.Key_Escape] = self.tools.pointer.click
        return actions.get(event.key())

    def event(self, event: QEvent) -> bool:
        # With the focus here, these keys come before the window's shortcuts.
        overriding = event.type() == QEvent.Type.ShortcutOverride
        if overriding and isinstance(event, QKeyEvent) and self.hasFocus() and self._action(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self._action(event)
        event.setAccepted(action is not None)
        if action is not None:
            action()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space_held = False
        self._end_gesture()
        super().focusOutEvent(event)

    def _hold_space(self, held: bool) -> None:
        self._space_held = held
        self._show_cursor()

    def _zoom_at_pointer(self, levels: int) -> None:
        pointer = self.viewport().mapFromGlobal(QCursor.pos())
        self.zoom(levels, pointer if self.viewport().rect().contains(pointer) else None)

    def _step(self, dx: int, dy: int) -> None:
        """Move the selection a square, or bring it onto the grid. With none, pan."""
        selection = self.desk.selection
        if squares := shifted(self.board, selection, dx, dy):
            self.desk.submit(Place(squares=squares))
            self.reveal(list(squares)[-1])
        elif join := joining(self, selection, self.viewport().rect().center()):
            self.desk.submit(join)
        else:
            self.pan(QPoint(-dx, -dy) * self.cell)

    def _cycle(self, way: int) -> None:
        """Go to the next token in turn order. While aiming it is only pointed at, for Enter to pick."""
        desk = self.desk
        lineup = [s.creature for s in desk.campaign.fight.lineup if s.creature in self.board.tokens][::way]
        if not lineup:
            return
        current = self.pointed if desk.aim else next(reversed(desk.selection), None)
        who = lineup[(lineup.index(current) + 1) % len(lineup) if current in lineup else 0]
        if desk.aim is None:
            desk.select([who])
        self._point_at(who)
        self.reveal(who)

    def _take_off(self) -> None:
        if placed := [who for who in self.desk.selection if who in self.board.tokens]:
            self.desk.submit(Place(squares=dict.fromkeys(placed)))

    # Drawing

    def _sync(self) -> None:
        super()._sync()
        # The scene repaints the tokens that changed, and knows nothing of the name over one.
        if self.pointed is not None:
            self.viewport().update()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        tokens, to_pixels = self.board.tokens, self.viewportTransform()
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not tokens and not self.board.ghosts:
            paint_empty_hint(painter, QRectF(self.viewport().rect()))
        aimed = (self.pointed,) if self.desk.aim else ()
        for who in (*self._drops.targets, *aimed):
            if who in tokens:
                paint_box(painter, to_pixels.mapRect(tokens[who].space))
        if self._gesture is not None:
            self._gesture.paint(painter)
        elif token := tokens.get(self.pointed or ""):
            paint_tag(painter, who_name(token.creature.who), to_pixels.mapRect(token.space))
