"""What lies under the tokens: a map's picture and its terrain."""

from functools import lru_cache
from math import floor

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from limiar.model.maps import Map, Picture
from limiar.ui.kit.theme import colors
from limiar.ui.maps.gallery import gallery
from limiar.ui.maps.ground import Ground
from limiar.ui.maps.pyramid import Pyramid

_TILE = 256  # device pixels
_TILES_KEPT = 200  # a 4K screen takes 160
_SETTLE_MS = 120


class Backdrop(QObject):
    """One for each view. It paints nothing outside the map.

    Smooth tiles are kept at the view's scale, so a pan only copies them. A zoom is rough until it settles.
    """

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._look: _Look | None = None
        self._tile = lru_cache(_TILES_KEPT)(_tile)
        self._scale: float | None = None
        self._zooming = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._zooming.timeout.connect(self.changed)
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
        ratio = painter.device().devicePixelRatioF()
        scale = painter.worldTransform().m11() * ratio
        if self._scale not in (None, scale):
            self._zooming.start()
        self._scale = scale
        painter.save()
        if self._zooming.isActive():
            painter.setRenderHints(
                QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing, False
            )
            self._look.paint(painter, area, scale)
        else:
            self._paint_tiles(painter, area, scale, ratio)
        painter.restore()

    def _paint_tiles(self, painter: QPainter, area: QRectF, scale: float, ratio: float) -> None:
        world, side = painter.worldTransform(), _TILE / scale
        painter.setWorldTransform(QTransform.fromTranslate(round(world.dx()), round(world.dy())))
        for row in range(floor(area.top() / side), floor(area.bottom() / side) + 1):
            for column in range(floor(area.left() / side), floor(area.right() / side) + 1):
                tile = self._tile(self._look, scale, ratio, column, row, colors().board.rgb())
                painter.drawPixmap(QPointF(column, row) * (_TILE / ratio), tile)

    def _take_picture(self, file: str, pyramid: Pyramid | None) -> None:
        look = self._look
        if look and look.map.picture and look.map.picture.file == file and pyramid is not look.pyramid:
            self._restyle(_Look(look.map, pyramid))

    def _restyle(self, look: "_Look | None") -> None:
        self._look, self._scale = look, None
        self._tile.cache_clear()
        self.changed.emit()


class _Look:
    def __init__(self, shown: Map, pyramid: Pyramid | None) -> None:
        self.map, self.pyramid, self.ground = shown, pyramid, Ground(shown)

    def paint(self, painter: QPainter, area: QRectF, scale: float) -> None:
        painter.setClipRect(QRectF(0, 0, self.map.columns, self.map.rows), Qt.ClipOperation.IntersectClip)
        if self.pyramid and self.map.picture:
            whole = picture_area(self.map.picture, self.pyramid)
            self.pyramid.paint(painter, whole, whole.width() * scale)
        self.ground.paint(painter, area)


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
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        look.paint(painter, area, scale)
    tile.setDevicePixelRatio(ratio)
    return tile
