"""A list of spells, feats, gear or skills, with any headings. Only the rows in sight are worded."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say
from limiar.text.summaries import dotted
from limiar.text.summaries.spell_cells import dc_text, effect_text, marks, range_text
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme.icons import icon
from limiar.ui.kit.theme.painters import paint_hint, paint_selection, paint_text
from limiar.ui.kit.theme.theme import SEMIBOLD, colors, ui_font

_Role = Qt.ItemDataRole
_RIGHT = Qt.AlignmentFlag.AlignRight
_ROW, _LINE, _BUTTON = 40, 26, 28
_TALLEST = 400  # so that a form is never far from its row


class Row(NamedTuple):
    key: Hashable
    power: Power | None  # None: a heading, unless it has `words`
    note: str = ""  # its uses, or the heading's slots
    title: str = ""  # of a heading
    flagged: bool = False  # a spell that cannot be cast now, or a level that is overfilled
    buttons: tuple[str, ...] = ()  # their icons, from the right
    words: Callable[[Numbers], list[str]] | None = None  # its cells, in the places of a spell's

    @property
    def is_entry(self) -> bool:
        return bool(self.power or self.words)


class EntryModel(SyncedListModel[Row]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(lambda row: row.key, parent)
        self._numbers: Numbers | None = None
        self._worded: dict[Hashable, list[str]] = {}

    def show_rows(self, rows: Iterable[Row], numbers: Numbers) -> None:
        self._numbers = numbers
        self.sync(rows)
        self._worded.clear()

    def cells(self, row: Row) -> list[str]:
        """Its name, marks, range, DC, uses and effect."""
        if row.key not in self._worded:
            self._worded[row.key] = self._word(row)
        return self._worded[row.key]

    def _word(self, row: Row) -> list[str]:
        power, numbers = row.power, self._numbers
        if row.words and numbers:
            return row.words(numbers)
        if power is None or numbers is None:
            return [row.title, "", "", "", row.note, ""]
        reach, dc, effect = (cell(power, numbers) for cell in (range_text, dc_text, effect_text))
        return [say(power.name), ", ".join(marks(power)), reach, dc, row.note, effect]

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == _Role.DisplayRole:
            return say(row.power.name) if row.power else self.cells(row)[0]
        if role == _Role.AccessibleTextRole:
            return dotted(self.cells(row))
        return plain_tooltip(dotted(self.cells(row))) if role == _Role.ToolTipRole and row.is_entry else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_heading = index.isValid() and not self.rows[index.row()].is_entry
        return Qt.ItemFlag.NoItemFlags if is_heading else super().flags(index)


def _button_rect(row: QRect, place: int) -> QRect:
    return QRect(row.right() - (place + 1) * _BUTTON, row.top(), _BUTTON, row.height())


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "EntryList") -> None:
        super().__init__(view)
        self._view, self._model = view, view.entries

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.height_of(self._model.rows[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, theme = self._model.rows[index.row()], colors()
        name, marked, reach, dc, note, effect = self._model.cells(row)
        room = option.rect.adjusted(10, 2, -8 - _BUTTON * len(row.buttons), -2)
        small, strong = ui_font(12), ui_font(13, SEMIBOLD)
        painter.save()
        if not row.is_entry:
            painter.fillRect(option.rect, theme.raised)
            used = paint_text(painter, room, name, strong, theme.accent)
            tint = theme.danger if row.flagged else theme.muted
            paint_text(painter, room.adjusted(used + 12, 0, 0, 0), note, small, tint)
        else:
            paint_selection(painter, option)
            ink = theme.muted if row.flagged else theme.text
            line = room.adjusted(0, 0, 0, 0 if self._view.one_line else -room.height() // 2)
            paint_text(painter, line.translated(0, line.height()), effect, small, theme.muted)
            for text, width in zip((note, dc, reach), self._view.columns, strict=True):
                font = strong if self._view.one_line and text is note else small
                paint_text(painter, line.adjusted(line.width() - width, 0, 0, 0), text, font, ink, _RIGHT)
                line.setWidth(line.width() - width)
            used = paint_text(painter, line, name, strong, ink)
            paint_text(painter, line.adjusted(used + 8, 0, 0, 0), marked, small, theme.accent)
            for place, picture in enumerate(row.buttons):
                icon(picture).paint(painter, _button_rect(option.rect, place).adjusted(6, 0, -6, 0))
        painter.restore()


class EntryList(QListView):
    chosen = Signal(object, str)  # an entry's row, and the button that was pressed, if any
    columns = (84, 54, 64)  # their widths from the right: a spell's uses, DC and range
    one_line = False

    def __init__(self, name: str, buttons: dict[str, str], keys: dict[str, str], empty: str = "") -> None:
        """`buttons` names each icon, and `keys` gives the one that each key presses."""
        super().__init__()
        self.entries = EntryModel(self)
        self._buttons, self._keys, self._empty = buttons, keys, empty
        self.setModel(self.entries)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)

    def show_rows(self, rows: Iterable[Row], numbers: Numbers) -> None:
        self.entries.show_rows(rows, numbers)
        self.scheduleDelayedItemsLayout()
        self.viewport().update()  # Its caster may have changed, though no spell has.

    def height_of(self, row: Row) -> int:
        return _ROW if row.is_entry and not self.one_line else _LINE

    def fit(self) -> None:
        """Take the height of its rows, and no room at all without any."""
        self.setFixedHeight(
            min(_TALLEST, sum(map(self.height_of, self.entries.rows)) + 2 * self.frameWidth())
        )
        self.setVisible(bool(self.entries.rows))

    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.entries.rows[index.row()] if index.isValid() else None

    def mark(self, key: Hashable) -> None:
        row = self.entries.row_of(key)
        self.setCurrentIndex(QModelIndex() if row is None else self.entries.index(row))

    def _under(self, point: QPoint) -> tuple[Row | None, str]:
        if (
            not (index := self.indexAt(point)).isValid()
            or not (row := self.entries.rows[index.row()]).is_entry
        ):
            return None, ""
        rect = self.visualRect(index)
        return row, next((b for n, b in enumerate(row.buttons) if _button_rect(rect, n).contains(point)), "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        row, button = self._under(event.position().toPoint())
        if row and event.button() == Qt.MouseButton.LeftButton:
            self.chosen.emit(row, button)

    def press(self, event: QKeyEvent) -> bool:
        """Whether that key stands for a button."""
        shifted = "Shift+" * bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        key = (
            shifted + "Enter"
            if is_enter(event)
            else "Del"
            if event.key() == Qt.Key.Key_Delete
            else event.text()
        )
        if key in self._keys and (row := self.current()) and row.is_entry:
            self.chosen.emit(row, self._keys[key])
        return key in self._keys

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.press(event):
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (button := self._under(event.pos())[1]):
            QToolTip.showText(event.globalPos(), plain_tooltip(self._buttons[button]), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.entries.rows:
            with QPainter(self.viewport()) as painter:
                paint_hint(painter, self.viewport().rect().adjusted(16, 0, -16, 0), self._empty)
