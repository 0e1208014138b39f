"""A view of an endless grid that pans and zooms."""

from bisect import bisect_left, bisect_right
from math import ceil

from PySide6.QtCore import QMargins, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from limiar.ui.grid.layers.overlay import paint_grid
from limiar.ui.kit.theme.theme import colors
from limiar.ui.kit.wheel import Wheel

# Pixels a square. Whole numbers keep lines and tokens sharp, and a short list keeps their pictures cached.
CELLS = (2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 76, 92, 112, 136, 160)
USUAL_CELL = 56
_FIT_MARGIN = QMargins(10, 10, 10, 10)
_SLACK = 64  # pixels of what is framed that a growing bar may cut off


class Camera(QGraphicsView):
    zoomed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cell = USUAL_CELL
        self._covered = QMargins()
        self._framed: tuple[QRectF, int] | None = None  # as last asked, until the view is moved
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setInteractive(False)
        self.setTransform(QTransform.fromScale(self.cell, self.cell))
        wheel = Wheel(self.viewport())
        wheel.panned.connect(self.pan)
        wheel.zoomed.connect(self.zoom)

    def pan(self, pixels: QPoint) -> None:
        """Slide the ground by that much."""
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - pixels.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - pixels.y())

    def zoom(self, levels: int, about: QPoint | None = None) -> None:
        """In or out, keeping still the ground under `about`, or under the middle."""
        about = self.viewport().rect().center() if about is None else about
        # A fitted view may lie between two levels.
        level = bisect_right(CELLS, self.cell) - 1 if levels > 0 else bisect_left(CELLS, self.cell)
        self._look(CELLS[max(0, min(len(CELLS) - 1, level + levels))], self.mapToScene(about), about)

    def room(self) -> QRect:
        """The part of the viewport that no panel lies over."""
        return self.viewport().rect() - self._covered

    def frame(self, area: QRectF, closest: int = CELLS[-1]) -> None:
        """Show all of `area`, and keep it so when the view is resized."""
        room = self.room() - _FIT_MARGIN
        most = min(closest, room.width() / max(1, area.width()), room.height() / max(1, area.height()))
        cell = max(CELLS[0], int(most))
        # Below the middle only as far as a panel pushes it, so that opening one seldom moves the ground.
        y = max(self.viewport().rect().center().y(), room.top() + ceil(area.height() * cell / 2))
        self._look(cell, area.center(), QPoint(room.center().x(), min(y, room.center().y())))
        self._framed = area, closest

    def keep_clear(self, covered: QMargins) -> None:
        """Of these edges of the view, when framing, because panels lie over them."""
        if covered != self._covered:
            self._covered = covered
            if self._framed:
                self.frame(*self._framed)

    def _look(self, cell: int, point: QPointF, at: QPoint) -> None:
        before, self.cell, self._framed = self.cell, cell, None
        self.setTransform(QTransform.fromScale(cell, cell))
        self.pan(at - self.mapFromScene(point))
        if cell != before:
            self.zoomed.emit()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._framed = None
        self.viewport().update()  # What is drawn over the ground does not slide with it.

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._framed is None:
            return
        # The height alone changes with the bars above and below, which should seldom shake the ground.
        cut_off = self.mapFromScene(self._framed[0].bottomLeft()).y() > event.size().height() + _SLACK
        if cut_off or event.size().width() != event.oldSize().width():
            self.frame(*self._framed)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, colors().board)
        paint_grid(painter, QRectF(rect))
