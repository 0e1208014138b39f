"""Where a map's lights stand, for the GM."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from limiar.model.maps import Light
from limiar.ui.kit.theme.icons import paint_icon

# These lie over pictures, so they do not follow the theme.
FLAME, _DISC = QColor(255, 205, 90), QColor(52, 34, 16)
MARKER = 0.3  # its radius, in squares


def paint_lights(painter: QPainter, lights: Iterable[Light], rect: QRectF) -> None:
    """`painter` and `rect` are in squares."""
    near = rect.adjusted(-MARKER, -MARKER, MARKER, MARKER)
    for x, y, _ in lights:
        if near.contains(x, y):
            marker = _marker(max(3, round(2 * MARKER * painter.deviceTransform().m11())))
            painter.drawPixmap(QRectF(x - MARKER, y - MARKER, 2 * MARKER, 2 * MARKER), marker, marker.rect())


@lru_cache(maxsize=8)
def _marker(side: int) -> QPixmap:
    marker = QPixmap(side, side)
    marker.fill(Qt.GlobalColor.transparent)
    with QPainter(marker) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side / 20, side / 20)
        painter.setPen(QPen(FLAME, 1.2))
        painter.setBrush(_DISC)
        painter.drawEllipse(QRectF(1, 1, 18, 18))
        paint_icon(painter, QRectF(4, 3.5, 12, 12), "flame", FLAME)
    return marker
