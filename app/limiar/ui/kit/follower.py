"""A widget that follows the desk only while it is on screen."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from limiar.ui.desk.desk import Desk


class Follower(QWidget):
    """A subclass writes `refresh`, which is called on showing and at each change from then on."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        desk.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()
