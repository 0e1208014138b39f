"""Fog and darkness, painted in tiles of screen pixels, so that panning and dragging only copy them."""

from itertools import product
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from limiar.model.campaign import Campaign
from limiar.model.maps import FOG_CELLS
from limiar.rules.field.light import is_gloomy
from limiar.ui.grid.layers.stencil import window_of

if TYPE_CHECKING:
    from limiar.ui.grid.layers.veils import Veil, Veils

_TILE = 128  # pixels
_MOST_TILES = 1000  # more than a 5K screen takes
_PHASES = 256  # to a pixel


class _Lens(NamedTuple):
    cell: float  # in pixels
    x: float  # the fraction of a pixel at which the map starts
    y: float
    for_players: bool


class FogLayer:
    def __init__(self) -> None:
        self._shown: Veils | None = None
        self._lens: _Lens | None = None
        self._tiles: dict[tuple[int, int], QImage | QColor] = {}

    def show(self, campaign: Campaign) -> bool:
        """Whether the fog or the light has changed, and needs painting again."""
        battle_map, shown = campaign.map, None
        if battle_map and (battle_map.fog != "none" or is_gloomy(campaign)):
            from limiar.ui.grid.layers.veils import Veils  # not at start-up, unless there is any

            shown = Veils(campaign, battle_map)
        if (shown and shown.looks) == (self._shown and self._shown.looks):
            return False
        self._shown = shown
        self._tiles.clear()
        return True

    def release(self) -> None:
        """Let go of all that was drawn."""
        self._shown = None
        self._tiles.clear()

    def paint_rough(self, painter: QPainter, rect: QRectF) -> None:
        """The GM's veil with square edges, which needs no tiles: for a zoom that is still changing."""
        if self._shown is None:
            return
        rect = rect & QRectF(0, 0, *self._shown.bounds)
        picture, beyond = self._shown.veil(False, _corners(rect, FOG_CELLS))
        known = QRectF(window_of(picture)).translated(-0.5, -0.5)
        known = QRectF(known.topLeft() / FOG_CELLS, known.size() / FOG_CELLS)
        right = QRectF(known.right(), 0, *self._shown.bounds)
        below = QRectF(0, known.bottom(), known.right(), self._shown.bounds[1])
        painter.save()
        painter.setClipRect(rect, Qt.ClipOperation.IntersectClip)
        painter.drawImage(known, picture)
        for rest in (right, below):
            painter.fillRect(rest, beyond)
        painter.restore()

    def paint(self, painter: QPainter, rect: QRectF, for_players: bool) -> None:
        """With a painter that counts in squares. The players' fog also covers all around the map."""
        if self._shown is None:
            return
        if not for_players:
            rect = rect.intersected(QRectF(0, 0, *self._shown.bounds))
        device = painter.deviceTransform()
        (left, x), (top, y) = (divmod(round(at * _PHASES), _PHASES) for at in (device.dx(), device.dy()))
        lens = _Lens(device.m11() / FOG_CELLS, x / _PHASES, y / _PHASES, for_players)
        if lens != self._lens or len(self._tiles) > _MOST_TILES:
            self._lens = lens
            self._tiles.clear()
        area = device.mapRect(rect).toAlignedRect().translated(-left, -top)
        painter.save()
        painter.setWorldTransform(device.inverted()[0], combine=True)
        painter.translate(left, top)
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform, False
        )
        # A tile is made whole, though only a part of it may be wanted now.
        tiled = QRectF(area.adjusted(-_TILE, -_TILE, _TILE, _TILE))
        veil = None
        for place in product(
            range(area.left() // _TILE, area.right() // _TILE + 1),
            range(area.top() // _TILE, area.bottom() // _TILE + 1),
        ):
            at = place[0] * _TILE, place[1] * _TILE
            if place not in self._tiles:
                veil = veil or self._shown.veil(for_players, _corners(tiled, 1 / lens.cell))
                self._tiles[place] = _tile(veil, QRect(*at, _TILE, _TILE), lens)
            tile = self._tiles[place]
            if isinstance(tile, QImage):
                painter.drawImage(*at, tile)
            elif tile.alpha():
                painter.fillRect(*at, _TILE, _TILE, tile)
        painter.restore()


def _corners(rect: QRectF, scale: float) -> QRect:
    """All that are blended into a rectangle, given how many there are to its unit."""
    return QRectF(rect.topLeft() * scale, rect.size() * scale).toAlignedRect().adjusted(-2, -2, 3, 3)


def _tile(veil: "Veil", frame: QRect, lens: _Lens) -> QImage | QColor:
    """A picture, or one shade all over."""
    picture, beyond = veil
    x, y = (frame.x() - lens.x) / lens.cell, (frame.y() - lens.y) / lens.cell
    count = ceil(_TILE / lens.cell) + 2
    corners = QRect(floor(x), floor(y), count, count).translated(-picture.offset())
    if not corners.intersects(picture.rect()):
        return beyond
    if picture.rect().contains(corners):
        part = picture.copy(corners)
        if bytes(bits := part.constBits()) == bytes(bits[:4]) * count**2:
            return part.pixelColor(0, 0)
    tile = QImage(_TILE, _TILE, QImage.Format.Format_ARGB32_Premultiplied)
    tile.fill(beyond)
    with QPainter(tile) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(lens.cell, lens.cell)
        painter.translate(-x - 0.5, -y - 0.5)
        painter.drawImage(picture.offset(), picture)
    return tile
