"""The named colours of the dark and light themes."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from PySide6.QtGui import QColor


@dataclass(frozen=True, eq=False)
class Colors:
    """A theme's colours. They are shared: copy one with `QColor(color)` before changing it."""

    background: QColor  # behind the panels, and inside fields
    panel: QColor
    raised: QColor  # buttons, tiles and chips
    hover: QColor
    selected: QColor  # the selected row
    active: QColor  # the row whose turn it is, and a button that is on
    strip: QColor  # behind a question
    tooltip: QColor
    border: QColor
    empty: QColor  # the unfilled part of a bar or track, and a field's outline
    text: QColor
    muted: QColor
    disabled: QColor
    accent: QColor
    accent_hover: QColor
    on_accent: QColor  # text over accent, or over any of the strong colours below
    party: QColor
    foes: QColor
    neutral: QColor
    health: QColor
    hurt: QColor
    danger: QColor
    instant: QColor
    persistent: QColor
    temporary: QColor
    board: QColor
    board_line: QColor
    medallion: QColor


_DARK_AND_LIGHT = {
    "background": ("#16181d", "#fffefb"),
    "panel": ("#1d2027", "#f6f3ec"),
    "raised": ("#2a2e38", "#e8e3d7"),
    "hover": ("#363b48", "#dcd6c7"),
    "selected": ("#2b303c", "#e4e0d6"),
    "active": ("#33301f", "#f8e9c2"),
    "strip": ("#2b2718", "#fbefcf"),
    "tooltip": ("#111318", "#ffffff"),
    "border": ("#2c303a", "#dbd5c7"),
    "empty": ("#3a3f4b", "#cbc4b4"),
    "text": ("#ece7dc", "#24221e"),
    "muted": ("#9ca1ac", "#615e57"),
    "disabled": ("#636875", "#9f9a8e"),
    "accent": ("#e8b44a", "#8c5700"),
    "accent_hover": ("#f4c76b", "#734700"),
    "on_accent": ("#221a06", "#ffffff"),
    "party": ("#4f9fdd", "#1c69ad"),
    "foes": ("#d9604f", "#b93a29"),
    "neutral": ("#a9a58f", "#716d5c"),
    "health": ("#63b87a", "#2a7a45"),
    "hurt": ("#e39a4a", "#ad5610"),
    "danger": ("#f08573", "#b02e1e"),
    "instant": ("#e8b44a", "#a06600"),
    "persistent": ("#d9604f", "#b93a29"),
    "temporary": ("#a58be8", "#6d4bc4"),
    "board": ("#3a3a34", "#e3dcc8"),
    "board_line": ("#2b2b26", "#c7bfa8"),
    "medallion": ("#20242c", "#fffdf7"),
}

DARK = Colors(**{role: QColor(dark) for role, (dark, _) in _DARK_AND_LIGHT.items()})
LIGHT = Colors(**{role: QColor(light) for role, (_, light) in _DARK_AND_LIGHT.items()})

# Badges lie on a map's art, so they are the same in both themes. They differ in lightness as well as in hue.
Family: TypeAlias = Literal["out", "held", "mind", "body", "magic", "stance"]
_FILL_AND_INK: dict[Family, tuple[str, str]] = {
    "out": ("#d21f2b", "#ffffff"),
    "held": ("#ffc93c", "#1a1400"),
    "mind": ("#7a3fd6", "#ffffff"),
    "body": ("#7ed957", "#0c1d04"),
    "magic": ("#8fe3ff", "#03202b"),
    "stance": ("#565d6b", "#ffffff"),
}
BADGE_COLORS = {family: QColor(fill) for family, (fill, _) in _FILL_AND_INK.items()}
BADGE_INK = {family: QColor(ink) for family, (_, ink) in _FILL_AND_INK.items()}
BADGE_RIM = QColor("#111318")
