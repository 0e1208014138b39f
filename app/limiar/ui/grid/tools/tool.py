"""What the left mouse button does on the grid, one tool at a time."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera

PANEL_WIDTH = 535  # A panel is wide and low, so that a map still fits under it.


class Tool(QObject):
    """Points are in squares. The grid keeps panning and zooming to itself, and repaints after each call."""

    changed = Signal()  # asks for a repaint at any other moment
    finished = Signal()  # hands back to the select tool
    wanted = Signal()  # asks to become the active tool

    edits_map = False  # Then a fitted map makes way for its panel.

    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(camera)
        self.desk, self.camera = desk, camera

    def keep_in_view(self, point: QPointF) -> None:
        """For a point that the arrow keys move."""
        if self.camera:
            self.camera.ensureVisible(QRectF(point, point), self.camera.cell, self.camera.cell)

    def options(self, parent: QWidget) -> QWidget | None:
        """Built once, and shown beside the strip while the tool is active."""
        return None

    def activate(self) -> None:
        """It became the active tool."""

    def cancel(self) -> bool:
        """Drop what is half done, on Esc or on leaving the tool. Returns whether there was any."""
        return False

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        """The left button went down."""

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        """The pointer moved, with the button down or not."""

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        """The left button came up."""

    def key(self, event: QKeyEvent) -> bool:
        """Whether it took the key, which then reaches neither the grid nor the window's shortcuts."""
        return False

    def paint(self, painter: QPainter) -> None:
        """Draw over the tokens and the fog, in squares."""
