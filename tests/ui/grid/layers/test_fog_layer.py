from itertools import product
from math import floor

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from cast import VALERIA, seat
from limiar.geometry import fog
from limiar.model.campaign import Campaign
from limiar.model.commands import AddMap, Place
from limiar.model.fight import Fight
from limiar.model.maps import Map
from limiar.ui.grid.layers.fog import FogLayer

pytestmark = pytest.mark.usefixtures("qapp")


def painted(campaign, cell=20, corner=(0, 0), for_players=True, ratio=1, layer=None):
    """The fog over a white map."""
    image = QImage(260, 210, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    image.setDevicePixelRatio(ratio)
    layer = layer or FogLayer()
    layer.show(campaign)
    with QPainter(image) as painter:
        painter.translate(*corner)
        painter.scale(cell, cell)
        view = painter.transform().inverted()[0].mapRect(QRectF(0, 0, 260 / ratio, 210 / ratio))
        layer.paint(painter, view, for_players)
    return image


def on_map(**fields):
    return Campaign(maps={"1": Map(name="", columns=12, rows=10, **fields)}, fight=Fight(map="1"))


@pytest.mark.parametrize(
    ("cell", "corner", "ratio"),
    [
        (20, (0, 0), 1),
        (37.3, (-71.4, 13.7), 1),
        (3, (100, 100), 1),
        (200, (-390, -1050), 1),
        (14, (9, -3), 1.5),
    ],
)
def test_no_pixel_of_a_covered_cell_shows(cell, corner, ratio):
    lifted = fog.without(fog.stroke((0, 30), (60, 0), 11, (60, 60)), fog.box((12, 0), (12, 39), (48, 40)))
    image = painted(on_map(fog="brush", explored=lifted), cell, corner, ratio=ratio)
    clear = 0
    for x, y in product(range(image.width()), range(image.height())):
        if (light := image.pixel(x, y) & 0xFF) > 2:  # Qt blends in fixed point, to within 1%
            column, row = (
                floor(((at + 0.5) / ratio - start) / cell * 4)
                for at, start in zip((x, y), corner, strict=True)
            )
            assert column < 48
            assert fog.holds(lifted, column, row), (x, y, light)
            clear += light == 255
    assert clear > 50


def test_ground_in_sight_is_clear_the_remembered_is_dim_and_the_gm_sees_through_it_all():
    table, valeria = seat(VALERIA)
    walls = ((4, 0, 4, 10), (8, 0, 8, 10))
    table.submit(AddMap(map=Map(name="", columns=12, rows=10, walls=walls, fog="sight"), use=True))
    layer = FogLayer()
    for square in ((6, 5), (2, 5)):
        table.submit(Place(squares={valeria: square}))
        players, gm = (painted(table.campaign, for_players=whom, layer=layer) for whom in (True, False))
    seen, remembered, unknown, beyond = (players.pixel(x, 100) & 0xFF for x in (40, 120, 200, 250))
    assert (seen, unknown, beyond) == (255, 0, 0)
    assert 80 < remembered < 160
    seen, remembered, unknown, beyond = (gm.pixel(x, 100) & 0xFF for x in (40, 120, 200, 250))
    assert 255 == beyond == seen > remembered > unknown > 127
    assert not layer.show(table.campaign.but(name="Another"))


@pytest.mark.parametrize("explored", [(), fog.box((8, 8), (23, 19), (48, 40))])
def test_the_rough_veil_of_a_zoom_has_the_same_shades_away_from_its_edges(explored):
    campaign, layer = on_map(fog="brush", explored=explored), FogLayer()
    exact = painted(campaign, for_players=False, layer=layer)
    rough = QImage(exact)
    rough.fill(Qt.GlobalColor.white)
    with QPainter(rough) as painter:
        painter.scale(20, 20)
        layer.paint_rough(painter, QRectF(0, 0, 13, 11))
    for x, y in product(range(10, 260, 20), range(10, 210, 20)):
        assert abs(rough.pixelColor(x, y).red() - exact.pixelColor(x, y).red()) <= 1, (x, y)


def test_a_frame_does_not_depend_on_those_before_it():
    campaign, layer = on_map(fog="brush", explored=fog.stroke((5, 5), (40, 30), 8, (48, 40))), FogLayer()
    for cell, corner in ((20, (0, 0)), (20, (-50, 30)), (20, (-50.5, 30)), (31, (-50.5, 30))):
        assert painted(campaign, cell, corner, layer=layer) == painted(campaign, cell, corner)
    assert painted(on_map(fog="none"), layer=layer).pixel(5, 150) == 0xFFFFFFFF


@pytest.mark.parametrize("cell", [8, 400])
def test_the_far_corner_of_the_largest_map(cell):
    chart = Map(
        name="", columns=500, rows=500, fog="brush", explored=fog.box((0, 0), (1991, 1999), (2000, 2000))
    )
    image = painted(Campaign(maps={"1": chart}, fight=Fight(map="1")), cell, (130 - 498 * cell, -460 * cell))
    assert [image.pixel(x, 100) & 0xFF for x in (20, 131, 250)] == [255, 0, 0]
