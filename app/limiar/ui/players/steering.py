"""Dragging and the wheel, on the players' window or on its miniature."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from limiar.ui.players.stage import PlayersStage

_NOTCH = 120  # of a mouse wheel


class Steering(QWidget):
    stage: PlayersStage
    _held = QPointF()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.stage.pan((event.position() - self._held) * (self.stage.window().width() / self.width()))
        self._held = event.position()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.angleDelta().y():
            self.stage.zoom(event.angleDelta().y() / _NOTCH)
