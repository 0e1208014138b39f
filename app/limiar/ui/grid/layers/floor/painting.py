"""Painting a floor, layer over layer. A square's look depends only on the few squares round it."""

from collections.abc import Iterable
from math import ceil, floor
from typing import TypeAlias

from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath

from limiar.model.maps import BARE, BUSHES, EARTH, GRASS, GROUNDS, ICE, PLANKS, RUBBLE, STONE, WATER, Map
from limiar.ui.grid.layers.floor.curves import clip_to, fill, stroke
from limiar.ui.grid.layers.floor.shapes import Mask, Patch, chance, spread
from limiar.ui.grid.layers.floor.textures import COLORS, SPRAWL, VARIANTS, mottling, pattern, thing
from limiar.ui.grid.layers.overlay import is_dark

_Strokes: TypeAlias = Iterable[tuple[QColor, float]]  # with their widths, in squares

_DETAILED_FROM = 10  # pixels a square, below which each is one colour
_AROUND = 3  # squares
_OUTDOORS = "".join(GROUNDS)
_INDOORS = _OUTDOORS.upper()
_COLOR_TABLE = [color.rgb() if (color := COLORS.get(chr(code).lower())) else 0 for code in range(128)]
_DUSK = QColor(14, 16, 26, 62)  # over everything, in the dark theme
_SHADE = QColor(12, 10, 8, 26)
_INK = QColor(48, 42, 36)
_EDGE, _PARAPET = [(_INK, 0.05)], [(_INK, 0.24), (QColor(196, 191, 180), 0.16)]
# Along an edge: those under the ground, then those inside it.
_RIMS = {
    GRASS: ([(QColor(60, 70, 30, 60), 0.14)], [(QColor(190, 205, 110, 45), 0.22)]),
    WATER: (
        [(QColor(196, 176, 130), 0.42), (QColor(122, 104, 76), 0.13)],
        [
            *((QColor(150, 208, 200, 42), width) for width in (1.3, 0.8, 0.4)),
            (QColor(235, 248, 245, 150), 0.08),
        ],
    ),
    ICE: ([(QColor(120, 150, 170), 0.08)], [(QColor(255, 255, 255, 110), 0.3)]),
}


def patch_of(shown: Map, area: QRectF) -> Patch:
    """All that decides how the area looks. A map made smaller keeps its floor beyond the edge, unseen."""
    left, top = floor(area.left()) - _AROUND, floor(area.top()) - _AROUND
    right, bottom = ceil(area.right()) + _AROUND, ceil(area.bottom()) + _AROUND

    def row(y: int) -> str:
        """Past the map's edge, the ground goes on as it was."""
        y = max(0, min(shown.rows - 1, y))
        whole = "".join(shown.floor[y : y + 1]).ljust(shown.columns, BARE)[: shown.columns]
        return (whole[0] * -left + whole[max(0, left) : right]).ljust(right - left, whole[-1])

    return Patch(left, top, tuple(map(row, range(top, bottom))))


def sketch_floor(painter: QPainter, patch: Patch) -> None:
    """A colour a square."""
    letters, width = "".join(patch.rows).encode(), len(patch.rows[0])
    indexed = QImage(letters, width, len(patch.rows), width, QImage.Format.Format_Indexed8)
    indexed.setColorTable(_COLOR_TABLE)
    image = indexed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(image) as over:
        _dim(over, QRectF(image.rect()))
    painter.drawImage(patch.area, image)


def paint_floor(painter: QPainter, patch: Patch, scale: float) -> None:
    """On a clear image, with a painter that counts in squares of `scale` pixels."""
    if scale < _DETAILED_FROM:
        sketch_floor(painter, patch)
        return
    present = set("".join(patch.rows))
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    if present.intersection(_OUTDOORS):
        _paint_outdoors(painter, patch, scale)
    if present.intersection(_INDOORS):
        _paint_indoors(painter, patch, scale)
    for ground in (RUBBLE, BUSHES):
        for x, y in patch.squares(patch.mask(ground + ground.upper())):
            place = QRectF(x, y, 1, 1).adjusted(-SPRAWL, -SPRAWL, SPRAWL, SPRAWL)
            painter.drawImage(place, thing(ground, chance(x, y) % VARIANTS, scale))
    _wash(painter, patch.area, mottling())
    _dim(painter, patch.area)
    painter.restore()


