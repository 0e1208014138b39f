"""The palette's chips, and dragging one."""

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QCursor,
    QDrag,
    QFont,
    QFontMetrics,
    QPainter,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from limiar.text.language import translate
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.painters import blank_pixmap
from limiar.ui.kit.theme.theme import SEMIBOLD, colors, ui_font
from limiar.ui.parts.conditions.catalogue import Catalogue, Entry

_ROW = 28
_GAP = 4
_ICON = 16
_BESIDE_TEXT = 30  # the icon and the padding
_ROWS_WANTED, _ROWS_AT_LEAST = 4, 2


def _chip_picture(size: QSize, entry: Entry, fill: QColor, ink: QColor, font: QFont, ratio: float) -> QPixmap:
    picture = blank_pixmap(size, ratio)
    rect = QRect(QPoint(), size)
    room = rect.adjusted(_ICON + 10, 0, 0, 0)
    text = QFontMetrics(font).elidedText(entry.name, Qt.TextElideMode.ElideRight, room.width())
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(rect), 5, 5)
        painter.drawPixmap(5, (size.height() - _ICON) // 2, pixmap(entry.icon, _ICON, ink, ratio))
        painter.setPen(ink)
        painter.setFont(font)
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
    return picture


def _dragged_chip(entry: Entry, ratio: float) -> QPixmap:
    font = ui_font(13, SEMIBOLD)
    size = QSize(QFontMetrics(font).horizontalAdvance(entry.name) + _BESIDE_TEXT + 6, _ROW)
    return _chip_picture(size, entry, colors().temporary, colors().on_accent, font, ratio)


class _Chip(QStyledItemDelegate):
    def __init__(self, view: "ChipView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        theme, entry = colors(), self._view.catalogue.rows[index.row()]
        # A drag swallows the pointer leaving, so Qt's own word is not enough.
        hovered = option.state & QStyle.StateFlag.State_MouseOver and option.rect.contains(
            self._view.viewport().mapFromGlobal(QCursor.pos())
        )
        fill = theme.hover if hovered else theme.raised
        ink = theme.text
        if self._view.choosing and index == self._view.currentIndex():
            fill, ink = theme.accent, theme.on_accent
        size, ratio = option.rect.size() - QSize(_GAP, _GAP), self._view.devicePixelRatioF()
        # The palette slides whenever the creature above it gains a line, so its chips are kept ready.
        key = f"chip {entry.icon} {entry.name} {size.width()} {ratio} {fill.name()} {ink.name()}"
        picture = QPixmap()
        if not QPixmapCache.find(key, picture):
            picture = _chip_picture(size, entry, fill, ink, ui_font(12), ratio)
            QPixmapCache.insert(key, picture)
        painter.drawPixmap(option.rect.topLeft(), picture)


class ChipView(QListView):
    """Equal columns, as many as fit. The search field holds the focus for it."""

    def __init__(self) -> None:
        super().__init__()
        self.catalogue = Catalogue(self)
        self.choosing = False  # by keyboard, so the current chip is lit
        self.columns = 1
        metrics = QFontMetrics(ui_font(12))
        self._narrowest = max(metrics.horizontalAdvance(e.name) for e in self.catalogue.rows) + _BESIDE_TEXT
        self.setModel(self.catalogue)
        self.setItemDelegate(_Chip(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setGridSize(QSize(self._narrowest, _ROW))
        self.setDragEnabled(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(translate("Palette", "Conditions"))

    def current(self) -> Entry | None:
        index = self.currentIndex()
        return self.catalogue.rows[index.row()] if index.isValid() else None

    def sizeHint(self) -> QSize:
        return QSize(3 * self._narrowest, _ROWS_WANTED * _ROW)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._narrowest, _ROWS_AT_LEAST * _ROW)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_columns()
        super().resizeEvent(event)

    def fit_columns(self) -> None:
        """Spells have longer names than conditions."""
        room = self.viewport().width() - 1  # Qt wraps a row that fills the width exactly.
        self.columns = max(1, room // self._narrowest)
        if self.catalogue.has_spells:
            metrics = QFontMetrics(ui_font(12))
            widest = max(metrics.horizontalAdvance(e.name) for e in self.catalogue.rows) + _BESIDE_TEXT + _GAP
            self.columns = max(1, min(self.columns, room // widest))
        self.setGridSize(QSize(room // self.columns, _ROW))

    def startDrag(self, supported_actions: Qt.DropAction) -> None:
        entry = self.current()
        if entry is None:
            return
        drag = QDrag(self)
        drag.setMimeData(self.catalogue.mimeData([self.currentIndex()]))
        drag.setPixmap(_dragged_chip(entry, self.devicePixelRatioF()))
        drag.setHotSpot(QPoint(-8, _ROW // 2))
        drag.exec(Qt.DropAction.CopyAction)
        self.viewport().update()
