"""A whole map at a glance, for the GM alone."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from limiar.model.maps import Map
from limiar.text.language import translate
from limiar.ui.grid.layers.backdrop import Backdrop
from limiar.ui.grid.layers.overlay import paint_grid
from limiar.ui.grid.layers.walls import paint_structure
from limiar.ui.kit.theme.painters import paint_hint
from limiar.ui.kit.theme.theme import colors


class MapPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.map: Map | None = None
        self._backdrop = Backdrop(self)
        self._backdrop.changed.connect(self.update)
        self.setFixedSize(460, 340)
        self.setAccessibleName(translate("Maps", "Preview of the map"))

    def show_map(self, shown: Map | None) -> None:
        self.map = shown
        self._backdrop.show(shown)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colors().background)
            if self.map is None:
                text = translate(
                    "Maps",
                    "An endless grid with no walls.\n\n"
                    "Drop a picture or a Universal VTT file on the window to play on a map.",
                )
                paint_hint(painter, self.rect().adjusted(60, 0, -60, 0), text)
            else:
                self._paint_map(painter, self.map)

    def _paint_map(self, painter: QPainter, shown: Map) -> None:
        columns, rows = shown.columns, shown.rows
        area, cell = QRectF(0, 0, columns, rows), min(self.width() / columns, self.height() / rows)
        painter.translate((self.width() - cell * columns) / 2, (self.height() - cell * rows) / 2)
        painter.scale(cell, cell)
        painter.fillRect(area, colors().board)
        paint_grid(painter, area)
        self._backdrop.paint(painter, area)
        paint_structure(painter, shown, area)
