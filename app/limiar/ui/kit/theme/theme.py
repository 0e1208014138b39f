"""The current theme and the fonts, and how they are put on the application."""

from functools import cache, partial
from typing import Literal

from PySide6.QtCore import QDir, Qt, QTimer
from PySide6.QtGui import QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from limiar.resources import RESOURCES
from limiar.ui.kit.theme.palette import DARK, LIGHT, Colors
from limiar.ui.kit.theme.style import style_sheet

Theme = Literal["dark", "light"]

REGULAR, SEMIBOLD, BOLD = 400, 600, 700

_SWEEP_MS = 10 * 60_000

_current = DARK


def colors() -> Colors:
    """The current theme's colours. Ask when painting, since the theme can change."""
    return _current


def apply_theme(app: QApplication, theme: Theme) -> None:
    global _current  # noqa: PLW0603 - an application has one theme
    _current = DARK if theme == "dark" else LIGHT
    sheet = style_sheet(_current)
    if app.styleSheet() == sheet:
        return
    if not app.styleSheet():
        QDir.setSearchPaths("icons", [str(RESOURCES / "icons")])
        app.setStyle("Fusion")
        sweeping = QTimer(app, interval=_SWEEP_MS)
        sweeping.setObjectName("sweeping")
        sweeping.timeout.connect(partial(_sweep_styles, app))
        sweeping.start()
    # The system draws the title bar and its own dialogs to match.
    app.styleHints().setColorScheme(Qt.ColorScheme.Dark if theme == "dark" else Qt.ColorScheme.Light)
    app.setPalette(_palette(_current))
    app.setStyleSheet(sheet)
    app.setFont(ui_font())  # Last, since a new style brings back the system's own fonts for menus and lists.


def _sweep_styles(app: QApplication) -> None:
    """Qt keeps for ever its style sheet's notes on the insides of deleted combo boxes, spin boxes and lists.

    This drops all its notes. It makes those of the living again as it needs them.
    """
    app.style().unpolish(app)
    app.style().polish(app)


def set_role(widget: QWidget, role: str) -> None:
    """Give a widget one of the style sheet's variants, or none with "", before or after it is shown."""
    if (widget.property("role") or "") == role:
        return
    widget.setProperty("role", role)
    # Without this a Python subclass of QWidget ignores the role's background.
    widget.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.updateGeometry()
        widget.update()


@cache
def load_fonts() -> None:
    """Register the bundled fonts, once. Needs a QGuiApplication."""
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


def ui_font(px: int = 13, weight: int | QFont.Weight = REGULAR) -> QFont:
    return QFont(_font("Inter", px, weight))


def title_font(px: int = 21) -> QFont:
    return QFont(_font("Alegreya", px, BOLD))


@cache
def _font(family: str, px: int, weight: int | QFont.Weight) -> QFont:
    load_fonts()
    font = QFont(family)
    font.setPixelSize(px)
    font.setWeight(QFont.Weight(weight))
    # Full hinting spaces these fonts' letters unevenly, and differently on each system.
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def _palette(theme: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(theme.raised, theme.panel)
    for color, roles in (
        (theme.background, [role.Base]),
        (theme.selected, [role.AlternateBase]),
        (theme.tooltip, [role.ToolTipBase]),
        (theme.text, [role.WindowText, role.Text, role.ButtonText, role.ToolTipText]),
        (theme.muted, [role.PlaceholderText]),
        (theme.accent, [role.Highlight, role.Accent, role.Link, role.LinkVisited]),
        (theme.on_accent, [role.HighlightedText]),
    ):
        for each in roles:
            palette.setColor(each, color)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, theme.disabled)
    return palette
