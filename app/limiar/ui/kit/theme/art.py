"""The icons, colours and medallions that stand for creatures and their conditions."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from limiar.model.creature import Creature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.ui.kit.theme.painters import blank_pixmap
from limiar.ui.kit.theme.portraits import paint_face
from limiar.ui.kit.theme.theme import colors


def token_icon(sheet: Sheet) -> str:
    """The name of its own icon, or else of its type's."""
    return "token-" + (sheet.icon or sheet.type).removeprefix("token-")


def side_color(side: Side) -> QColor:
    theme = colors()
    return {"party": theme.party, "foes": theme.foes, "neutral": theme.neutral}[side]


def medallion(creature: Creature, size: int, ratio: float) -> QPixmap:
    picture = blank_pixmap(QSize(size, size), ratio)
    with QPainter(picture) as painter:
        sheet = creature.sheet
        paint_face(painter, QRect(0, 0, size, size), sheet, token_icon(sheet), side_color(creature.side))
    return picture


def effect_icon(what: str) -> str:
    return f"condition-{what}"
