"""Pages on screen, painted exactly as they will be on paper."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from limiar.ui.kit.theme.theme import colors
from limiar.ui.printing.paper import Page, paint_page

_GAP = 16
_LINE_STEP = 40


class Preview(QAbstractScrollArea):
    """One page under another, as wide as the view."""

    def __init__(self) -> None:
        super().__init__()
        self.pages: Sequence[Page] = ()
        self._size = QSizeF(1, 1)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(_LINE_STEP)

    def show_pages(self, pages: Sequence[Page], size: QSizeF) -> None:
        self.pages, self._size = pages, size
        self._fit()
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, pitch, scrolled = self._scale(), self._pitch(), self.verticalScrollBar().value()
        first, last = int(scrolled // pitch), int((scrolled + self.viewport().height()) // pitch)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), colors().raised)
            for number, page in enumerate(self.pages[first : last + 1], first):
                painter.resetTransform()
                painter.translate(_GAP, _GAP + number * pitch - scrolled)
                painter.scale(scale, scale)
                painter.fillRect(QRectF(QPointF(), self._size), Qt.GlobalColor.white)
                paint_page(painter, page)

    def _scale(self) -> float:
        return max(1, self.viewport().width() - 2 * _GAP) / self._size.width()

    def _pitch(self) -> float:
        return self._size.height() * self._scale() + _GAP

    def _fit(self) -> None:
        height = self.viewport().height()
        self.verticalScrollBar().setPageStep(height)
        self.verticalScrollBar().setMaximum(max(0, round(len(self.pages) * self._pitch()) + _GAP - height))
