"""A template on the grid."""

from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from limiar.geometry.paths import Spot
from limiar.geometry.squares import Space
from limiar.ui.grid.overlay import paint_tag
from limiar.ui.kit.theme import colors


def outline(squares: frozenset[Spot]) -> QPainterPath:
    path = QPainterPath()
    by_rows = enumerate(sorted((y, x) for x, y in squares))
    for _, run in groupby(by_rows, key=lambda entry: (entry[1][0], entry[1][1] - entry[0])):
        (_, (y, x)), *rest = run
        path.addRect(x, y, 1 + len(rest), 1)
    return path.simplified()


def _pen(width: float) -> QPen:
    pen = QPen(colors().accent, width)
    pen.setCosmetic(True)
    return pen


def paint_template(painter: QPainter, shape: QPainterPath, corner: Spot, caught: list[Space]) -> None:
    wash = QColor(colors().accent)
    wash.setAlphaF(0.24)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(shape, wash)
    painter.strokePath(shape, _pen(1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(_pen(3))
    for space in caught:
        painter.drawRoundedRect(QRectF(space.x, space.y, space.side, space.side), 0.12, 0.12)
    painter.setBrush(colors().accent)
    painter.drawEllipse(QPointF(*corner), 0.07, 0.07)


def paint_caption(painter: QPainter, text: str, point: QPointF, caught: list[Space]) -> None:
    """Above the pointer, and clear of those inside."""
    top = min((point.y() - 0.5, *(space.y for space in caught)))
    over = painter.transform().mapRect(QRectF(point.x() - 0.5, top, 1, 1))
    painter.save()
    painter.resetTransform()
    paint_tag(painter, text, over, strong=True)
    painter.restore()
