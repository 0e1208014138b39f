"""The fog, painted in tiles of screen pixels, so that panning and dragging only copy them."""

from functools import reduce
from itertools import product, zip_longest
from math import ceil, floor
from operator import and_, or_
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from limiar.geometry.fog import Mask, corners, union
from limiar.model.campaign import Campaign
from limiar.model.maps import FOG_CELLS

_TILE = 128  # pixels
_MOST_TILES = 1000  # more than a 5K screen takes
_PHASES = 256  # to a pixel


class _Shades(NamedTuple):
    unexplored: QColor
    remembered: QColor


_FOR_PLAYERS = _Shades(QColor(0, 0, 0), QColor(0, 0, 0, 140))
_FOR_THE_GM = _Shades(QColor(8, 10, 24, 110), QColor(8, 10, 24, 50))


class _Lens(NamedTuple):
    cell: float  # in pixels
    x: float  # the fraction of a pixel at which the map starts
    y: float
    for_players: bool


class _Band(NamedTuple):
    """A mask's columns within one row of tiles."""

    some: int  # set in any of its rows
    every: int  # set in all of them

    @classmethod
    def of(cls, mask: Mask, top: int, count: int) -> "_Band":
        rows = mask[max(0, top) : max(0, top + count)]
        return cls(reduce(or_, rows, 0), reduce(and_, rows) if len(rows) == count else 0)


def _shaded(known: Mask, lit: Mask, shades: _Shades) -> QImage:
    """A pixel a corner, as far as the first ones beyond the known ground."""
    known, width = (*known, 0), max(known, default=0).bit_length() + 1
    stride = (width + 31) // 32 * 4
    picture = QImage(width, len(known), QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        not_dim = [~a | b for a, b in zip_longest(known, lit, fillvalue=0)]
        for clear, shade in ((known, shades.unexplored), (not_dim, shades.remembered)):
            bits = b"".join((row & (1 << width) - 1).to_bytes(stride, "little") for row in clear)
            stencil = QImage(bits, width, len(known), stride, QImage.Format.Format_MonoLSB).copy()
            stencil.setColorTable([shade.rgba(), 0])
            painter.drawImage(0, 0, stencil.convertToFormat(picture.format()))
    return picture


class FogLayer:
    """Shades are blended between the cells' corners, and a corner is as dark as its darkest cell.

    So an edge fades within the lifted ground, and a covered cell is covered all over.
    """

    def __init__(self) -> None:
        self._shown: tuple[int, int, Mask, Mask] | None = None
        self._known: Mask = ()
        self._lit: Mask = ()
        self._pictures: dict[bool, QImage] = {}  # by whether it is the players'
        self._lens: _Lens | None = None
        self._tiles: dict[tuple[int, int], QImage | QColor | None] = {}
        self._bands: dict[int, tuple[_Band, _Band]] = {}  # known and lit, by their first row

    def show(self, campaign: Campaign) -> bool:
        """Whether the fog has changed, and needs painting again."""
        battle_map, shown = campaign.map, None
        if battle_map and battle_map.fog != "none":
            from limiar.rules.field.fog import in_view  # not at start-up, unless there is fog

            shown = (battle_map.columns, battle_map.rows, battle_map.explored, in_view(campaign))
        if shown == self._shown:
            return False
        self._shown = shown
        self.release()
        if shown:
            columns, rows, explored, lit = shown
            full = (1 << columns * FOG_CELLS) - 1  # the map may have shrunk since it was explored
            known = tuple(row & full for row in union((explored, lit))[: rows * FOG_CELLS])
            self._known, self._lit = corners(known), corners(tuple(map(and_, lit, known)))
        return True

    def release(self) -> None:
        """Let go of all that was drawn."""
        self._pictures.clear()
        self._tiles.clear()
        self._bands.clear()

    def paint_rough(self, painter: QPainter, rect: QRectF) -> None:
        """The GM's veil with square edges, which needs no tiles: for a zoom that is still changing."""
        if self._shown is None:
            return
        picture, (columns, rows) = self._picture(for_players=False), self._shown[:2]
        known = QRectF(QPointF(-0.5, -0.5) / FOG_CELLS, QSizeF(picture.size()) / FOG_CELLS)
        right = QRectF(known.right(), 0, columns, rows)
        below = QRectF(0, known.bottom(), known.right(), rows)
        painter.save()
        painter.setClipRect(rect & QRectF(0, 0, columns, rows), Qt.ClipOperation.IntersectClip)
        painter.drawImage(known, picture)
        for beyond in (right, below):
            painter.fillRect(beyond, _FOR_THE_GM.unexplored)
        painter.restore()

    def paint(self, painter: QPainter, rect: QRectF, for_players: bool) -> None:
        """With a painter that counts in squares. The players' fog also covers all around the map."""
        if self._shown is None:
            return
        if not for_players:
            rect = rect.intersected(QRectF(0, 0, *self._shown[:2]))
        device = painter.deviceTransform()
        (left, x), (top, y) = (divmod(round(at * _PHASES), _PHASES) for at in (device.dx(), device.dy()))
        lens = _Lens(device.m11() / FOG_CELLS, x / _PHASES, y / _PHASES, for_players)
        if lens != self._lens or len(self._tiles) > _MOST_TILES:
            self._lens = lens
            self._tiles.clear()
            self._bands.clear()
        area = device.mapRect(rect).toAlignedRect().translated(-left, -top)
        painter.save()
        painter.setWorldTransform(device.inverted()[0], combine=True)
        painter.translate(left, top)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, False
        )
        for place in product(
            range(area.left() // _TILE, area.right() // _TILE + 1),
            range(area.top() // _TILE, area.bottom() // _TILE + 1),
        ):
            frame = QRect(place[0] * _TILE, place[1] * _TILE, _TILE, _TILE)
            if place not in self._tiles:
                self._tiles[place] = self._tile(frame, lens)
            tile, part = self._tiles[place], frame.intersected(area)
            if isinstance(tile, QImage):
                painter.drawImage(part.topLeft(), tile, part.translated(-frame.topLeft()))
            elif tile is not None:
                painter.fillRect(part, tile)
        painter.restore()

    def _tile(self, frame: QRect, lens: _Lens) -> QImage | QColor | None:
        """A picture, or one shade all over, or nothing at all."""
        shades = _FOR_PLAYERS if lens.for_players else _FOR_THE_GM
        x, y = (frame.x() - lens.x) / lens.cell, (frame.y() - lens.y) / lens.cell
        count = ceil(_TILE / lens.cell) + 2
        if (top := floor(y)) not in self._bands:
            self._bands[top] = _Band.of(self._known, top, count), _Band.of(self._lit, top, count)
        known, lit = self._bands[top]
        # Column 0 is never known, so it stands for all that lies left of the map.
        span = (1 << max(1, floor(x) + count)) - (1 << max(0, floor(x)))
        if not known.some & span:
            return shades.unexplored
        if lit.every & span == span:
            return None
        if known.every & span == span and not lit.some & span:
            return shades.remembered
        tile = QImage(_TILE, _TILE, QImage.Format.Format_ARGB32_Premultiplied)
        tile.fill(shades.unexplored)
        with QPainter(tile) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(lens.cell, lens.cell)
            painter.translate(-x - 0.5, -y - 0.5)
            painter.drawImage(0, 0, self._picture(lens.for_players))
        return tile

    def _picture(self, for_players: bool) -> QImage:
        if for_players not in self._pictures:
            shades = _FOR_PLAYERS if for_players else _FOR_THE_GM
            self._pictures[for_players] = _shaded(self._known, self._lit, shades)
        return self._pictures[for_players]
