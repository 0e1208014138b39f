"""The palette's chips, and dragging one."""

from math import ceil

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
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
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from limiar.text.language import translate
from limiar.ui.kit.synced import Index
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.painters import blank_pixmap
from limiar.ui.kit.theme.theme import colors, ui_font
from limiar.ui.parts.conditions.catalogue import Catalogue, Entry

_ROW = 23
_GAP = 2
_ICON = 15
BESIDE_TEXT = 23  # the icon and the padding
_FONT = 11
_TIGHTEST = 0.84  # of its width, to which a long name is squeezed before it is cut


def chip_picture(
    size: QSize, icon: str, name: str, inks: tuple[QColor, QColor], font: QFont, ratio: float
) -> QPixmap:
    picture, (fill, ink), metrics = blank_pixmap(size, ratio), inks, QFontMetrics(font)
    room = size.width() - BESIDE_TEXT
    text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, ceil(room / _TIGHTEST) + 1)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(QPoint(), size), 4, 4)
        painter.drawPixmap(3, (size.height() - _ICON) // 2, pixmap(icon, _ICON, ink, ratio))
        painter.setPen(ink)
        painter.setFont(font)
        painter.translate(_ICON + 6, 0)
        painter.scale(min(1, room / max(1, metrics.horizontalAdvance(text))), 1)
        painter.drawText(QRect(0, 0, 2 * size.width(), size.height()), Qt.AlignmentFlag.AlignVCenter, text)
    return picture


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
        key = f"chip {entry.icon} {entry.name} {size.width()} {ratio} {fill.name()} {ink.name()}"
        picture = QPixmap()
        if not QPixmapCache.find(key, picture):
            picture = chip_picture(size, entry.icon, entry.name, (fill, ink), ui_font(_FONT), ratio)
            QPixmapCache.insert(key, picture)
        painter.drawPixmap(option.rect.topLeft(), picture)


class ChipView(QListView):
    """Equal columns, as many as fit, and as tall as all the conditions. The search field has its focus."""

    lifted = Signal()  # the current chip is being dragged
    most_rows = 10  # beyond these it scrolls

    def __init__(self) -> None:
        super().__init__()
        self.catalogue = Catalogue(self)
        self.choosing = False  # by keyboard, so the current chip is lit
        self.columns = 1
        self._narrowest = ceil(self._longest_name() * _TIGHTEST) + BESIDE_TEXT + _GAP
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
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        self.setAccessibleName(translate("Palette", "Conditions"))

    def current(self) -> Entry | None:
        index = self.currentIndex()
        return self.catalogue.rows[index.row()] if index.isValid() else None

    def _longest_name(self) -> int:
        metrics = QFontMetrics(ui_font(_FONT))
        return max(metrics.horizontalAdvance(entry.name) for entry in self.catalogue.rows)

    def _room(self) -> int:
        return self.contentsRect().width() - 1  # Qt wraps a row that fills the width exactly.

    def _usual_columns(self) -> int:
        return max(1, self._room() // self._narrowest)

    def sizeHint(self) -> QSize:
        """Whatever is searched for, so that typing moves nothing."""
        rows = ceil(len(self.catalogue.entries) / self._usual_columns())
        return QSize(self._narrowest, min(rows, self.most_rows) * _ROW + 2 * self.frameWidth())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_columns()
        super().resizeEvent(event)

    def fit_columns(self) -> None:
        """Spells have longer names than conditions."""
        self.columns, room = self._usual_columns(), self._room()
        if self.catalogue.has_spells:
            self.columns = max(1, min(self.columns, room // (self._longest_name() + BESIDE_TEXT + _GAP)))
        scrolls = ceil(self.catalogue.rowCount() / self.columns) * _ROW > self.sizeHint().height()
        # Left to Qt, the bar's room would be kept even where there is no bar.
        policy = Qt.ScrollBarPolicy.ScrollBarAlwaysOn if scrolls else Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        self.setVerticalScrollBarPolicy(policy)
        room -= scrolls * self.verticalScrollBar().sizeHint().width()
        self.setGridSize(QSize(room // self.columns, _ROW))
        self.updateGeometry()

    def startDrag(self, supported_actions: Qt.DropAction) -> None:
        self.lifted.emit()
        self.viewport().update()
