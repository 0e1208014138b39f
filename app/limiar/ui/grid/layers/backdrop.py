"""What lies under the tokens: a map's picture and its terrain."""

from functools import lru_cache
from itertools import product
from math import floor
from time import perf_counter

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from limiar.model.maps import Map, Picture
from limiar.ui.desk.pictures import gallery
from limiar.ui.desk.pyramid import Pyramid
from limiar.ui.grid.layers.ground import Ground
from limiar.ui.kit.theme.theme import colors

_TILE = 256  # device pixels
_TILES_KEPT = 200  # a 4K screen takes 160
_SETTLE_MS = 120
_SLICE_SECONDS = 0.004


class Backdrop(QObject):
    """One for each view. It paints nothing outside the map.

    Smooth tiles are kept at the view's scale, so a pan only copies them. A zoom is rough until it has
    stopped and its tiles are made, which is done a few milliseconds at a time.
    """

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._look: _Look | None = None
        self._tile = lru_cache(_TILES_KEPT)(_tile)
        self._scale: float | None = None
        self._wanted: list[tuple[float, float, int, int]] = []  # the tiles that the zoom waits for
        self.zooming = False
        self._settling = QTimer(self, singleShot=True)
        self._settling.timeout.connect(self._settle)
        # The Python side of a closed view may linger, and must not keep the picture in memory.
        self.destroyed.connect(lambda: self._take(None))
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
        side = _TILE / scale
        columns = range(floor(area.left() / side), floor(area.right() / side) + 1)
        rows = range(floor(area.top() / side), floor(area.bottom() / side) + 1)
        if self._scale not in (None, scale):
            self.zooming = True
            self._tile.cache_clear()
            self._wanted = [(scale, ratio, *place) for place in product(columns, rows)]
            self._settling.start(_SETTLE_MS)
        self._scale = scale
        painter.save()
        if self.zooming:
            painter.setRenderHints(
                QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing, False
            )
            self._look.paint(painter, area, scale)
        else:
            world = painter.worldTransform()
            painter.setWorldTransform(QTransform.fromTranslate(round(world.dx()), round(world.dy())))
            for column, row in product(columns, rows):
                tile = self._tile(self._look, colors().board.rgb(), scale, ratio, column, row)
                painter.drawPixmap(QPointF(column, row) * (_TILE / ratio), tile)
        painter.restore()

    def _settle(self) -> None:
        deadline = perf_counter() + _SLICE_SECONDS
        while self._wanted and perf_counter() < deadline:
            self._tile(self._look, colors().board.rgb(), *self._wanted.pop())
        if self._wanted:
            self._settling.start(0)
        else:
            self.zooming = False
            self.changed.emit()

    def _take_picture(self, file: str, pyramid: Pyramid | None) -> None:
        look = self._look
        if look and look.map.picture and look.map.picture.file == file and pyramid is not look.pyramid:
            self._restyle(_Look(look.map, pyramid))

    def _restyle(self, look: "_Look | None") -> None:
        self._take(look)
        self.changed.emit()

    def _take(self, look: "_Look | None") -> None:
        self._look, self._scale, self._wanted, self.zooming = look, None, [], False
        self._tile.cache_clear()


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


def _tile(look: _Look, board: int, scale: float, ratio: float, column: int, row: int) -> QPixmap:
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
