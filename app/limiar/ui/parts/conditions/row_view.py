"""The list that draws effects, each with its own small buttons."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QListView,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
)

from limiar.rules.stats.track import LAST_STEP
from limiar.text.language import translate
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.keys import ENTER
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.painters import paint_text, paint_track_pips
from limiar.ui.kit.theme.theme import colors, ui_font
from limiar.ui.parts.conditions.carrying import is_a_drag
from limiar.ui.parts.conditions.rows import Action, EffectModel, Row, action_name

_HEIGHT = 24
_MOST_ROWS = 5  # beyond these it scrolls
_BUTTON = 21
_PIP = 10
_ICONS: dict[Action, str] = {
    "rule": "book",
    "save": "dice",
    "repair": "gear",
    "climb": "chevron-up",
    "erase": "undo",
    "end": "close",
}
_QUIET = ("rule", "save")  # drawn only on the row in hand
_Key = Qt.Key
_PASSING: dict[int, Action] = {_Key.Key_C: "copy", _Key.Key_X: "move"}  # with Ctrl


def _buttons(row: Row, rect: QRect) -> dict[Action, QRect]:
    left = rect.right() - _BUTTON * len(row.actions)
    return {
        action: QRect(left + _BUTTON * place, rect.top() + 1, _BUTTON, _HEIGHT - 2)
        for place, action in enumerate(row.actions)
    }


class _RowDelegate(QStyledItemDelegate):
    def __init__(self, view: "RowView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, theme, rect = self._view, colors(), option.rect
        row, ratio = view.effects.rows[index.row()], view.devicePixelRatioF()
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        in_hand = hovered or option.state & QStyle.StateFlag.State_HasFocus
        shown = {a: b for a, b in _buttons(row, rect).items() if in_hand or a not in _QUIET}
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if in_hand or row.key in view.open_ids:
            painter.setBrush(theme.active if row.key in view.open_ids else theme.selected)
            painter.drawRoundedRect(QRectF(rect), 5, 5)
        painter.drawPixmap(rect.topLeft() + QPoint(4, 4), pixmap(row.icon, 16, ratio=ratio))
        for action, button in shown.items():
            lit = hovered and button.contains(view.pointer)
            if lit:
                painter.setBrush(theme.hover)
                painter.drawRoundedRect(QRectF(button), 4, 4)
            art = pixmap(_ICONS[action], 13, theme.text if lit else theme.muted, ratio)
            painter.drawPixmap(button.topLeft() + QPoint(4, 4), art)
        _paint_words(painter, row, rect.adjusted(26, 0, -_BUTTON * len(shown) - 2, 0))
        painter.restore()


def _paint_words(painter: QPainter, row: Row, room: QRect) -> None:

    pips = [row.kind] * min(row.effect.steps, LAST_STEP) if row.effect and row.kind else []
    name, ink = (
        room.adjusted(0, 0, -_PIP * len(pips) - 6, 0),
        colors().text if row.effect else colors().danger,
    )
    room.setLeft(room.left() + paint_text(painter, name, row.name, ui_font(), ink) + 6)
    if pips:
        painter.save()
        painter.setClipRect(QRect(room.left(), room.top(), _PIP * len(pips), _HEIGHT))
        paint_track_pips(painter, QRect(room.left(), room.top(), _PIP * LAST_STEP, _HEIGHT), pips)
        painter.restore()
        room.setLeft(room.left() + _PIP * len(pips) + 4)
    paint_text(painter, room, row.detail, ui_font(11), colors().muted)


class RowView(QListView):
    opened = Signal(str)  # an effect's id
    acted = Signal(str, str)  # an Action and the row's key
    lifted = Signal(str)  # the key of a row that is being dragged

    def __init__(self) -> None:
        super().__init__()
        self.effects = EffectModel(self)
        self.open_ids: tuple[str, ...] = ()
        self.pointer = QPoint()
        self._pressed: tuple[str, Action | None] | None = None
        self._pressed_at = QPoint()
        self.setModel(self.effects)
        self.setItemDelegate(_RowDelegate(self))
        self.setUniformItemSizes(True)
        self.setStyleSheet("QListView { background: transparent; }")
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(translate("Effects", "Conditions and causes in effect"))
        self.setAccessibleDescription(". ".join(map(action_name, (*_ICONS, *_PASSING.values()))))
        self.effects.rowsInserted.connect(self.updateGeometry)
        self.effects.rowsRemoved.connect(self.updateGeometry)

    def show_rows(self, rows: list[Row]) -> None:
        self.effects.sync(rows)
        self.executeDelayedItemsLayout()  # which new rows ask for, and would cost a second repaint

    def button_rect(self, row: int, action: Action) -> QRect:
        return _buttons(self.effects.rows[row], self.visualRect(self.effects.index(row)))[action]

    def sizeHint(self) -> QSize:
        return QSize(200, _HEIGHT * min(len(self.effects.rows), _MOST_ROWS) + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _HEIGHT * min(len(self.effects.rows), 2) + 2 * self.frameWidth())

    def _under(self, point: QPoint) -> tuple[str, Action | None] | None:
        """The effect there, and which of its buttons."""
        index = self.indexAt(point)
        if not index.isValid():
            return None
        row = self.effects.rows[index.row()]
        return row.key, next(
            (a for a in row.actions if self.button_rect(index.row(), a).contains(point)), None
        )

    def _trigger(self, effect_id: str, action: Action | None) -> None:
        if action is None:
            self.opened.emit(effect_id)
        else:
            self.acted.emit(action, effect_id)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer = event.position().toPoint()
        self.viewport().update()
        if self._pressed and self._pressed[1] is None and is_a_drag(self._pressed_at, self.pointer):
            (key, _), self._pressed = self._pressed, None
            self.lifted.emit(key)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            row = self.effects.rows[index.row()]
            actions = (*row.actions, *(_PASSING.values() if row.effect else ()))
            choices = [Choice(action_name(one), partial(self._trigger, row.key, one)) for one in actions]
            open_menu(self, choices, event.globalPos())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        left = event.button() == Qt.MouseButton.LeftButton
        self._pressed = self._under(event.position().toPoint()) if left else None
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignored: its second click would remove the row that has just moved up."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        super().mouseReleaseEvent(event)
        if pressed is not None and pressed == self._under(event.position().toPoint()):
            self._trigger(*pressed)

    def _keyed(self, event: QKeyEvent) -> tuple[str, Action | None] | None:
        if not self.currentIndex().isValid():
            return None
        row = self.effects.rows[self.currentIndex().row()]
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return (row.key, _PASSING[event.key()]) if row.effect and event.key() in _PASSING else None
        if row.effect is not None and event.key() in (*ENTER, _Key.Key_F2):
            return row.key, None
        remove: Action = "erase" if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else "end"
        keys: dict[int, Action] = {_Key.Key_Delete: remove, _Key.Key_Backspace: remove, _Key.Key_C: "climb"}
        keys |= {_Key.Key_F1: "rule", _Key.Key_S: "save", _Key.Key_R: "repair"}
        return (row.key, keys[event.key()]) if keys.get(event.key()) in row.actions else None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if keyed := self._keyed(event):
            self._trigger(*keyed)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and self._keyed(event)
        ):
            event.accept()
            return True
        return super().event(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (under := self._under(event.pos())) and under[1]:
            QToolTip.showText(event.globalPos(), plain_tooltip(action_name(under[1])), self)
            return True
        return super().viewportEvent(event)
