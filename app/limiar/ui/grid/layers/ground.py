"""Terrain, told apart by pattern as well as by colour: difficult is hatched, slippery has ripples."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import ceil, floor
from typing import TypeAlias

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from limiar.model.fight import Square
from limiar.model.maps import Map, Terrain
from limiar.rules.field.drawing.floors import TERRAIN

# These lie over pictures, so they do not follow the theme.
_INK = {"difficult": QColor(226, 150, 60), "slippery": QColor(110, 200, 250)}
_SHADOW = QColor(0, 0, 0, 90)


Marks: TypeAlias = tuple[tuple[Terrain, frozenset[Square]], ...]


class Ground:
    """The terrain that needs a mark, or else that which is `evident` from the floor, as water is."""

    def __init__(self, shown: Map, *, evident: bool = False) -> None:
        self._squares: dict[Terrain, set[Square]] = {}
        rows = defaultdict(str, enumerate(row.lower() for row in shown.floor))
        marked: dict[Terrain, tuple[Square, ...]] = {"difficult": shown.difficult, "slippery": shown.slippery}
        for kind, squares in marked.items():
            telling = {ground for ground, terrain in TERRAIN.items() if terrain == kind}
            self._squares[kind] = {(x, y) for x, y in squares if (rows[y][x : x + 1] in telling) == evident}

    def marks(self, area: QRectF) -> Marks:
        columns = range(floor(area.left()), ceil(area.right()))
        rows = range(floor(area.top()), ceil(area.bottom()))

        def within(squares: set[Square]) -> frozenset[Square]:
            if len(squares) > len(columns) * len(rows):
                return frozenset(squares.intersection(product(columns, rows)))
            return frozenset((x, y) for x, y in squares if x in columns and y in rows)

        return tuple((kind, within(squares)) for kind, squares in self._squares.items() if squares)


def paint_marks(painter: QPainter, marks: Marks) -> None:
    for kind, squares in marks:
        paint_terrain(painter, kind, squares)


def paint_terrain(painter: QPainter, kind: Terrain, squares: Iterable[Square]) -> None:
    stamp = _stamp(kind, max(2, round(painter.deviceTransform().m11())))
    whole = QRectF(stamp.rect())
    for column, row in squares:
        painter.drawPixmap(QRectF(column, row, 1, 1), stamp, whole)


@lru_cache(maxsize=16)
def _stamp(kind: Terrain, side: int) -> QPixmap:
    wash = QColor(_INK[kind])
    wash.setAlpha(45)
    stamp = QPixmap(side, side)
    stamp.fill(wash)
    pattern = QPainterPath()
    if kind == "difficult":
        for line in (QLineF(n / 3 - 1.5, 1.5, n / 3 + 0.5, -0.5) for n in range(7)):
            pattern.moveTo(line.p1())
            pattern.lineTo(line.p2())
    else:
        for y in (1 / 6, 1 / 2, 5 / 6):
            pattern.moveTo(0, y)
            pattern.quadTo(0.25, y - 0.14, 0.5, y)
            pattern.quadTo(0.75, y + 0.14, 1, y)
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(side, side)
        for color, width in ((_SHADOW, 0.06), (_INK[kind], 0.028)):
            painter.strokePath(pattern, QPen(color, width, c=Qt.PenCapStyle.SquareCap))
    return stamp
