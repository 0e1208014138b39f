"""The encounter being prepared, through which every part of the workspace reads and edits it."""

from PySide6.QtCore import QObject, Signal

from limiar.model.commands import SaveEncounter
from limiar.model.encounters import Encounter
from limiar.ui.desk.desk import Desk

_REMEMBERED = "encounter"  # on the desk, which outlasts a change of language


class Draft(QObject):
    leaving = Signal()  # the last chance to save what is half typed
    switched = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.id: str = desk.property(_REMEMBERED) or ""  # empty when there is no encounter

    @property
    def encounter(self) -> Encounter | None:
        return self.desk.campaign.encounters.get(self.id)

    def switch(self, encounter_id: str) -> None:
        if encounter_id != self.id:
            self.leaving.emit()
            self.id = encounter_id
            self.desk.setProperty(_REMEMBERED, encounter_id)
            self.switched.emit()

    def save(self, encounter: Encounter) -> None:
        if self.encounter not in (None, encounter):
            self.desk.submit(SaveEncounter(id=self.id, encounter=encounter))

    def add(self, encounter: Encounter) -> None:
        if self.desk.submit(SaveEncounter(encounter=encounter)):
            self.switch(list(self.desk.campaign.encounters)[-1])
