"""The map's layers, all under the tokens so that no fog dims them. A fight with no map never loads these."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.ui.grid.layers.backdrop import Backdrop
from limiar.ui.grid.layers.fog import FogLayer
from limiar.ui.grid.layers.lamps import paint_lights
from limiar.ui.grid.layers.overlay import paint_grid
from limiar.ui.grid.layers.walls import paint_structure
from limiar.ui.kit.theme.theme import colors


class Scenery:
    def __init__(self, viewport: QWidget) -> None:
        self._viewport = viewport
        self.map: Map | None = None
        self._backdrop, self._fog = Backdrop(viewport), FogLayer()
        self._backdrop.changed.connect(viewport.update)
        viewport.destroyed.connect(self._fog.release)

    def show(self, campaign: Campaign) -> None:
        before, self.map = self.map, campaign.map
        self._backdrop.show(self.map)
        if self._fog.show(campaign) or self.map is not before:
            self._viewport.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        if self.map is None:
            return
        whole = QRectF(0, 0, self.map.columns, self.map.rows)
        if not whole.contains(rect):
            painter.fillRect(rect, colors().background)
        painter.fillRect(rect & whole, colors().board)
        self._backdrop.paint(painter, rect)
        paint_grid(painter, rect & whole, on_picture=bool(self.map.picture or self.map.floor))
        paint_structure(painter, self.map, rect)
        paint_lights(painter, self.map.lights, rect)
        if self._backdrop.zooming:
            self._fog.paint_rough(painter, rect)
        else:
            self._fog.paint(painter, rect, for_players=False)
