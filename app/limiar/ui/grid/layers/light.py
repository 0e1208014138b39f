"""Light and darkness as a veil over the map, with a pixel at each corner of the fog's cells.

How light each place is goes first into a gray picture, where the brighter of two lights wins, as in the
rules. A table of colors then turns each gray into the veil's tint.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRadialGradient, qRgba

from limiar.geometry.fog import Mask, Size, both, corners, touched
from limiar.geometry.radius import Source, on_the_ground, round_within
from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.campaign import Campaign
from limiar.model.maps import FOG_CELLS
from limiar.rules.field import lit, rays, view
from limiar.rules.field.light import BRIGHT, DARK, DIM, PITCH, Lamps, Lighting, level_of
from limiar.ui.grid.layers.stencil import canvas, feather, paint_mask, painting

_GRAYS = {PITCH: 0, DARK: 40, DIM: 140, BRIGHT: 255}
_FELT, _LAMPLIT, _FLAME = 135, 205, 245  # by darkvision; at the edge of a lamp's bright light; at the lamp
_BLEND, _FADE = 0.45, 1.6  # squares: to either side of where bright meets dim, and before the dark

_Tints = dict[int, tuple[int, int, int, int]]
_FOR_PLAYERS: _Tints = {
    0: (0, 0, 0, 255),
    40: (2, 3, 12, 205),
    140: (16, 18, 40, 100),
    _LAMPLIT: (255, 170, 80, 26),
    _FLAME: (255, 200, 120, 62),
    255: (0, 0, 0, 0),
}
# Thin enough to play through: night is blue, and what even darkvision cannot pierce is purple.
_FOR_THE_GM: _Tints = {
    0: (48, 0, 64, 140),
    40: (8, 16, 78, 108),
    140: (30, 36, 96, 46),
    _LAMPLIT: (255, 176, 80, 30),
    _FLAME: (255, 204, 120, 62),
    255: (0, 0, 0, 0),
}


def _gray(value: int) -> QColor:
    return QColor(value, value, value)


@cache
def _table(for_players: bool) -> list[int]:
    """Blended by weight, or a faint yellow would muddy a thick blue."""
    table = []
    for (start, one), (end, other) in pairwise((_FOR_PLAYERS if for_players else _FOR_THE_GM).items()):
        for gray in range(start, end):
            share = (gray - start) / (end - start)
            a, b = one[3] * (1 - share), other[3] * share
            red, green, blue = (round((one[n] * a + other[n] * b) / (a + b)) for n in range(3))
            table.append(qRgba(red, green, blue, round(a + b)))
    return [*table, 0]


@contextmanager
def _lightening(picture: QImage, *, in_squares: bool = False) -> Iterator[QPainter]:
    with painting(picture) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Lighten)
        painter.setPen(Qt.PenStyle.NoPen)
        if in_squares:
            painter.translate(0.5, 0.5)
            painter.scale(FOG_CELLS, FOG_CELLS)
        yield painter


def _glow(source: Source, squares: float, *stops: tuple[float, int]) -> QRadialGradient:
    """Grays by their distance. It fades out within the radius, so it never shows where the rules do not."""
    edge = round_within(source, on_the_ground(source, squares))
    gradient = QRadialGradient(QPointF(source.x, source.y), edge)
    fading = max(edge - _FADE, edge * 0.7)
    for at, gray in (*(stop for stop in stops[:-1] if stop[0] < fading), (fading, stops[-1][1]), (edge, 0)):
        gradient.setColorAt(max(0, at) / edge, _gray(gray if at < edge else _GRAYS[DARK]))
    return gradient


@lru_cache(maxsize=8)  # the map's own lamps outlast a torch's every step
def _lamplight(lamps: Lamps, low_light: bool, bounds: Size, window: QRect) -> QImage:
    picture = canvas(window, _gray(0))
    frame = (window.left(), window.top(), window.right(), window.bottom())
    with _lightening(picture, in_squares=True) as painter:
        for lamp in rays.lamps_near(lamps.each, low_light, frame):
            source, dim = lamp.source, lamp.radius(DIM, low_light)
            if on_the_ground(source, dim) < 0:
                continue
            bright = on_the_ground(source, lamp.radius(BRIGHT, low_light))
            edge = bright + source.spread + 0.5
            core = ((0, _FLAME), (edge - _BLEND, _LAMPLIT)) if bright >= 0 else ()
            painter.setBrush(_glow(source, dim, *core, (edge + _BLEND, _GRAYS[DIM] + 12), (dim, _GRAYS[DIM])))
            outline = rays.outline_of(lamps.walls, lamp, low_light, bounds)
            painter.drawPolygon(QPolygonF([QPointF(*point) for point in outline]))
    return picture


def _grays(light: Lighting, low_light: bool, bounds: Size, window: QRect, *, shining: bool = True) -> QImage:
    """Without `shining`, as it would be with every light out.

    Low-light vision widens the lamps alone: one elf must not turn the whole party's dusk into day.
    """
    picture = canvas(window, _gray(_GRAYS[light.ambient]))
    with _lightening(picture) as painter:
        for lamps in light.lamps if shining and light.ambient < BRIGHT else ():
            if lamps.each:
                painter.drawImage(window.topLeft(), _lamplight(lamps, low_light, bounds, window))
        for steps, mask in lit.regions(light.steps, light.lamps[0].walls, bounds).items():
            if steps < 0 or (steps and shining):
                modes = QPainter.CompositionMode
                painter.setCompositionMode(
                    modes.CompositionMode_SourceOver if steps < 0 else modes.CompositionMode_Lighten
                )
                gray = _gray(_GRAYS[level_of(light.ambient, steps, DARK, low_light=False)])
                paint_mask(painter, touched(mask), gray)
    return picture


def _add(picture: QImage, other: QImage, where: Mask) -> None:
    with painting(other) as painter:
        paint_mask(painter, where, _gray(0), outside=True)
    with _lightening(picture) as painter:
        painter.drawImage(other.offset(), other)


def _tinted(grays: QImage, for_players: bool) -> QImage:
    indexed = grays.convertToFormat(QImage.Format.Format_Grayscale8)
    indexed.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    indexed.setColorTable(_table(for_players))
    return indexed.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def gm_veil(light: Lighting, bounds: Size, window: QRect) -> QImage:
    """The light as it is, to ordinary eyes."""
    return _tinted(_grays(light, False, bounds, window), for_players=False)


def players_veil(campaign: Campaign, light: Lighting, seen: Mask, bounds: Size, window: QRect) -> QImage:
    """Each place as the character who sees it best does. A light counts only along their lines of sight."""
    picture, watchers = _grays(light, False, bounds, window, shining=False), view.watchers(campaign).values()
    for keen in {one.eyes.low_light for one in watchers}:
        line = view.in_line(campaign, (at for at, eyes in watchers if eyes.low_light == keen))
        _add(picture, _grays(light, keen, bounds, window), corners(line))
    for at, eyes in watchers:
        source, feet = Source.of(at), max(eyes.darkvision, eyes.blindsight)
        if felt := both(view.in_line(campaign, [at]), lit.felt(light, source, eyes, bounds)):
            glow = canvas(window, _gray(0))
            with _lightening(glow, in_squares=True) as painter:
                far = eyes.sees_in_darkness
                brush = _gray(_FELT) if far else _glow(source, feet // FEET_A_SQUARE, (0, _FELT))
                painter.fillRect(QRectF(0, 0, *bounds), brush)
            _add(picture, glow, felt)
    if light.ambient < BRIGHT:
        with painting(picture) as painter:
            feather(painter, seen, _gray(_GRAYS[DARK]))
    return _tinted(picture, for_players=True)
