"""The abilities that are left to the GM, by name, each one click from its text."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from limiar.model.powers import Feature, Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.notes import Note, ability_note, ability_notes, note_lines, unplayed
from limiar.ui.kit.buttons import Button, button
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.popover import Popover
from limiar.ui.parts.inspector.traits import NotesBox, note_runs
from limiar.ui.parts.short_names import short_name

_HEIGHT, _GAP, _PADDING = 24, 4, 18
_TEXT_WIDTH, _TEXT_HEIGHT = 440, 420


class NotesPopover(Popover):
    def __init__(self, anchor: QWidget, notes: Sequence[Note]) -> None:
        super().__init__(anchor)
        self.text = NotesBox(13)
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.write([run for note in notes for run in note_runs(note)])
        self.text.setFixedSize(_TEXT_WIDTH, min(_TEXT_HEIGHT, self.text.height_at(_TEXT_WIDTH)))
        self.body.addWidget(self.text)


class UnplayedRow(QWidget):
    """One line, so that the grid keeps its size. The names that do not fit are behind its last button."""

    def __init__(self) -> None:
        super().__init__()
        self._numbers: Numbers | None = None
        self._abilities: list[Feature | Power] = []
        self._shown = 0
        self.buttons: list[Button] = []
        self._title = label(translate("Combat", "For you to play:"), "caption")
        self.rest = self._button()
        self.rest.clicked.connect(self._read_rest)
        self._row = hbox(self._title, self.rest, None, on=self, spacing=_GAP, margins=(10, 0, 0, 0))
        self.setFixedHeight(_HEIGHT)
        self.setMinimumWidth(1)

    def _button(self) -> Button:
        chip = button("", "chip")
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return chip

    def show_numbers(self, numbers: Numbers, room: int) -> None:
        self._numbers, self._abilities = numbers, unplayed(numbers.sheet)
        measure, everything = self.rest.fontMetrics().horizontalAdvance, translate("Combat", "All notes")
        room -= self._title.sizeHint().width() + measure(f"+99 · {everything}") + 2 * _PADDING
        names: list[str] = []
        for ability in self._abilities:
            room -= measure(name := short_name(ability.name)) + _PADDING
            if room < 0:
                break
            names.append(name)
        while len(self.buttons) < len(names):
            chip = self._button()
            chip.clicked.connect(partial(self._read, len(self.buttons)))
            self._row.insertWidget(1 + len(self.buttons), chip)
            QWidget.setTabOrder(self.buttons[-1] if self.buttons else self._title, chip)
            self.buttons.append(chip)
        for number, chip in enumerate(self.buttons):
            chip.setVisible(number < len(names))
            if number < len(names):
                chip.set_text(names[number])
        self._shown, more = len(names), len(self._abilities) - len(names)
        self._title.setVisible(bool(self._abilities))
        self.rest.set_text(f"+{more} · {everything}" if more else everything)
        self.rest.setVisible(bool(numbers.sheet.features_and_powers or numbers.sheet.notes))

    def _read(self, number: int, _checked: bool = False) -> None:
        if self._numbers:
            note = ability_note(self._abilities[number], self._numbers)
            bare = translate("Combat", "The sheet has only its name.")
            NotesPopover(self.buttons[number], [note._replace(text=note.text or bare)]).popup()

    def _read_rest(self) -> None:
        if numbers := self._numbers:
            hidden = (ability_note(one, numbers) for one in self._abilities[self._shown :])
            notes = dict.fromkeys((*hidden, *ability_notes(numbers)))
            NotesPopover(self.rest, [*notes, Note("", "", "\n".join(note_lines(numbers.sheet)))]).popup()
