from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from limiar.model.maps import BARE, GRASS, GROUNDS, STONE, WATER, Map
from limiar.rules.field.drawing.floors import painted, rectangle
from limiar.ui.grid.layers import backdrop
from limiar.ui.grid.layers.floor.painting import paint_floor, patch_of
from limiar.ui.grid.layers.floor.shapes import Patch


def picture(paint, cell, side=24):
    image = QImage(side * cell, side * cell, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(cell, cell)
        paint(painter, QRectF(0, 0, side, side))
    return image


def shown_at(shown, cell):
    view = backdrop.Backdrop()
    view.show(shown)
    return picture(view.paint, cell)


def scribbled(seed, letters):
    dice = Random(seed)
    return tuple("".join(dice.choices(letters, k=24)) for _ in range(24))


@pytest.mark.parametrize("cell", [4, 20])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_each_ground_has_its_own_look_and_none_shows_past_the_edge(qapp, cell, case):
    maps = [Map(name="", columns=4, rows=4, floor=(case(ground) * 9,) * 9) for ground in GROUNDS]
    images = [shown_at(each, cell) for each in maps]
    assert len({bytes(image.constBits()) for image in images}) == len(GROUNDS)
    assert {(i.pixelColor(cell, cell).alpha(), i.pixelColor(5 * cell, cell).alpha()) for i in images} == {
        (255, 0)
    }


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("winding", [False, True])
def test_an_outline_holds_the_middles_of_its_own_squares_only(seed, winding):
    patch = Patch(0, 0, scribbled(seed, "w."))
    shape = patch.outline(patch.mask(WATER), winding=winding)
    inside = {(x, y) for x, y in rectangle((0, 0), (23, 23)) if shape.contains(QPointF(x + 0.5, y + 0.5))}
    assert inside == {(x, y) for x, y in rectangle((0, 0), (23, 23)) if patch.rows[y][x] == WATER}


def test_tiles_meet_without_seams(qapp):
    shown = Map(name="", columns=24, rows=24, floor=scribbled(1, "ggwwsebrSSW"))
    tiled = shown_at(shown, 16)
    whole = picture(lambda painter, area: paint_floor(painter, patch_of(shown, area), 16), 16)
    seam = [place for n in range(24 * 16) for side in (255, 256) for place in ((side, n), (n, side))]
    seam = [place for place in seam if whole.pixelColor(*place).alpha() == 255]
    apart = [
        abs(tiled.pixelColor(*place).lightness() - whole.pixelColor(*place).lightness()) for place in seam
    ]
    assert len(seam) > 1000
    assert sum(gap > 24 for gap in apart) < len(seam) / 100  # Qt rounds a clipped curve differently.


def test_a_stroke_remakes_only_the_tile_that_it_touches(qapp, monkeypatch):
    made = []
    monkeypatch.setattr(backdrop, "paint_floor", lambda _painter, patch, _scale: made.append(patch))
    field = painted(Map(name="", columns=24, rows=24), rectangle((0, 0), (23, 23)), GRASS)
    view = backdrop.Backdrop()
    for shown in (field, painted(field, [(1, 1)], STONE)):
        view.show(shown)
        picture(view.paint, 30)
    assert len(made) == 3 * 3 + 1


def test_water_is_not_hatched_but_difficult_grass_is(qapp):
    shown = Map(name="", columns=2, rows=1, floor=(WATER + GRASS,))
    plain = shown_at(shown, 20)
    assert (
        shown_at(shown.but(difficult=((0, 0),)), 20) == plain != shown_at(shown.but(difficult=((1, 0),)), 20)
    )


def test_the_floor_stays_in_view_during_a_zoom(qapp):
    view = backdrop.Backdrop()
    view.show(Map(name="", columns=24, rows=24, floor=(WATER * 12 + BARE,) * 24))
    picture(view.paint, 20)
    color = QColor(picture(view.paint, 24).pixelColor(50, 50))
    assert (view.zooming, color.alpha(), color.blue() > color.red()) == (True, 255, True)
