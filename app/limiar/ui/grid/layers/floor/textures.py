"""What each ground looks like: patterns that repeat without a seam, and things that lie on a square."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import pairwise, product
from math import cos, sin, tau
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from limiar.model.maps import BUSHES, EARTH, GRASS, ICE, PLANKS, RUBBLE, STONE, WATER
from limiar.ui.grid.layers.floor.curves import fill_ovals, stroke

COLORS = {
    STONE: QColor(163, 158, 148),
    PLANKS: QColor(166, 123, 80),
    EARTH: QColor(170, 143, 102),
    GRASS: QColor(116, 148, 80),
    BUSHES: QColor(66, 112, 62),
    RUBBLE: QColor(142, 135, 124),
    WATER: QColor(62, 122, 152),
    ICE: QColor(190, 220, 232),
}
VARIANTS = 8  # of a bush, or of a heap
SPRAWL = 0.3  # squares that one spreads past its own

_PERIOD = 6  # squares
_FINEST = 128  # pixels a square; a nearer view stretches them
_CLOUD = 17  # blots along the side of the mottling
_BLOT = 2.3  # squares


def _shade(ground: str, dice: Random, least: int, most: int) -> QColor:
    return COLORS[ground].lighter(int(dice.uniform(least, most)))


def _scattered(dice: Random, each_square: float) -> Iterator[list[QPointF]]:
    """Places, each with its twins beyond the pattern's far edges."""
    for _ in range(round(each_square * _PERIOD**2)):
        x, y = dice.random() * _PERIOD, dice.random() * _PERIOD
        xs, ys = ([n, n - _PERIOD] if n > _PERIOD - 1 else [n] for n in (x, y))
        yield [QPointF(*place) for place in product(xs, ys)]


def _specks(painter: QPainter, dice: Random, ground: str, each_square: float, size: float) -> None:
    for twins in _scattered(dice, each_square):
        color, wide = _shade(ground, dice, 80, 116), size * dice.uniform(0.4, 1)
        fill_ovals(painter, color, [QRectF(at.x(), at.y(), wide, wide * 0.75) for at in twins])


def _strokes(
    painter: QPainter,
    dice: Random,
    shape: QPainterPath,
    each_square: float,
    pens: Callable[[], tuple[QColor, float]],
) -> None:
    for twins in _scattered(dice, each_square):
        size, pen = dice.uniform(0.6, 1), pens()
        for at in twins:
            stroke(painter, QTransform(size, 0, 0, size, at.x(), at.y()).map(shape), *pen)


def _stone(painter: QPainter, dice: Random) -> None:
    """Flags that keep to the squares, so that they help to count them."""
    painter.fillRect(QRectF(0, 0, _PERIOD, _PERIOD), COLORS[STONE].darker(135))
    painter.setPen(Qt.PenStyle.NoPen)
    for x, y in product(range(_PERIOD), repeat=2):
        turned, course = dice.random() < 0.5, dice.uniform(0.4, 0.6)
        for top, bottom in pairwise((0, course, 1)):
            for left, right in pairwise((0, dice.uniform(0.35, 0.65), 1) if dice.random() < 0.6 else (0, 1)):
                a, b = (QPointF(*(end[::-1] if turned else end)) for end in ((left, top), (right, bottom)))
                flag = QRectF(a, b).translated(x, y).adjusted(0.014, 0.014, -0.014, -0.014)
                color = _shade(STONE, dice, 92, 106)
                painter.setBrush(color.lighter(109))
                painter.drawRoundedRect(flag, 0.05, 0.05)
                painter.setBrush(color)
                painter.drawRoundedRect(flag.adjusted(0.025, 0.025, 0, 0), 0.05, 0.05)
    _specks(painter, dice, STONE, 3, 0.05)


def _planks(painter: QPainter, dice: Random) -> None:
    painter.fillRect(QRectF(0, 0, _PERIOD, _PERIOD), COLORS[PLANKS].darker(170))
    for row in range(_PERIOD * 3):
        start = dice.uniform(0, 2)
        for left, right in pairwise(start + n for n in (0, dice.uniform(1.5, 2.5), 4, _PERIOD)):
            color, grain = _shade(PLANKS, dice, 88, 110), (dice.uniform(0.05, 0.13), dice.uniform(0.17, 0.26))
            painter.setPen(QPen(color.darker(112), 0.015))
            for x in (left, left - _PERIOD):
                board = QRectF(x, row / 3 + 0.012, right - left - 0.025, 1 / 3 - 0.024)
                painter.fillRect(board, color)
                for down in grain:
                    y = board.top() + down
                    painter.drawLine(QLineF(x + down * 2, y, board.right() - 0.6 + down * 2, y + 0.02))


def _earth(painter: QPainter, dice: Random) -> None:
    _specks(painter, dice, EARTH, 6, 0.06)
    _specks(painter, dice, EARTH, 1, 0.15)


def _grass(painter: QPainter, dice: Random) -> None:
    tuft = QPainterPath()
    for root, tip in ((0.08, QPointF(0.02, 0.07)), (0.12, QPointF(0.12, 0.02)), (0.16, QPointF(0.23, 0.08))):
        tuft.moveTo(root, 0.2)
        tuft.lineTo(tip)
    _specks(painter, dice, GRASS, 2, 0.06)
    _strokes(painter, dice, tuft, 3.5, lambda: (_shade(GRASS, dice, 78, 122), 0.026))
    flowers = [QRectF(at.x(), at.y(), 0.055, 0.055) for twins in _scattered(dice, 0.3) for at in twins]
    fill_ovals(painter, QColor(238, 228, 170), flowers)


