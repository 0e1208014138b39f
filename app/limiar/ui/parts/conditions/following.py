"""A widget that follows one creature."""

from PySide6.QtWidgets import QWidget

from limiar.model.creature import Creature
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.layouts import vbox


class CreatureFollower(Follower):
    """A subclass fills `column` and writes `refresh`."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self._id: str | None = None
        self.column = vbox(on=self, spacing=4)

    @property
    def creature(self) -> Creature | None:
        return self.desk.campaign.creatures.get(self._id or "")

    def show_creature(self, creature_id: str | None) -> None:
        self._id = creature_id
        self._follow()
