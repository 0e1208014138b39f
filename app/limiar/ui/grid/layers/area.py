"""A template on the grid."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from limiar.geometry.paths import Spot
from limiar.geometry.squares import Space
from limiar.ui.grid.layers.overlay import cosmetic_pen, faint, paint_tag
from limiar.ui.kit.theme.theme import colors


def paint_template(painter: QPainter, shape: QPainterPath, corner: Spot, caught: list[Space]) -> None:
    accent = colors().accent
    painter.fillPath(shape, faint(accent, 0.24))
    painter.strokePath(shape, cosmetic_pen(accent, 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(cosmetic_pen(accent, 3))
    for space in caught:
        painter.drawRoundedRect(QRectF(space.x, space.y, space.side, space.side), 0.12, 0.12)
    painter.setBrush(accent)
    painter.drawEllipse(QPointF(*corner), 0.07, 0.07)


def paint_caption(painter: QPainter, text: str, point: QPointF, caught: list[Space]) -> None:
    """Above the pointer, and clear of those inside."""
    top = min((point.y() - 0.5, *(space.y for space in caught)))
    over = painter.transform().mapRect(QRectF(point.x() - 0.5, top, 1, 1))
    painter.save()
    painter.resetTransform()
    paint_tag(painter, text, over, strong=True)
    painter.restore()
