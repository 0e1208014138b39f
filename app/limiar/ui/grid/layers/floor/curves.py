"""Painting curves with a painter that counts in squares.

Qt cuts a curve shorter than one unit into bits of a quarter of a pixel, however straight it is. Handed the
same curve in pixels, it cuts only where it bends, which is several times quicker.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QTransform


@contextmanager
def _in_pixels(painter: QPainter) -> Iterator[QTransform]:
    to_pixels = painter.transform()
    painter.resetTransform()
    yield to_pixels
    painter.setTransform(to_pixels)


def fill(painter: QPainter, shape: QPainterPath, pattern: QBrush) -> None:
    with _in_pixels(painter) as to_pixels:
        brush = QBrush(pattern)
        brush.setTransform(pattern.transform() * to_pixels)
        painter.fillPath(to_pixels.map(shape), brush)


def fill_ovals(painter: QPainter, color: QColor, places: list[QRectF]) -> None:
    with _in_pixels(painter) as to_pixels:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color)
        for place in places:
            painter.drawEllipse(to_pixels.mapRect(place))


def stroke(painter: QPainter, shape: QPainterPath, color: QColor, width: float) -> None:
    with _in_pixels(painter) as to_pixels:
        pen = QPen(color, width * to_pixels.m11(), c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(to_pixels.map(shape), pen)


def clip_to(painter: QPainter, shape: QPainterPath) -> None:
    with _in_pixels(painter) as to_pixels:
        painter.setClipPath(to_pixels.map(shape), Qt.ClipOperation.IntersectClip)
