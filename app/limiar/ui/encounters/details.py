"""An encounter's creatures and notes."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit

from limiar.model.base import MAX_TEXT
from limiar.model.encounters import Band, Encounter
from limiar.model.sheet import Sheet
from limiar.rules.preparation import with_band
from limiar.ui.bestiary.picker import CreaturePicker
from limiar.ui.encounters.bands import BandTable
from limiar.ui.encounters.draft import Draft
from limiar.ui.encounters.wording import uncounted_text, worth_text
from limiar.ui.kit.buttons import tool_button
from limiar.ui.kit.labels import divider, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme import set_role
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import part_name

_WIDTH, _NOTES_HEIGHT = 420, 112
_PAUSE_MS = 3000


class _Notes(QPlainTextEdit):
    """Reports once the GM leaves it or pauses, so that a sentence is one undo."""

    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setFixedHeight(_NOTES_HEIGHT)
        self.setAccessibleName(part_name("notes"))
        self.setPlaceholderText(translate("Encounters", "Tactics, treasure, what the party sees…"))
        pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        pause.timeout.connect(self.finished)
        self.textChanged.connect(pause.start)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.finished.emit()


class Details(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self._notes_shown = "", ""  # whose they are, and their text
        self.picker, self.table, self.notes = CreaturePicker(draft.desk), BandTable(), _Notes()
        self.worth, self.problem = label(role="accent"), label(role="error", wrap=True)
        self.hint = label(translate("Encounters", "No creatures yet. Type “6 goblin” below."), "muted", True)
        self.uncounted = label(role="accent", wrap=True)
        self.remove = tool_button("trash", translate("Encounters", "Remove from the encounter"))
        self.problem.hide()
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
            self.problem,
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
        self.notes.finished.connect(self.save_notes)

    def show_encounter(self, encounter: Encounter) -> None:
        self.table.bands.sync(enumerate(encounter.bands))
        self.worth.setText(worth_text(encounter))
        self.uncounted.setText(uncounted_text(encounter))
        self.uncounted.setVisible(bool(self.uncounted.text()))
        self.hint.setVisible(not encounter.bands)
        self._offer_removal()
        if (notes := (self._draft.id, say(encounter.notes))) != self._notes_shown:
            self._notes_shown = notes
            self.notes.setPlainText(notes[1])
            self.problem.hide()

    def save_notes(self) -> None:
        encounter, text = self._draft.encounter, self.notes.toPlainText()
        if not (encounter and self.notes.document().isModified() and self._notes_shown[0] == self._draft.id):
            return
        too_long = translate("Encounters", "The notes are not saved: they pass {most} characters.")
        self.problem.setText(too_long.format(most=MAX_TEXT))
        self.problem.setVisible(len(text) > MAX_TEXT)
        if len(text) <= MAX_TEXT and text != self._notes_shown[1]:
            self._notes_shown = self._draft.id, text
            self._draft.save(encounter.but(notes=text))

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
