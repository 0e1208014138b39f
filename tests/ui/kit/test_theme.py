import pytest
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QWidget

from limiar.ui.kit.theme.palette import DARK, LIGHT
from limiar.ui.kit.theme.theme import SEMIBOLD, apply_theme, colors, set_role, title_font, ui_font


def luminance(color):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in color.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
@pytest.mark.parametrize("ink", ["text", "muted", "accent", "danger"])
def test_text_meets_wcag_aa_on_every_surface(theme, ink):
    for surface in ("background", "panel", "raised", "selected", "active", "strip", "tooltip"):
        assert contrast(getattr(theme, ink), getattr(theme, surface)) >= 4.5, surface


def test_a_shown_widget_follows_its_role_and_the_theme(qapp, qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    set_role(widget, "strip")
    assert widget.grab().toImage().pixelColor(20, 20) == DARK.strip
    apply_theme(qapp, "light")
    assert colors() is LIGHT
    assert widget.grab().toImage().pixelColor(20, 20) == LIGHT.strip
    apply_theme(qapp, "dark")


def test_the_bundled_fonts_are_used():
    assert QFontInfo(title_font()).family() == "Alegreya"
    semibold = QFontInfo(ui_font(13, SEMIBOLD))
    assert (semibold.family(), semibold.styleName()) == ("Inter", "SemiBold")
