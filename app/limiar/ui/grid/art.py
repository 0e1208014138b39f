"""The icon and the colour that stand for a creature."""

from PySide6.QtGui import QColor

from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.ui.kit.theme import colors


def token_icon(sheet: Sheet) -> str:
    """The name of its own icon, or else of its type's."""
    return "token-" + (sheet.icon or sheet.type).removeprefix("token-")


def side_color(side: Side) -> QColor:
    theme = colors()
    return {"party": theme.party, "foes": theme.foes, "neutral": theme.neutral}[side]
