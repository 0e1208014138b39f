"""The initiative order: picking, reordering, typing initiative and taking drops."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMargins, QPoint, QRect, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QListView, QToolTip, QWidget

from limiar.model.commands import ActNow, Leave, Reorder
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.keys import ARROWS, key_text
from limiar.ui.kit.mime import Held, creatures_in
from limiar.ui.kit.theme.painters import paint_hint
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.conditions.carrying import is_a_drag, pick_up
from limiar.ui.parts.conditions.drop import ConditionDrop, carries_condition
from limiar.ui.parts.library import joining
from limiar.ui.workspaces.combat.creature_list import CreatureList
from limiar.ui.workspaces.combat.order_delegate import (
    INITIATIVE_WIDTH,
    ROW_HEIGHT,
    OrderDelegate,
    act_now_rect,
    placed_marks,
)
from limiar.ui.workspaces.combat.order_model import OrderModel

_MOVES: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 2}
_EASY_TO_HIT = QMargins(2, 3, 2, 4)
_BY_KEY = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason, Qt.FocusReason.ShortcutFocusReason


class OrderView(CreatureList):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        self.order = OrderModel(desk)
        super().__init__(desk, self.order, parent)
        self.walk: Callable[[QKeyEvent], bool] = lambda _arrow: False  # whether the grid took it
        self._clicked = False  # then the arrows are still the grid's; reached by key, the list keeps them
        self._conditions = ConditionDrop(desk, self)
        self._drop_mark: QRect | None = None
        self._active: str | None = None
        self._grasped: tuple[Held, QMouseEvent] | None = None  # a condition's icon, and the press on it
        self.setMouseTracking(True)
        delegate = OrderDelegate(self.order, self)
        delegate.entered.connect(self._type_next_initiative)
        self.setItemDelegate(delegate)
        self.setEditTriggers(QListView.EditTrigger.EditKeyPressed)
        self.setAcceptDrops(True)
        # So that scrolling moves the rows that are already painted.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(translate("Combat", "Initiative order"))
        keys = translate(
            "Combat", "F2 types the initiative, {up} and {down} move the row, {delete} removes it."
        )
        self.setAccessibleDescription(
            keys.format(up=key_text("Alt+Up"), down=key_text("Alt+Down"), delete=key_text("Delete"))
        )

    def sync_rows(self) -> None:
        self.order.refresh()
        before, self._active = self._active, self.desk.campaign.fight.active
        if self._active != before and (number := self.order.row_of(self._active)) is not None:
            self.scrollTo(self.order.index(number))

    def press_enter(self, who: str) -> None:
        # In play Enter answers questions, and one too many must not open an editor that swallows the keys.
        if not self.desk.campaign.fight.started:
            self.edit(self.currentIndex())

    def _type_next_initiative(self, who: str) -> None:
        """Of the next one without, the party first. One left blank is passed over."""
        rows = sorted(self.order.rows, key=lambda row: row.creature.side != "party")
        without = [row.creature.id for row in rows if row.initiative is None]
        following = without[without.index(who) + 1 :] if who in without else without
        # With nobody selected at the end, a number too many is not taken for damage.
        self.desk.select(following[:1])
        if following:
            self.scrollTo(self.currentIndex())
            self.edit(self.currentIndex())

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _BY_KEY:
            self._clicked = False
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked = True
        point = event.position().toPoint()
        index = self.indexAt(point)
        box = self.visualRect(index)
        on_button = index.isValid() and act_now_rect(box.width()).contains(point - box.topLeft())
        plain = event.button() == Qt.MouseButton.LeftButton and self.desk.aim is None
        if plain and on_button and (row := self.order.rows[index.row()]).offers_to_act:
            self.press_used = True
            self.desk.submit(ActNow(who=row.creature.id))
        elif plain and (held := self._held_at(point)):
            self.press_used, self._grasped = True, (held, QMouseEvent(event))
        else:
            super().mousePressEvent(event)

    def _held_at(self, point: QPoint) -> Held | None:
        index = self.indexAt(point)
        if not index.isValid() or (row := self.order.rows[index.row()]).offers_to_act:
            return None
        box = self.visualRect(index)
        for mark, place in placed_marks(row.numbers, box.width()):
            if mark.effects and place.marginsAdded(_EASY_TO_HIT).contains(point - box.topLeft()):
                return Held(who=row.creature.id, effects=mark.effects)
        return None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._grasped and is_a_drag(self._grasped[1].position().toPoint(), point):
            (held, _), self._grasped = self._grasped, None
            pick_up(self.desk, self, held)
        elif event.buttons():
            super().mouseMoveEvent(event)
        else:
            shape = Qt.CursorShape.OpenHandCursor if self._held_at(point) else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (held := self._held_at(event.pos())):
            row = self.order.rows[self.indexAt(event.pos()).row()]
            QToolTip.showText(event.globalPos(), self.order.tooltip(row, held.ids), self)
            return True
        return super().viewportEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grasped:  # It was only a click, which selects as anywhere on the row.
            (_, press), self._grasped = self._grasped, None
            super().mousePressEvent(press)
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        plain = event.button() == Qt.MouseButton.LeftButton and not (event.modifiers() or self.press_used)
        index = self.indexAt(point)
        if plain and point.x() < INITIATIVE_WIDTH and index.isValid():
            self.edit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        who = self.order.id_at(index)
        if who and event.modifiers() & Qt.KeyboardModifier.AltModifier and event.key() in _MOVES:
            self._move((who,), max(0, index.row() + _MOVES[event.key()]))
        elif who and event.key() == Qt.Key.Key_F2:  # on macOS it is not Qt's editing key
            self.edit(index, QListView.EditTrigger.AllEditTriggers, event)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and (
            targets := self.order.ids_at(self.selectedIndexes())
        ):
            self.desk.submit(Leave(targets=tuple(targets)))
        elif not (self._clicked and event.key() in ARROWS and self.walk(event)):
            super().keyPressEvent(event)

    def _move(self, moved: tuple[str, ...], gap: int) -> None:
        ids = [row.creature.id for row in self.order.rows]
        before = next((who for who in ids[gap:] if who not in moved), None)
        above = [who for who in ids[:gap] if who not in moved]
        if ids[: len(above) + len(moved)] != [*above, *moved]:
            for who in moved:
                self.desk.submit(Reorder(who=who, before=before))

    # Drops

    def _gap_at(self, point: QPoint) -> int:
        return min(round((point.y() + self.verticalOffset()) / ROW_HEIGHT), len(self.order.rows))

    def _dragged(self, event: QDropEvent) -> tuple[str, ...]:
        """Not those of another campaign's window, nor any undone during the drag."""
        return tuple(who for who in creatures_in(event.mimeData()) if who in self.desk.campaign.creatures)

    def _newcomers(self, dragged: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(who for who in dragged if who not in self.desk.campaign.fight.combatants)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(self._dragged(event)) or carries_condition(event.mimeData()))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # It scrolls near the edges.
        point, viewport = event.position().toPoint(), self.viewport()
        index, dragged = self.indexAt(point), self._dragged(event)
        if self._newcomers(dragged):
            self._mark(viewport.rect())
        elif dragged:
            top = self._gap_at(point) * ROW_HEIGHT - self.verticalOffset()
            self._mark(QRect(0, max(0, top - 1), viewport.width(), 2))
        else:
            self._conditions.handle(event, viewport, self.order.id_at(index))
            self._mark(self.visualRect(index) if self._conditions.targets else None)
            return
        event.accept()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._conditions.leave()
        self._mark(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragLeaveEvent(QDragLeaveEvent())
        point, dragged = event.position().toPoint(), self._dragged(event)
        if newcomers := self._newcomers(dragged):
            self.desk.submit(joining.joining(self.desk.campaign, newcomers))
        elif dragged:
            self._move(dragged, self._gap_at(point))
        else:
            self._conditions.handle(event, self.viewport(), self.order.id_at(self.indexAt(point)))
            return
        event.accept()

    def _mark(self, rect: QRect | None) -> None:
        if rect != self._drop_mark:
            self._drop_mark = rect
            self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colors().panel)
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            if self._drop_mark is not None:
                painter.setPen(colors().accent)
                painter.drawRect(self._drop_mark.adjusted(0, 0, -1, -1))
            if not self.order.rows:
                hint = translate(
                    "Combat", "Nobody is in the fight. Drag creatures here, or add them by name below."
                )
                if not self.desk.campaign.creatures:
                    hint = translate("Combat", "This campaign has nobody yet. Begin with the party.")
                paint_hint(painter, self.viewport().rect().adjusted(20, 0, -20, 0), hint)
