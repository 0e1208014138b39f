"""A widget that follows one creature."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from limiar.model.creature import Creature
from limiar.ui.desk import Desk
from limiar.ui.kit.follower import Follower


class CreatureFollower(Follower):
    """A subclass fills `column` and writes `refresh`."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self._id: str | None = None
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(4)

    @property
    def creature(self) -> Creature | None:
        return self.desk.campaign.creatures.get(self._id or "")

    def show_creature(self, creature_id: str | None) -> None:
        self._id = creature_id
        self._follow()
