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
from limiar.ui.kit.forms.lettering import RIGHT, letter
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme.icons import icon
from limiar.ui.kit.theme.painters import paint_hint, paint_selection
from limiar.ui.kit.theme.theme import REGULAR, SEMIBOLD, colors

_Role = Qt.ItemDataRole
_ROW, _LINE, _BUTTON = 40, 26, 28
_TALLEST = 400  # so that a form is never far from its row
_SPARE = 100  # a list that is only this much longer is shown whole


class Row(NamedTuple):
    key: Hashable
    power: Power | None  # None: a heading, unless it has `words`
    note: str = ""  # its uses, or the heading's slots
    title: str = ""  # of a heading
    flagged: bool = False  # a spell that cannot be cast now, or a level that is overfilled
    buttons: tuple[str, ...] = ()  # their icons, from the right
    words: Callable[[Numbers], list[str]] | None = None  # its cells, in the places of a spell's
    rest: "Callable[[Row, Numbers], Row] | None" = None  # adds its note and its flag, once it is in sight

    @property
    def is_entry(self) -> bool:
        return bool(self.power or self.words)


class EntryModel(SyncedListModel[Row]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(lambda row: row.key, parent)
        self._numbers: Numbers | None = None
        self._worded: dict[Hashable, tuple[Row, list[str]]] = {}

    def show_rows(self, rows: Iterable[Row], numbers: Numbers) -> None:
        before, wanted, seen = self._numbers, list(rows), self._worded
        self._numbers, self._worded = numbers, {}
        if before and before.creature.id != numbers.creature.id:  # Its scroll and its pick do not carry over.
            self.beginResetModel()
            self.rows[:] = wanted
            self.endResetModel()
            return
        if [row.key for row in wanted] != [row.key for row in self.rows]:
            self.sync(wanted)
            self._worded.clear()
            self.dataChanged.emit(self.index(0), self.index(len(wanted) - 1))
            return
        self.rows[:] = wanted
        for place, row in enumerate(wanted):
            if row.key in seen and _looks(*seen[row.key]) != _looks(*self.worded(row)):
                self.dataChanged.emit(self.index(place), self.index(place))

    def worded(self, row: Row) -> tuple[Row, list[str]]:
        """The whole row, and its cells."""
        if row.key not in self._worded:
            whole = row.rest(row, self._numbers) if row.rest and self._numbers else row
            self._worded[row.key] = whole, self._word(whole)
        return self._worded[row.key]

    def cells(self, row: Row) -> list[str]:
        """Its name, marks, range, DC, uses and effect."""
        return self.worded(row)[1]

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


def _looks(row: Row, cells: list[str]) -> object:
    return cells, row.flagged, row.buttons


def _button_rect(row: QRect, place: int) -> QRect:
    return QRect(row.right() - (place + 1) * _BUTTON, row.top(), _BUTTON, row.height())


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "EntryList") -> None:
        super().__init__(view)
        self._view, self._model = view, view.entries

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, self._view.height_of(self._model.rows[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, (name, marked, reach, dc, note, effect) = self._model.worded(self._model.rows[index.row()])
        theme, rect, one_line = colors(), option.rect, self._view.one_line
        room = rect.adjusted(10, 2, -8 - _BUTTON * len(row.buttons), -2)
        if not row.is_entry:
            painter.fillRect(rect, theme.raised)
            room.adjust(letter(painter, room, name, theme.accent, 13, SEMIBOLD) + 12, 0, 0, 0)
            letter(painter, room, note, theme.danger if row.flagged else theme.muted, 12)
            return
        if one_line:  # It leads the eye from a name to its number.
            painter.fillRect(room.left(), rect.bottom(), rect.width() - 18, 1, theme.border)
        paint_selection(painter, option)
        ink = theme.muted if row.flagged else theme.text
        line = room.adjusted(0, 0, 0, 0 if one_line else -room.height() // 2)
        letter(painter, line.translated(0, line.height()), effect, theme.muted, 12)
        taken = 0
        for text, width in zip((note, dc, reach), self._view.columns, strict=True):
            if text:
                cell = QRect(line.right() + 1 - taken - width, line.top(), width, line.height())
                strong = one_line and not taken
                letter(painter, cell, text, ink, 12 + strong, SEMIBOLD if strong else REGULAR, RIGHT)
            taken += width
        line.adjust(0, 0, -taken, 0)
        line.adjust(letter(painter, line, name, ink, 13, SEMIBOLD) + 8, 0, 0, 0)
        letter(painter, line, marked, theme.accent, 12)
        for place, picture in enumerate(row.buttons):
            icon(picture).paint(painter, _button_rect(rect, place).adjusted(6, 0, -6, 0))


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

    def height_of(self, row: Row) -> int:
        return _ROW if row.is_entry and not self.one_line else _LINE

    def fit(self) -> None:
        """Take the height of its rows, and no room at all without any."""
        height, bar = sum(map(self.height_of, self.entries.rows)) + 2 * self.frameWidth(), Qt.ScrollBarPolicy
        scrolls = height > _TALLEST + _SPARE
        # Left to Qt, the bar and the rows' places would come after the frame, and cost another.
        self.setVerticalScrollBarPolicy(bar.ScrollBarAlwaysOn if scrolls else bar.ScrollBarAlwaysOff)
        self.setFixedHeight(_TALLEST if scrolls else height)
        self.setVisible(bool(self.entries.rows))
        self.executeDelayedItemsLayout()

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
