"""A widget that follows one creature."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from limiar.model.creature import Creature
from limiar.ui.desk import Desk


class Follower(QWidget):
    """A subclass fills `column` and writes `redraw`, which is put off while the panel is hidden."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        self._id: str | None = None
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(4)
        desk.changed.connect(self._follow)

    @property
    def creature(self) -> Creature | None:
        return self.desk.campaign.creatures.get(self._id or "")

    def show_creature(self, creature_id: str | None) -> None:
        self._id = creature_id
        self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        self.redraw()

    def redraw(self) -> None:
        raise NotImplementedError

    def _follow(self) -> None:
        if self.isVisible():
            self.redraw()
