import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from shiboken6 import delete

from limiar.model.maps import Map, Picture
from limiar.storage import assets
from limiar.ui.desk.pictures import gallery
from limiar.ui.grid.layers.backdrop import Backdrop
from mapfiles import picture


def painted(backdrop, cell, ratio=1):
    image = QImage(10 * cell * ratio, 8 * cell * ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor("black"))
    with QPainter(image) as painter:
        painter.scale(cell, cell)
        painter.translate(1, 1)
        backdrop.paint(painter, QRectF(-1, -1, 10, 8))
    return image


@pytest.mark.parametrize("zoomed", [False, True])
@pytest.mark.parametrize(("cell", "ratio"), [(20, 1), (56, 2), (160, 1)])
def test_the_picture_lies_where_it_was_aligned_and_views_share_it(qtbot, tmp_path, cell, ratio, zoomed):
    gallery().use_folder(None)
    gallery().use_folder(tmp_path)
    file = assets.store(tmp_path, picture(800, 600), "png")
    shown = Map(name="", columns=6, rows=5, picture=Picture(file=file, square=100, left=100, top=-100))
    first, second = Backdrop(), Backdrop()
    first.show(shown)
    qtbot.waitSignal(first.changed).wait()
    second.show(shown)
    if zoomed:
        painted(second, 12)
    image = painted(second, cell, ratio)
    places = [(2.8, 3.8), (3.2, 3.8), (2.8, 4.2), (-0.2, 2), (6.2, 2)]
    seen = [image.pixelColor(*(round((n + 1) * cell * ratio) for n in place)).name() for place in places]
    assert seen == ["#ff0000", "#0000ff", "#0000ff", "#000000", "#000000"]


def test_a_zoom_ends_as_sharp_as_a_view_that_never_zoomed_and_a_closed_view_lets_go(qtbot, tmp_path):
    gallery().use_folder(None)
    gallery().use_folder(tmp_path)
    file = assets.store(tmp_path, picture(800, 601), "png")  # one that no other test holds
    shown = Map(name="", columns=8, rows=6, picture=Picture(file=file, square=100))
    zoomed, still = Backdrop(), Backdrop()
    zoomed.show(shown)
    qtbot.waitSignal(zoomed.changed).wait()
    still.show(shown)
    painted(zoomed, 12)
    assert painted(zoomed, 137) != painted(still, 137)
    qtbot.waitSignal(zoomed.changed).wait()
    assert painted(zoomed, 137) == painted(still, 137)
    for backdrop in (zoomed, still):
        delete(backdrop)
    assert gallery().held(file) is None


def test_each_terrain_has_its_own_look(qapp):
    backdrop = Backdrop()
    backdrop.show(Map(name="", difficult=((0, 0),), slippery=((1, 0),)))
    difficult, slippery, plain = (painted(backdrop, 40).copy(40 * n, 40, 40, 40) for n in (1, 2, 3))
    assert difficult != slippery != plain != difficult
