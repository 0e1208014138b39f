"""Derived numbers in a table. A click rolls one; its chevron, a right click or Alt+Down opens its terms."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSignalBlocker, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from limiar.ui.kit.forms.lettering import letter
from limiar.ui.kit.keys import ENTER
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index, SyncedTableModel
from limiar.ui.kit.theme.theme import REGULAR, SEMIBOLD, colors, ui_font
from limiar.ui.workspaces.sheets.forms.derived import Reading, reading_html
from limiar.ui.workspaces.sheets.forms.looks import CHEVRON, paint_chevron, paint_frame

_Role = Qt.ItemDataRole
_MARGIN = 4
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap


class Column(NamedTuple):
    title: str
    share: int  # of the width
    rolls: bool = False


class Line(NamedTuple):
    place: int
    cells: Sequence[Reading]


class ReadingModel(SyncedTableModel[Line]):
    def reading(self, index: Index) -> Reading:
        return self.rows[index.row()].cells[index.column()]

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == _Role.ToolTipRole:
            return reading_html(reading := self.reading(index)) or plain_tooltip(reading.text)
        return self.reading(index).text if role == _Role.DisplayRole else None


def _font(column: int) -> QFont:
    return ui_font() if column else ui_font(weight=SEMIBOLD)


@lru_cache(maxsize=512)
def _height(text: str, column: int, width: int) -> int:
    return QFontMetrics(_font(column)).boundingRect(0, 0, width, 1, _WRAPPED, text).height()


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "ReadingTable") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect, state, column = self._view, option.rect, option.state, index.column()
        reading, theme = view.lines.reading(index), colors()
        focused = QStyle.StateFlag.State_HasFocus in state
        if focused or (reading.parts and QStyle.StateFlag.State_MouseOver in state):
            painter.save()
            paint_frame(painter, rect.adjusted(0, 0, 0, -1), focused=focused)
            painter.restore()
        painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, theme.border)
        room = view.text_room(rect, column)
        if _height(reading.text, column, room.width()) == _height("0", column, room.width()):
            letter(painter, room, reading.text, theme.text, 13, REGULAR if column else SEMIBOLD)
        else:
            painter.setFont(_font(column))
            painter.setPen(theme.text)
            painter.drawText(room, _WRAPPED, reading.text)
        if view.columns[column].rolls and reading.parts:
            paint_chevron(painter, view.corner(rect, reading))


class ReadingTable(QTableView):
    """As tall as its lines. Its signals give the cell."""

    pressed_cell = Signal(QModelIndex)
    terms_wanted = Signal(QModelIndex)

    def __init__(self, name: str, columns: Sequence[Column]) -> None:
        super().__init__()
        self.columns = columns
        self.lines = ReadingModel(lambda line: line.place, [column.title for column in columns], self)
        self.setModel(self.lines)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setStyleSheet("QTableView { background: transparent; border: 0; }")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)

    def show_lines(self, lines: Iterable[Line]) -> None:
        self.lines.sync(lines)
        self._fit()

    def text_room(self, cell: QRect, column: int) -> QRect:
        return cell.adjusted(
            _MARGIN, 0, -CHEVRON if self.columns[column].rolls else 0 if column else -_MARGIN, -1
        )

    def corner(self, cell: QRect, reading: Reading) -> QRect:
        """Where a number that rolls has its chevron."""
        used = max(map(self.fontMetrics().horizontalAdvance, reading.text.split("\n"))) + 2 * _MARGIN
        return QRect(cell.left() + min(used, cell.width() - CHEVRON), cell.top(), CHEVRON, cell.height())

    def _fit(self) -> None:
        widths = [
            self.text_room(QRect(0, 0, self.columnWidth(n), 1), n).width() for n in range(len(self.columns))
        ]
        with QSignalBlocker(self.verticalHeader()):  # It would have the table painted again after the frame.
            for row, line in enumerate(self.lines.rows):
                tallest = max(_height(cell.text, n, widths[n]) for n, cell in enumerate(line.cells))
                self.setRowHeight(row, tallest + 2 * _MARGIN + 1)
        self.setFixedHeight(self.verticalHeader().length())
        self.executeDelayedItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            whole = sum(column.share for column in self.columns)
            for place, column in enumerate(self.columns):
                self.setColumnWidth(place, event.size().width() * column.share // whole)
            self._fit()

    def _has_terms(self, point: QPoint) -> bool:
        return (index := self.indexAt(point)).isValid() and bool(self.lines.reading(index).parts)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        opens = self._has_terms(event.position().toPoint())
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if opens else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(point := event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            on_chevron = self.corner(self.visualRect(index), self.lines.reading(index)).contains(point)
            (self.terms_wanted if on_chevron else self.pressed_cell).emit(index)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if (index := self.indexAt(event.pos()) if by_mouse else self.currentIndex()).isValid():
            self.terms_wanted.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index, alt = self.currentIndex(), event.modifiers() & Qt.KeyboardModifier.AltModifier
        if index.isValid() and event.key() in (*ENTER, Qt.Key.Key_Space):
            self.pressed_cell.emit(index)
        elif index.isValid() and alt and event.key() == Qt.Key.Key_Down:
            self.terms_wanted.emit(index)
        else:
            super().keyPressEvent(event)
