"""The edge of each aura, with its name."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPainterPath, QPen, QPixmap

from limiar.geometry.squares import FEET_A_SQUARE, Space
from limiar.geometry.walls import Walls
from limiar.model.fight import Square
from limiar.model.vocabulary import Side
from limiar.rules.field.auras import Aura, covered
from limiar.text.language import say
from limiar.text.summaries import dotted
from limiar.text.units import distance_text
from limiar.ui.grid.layers.overlay import faint, outline
from limiar.ui.kit.theme.art import side_color
from limiar.ui.kit.theme.painters import blank_pixmap
from limiar.ui.kit.theme.palette import Colors
from limiar.ui.kit.theme.theme import colors, ui_font

_CAPTION_WIDTH, _CAPTION_HEIGHT, _RIM = 240, 18, 1


class Halo(NamedTuple):
    """The auras of one token."""

    square: Square
    squares: int
    side: Side
    auras: tuple[Aura, ...]
    walls: Walls  # that stop them


@lru_cache(maxsize=512)
def _edge(own: Space, feet: int, walls: Walls) -> QPainterPath:
    if not walls.segments and (own.x or own.y):  # on open ground one shape does for every square
        return _edge(Space(0, 0, own.side), feet, walls).translated(own.x, own.y)
    return outline(covered(own, feet, walls))


def paint_auras(painter: QPainter, halos: Iterable[Halo]) -> None:
    """With a painter that counts in squares. They are not filled, since many may overlap."""
    to_pixels = painter.transform()
    # A caption may hang into view from an aura that is out of it.
    screen = QRectF(painter.window()).adjusted(-_CAPTION_WIDTH / 2, -_CAPTION_HEIGHT, _CAPTION_WIDTH / 2, 0)
    left, top, right, bottom = _sides(to_pixels.inverted()[0].mapRect(screen))
    captions = []
    for halo in halos:
        x, y = halo.square
        for feet in dict.fromkeys(aura.feet for aura in halo.auras):
            far = feet / FEET_A_SQUARE + halo.squares
            if left - far < x < right + far and top - far < y < bottom + far:
                edge, color = _edge(Space(x, y, halo.squares), feet, halo.walls), side_color(halo.side)
                painter.strokePath(edge, QPen(faint(color, 0.8), 0))
                box = to_pixels.mapRect(edge.boundingRect())
                names = (say(aura.name) for aura in halo.auras if aura.feet == feet)
                captions.append((box, halo.side, dotted((*names, distance_text(feet)))))
    if captions:
        _paint_captions(painter, captions)


def _sides(rect: QRectF) -> tuple[float, float, float, float]:
    return rect.left(), rect.top(), rect.right(), rect.bottom()


def _paint_captions(painter: QPainter, captions: list[tuple[QRectF, Side, str]]) -> None:
    """Each under the top of its aura's box, which is in pixels, or else under the captions in its way."""
    painter.save()
    painter.resetTransform()
    placed: list[tuple[QRectF, Side, str]] = []
    for box, side, text in captions:
        picture = _caption(text, side, colors(), painter.device().devicePixelRatioF())
        width = round(picture.deviceIndependentSize().width()) - 2 * _RIM
        corner = QPointF(round(box.center().x() - width / 2) - _RIM, round(box.top()) - _RIM)
        place = QRectF(corner, picture.deviceIndependentSize())
        while met := next((one for one in placed if one[0].intersects(place)), None):
            if met[1:] == (side, text):
                break  # one speaks for a pack
            place.moveTop(met[0].bottom())
        else:
            placed.append((place, side, text))
            painter.drawPixmap(place.topLeft(), picture)
    painter.restore()


@lru_cache(maxsize=128)
def _caption(text: str, side: Side, theme: Colors, ratio: float) -> QPixmap:
    width = min(_CAPTION_WIDTH, QFontMetrics(ui_font(11)).horizontalAdvance(text) + 12)
    picture = blank_pixmap(QSize(width + 2 * _RIM, _CAPTION_HEIGHT + 2 * _RIM), ratio)
    place = QRectF(_RIM, _RIM, width, _CAPTION_HEIGHT)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(side_color(side))
        painter.setBrush(theme.tooltip)
        painter.drawRoundedRect(place, 5, 5)
        painter.setPen(theme.text)
        painter.setFont(ui_font(11))
        painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)
    return picture
