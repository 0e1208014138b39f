"""A list of creatures with their icons, as quick with ten thousand as with ten."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QPainter,
    QPaintEvent,
    QPixmap,
    QPixmapCache,
    QStaticText,
    QTransform,
)
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from limiar.storage.library import Listing
from limiar.text.language import translate
from limiar.text.names import size_name, type_name
from limiar.text.summaries import dotted
from limiar.ui.desk.library import STARTER
from limiar.ui.desk.library_search import name_of
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.painters import blank_pixmap, paint_hint, paint_medallion, paint_selection
from limiar.ui.kit.theme.theme import REGULAR, SEMIBOLD, colors, ui_font

ROW_HEIGHT = 46
_FACE = 34
_ROOT = QModelIndex()


def source_text(listing: Listing) -> str:
    if listing.key.startswith(STARTER):
        return translate("Bestiary", "built in")
    return listing.source


def describe(listing: Listing) -> str:
    return dotted((type_name(listing.type), size_name(listing.size), source_text(listing)))


def challenge_text(challenge: str) -> str:
    return translate("Bestiary", "CR {rating}").format(rating=challenge) if challenge else ""


class ListingModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: Sequence[Listing] = ()

    def show_rows(self, rows: Sequence[Listing]) -> None:
        """The end grows or shrinks and the rest is redrawn, which takes no time a row."""
        before, after = len(self.rows), len(rows)
        if after > before:
            self.beginInsertRows(_ROOT, before, after - 1)
            self.rows = [*self.rows, *rows[before:]]
            self.endInsertRows()
        elif after < before:
            self.beginRemoveRows(_ROOT, after, before - 1)
            self.rows = self.rows[:after]
            self.endRemoveRows()
        self.rows = rows
        if rows:
            self.dataChanged.emit(self.index(0), self.index(after - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        listing = self.rows[index.row()]
        if role == Qt.ItemDataRole.ToolTipRole:
            names = dotted(dict.fromkeys((name_of(listing), listing.en, listing.pt_BR)))
            return plain_tooltip(f"{names}\n{describe(listing)}")
        return name_of(listing) if role == Qt.ItemDataRole.DisplayRole else None


class ListingView(QTableView):
    """A table of one column, since a list view visits every row to lay them out."""

    chosen = Signal()  # the current creature is another, or has changed

    def __init__(self, name: str, remark: Callable[[Listing], str] = describe) -> None:
        super().__init__()
        self.listings = ListingModel(self)
        self.empty_text = ""
        self._filling = False
        self.setModel(self.listings)
        self.setItemDelegate(_Delegate(self.listings, remark))
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()

    @property
    def current(self) -> Listing | None:
        row = self.currentIndex().row()
        return self.listings.rows[row] if 0 <= row < len(self.listings.rows) else None

    def show_rows(self, rows: Sequence[Listing], key: str | None = None) -> None:
        """Makes `key` current, or else the row where it was; with no key, the first."""
        before, row = self.current, self.currentIndex().row() if key else 0
        if key:
            row = next((n for n, listing in enumerate(rows) if listing.key == key), row)
        self._filling = True
        self.listings.show_rows(rows)
        self.choose(row)
        self._filling = False
        if self.current != before:
            self.chosen.emit()

    def choose(self, row: int) -> None:
        if count := len(self.listings.rows):
            self.setCurrentIndex(self.listings.index(max(0, min(row, count - 1))))

    def step(self, key: int) -> bool:
        """Follow an arrow pressed in a search field. False for any other key."""
        steps: dict[int, int] = {
            Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -8, Qt.Key.Key_PageDown: 8,
        }  # fmt: skip
        if key in steps:
            self.choose(self.currentIndex().row() + steps[key])
        return key in steps

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if not self._filling:
            self.chosen.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.listings.rows:
            with QPainter(self.viewport()) as painter:
                paint_hint(painter, self.viewport().rect().adjusted(16, 4, -16, -4), self.empty_text)


class _Delegate(QStyledItemDelegate):
    def __init__(self, model: ListingModel, remark: Callable[[Listing], str]) -> None:
        super().__init__(model)
        self._model, self._remark = model, remark
        self._bold, self._small = ui_font(13, SEMIBOLD), ui_font(11)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        listing, rect, theme = self._model.rows[index.row()], option.rect, colors()
        selected = QStyle.StateFlag.State_Selected in option.state
        paint_selection(painter, option)
        ring, ratio = theme.accent if selected else theme.empty, painter.device().devicePixelRatioF()
        left, top, width = rect.left(), rect.top(), rect.width() - 68
        painter.drawPixmap(left + 12, top + 6, _face(listing.icon or listing.type, ring, ratio))
        painter.setPen(theme.text)
        painter.setFont(self._bold)
        painter.drawStaticText(left + 56, top + 7, _line(name_of(listing), width - 48, 13, SEMIBOLD))
        painter.setPen(theme.muted)
        painter.setFont(self._small)
        painter.drawStaticText(left + 56, top + 25, _line(self._remark(listing), width, 11, REGULAR))
        rating = _line(challenge_text(listing.challenge), 48, 11, REGULAR)
        painter.drawStaticText(left + 56 + width - round(rating.size().width()), top + 9, rating)


@lru_cache(maxsize=1024)
def _line(text: str, width: int, px: int, weight: int) -> QStaticText:
    font = ui_font(px, weight)
    line = QStaticText(
        QFontMetrics(font).elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, width)
    )
    line.setTextFormat(Qt.TextFormat.PlainText)
    line.prepare(QTransform(), font)
    return line


def _face(icon: str, ring: QColor, ratio: float) -> QPixmap:
    key, face = f"listing {icon} {ring.rgb()} {ratio}", QPixmap()
    if not QPixmapCache.find(key, face):
        face = blank_pixmap(QSize(_FACE, _FACE), ratio)
        with QPainter(face) as painter:
            paint_medallion(painter, QRect(0, 0, _FACE, _FACE), "token-" + icon.removeprefix("token-"), ring)
        QPixmapCache.insert(key, face)
    return face
