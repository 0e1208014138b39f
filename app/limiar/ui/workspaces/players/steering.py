"""Dragging, the wheel and the trackpad, on the players' window or on its miniature."""

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from limiar.ui.kit.wheel import Wheel
from limiar.ui.workspaces.players.stage import PlayersStage


class Steering(QWidget):
    stage: PlayersStage

    def __init__(self) -> None:
        super().__init__()
        self._held = QPoint()
        wheel = Wheel(self)
        wheel.panned.connect(self._pan)
        wheel.zoomed.connect(self._zoom)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pan(event.position().toPoint() - self._held)
        self._held = event.position().toPoint()

    def _pan(self, pixels: QPoint) -> None:
        self.stage.pan(QPointF(pixels) * (self.stage.window().width() / self.width()))

    def _zoom(self, levels: int) -> None:
        self.stage.zoom(levels)
