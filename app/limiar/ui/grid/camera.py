"""A view of an endless grid that pans and zooms."""

from math import ceil, floor

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QNativeGestureEvent, QPainter, QPen, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from limiar.ui.kit.theme import colors

# Pixels a square. Whole numbers keep lines and tokens sharp, and a short list keeps their pictures cached.
CELLS = (2, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 76, 92, 112, 136, 160)
_USUAL_CELL = 56
_LINES_FROM = 8
_FIT_MARGIN = 56  # pixels, which clears the tool strip
_NOTCH = 120  # of a mouse wheel
_NOTCHES_A_PINCH = 6


class Camera(QGraphicsView):
    zoomed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.cell = _USUAL_CELL
        self._notches = 0.0
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setInteractive(False)
        self.setTransform(QTransform.fromScale(self.cell, self.cell))

    def pan(self, pixels: QPoint) -> None:
        """Slide the ground by that much."""
        self.horizontalScrollBar().setValue(self.horizontalScrollBar().value() - pixels.x())
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() - pixels.y())

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.viewport().update()  # What is drawn over the ground does not slide with it.

    def zoom(self, levels: int, about: QPoint | None = None) -> None:
        """In or out, keeping still the ground under `about`, or under the middle."""
        about = self.viewport().rect().center() if about is None else about
        level = max(0, min(len(CELLS) - 1, CELLS.index(self.cell) + levels))
        self._look(CELLS[level], self.mapToScene(about), about)

    def frame(self, area: QRectF) -> None:
        """Show all of `area`, no closer than the usual zoom."""
        room = self.viewport().rect().adjusted(_FIT_MARGIN, _FIT_MARGIN, -_FIT_MARGIN, -_FIT_MARGIN)
        most = min(_USUAL_CELL, room.width() / max(1, area.width()), room.height() / max(1, area.height()))
        self._look(max((c for c in CELLS if c <= most), default=CELLS[0]), area.center(), room.center())

    def _look(self, cell: int, point: QPointF, at: QPoint) -> None:
        before, self.cell = self.cell, cell
        self.setTransform(QTransform.fromScale(cell, cell))
        self.pan(at - self.mapFromScene(point))
        if cell != before:
            self.zoomed.emit()

    def _zoom_gradually(self, notches: float, about: QPoint) -> None:
        self._notches += notches
        if levels := int(self._notches):
            self._notches -= levels
            self.zoom(levels, about)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Only a trackpad has phases, or scrolls sideways. Windows reports its pinch as Ctrl and the wheel.
        swiped = event.phase() != Qt.ScrollPhase.NoScrollPhase or event.angleDelta().x() != 0
        if swiped and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.pan(event.angleDelta() / 2 if event.pixelDelta().isNull() else event.pixelDelta())
        else:
            self._zoom_gradually(event.angleDelta().y() / _NOTCH, event.position().toPoint())
        event.accept()

    def viewportEvent(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self._zoom_gradually(event.value() * _NOTCHES_A_PINCH, event.position().toPoint())
            return True
        return super().viewportEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.fillRect(rect, colors().board)
        paint_lines(painter, QRectF(rect), colors().board_line)


def paint_lines(painter: QPainter, area: QRectF, color: QColor) -> None:
    if painter.transform().m11() < _LINES_FROM:
        return
    painter.setPen(QPen(color, 0))
    left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
    painter.drawLines([QLineF(x, top, x, bottom) for x in range(floor(left), ceil(right) + 1)])
    painter.drawLines([QLineF(left, y, right, y) for y in range(floor(top), ceil(bottom) + 1)])
