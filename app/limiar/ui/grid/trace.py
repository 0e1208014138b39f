"""A route, drawn and put into words."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF, QTransform

from limiar.model.campaign import Campaign
from limiar.rules.combat.routes import Route
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.grid.board import Token
from limiar.ui.grid.layers.overlay import Line, faint
from limiar.ui.kit.theme.icons import paint_icon
from limiar.ui.kit.theme.theme import SEMIBOLD, colors

_ROUND = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
_BADGE = 11  # pixels of radius


def provocations(campaign: Campaign, rivals: Iterable[str]) -> list[Line]:
    names = ", ".join(who_name(campaign.creatures[rival].who) for rival in rivals)
    text = translate("Grid", "Provokes: {names}").format(names=names)
    return [Line(text, colors().danger, SEMIBOLD)] if names else []


def paint_trace(
    painter: QPainter, to_pixels: QTransform, tokens: dict[str, Token], who: str, route: Route, color: QColor
) -> QRectF:
    """The way, and a mark on each square that it leaves at a price. Returns where it ends, in pixels."""
    theme, token = colors(), tokens[who]

    def box(spot: tuple[int, int]) -> QRectF:
        return to_pixels.mapRect(QRectF(QPointF(*spot), token.space.size()))

    boxes = [box(spot) for spot in (token.square, *(stride.spot for stride in route.strides))]
    for step in boxes[1:]:
        painter.fillRect(step, faint(color, 0.24 / token.space.width()))
    way = QPolygonF([step.center() for step in boxes])
    for ink, width in ((theme.tooltip, 6), (color, 3)):
        painter.setPen(QPen(ink, width, Qt.PenStyle.SolidLine, *_ROUND))
        painter.drawPolyline(way)
    for spot, rival in route.provokes:
        middle = box(spot).center()
        painter.setPen(QPen(theme.danger, 2, Qt.PenStyle.DashLine))
        painter.drawLine(middle, to_pixels.map(tokens[rival].space.center()))
        painter.setPen(theme.tooltip)
        painter.setBrush(theme.danger)
        painter.drawEllipse(middle, _BADGE, _BADGE)
        paint_icon(painter, QRectF(middle.x() - 7, middle.y() - 7, 14, 14), "swords", theme.on_accent)
    return boxes[-1]
