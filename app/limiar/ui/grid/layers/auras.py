"""The edge of each aura, with its name."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen

from limiar.geometry.squares import Space
from limiar.geometry.walls import NO_WALLS, Walls
from limiar.model.fight import Square
from limiar.model.vocabulary import Side
from limiar.rules.field.auras import Aura, covered
from limiar.text.language import say
from limiar.text.summaries import dotted
from limiar.text.units import distance_text
from limiar.ui.grid.layers.overlay import faint, outline
from limiar.ui.kit.theme.art import side_color
from limiar.ui.kit.theme.theme import ui_font

_CAPTION_WIDTH, _CAPTION_HEIGHT = 240, 18


class Halo(NamedTuple):
    """The auras of one token."""

    square: Square
    squares: int
    side: Side
    auras: tuple[Aura, ...]
    walls: Walls = NO_WALLS  # that stop them


@lru_cache(maxsize=512)
def _edge(own: Space, feet: int, walls: Walls) -> QPainterPath:
    if not walls.segments and (own.x or own.y):  # on open ground one shape does for every square
        return _edge(Space(0, 0, own.side), feet, walls).translated(own.x, own.y)
    return outline(covered(own, feet, walls))


def paint_auras(painter: QPainter, halos: Iterable[Halo]) -> None:
    """With a painter that counts in squares. They are not filled, since many may overlap."""
    for halo in halos:
        color = side_color(halo.side)
        for feet in dict.fromkeys(aura.feet for aura in halo.auras):
            edge = _edge(Space(*halo.square, halo.squares), feet, halo.walls)
            painter.strokePath(edge, QPen(faint(color, 0.8), 0))
            box = edge.boundingRect()
            top = painter.transform().map(QPointF(box.center().x(), box.top()))
            names = (say(aura.name) for aura in halo.auras if aura.feet == feet)
            painter.save()
            painter.resetTransform()
            painter.setPen(color)
            painter.setFont(ui_font(11))
            place = QRectF(top.x() - _CAPTION_WIDTH / 2, top.y(), _CAPTION_WIDTH, _CAPTION_HEIGHT)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, dotted((*names, distance_text(feet))))
            painter.restore()
