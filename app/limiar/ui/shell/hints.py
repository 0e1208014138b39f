"""Three hints for the first minute, one at a time. Each goes for good once followed or dismissed."""

from typing import Literal, TypeAlias, get_args

from PySide6.QtCore import QObject, Signal

from limiar.model.campaign import Campaign
from limiar.model.commands import AddEffect, Bestow, PassEffects
from limiar.model.events import Attacked
from limiar.table import Table
from limiar.ui.desk.preferences import Preferences

Hint: TypeAlias = Literal["attack", "condition", "print"]


def _can_follow(hint: Hint, campaign: Campaign) -> bool:
    fighters = [campaign.creatures[who] for who in campaign.fight.combatants]
    if hint == "attack":
        return len({one.side for one in fighters if not one.dead}) > 1
    return bool(fighters if hint == "condition" else campaign.creatures)


class Hints(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences

    @property
    def left(self) -> list[Hint]:
        return [one for one in get_args(Hint) if one not in self._preferences.settings.hints_followed]

    def due(self, campaign: Campaign) -> Hint | None:
        return next((hint for hint in self.left if _can_follow(hint, campaign)), None)

    def watch(self, table: Table) -> None:
        """A hint counts as followed even before it is shown."""
        if any(isinstance(event, Attacked) for event in table.latest):
            self.done("attack")
        if isinstance(table.undoes, AddEffect | Bestow | PassEffects):
            self.done("condition")

    def done(self, hint: Hint) -> None:
        if hint in self.left:
            self._keep(self._preferences.settings.hints_followed | {hint})

    def start_again(self) -> None:
        self._keep(frozenset())

    def _keep(self, followed: frozenset[str]) -> None:
        self._preferences.keep(self._preferences.settings.but(hints_followed=followed))
        self.changed.emit()
