"""A searchable list in a popover. A click or Enter takes a line."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QEvent, QModelIndex, QObject, QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from limiar.content.spells import key_named
from limiar.model.base import Text
from limiar.model.powers import key_of
from limiar.text.language import fold, say, translate
from limiar.text.summaries import dotted
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import label, plain_tooltip
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.painters import paint_text
from limiar.ui.kit.theme.theme import SEMIBOLD, colors, ui_font

_WIDTH, _ROW, _MOST_ROWS, _GUTTER, _ICON, _ABOUT_HEIGHT = 700, 38, 10, 78, 22, 66
_MOVES = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_ROOT, _Role = QModelIndex(), Qt.ItemDataRole


class Line(NamedTuple):
    name: Text
    run: Callable[[], object]
    gist: Callable[[], str]  # asked only of the lines in sight
    icon: str
    group: str = ""
    tags: str = ""  # beside its name
    figures: str = ""  # on the right
    text: Callable[[], str] = str
    spent: bool = False
    shelved: bool = False  # only a search finds it


def _spellings(name: Text) -> tuple[str, ...]:
    """The one shown comes first."""
    return tuple(map(fold, (name,) if isinstance(name, str) else (say(name), name.en, name.pt_BR)))


class _Lines(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Line] = []

    def show(self, rows: list[Line]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid() or role not in (_Role.AccessibleTextRole, _Role.ToolTipRole):
            return None
        line = self.rows[index.row()]
        words = dotted((say(line.name), line.tags, line.group, line.figures, line.gist()))
        return plain_tooltip(words) if role == _Role.ToolTipRole else words


class _Delegate(QStyledItemDelegate):
    def __init__(self, lines: _Lines) -> None:
        super().__init__(lines)
        self._lines = lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _ROW)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, rows, rect, number = colors(), self._lines.rows, option.rect, index.row()
        line, small = rows[number], ui_font(11)
        room = rect.adjusted(_GUTTER if line.group else 0, 0, 0, 0)
        if option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver):
            painter.fillRect(
                room, theme.active if option.state & QStyle.StateFlag.State_Selected else theme.hover
            )
        if line.group and (rect.top() <= 0 or rows[number - 1].group != line.group):
            painter.fillRect(rect.left(), rect.top(), rect.width(), int(rect.top() > 0), theme.border)
            gutter = QRect(rect.left() + 6, rect.top(), _GUTTER - 8, _ROW)
            paint_text(painter, gutter, line.group, ui_font(11, SEMIBOLD), theme.muted)
        ink, quiet = (theme.disabled, theme.disabled) if line.spent else (theme.text, theme.muted)
        art = pixmap(line.icon, _ICON, ink, painter.device().devicePixelRatioF())
        painter.drawPixmap(room.left() + 6, room.top() + (_ROW - _ICON) // 2, art)
        top = room.adjusted(_ICON + 14, 2, -8, -_ROW // 2 + 1)
        paint_text(painter, top.translated(0, _ROW // 2 - 3), line.gist(), small, quiet)
        top.setRight(
            top.right() - paint_text(painter, top, line.figures, small, ink, Qt.AlignmentFlag.AlignRight) - 8
        )
        top.setLeft(top.left() + paint_text(painter, top, say(line.name), ui_font(13, SEMIBOLD), ink) + 8)
        paint_text(painter, top, line.tags, small, quiet)


class Picker(Popover):
    def __init__(self, anchor: QWidget, title: str, lines: Sequence[Line]) -> None:
        super().__init__(anchor)
        self.search = Field(title, title)
        self.view = QListView()
        self.lines = _Lines(self)
        self.about = label(role="caption", wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.about.setFixedHeight(_ABOUT_HEIGHT)
        self.view.setModel(self.lines)
        self.view.setItemDelegate(_Delegate(self.lines))
        self.view.setUniformItemSizes(True)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setAccessibleName(title)
        self.view.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.make_room(len(lines))
        for part in (self.search, self.view, self.about):
            self.body.addWidget(part)
        self.view.clicked.connect(self._take)
        self.view.selectionModel().currentChanged.connect(self._describe)
        self.view.verticalScrollBar().valueChanged.connect(self._relabel)
        self.search.textChanged.connect(self._filter)
        self.search.installEventFilter(self)
        self.search.setFocus()
        self.offer(lines)

    def make_room(self, rows: int) -> None:
        self.view.setFixedSize(_WIDTH, _ROW * max(2, min(_MOST_ROWS, rows)) + 2 * self.view.frameWidth())

    def offer(self, lines: Sequence[Line]) -> None:
        self._all = [(line, _spellings(line.name)) for line in lines]
        self._filter()

    def _filter(self) -> None:
        lines, likeliest = self.found(self.search.text())
        self.lines.show(lines)
        if lines:
            self.view.setCurrentIndex(self.lines.index(likeliest))
        else:
            self.about.setText(translate("Combat", "Nothing here has that name."))

    def found(self, typed: str) -> tuple[list[Line], int]:
        """They stay in their order, and Enter is set for the likeliest."""
        wanted = fold(typed).strip()
        words = wanted.split()
        found = [
            (line, names)
            for line, names in self._all
            if (words or not line.shelved) and any(all(word in name for word in words) for name in names)
        ]
        if words and not found and (key := key_named(wanted)):  # another of a spell's names
            found = [(line, names) for line, names in self._all if key_of(line.name) == key]

        def rank(number: int) -> tuple[bool, ...]:
            line, names = found[number]
            starts = [name.startswith(wanted) for name in names]
            return wanted not in names, not starts[0], not any(starts), line.spent

        return [line for line, _ in found], min(range(len(found)), key=rank, default=0)

    def _relabel(self) -> None:
        """The top line always names its group."""
        self.view.viewport().update()

    def _describe(self, index: QModelIndex) -> None:
        if index.isValid():
            line = self.lines.rows[index.row()]
            self.about.setText("\n".join(filter(None, (line.text(), line.gist()))))
            self.search.setAccessibleDescription(self.lines.data(index, _Role.AccessibleTextRole))

    def _take(self, index: QModelIndex) -> None:
        if index.isValid():
            run = self.lines.rows[index.row()].run
            self.close()
            run()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and event.key() in _MOVES:
            QApplication.sendEvent(self.view, event)
            return True
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._take(self.view.currentIndex())
        else:
            super().keyPressEvent(event)