def _water(painter: QPainter, dice: Random) -> None:
    ripple = QPainterPath(QPointF(0.03, 0.1))
    ripple.quadTo(0.18, 0.19, 0.33, 0.08)
    ripple.quadTo(0.48, 0.19, 0.63, 0.1)
    _strokes(painter, dice, ripple, 1.3, lambda: (_shade(WATER, dice, 108, 138), 0.028))


def _ice(painter: QPainter, dice: Random) -> None:
    crack = QPainterPath()
    crack.addPolygon([QPointF(0.05, 0.9), QPointF(0.35, 0.5), QPointF(0.6, 0.45), QPointF(0.9, 0.05)])
    crack.addPolygon([QPointF(0.35, 0.5), QPointF(0.3, 0.2)])
    _strokes(painter, dice, crack, 0.7, lambda: (_shade(ICE, dice, 86, 125), 0.022))


def _bush(painter: QPainter, dice: Random) -> None:
    turn = dice.random()
    ring = [(tau * (turn + n / 7), dice.uniform(0.22, 0.36), dice.uniform(0.19, 0.28)) for n in range(7)]
    clumps = [(QPointF(cos(angle), sin(angle)) * far, size) for angle, far, size in ring] + [(QPointF(), 0.3)]
    leaf = _shade(BUSHES, dice, 92, 112)
    for color, shift, share in (
        (QColor(20, 35, 15, 60), 0.07, 1.05),
        (leaf.darker(150), 0, 1.08),
        (leaf, -0.01, 0.95),
        (leaf.lighter(122), -0.05, 0.58),
        (leaf.lighter(142), -0.08, 0.24),
    ):
        middle, out = QPointF(shift, shift), QPointF(share, share)
        ovals = [QRectF(at + middle - out * size, at + middle + out * size) for at, size in clumps]
        fill_ovals(painter, color, ovals)


def _heap(painter: QPainter, dice: Random) -> None:
    for size in (0.05, 0.06, 0.06, 0.08, 0.09, 0.1, 0.13, 0.15, 0.18, 0.22):
        at, turn = QPointF(dice.uniform(-1, 1), dice.uniform(-1, 1)) * (0.55 - size), dice.random()
        angles = (tau * (turn + n / 5 + dice.uniform(0, 0.1)) for n in range(5))
        corners = [QPointF(cos(angle), sin(angle)) * size for angle in angles]
        rock, color = QPolygonF([at + corner for corner in corners]), _shade(RUBBLE, dice, 92, 122)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 70))
        painter.drawPolygon(rock.translated(0.035, 0.045))
        painter.setBrush(color)
        painter.setPen(QPen(color.darker(190), 0.02))
        painter.drawPolygon(rock)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(color.lighter(118))
        painter.drawPolygon([at + corner * 0.55 - QPointF(size, size) * 0.15 for corner in corners])


_PATTERNS = {STONE: _stone, PLANKS: _planks, EARTH: _earth, GRASS: _grass, WATER: _water, ICE: _ice}
_THINGS = {BUSHES: _bush, RUBBLE: _heap}


def _begun(image: QImage, cell: float) -> QPainter:
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.scale(cell, cell)
    return painter


def pattern(ground: str, scale: float) -> QBrush:
    """For a painter that counts in squares of `scale` pixels."""
    return _pattern(ground, min(_FINEST, round(scale)))


@lru_cache(maxsize=2 * len(_PATTERNS))  # the GM's view and the players'
def _pattern(ground: str, cell: int) -> QBrush:
    image = QImage(_PERIOD * cell, _PERIOD * cell, QImage.Format.Format_RGB32)
    image.fill(COLORS[ground])
    with _begun(image, cell) as painter:
        _PATTERNS[ground](painter, Random(ground))
    brush = QBrush(image)
    brush.setTransform(QTransform.fromScale(1 / cell, 1 / cell))
    return brush


@lru_cache(maxsize=2 * VARIANTS * len(_THINGS))
def thing(ground: str, variant: int, scale: float) -> QImage:
    """It covers a square and its sprawl."""
    side = round((1 + 2 * SPRAWL) * min(_FINEST, scale))
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with _begun(image, side / (1 + 2 * SPRAWL)) as painter:
        painter.translate(0.5 + SPRAWL, 0.5 + SPRAWL)
        _THINGS[ground](painter, Random(f"{ground}{variant}"))
    return image


@cache
def mottling() -> QBrush:
    """Wide patches of light and shade, which hide that the patterns repeat."""
    image, dice = QImage(_CLOUD, _CLOUD, QImage.Format.Format_ARGB32_Premultiplied), Random(1)
    for x, y in product(range(_CLOUD), repeat=2):
        tint = (
            (255, 244, 190, dice.randrange(24)) if dice.random() < 0.5 else (15, 25, 30, dice.randrange(32))
        )
        image.setPixelColor(x, y, QColor(*tint))
    brush = QBrush(image)
    brush.setTransform(QTransform.fromScale(_BLOT, _BLOT))
    return brush