def _paint_outdoors(painter: QPainter, patch: Patch, scale: float) -> None:
    # Rubble has no ground of its own: what is beside it runs on beneath.
    under = patch.mask(STONE + PLANKS + RUBBLE + _INDOORS)
    wild = EARTH + RUBBLE + GRASS + BUSHES + WATER + ICE
    for ground, letters in ((EARTH, wild), (GRASS, GRASS + BUSHES), (WATER, WATER), (ICE, ICE)):
        _paint_wild(painter, patch, spread(patch.mask(letters), under), ground, scale)
    for ground in (PLANKS, STONE):
        if any(mask := patch.mask(ground)):
            shape = patch.outline(mask)
            for drop in (0.08, 0.16, 0.24):
                painter.fillPath(shape.translated(drop / 2, drop), _SHADE)
            painter.fillPath(shape, pattern(ground, scale))
            _stroke(painter, shape, _EDGE)
            if ground == STONE and any(water := patch.mask(WATER)):
                _stroke_within(painter, shape, _PARAPET, patch.outline(spread(water, mask)))
    for stump in patch.stumps(patch.mask(STONE), patch.mask(RUBBLE)):
        painter.fillPath(stump.translated(0.05, 0.1), _SHADE)
        painter.fillPath(stump, pattern(STONE, scale))
        _stroke(painter, stump, _EDGE)


def _paint_indoors(painter: QPainter, patch: Patch, scale: float) -> None:
    rooms = patch.outline(patch.mask(_INDOORS))
    _stroke(painter, rooms, [(_SHADE, width) for width in (1.1, 0.8, 0.5)])
    painter.save()
    clip_to(painter, rooms)
    painter.fillPath(rooms, pattern(STONE, scale))
    if any(mask := patch.mask(PLANKS.upper())):
        painter.fillPath(patch.outline(mask), pattern(PLANKS, scale))
    under = patch.mask(_OUTDOORS + BARE + RUBBLE.upper())
    for ground, letters in ((EARTH, EARTH), (GRASS, GRASS + BUSHES), (WATER, WATER), (ICE, ICE)):
        _paint_wild(painter, patch, spread(patch.mask(letters.upper()), under), ground, scale)
    _stroke(painter, rooms, [(_SHADE, width) for width in (0.9, 0.6, 0.4)])
    painter.restore()


def _paint_wild(painter: QPainter, patch: Patch, mask: Mask, ground: str, scale: float) -> None:
    if not any(mask):
        return
    if min(mask) == (1 << len(patch.rows[0])) - 1:  # No edge is in sight.
        painter.fillRect(patch.area, pattern(ground, scale))
        return
    shape = patch.outline(mask, winding=True)
    outside, inside = _RIMS.get(ground, ((), ()))
    _stroke(painter, shape, outside)
    fill(painter, shape, pattern(ground, scale))
    if inside:
        _stroke_within(painter, shape, inside, shape)


def _stroke_within(painter: QPainter, shape: QPainterPath, strokes: _Strokes, clip: QPainterPath) -> None:
    painter.save()
    clip_to(painter, clip)
    _stroke(painter, shape, strokes)
    painter.restore()


def _stroke(painter: QPainter, shape: QPainterPath, strokes: _Strokes) -> None:
    for color, width in strokes:
        stroke(painter, shape, color, width)


def _wash(painter: QPainter, area: QRectF, brush: QBrush | QColor) -> None:
    """Only over what is painted."""
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
    painter.fillRect(area, brush)


def _dim(painter: QPainter, area: QRectF) -> None:
    if is_dark():
        _wash(painter, area, _DUSK)
