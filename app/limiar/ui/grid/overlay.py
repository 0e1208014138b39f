"""What is drawn under and over the tokens."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from limiar.ui.kit.theme import SEMIBOLD, colors, title_font, ui_font
from limiar.ui.text.language import translate

_WIDEST_TAG = 260
_HINT_WIDTH = 400


def _faint(color: QColor, alpha: float) -> QColor:
    faint = QColor(color)
    faint.setAlphaF(alpha)
    return faint


def paint_reach(painter: QPainter, outline: QPainterPath, color: QColor) -> None:
    """In squares, unlike the rest."""
    painter.fillPath(outline, _faint(color, 0.13))
    painter.strokePath(outline, QPen(_faint(color, 0.75), 0, Qt.PenStyle.DashLine))


def paint_box(painter: QPainter, box: QRectF) -> None:
    painter.setPen(colors().accent)
    painter.setBrush(_faint(colors().accent, 0.12))
    painter.drawRoundedRect(box, 3, 3)


def paint_route(painter: QPainter, start: QPointF, end: QRectF) -> None:
    paint_box(painter, end)
    painter.setPen(QPen(colors().accent, 2.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
    painter.drawLine(start, end.center())


def paint_tag(painter: QPainter, text: str, over: QRectF, *, strong: bool = False) -> None:
    """A line of text above a rectangle, kept inside the view."""
    theme, font, room = colors(), ui_font(12, SEMIBOLD), painter.viewport()
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, _WIDEST_TAG)
    tag = QRectF(0, 0, round(metrics.horizontalAdvance(text)) + 16, 22)
    left = max(2, min(over.center().x() - tag.width() / 2, room.width() - tag.width() - 2))
    tag.moveTo(round(left), round(max(2, over.top() - tag.height() - 6)))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.accent if strong else theme.tooltip)
    painter.drawRoundedRect(tag, 6, 6)
    painter.setPen(theme.on_accent if strong else theme.text)
    painter.setFont(font)
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, text)


def empty_hint() -> str:
    return translate(
        "Grid",
        "Drag creatures here from the turn order, or select them and press an arrow key on the grid. "
        "The fight also works without it.",
    )


def paint_empty_hint(painter: QPainter, room: QRectF) -> None:
    theme, font = colors(), ui_font()
    flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
    width = min(_HINT_WIDTH, room.width() - 120)
    text = QFontMetricsF(font).boundingRect(QRectF(0, 0, width - 40, 0), flags, empty_hint())
    card = QRectF(0, 0, width, text.height() + 70)
    card.moveCenter(room.center())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.panel)
    painter.drawRoundedRect(card, 10, 10)
    painter.setPen(theme.text)
    painter.setFont(title_font())
    painter.drawText(card.adjusted(0, 14, 0, 0), flags, translate("Grid", "Nobody is on the grid"))
    painter.setPen(theme.muted)
    painter.setFont(font)
    painter.drawText(card.adjusted(20, 50, -20, 0), flags, empty_hint())
