"""The icons, colours and medallions that stand for creatures and their conditions."""

import re

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap

from limiar.model.base import Text
from limiar.model.creature import Creature
from limiar.model.effects import Effect
from limiar.model.powers import Power, key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.ui.kit.theme.icons import has_icon
from limiar.ui.kit.theme.painters import blank_pixmap
from limiar.ui.kit.theme.portraits import paint_face
from limiar.ui.kit.theme.theme import colors

_DEGREE = re.compile(r"^(?:greater|lesser|mass|communal)_|_(?:greater|lesser|mass|communal|[ivx]+)$")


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


def spell_icon(name: Text, school: str) -> str:
    """Its own, which its greater and lesser forms share, or else its school's."""
    own = "spell-" + _DEGREE.sub("", key_of(name))
    return own if has_icon(own) else f"spell-{school}"


def power_icon(power: Power) -> str:
    if power.icon:
        return spell_icon(power.name, power.icon)
    if power.spell_level is None and power.area and power.area.shape != "burst":
        return "breath"
    return "trample" if power.overruns else "spell"


def held_icon(effect: Effect) -> str:
    """A condition keeps its own, whatever gave it."""
    if effect.what == "custom" and effect.origin and effect.origin.icon:
        return spell_icon(effect.origin.name, effect.origin.icon)
    return effect_icon(effect.what)
