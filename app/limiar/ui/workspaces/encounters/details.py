"""An encounter's creatures and notes."""

from PySide6.QtWidgets import QFrame

from limiar.model.commands import SaveEncounter
from limiar.model.encounters import Band, Encounter
from limiar.model.sheet import Sheet
from limiar.rules.campaign.preparation import with_band
from limiar.text.language import say, translate
from limiar.text.names import part_name
from limiar.ui.kit.buttons import tool_button
from limiar.ui.kit.forms.prose import Prose
from limiar.ui.kit.labels import divider, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import set_role
from limiar.ui.parts.library.picker import CreaturePicker
from limiar.ui.workspaces.encounters.bands import BandTable
from limiar.ui.workspaces.encounters.draft import Draft
from limiar.ui.workspaces.encounters.wording import uncounted_text, worth_text

_WIDTH, _NOTES_LINES = 420, 6


class Details(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.picker, self.table = CreaturePicker(draft.desk), BandTable()
        self.notes = Prose(draft.desk, part_name("notes"), _NOTES_LINES, self._noting)
        self.notes.box.setPlaceholderText(translate("Encounters", "Tactics, treasure, what the party sees…"))
        self.worth = label(role="accent")
        self.hint = label(translate("Encounters", "No creatures yet. Type “6 goblin” below."), "muted", True)
        self.uncounted = label(role="accent", wrap=True)
        self.remove = tool_button("trash", translate("Encounters", "Remove from the encounter"))
        top = hbox((label(translate("Encounters", "Creatures"), "heading"), 1), self.worth, self.remove)
        vbox(
            top,
            (self.table, 1),
            self.hint,
            self.uncounted,
            divider(),
            (self.picker, 1),
            label(part_name("notes"), "heading"),
            self.notes,
            on=self,
            margins=(12, 12, 12, 12),
        )
        set_role(self, "panel")
        self.setFixedWidth(_WIDTH)
        self.picker.picked.connect(self._add)
        self.table.bands.edited.connect(self._replace)
        self.table.removal_wanted.connect(self._remove)
        self.table.selectionModel().currentChanged.connect(self._offer_removal)
        self.remove.clicked.connect(self._remove)
        draft.switched.connect(self.notes.revert)
        draft.switched.connect(self.picker.field.clear)

    def show_encounter(self, encounter: Encounter) -> None:
        self.table.bands.sync(enumerate(encounter.bands))
        self.worth.setText(worth_text(encounter))
        self.uncounted.setText(uncounted_text(encounter))
        self.uncounted.setVisible(bool(self.uncounted.text()))
        self.hint.setVisible(not encounter.bands)
        self._offer_removal()
        self.notes.show_text(say(encounter.notes))

    def _noting(self, text: str) -> SaveEncounter | None:
        encounter = self._draft.encounter
        return SaveEncounter(id=self._draft.id, encounter=encounter.but(notes=text)) if encounter else None

    def _offer_removal(self) -> None:
        self.remove.setEnabled(self.table.currentIndex().isValid())

    def _add(self, sheet: Sheet, count: int) -> None:
        if encounter := self._draft.encounter:
            self._draft.save(with_band(encounter, sheet, count))
            self.table.selectRow(len(self.table.bands.rows) - 1)

    def _replace(self, row: int, band: Band | None) -> None:
        if encounter := self._draft.encounter:
            before, after = encounter.bands[:row], encounter.bands[row + 1 :]
            self._draft.save(encounter.but(bands=(*before, *([band] if band else []), *after)))

    def _remove(self) -> None:
        if (index := self.table.currentIndex()).isValid():
            self._replace(index.row(), None)
