"""A template on the grid."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from limiar.geometry.squares import Space
from limiar.model.campaign import Campaign
from limiar.model.commands import UsePower
from limiar.model.powers import Power
from limiar.rules.field.areas import Template
from limiar.rules.powers.foresight import Foreseen
from limiar.text.language import say, translate
from limiar.text.refusals import refusal_text
from limiar.text.summaries import dotted
from limiar.ui.desk.aiming import AreaCommand
from limiar.ui.grid.layers.overlay import cosmetic_pen, faint, paint_tag
from limiar.ui.kit.theme.theme import colors

_WIDEST_CAPTION = 520
_BELOW_THE_PANEL = 130  # pixels; higher up, the tool's options would hide the caption


def paint_template(
    painter: QPainter, shape: QPainterPath, template: Template, caught: list[Space], *, refused: bool
) -> None:
    accent, corner = colors().danger if refused else colors().accent, template.corner
    painter.fillPath(shape, faint(accent, 0.24))
    painter.strokePath(shape, cosmetic_pen(accent, 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(cosmetic_pen(accent, 3))
    for space in caught:
        painter.drawRoundedRect(QRectF(space.x, space.y, space.side, space.side), 0.12, 0.12)
    if template.end:
        painter.drawLine(QPointF(*corner), QPointF(*template.end))
    painter.setBrush(accent)
    painter.drawEllipse(QPointF(*corner), 0.07, 0.07)


def area_caption(campaign: Campaign, shot: AreaCommand | None, template: Template, seen: Foreseen) -> str:
    """How many it would affect, with a warning of its user's own side; or why it cannot go there."""
    if seen.refusal:
        return refusal_text(seen.refusal)
    count, spared = len(seen.affected), len(template.inside) - len(seen.affected)
    inside = translate("Areas", "%n creature(s)", None, count)
    inside = inside if template.inside else translate("Areas", "Nobody inside")
    if not (shot and isinstance(command := shot.command, UsePower) and isinstance(command.power, Power)):
        return inside
    if shot.arrives:
        return say(command.power.name)
    side = campaign.creatures[command.who].side
    allies = sum(campaign.creatures[who].side == side for who in seen.affected)
    return dotted(
        (
            say(command.power.name),
            inside,
            translate("Areas", "%n ally(ies)", None, allies) if allies else "",
            translate("Areas", "%n unaffected", None, spared) if spared else "",
        )
    )


def paint_caption(painter: QPainter, text: str, point: QPointF, caught: list[Space]) -> None:
    """Above the pointer, and clear of those inside."""
    top = min((point.y() - 0.5, *(space.y for space in caught)))
    over = painter.transform().mapRect(QRectF(point.x() - 0.5, top, 1, 1))
    if over.top() < _BELOW_THE_PANEL:
        over.moveTop(max(_BELOW_THE_PANEL, over.bottom() + _BELOW_THE_PANEL / 4))
    painter.save()
    painter.resetTransform()
    paint_tag(painter, text, over, strong=True, widest=_WIDEST_CAPTION)
    painter.restore()
