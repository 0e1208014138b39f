"""What lies under the tokens: a map's picture and its terrain."""

from functools import lru_cache
from math import floor

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from limiar.model.maps import Map, Picture
from limiar.ui.kit.theme import colors
from limiar.ui.maps.gallery import gallery
from limiar.ui.maps.ground import Ground
from limiar.ui.maps.pyramid import Pyramid

_TILE = 256  # device pixels
_TILES_KEPT = 200  # a 4K screen takes 160


class Backdrop(QObject):
    """Paints nothing outside the map. Tiles are kept at the screen's scale, so a pan only copies them."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._look: _Look | None = None
        self._tile = lru_cache(_TILES_KEPT)(_tile)
        gallery().arrived.connect(self._take_picture)

    def show(self, shown: Map | None) -> None:
        if _appearance(shown) != _appearance(self._look.map if self._look else None):
            pyramid = gallery().pyramid(shown.picture.file) if shown and shown.picture else None
            self._restyle(_Look(shown, pyramid) if shown else None)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """`painter` and `rect` are in squares."""
        if self._look is None:
            return
        area = QRectF(rect).intersected(QRectF(0, 0, self._look.map.columns, self._look.map.rows))
        if area.isEmpty():
            return
        world, ratio = painter.worldTransform(), painter.device().devicePixelRatioF()
        scale = world.m11() * ratio
        side = _TILE / scale
        painter.save()
        painter.setWorldTransform(QTransform.fromTranslate(round(world.dx()), round(world.dy())))
        for row in range(floor(area.top() / side), floor(area.bottom() / side) + 1):
            for column in range(floor(area.left() / side), floor(area.right() / side) + 1):
                tile = self._tile(self._look, scale, ratio, column, row, colors().board.rgb())
                painter.drawPixmap(QPointF(column, row) * (_TILE / ratio), tile)
        painter.restore()

    def _take_picture(self, file: str, pyramid: Pyramid | None) -> None:
        look = self._look
        if look and look.map.picture and look.map.picture.file == file and pyramid is not look.pyramid:
            self._restyle(_Look(look.map, pyramid))

    def _restyle(self, look: "_Look | None") -> None:
        self._look = look
        self._tile.cache_clear()
        self.changed.emit()


class _Look:
    def __init__(self, shown: Map, pyramid: Pyramid | None) -> None:
        self.map, self.pyramid, self.ground = shown, pyramid, Ground(shown)


def picture_area(picture: Picture, pyramid: Pyramid) -> QRectF:
    """Where the picture lies, in squares."""
    pixels = QRectF(-picture.left, -picture.top, pyramid.width, pyramid.height)
    return QTransform.fromScale(1 / picture.square, 1 / picture.square).mapRect(pixels)


def _appearance(shown: Map | None) -> object:
    return shown and (shown.picture, shown.columns, shown.rows, shown.difficult, shown.slippery)


def _tile(look: _Look, scale: float, ratio: float, column: int, row: int, board: int) -> QPixmap:
    side, bounds = _TILE / scale, QRectF(0, 0, look.map.columns, look.map.rows)
    area = QRectF(column * side, row * side, side, side)
    tile = QPixmap(_TILE, _TILE)
    # An opaque tile is quicker to copy. With no picture, the board shows through.
    tile.fill(QColor(board) if look.pyramid and bounds.contains(area) else Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        painter.setClipRect(bounds)
        if look.pyramid and look.map.picture:
            whole = picture_area(look.map.picture, look.pyramid)
            look.pyramid.paint(painter, whole, whole.width() * scale)
        look.ground.paint(painter, area)
    tile.setDevicePixelRatio(ratio)
    return tile
