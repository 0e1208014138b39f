"""What lies under the tokens: a map's picture, its floor and its terrain."""

from functools import lru_cache
from itertools import product
from math import floor
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QTransform

from limiar.model.maps import Map, Picture
from limiar.rules.caching import Cache
from limiar.ui.desk.pictures import gallery
from limiar.ui.desk.pyramid import Pyramid
from limiar.ui.grid.layers.floor.painting import paint_floor, patch_of, sketch_floor
from limiar.ui.grid.layers.floor.shapes import Patch
from limiar.ui.grid.layers.ground import Ground, Marks, paint_marks
from limiar.ui.kit.theme.theme import colors

_TILE = 256  # device pixels
_TILES_KEPT = 200  # a 4K screen takes 160
_SETTLE_MS = 120
_SLICE_SECONDS = 0.004


class Backdrop(QObject):
    """One for each view. It paints nothing outside the map.

    Smooth tiles are kept at the view's scale, so a pan only copies them. A zoom is rough until it has
    stopped and its tiles are made, which is done a few milliseconds at a time. An edit makes only the
    tiles that it changes.
    """

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._look: _Look | None = None
        self._made = lru_cache(_TILES_KEPT)(_tile)  # by what they show
        self._placed = Cache[QPixmap](_TILES_KEPT)  # the same, by where they lie, which is quicker to ask
        self._sharp: list[tuple[QRectF, QPixmap]] = []  # from before the zoom, which stretches them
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
            self._wanted = [(scale, ratio, *place) for place in product(columns, rows)]
            self._settling.start(_SETTLE_MS)
        self._scale = scale
        painter.save()
        if self.zooming:
            painter.setRenderHints(
                QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing, False
            )
            self._paint_rough(painter, self._look, area, scale)
        else:
            world = painter.worldTransform()
            painter.setWorldTransform(QTransform.fromTranslate(round(world.dx()), round(world.dy())))
            for column, row in product(columns, rows):
                tile = self._tile(self._look, scale, ratio, column, row)
                painter.drawPixmap(QPointF(column, row) * (_TILE / ratio), tile)
            if self._look.map.floor and len(columns) * len(rows) >= len(self._sharp) / 2:
                self._sharp = [
                    (_area(scale, *place), self._tile(self._look, scale, ratio, *place))
                    for place in product(columns, rows)
                ]
        painter.restore()

    def _paint_rough(self, painter: QPainter, look: "_Look", area: QRectF, scale: float) -> None:
        content = look.content(area)
        painter.setClipRect(content.bounds, Qt.ClipOperation.IntersectClip)
        content.paint_picture(painter, scale)
        if content.floor:
            sketch_floor(painter, content.floor)
        paint_marks(painter, content.marks)
        for place, tile in self._sharp:
            painter.drawPixmap(place, tile, QRectF(tile.rect()))

    def _tile(self, look: "_Look", scale: float, ratio: float, column: int, row: int) -> QPixmap:
        key = colors().board.rgb(), scale, ratio, column, row
        if key not in self._placed:
            self._placed.keep(key, self._made(look.content(_area(scale, column, row)), *key))
        return self._placed[key]

    def _settle(self) -> None:
        deadline = perf_counter() + _SLICE_SECONDS
        while self._look and self._wanted and perf_counter() < deadline:
            self._tile(self._look, *self._wanted.pop())
        if self._wanted:
            self._settling.start(0)
        else:
            self.zooming, self._sharp = False, []
            self.changed.emit()

    def _take_picture(self, file: str, pyramid: Pyramid | None) -> None:
        look = self._look
        if look and look.map.picture and look.map.picture.file == file and pyramid is not look.pyramid:
            self._restyle(_Look(look.map, pyramid))

    def _restyle(self, look: "_Look | None") -> None:
        self._take(look)
        self.changed.emit()

    def _take(self, look: "_Look | None") -> None:
        if not (look and self._look and look.pyramid is self._look.pyramid):
            self._made.cache_clear()
        self._look, self._scale, self._wanted, self.zooming, self._sharp = look, None, [], False, []
        self._placed.clear()


class _Content(NamedTuple):
    """All that a part of a map shows."""

    size: tuple[int, int]
    picture: Picture | None
    pyramid: Pyramid | None
    floor: Patch | None
    marks: Marks

    @property
    def bounds(self) -> QRectF:
        return QRectF(0, 0, *self.size)

    def paint_picture(self, painter: QPainter, scale: float) -> None:
        if self.pyramid and self.picture:
            whole = picture_area(self.picture, self.pyramid)
            self.pyramid.paint(painter, whole, whole.width() * scale)


class _Look:
    def __init__(self, shown: Map, pyramid: Pyramid | None) -> None:
        self.map, self.pyramid, self._ground = shown, pyramid, Ground(shown)

    def content(self, area: QRectF) -> _Content:
        shown = self.map
        patch = patch_of(shown, area) if shown.floor else None
        marks = tuple(mark for mark in self._ground.marks(area) if mark[1])
        return _Content((shown.columns, shown.rows), shown.picture, self.pyramid, patch, marks)


def picture_area(picture: Picture, pyramid: Pyramid) -> QRectF:
    """Where the picture lies, in squares."""
    pixels = QRectF(-picture.left, -picture.top, pyramid.width, pyramid.height)
    return QTransform.fromScale(1 / picture.square, 1 / picture.square).mapRect(pixels)


def _appearance(shown: Map | None) -> object:
    return shown and (shown.picture, shown.columns, shown.rows, shown.floor, shown.difficult, shown.slippery)


def _area(scale: float, column: int, row: int) -> QRectF:
    side = _TILE / scale
    return QRectF(column * side, row * side, side, side)


def _tile(content: _Content, board: int, scale: float, ratio: float, column: int, row: int) -> QPixmap:
    area = _area(scale, column, row)

    def begun(image: QPixmap, color: QColor) -> QPainter:
        image.fill(color)
        painter = QPainter(image)
        painter.scale(scale, scale)
        painter.translate(-area.topLeft())
        painter.setClipRect(content.bounds)
        return painter

    tile, clear = QPixmap(_TILE, _TILE), QColor(Qt.GlobalColor.transparent)
    # An opaque tile is quicker to copy. With no picture or floor, the board shows through.
    opaque = (content.pyramid or content.floor) and content.bounds.contains(area)
    with begun(tile, QColor(board) if opaque else clear) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        content.paint_picture(painter, scale)
        if content.floor:
            layer = QPixmap(_TILE, _TILE)
            with begun(layer, clear) as on_layer:
                paint_floor(on_layer, content.floor, scale)
            painter.drawPixmap(area, layer, QRectF(layer.rect()))
        paint_marks(painter, content.marks)
    tile.setDevicePixelRatio(ratio)
    return tile
