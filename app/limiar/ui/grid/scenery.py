"""The map's layers under and over the tokens. A fight with no map never loads them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.ui.fog.layer import FogLayer
from limiar.ui.grid.camera import paint_lines
from limiar.ui.kit.theme import colors
from limiar.ui.maps.backdrop import Backdrop
from limiar.ui.maps.overlay import paint_structure

_LINE_ON_A_PICTURE = QColor(0, 0, 0, 56)


class Scenery:
    def __init__(self, viewport: QWidget) -> None:
        self.map: Map | None = None
        self._backdrop, self._fog = Backdrop(viewport), FogLayer()
        self._backdrop.changed.connect(viewport.update)

    def show(self, campaign: Campaign) -> bool:
        """Whether it needs painting again."""
        before, self.map = self.map, campaign.map
        self._backdrop.show(self.map)
        return self._fog.show(campaign) or self.map is not before

    def paint_under(self, painter: QPainter, rect: QRectF) -> None:
        if self.map is None:
            return
        theme, ground = colors(), rect.intersected(QRectF(0, 0, self.map.columns, self.map.rows))
        pictured = self.map.picture is not None
        if ground != rect:
            painter.fillRect(rect, theme.background)
        painter.fillRect(ground, theme.board)
        self._backdrop.paint(painter, rect)
        paint_lines(painter, ground, _LINE_ON_A_PICTURE if pictured else theme.board_line)
        paint_structure(painter, self.map, rect)

    def paint_over(self, painter: QPainter, rect: QRectF) -> None:
        self._fog.paint(painter, rect, for_players=False)
