import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QIcon, QImage, QPainter

from limiar.resources import RESOURCES
from limiar.ui.kit.theme.icons import icon, pixmap, token_icons
from limiar.ui.kit.theme.painters import paint_health_bar, paint_medallion, paint_track_pips
from limiar.ui.kit.theme.palette import DARK
from limiar.ui.kit.theme.theme import colors


def test_a_disabled_icon_takes_the_colour_of_disabled_text(qapp):
    image = icon("plus").pixmap(64, QIcon.Mode.Disabled).toImage()
    assert image.pixelColor(32, 32).name() == colors().disabled.name()


def painted(paint, width, height, *arguments):
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRect(0, 0, width, height), *arguments)
    return image


def test_every_icon_takes_the_colour_asked_for():
    for name in {path.stem for path in (RESOURCES / "icons").glob("*.svg")} - {"limiar"}:
        image = pixmap(name, 16, QColor("red")).toImage()
        pixels = (image.pixelColor(x, y) for x in range(16) for y in range(16))
        assert {pixel.name() for pixel in pixels if pixel.alpha() > 100} == {"#ff0000"}, name


def test_unknown_token_art_falls_back_but_an_unknown_interface_icon_is_a_bug():
    assert "token-humanoid" in token_icons()
    assert pixmap("token-no such art", 16).toImage() == pixmap("token-humanoid", 16).toImage()
    with pytest.raises(FileNotFoundError):
        pixmap("no-such-icon", 16)


def test_a_dense_screen_gets_more_pixels():
    image = pixmap("sword", 16, ratio=1.5)
    assert (image.width(), image.deviceIndependentSize().width()) == (24, 16)


def test_kinds_of_step_differ_in_shape():
    images = [painted(paint_track_pips, 60, 10, [kind]) for kind in ("instant", "persistent", "temporary")]
    outlines = {tuple(i.pixelColor(x, y).alpha() > 127 for x in range(10) for y in range(10)) for i in images}
    assert len(outlines) == 3


@pytest.mark.parametrize(
    ("fraction", "left", "right"),
    [
        (2, DARK.health, DARK.health),
        (0.5, DARK.hurt, DARK.empty),
        (0.001, DARK.foes, DARK.empty),
        (-1, DARK.empty, DARK.empty),
    ],
)
def test_health_bar(fraction, left, right):
    image = painted(paint_health_bar, 100, 6, fraction)
    assert (image.pixelColor(3, 3), image.pixelColor(96, 3)) == (left, right)


def test_a_medallion_has_its_ring_and_its_art():
    image = painted(paint_medallion, 100, 100, "heart", DARK.party)
    assert (image.pixelColor(50, 2), image.pixelColor(50, 50)) == (DARK.party, DARK.text)
