"""The map's layers under and over the tokens. A fight with no map never loads them."""

from PySide6.QtCore import QObject, QRectF, QTimer
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.ui.fog.layer import FogLayer
from limiar.ui.grid.camera import paint_lines
from limiar.ui.kit.theme import colors
from limiar.ui.maps.backdrop import Backdrop
from limiar.ui.maps.overlay import paint_structure

_LINE_ON_A_PICTURE = QColor(0, 0, 0, 56)
_SKETCH_PIXELS = 1600  # along the map's longer side
_SETTLE_MS = 120


class Scenery(QObject):
    """Picture and fog are costly to draw at a new zoom, so a spinning wheel stretches one sketch of both."""

    def __init__(self, viewport: QWidget) -> None:
        super().__init__(viewport)
        self._viewport = viewport
        self.map: Map | None = None
        self._backdrop, self._fog = Backdrop(self), FogLayer()
        self._backdrop.changed.connect(self._spoil)
        self._sketch: QPixmap | None = None
        self._hurried = False
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._settle)

    def show(self, campaign: Campaign) -> None:
        before, self.map = self.map, campaign.map
        self._backdrop.show(self.map)
        if self._fog.show(campaign) or self.map is not before:
            self._spoil()

    def note_zoom(self) -> None:
        self._hurried = self._settling.isActive()
        self._settling.start()

    def _settle(self) -> None:
        if self._hurried:
            self._hurried = False
            self._viewport.update()

    def _spoil(self) -> None:
        self._sketch = None
        self._viewport.update()

    def _sketched(self, whole: QRectF) -> QPixmap:
        if self._sketch is None:
            cell = _SKETCH_PIXELS // max(whole.width(), whole.height())
            self._sketch = QPixmap((whole.size() * cell).toSize())
            self._sketch.fill(colors().board)
            with QPainter(self._sketch) as painter:
                painter.scale(cell, cell)
                self._backdrop.paint(painter, whole)
                self._fog.paint(painter, whole, for_players=False)
        return self._sketch

    def paint_under(self, painter: QPainter, rect: QRectF) -> None:
        if self.map is None:
            return
        theme, whole = colors(), QRectF(0, 0, self.map.columns, self.map.rows)
        ground = rect.intersected(whole)
        if not whole.contains(rect):
            painter.fillRect(rect, theme.background)
        if self._hurried:
            sketch = self._sketched(whole)
            painter.drawPixmap(whole, sketch, QRectF(sketch.rect()))
        else:
            painter.fillRect(ground, theme.board)
            self._backdrop.paint(painter, rect)
        paint_lines(painter, ground, _LINE_ON_A_PICTURE if self.map.picture else theme.board_line)
        paint_structure(painter, self.map, rect)

    def paint_over(self, painter: QPainter, rect: QRectF) -> None:
        if not self._hurried:
            self._fog.paint(painter, rect, for_players=False)
