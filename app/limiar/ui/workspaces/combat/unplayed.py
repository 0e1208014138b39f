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
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.popover import Popover
from limiar.ui.parts.inspector.traits import NotesBox, note_runs
from limiar.ui.parts.short_names import ON_THE_BAR, short_name

_GAP, _PADDING, _APART = 4, 18, 8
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
    """It takes the room that the acts leave. The names that do not fit are behind its last button."""

    def __init__(self) -> None:
        super().__init__()
        self._numbers: Numbers | None = None
        self._abilities: list[Feature | Power] = []
        self._shown = 0
        self.buttons: list[Button] = []
        self._title = label(translate("Combat", "For you to play:"), "caption")
        self.rest = self._button("scroll")
        self.rest.clicked.connect(self._read_rest)
        self._row = hbox(self._title, self.rest, on=self, spacing=_GAP)
        self.setMinimumWidth(1)  # Its names follow the bar's width, and must not hold it.

    def _button(self, icon: str | None = None) -> Button:
        chip = button("", "chip", icon)
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return chip

    def show_numbers(self, numbers: Numbers) -> None:
        """With no names yet, which `spread` adds."""
        self._numbers, self._abilities = numbers, unplayed(numbers.sheet)
        self.rest.setVisible(bool(numbers.sheet.features_and_powers or numbers.sheet.notes))
        self._word_rest(str(len(self._abilities) or ""))
        names = ", ".join(short_name(ability.name, ON_THE_BAR) for ability in self._abilities)
        left = f"\n{self._title.text()} {names}" if names else ""
        set_tooltip(self.rest, translate("Combat", "All notes") + left)

    def least_width(self) -> int:
        return 0 if self.rest.isHidden() else self.rest.sizeHint().width() + _GAP

    def spread(self, room: int) -> None:
        measure = self.rest.fontMetrics().horizontalAdvance
        room -= self.least_width() + _APART
        left = room - measure("+")
        names: list[str] = []
        for ability in self._abilities:
            needed = measure(name := short_name(ability.name, ON_THE_BAR)) + _PADDING
            if needed > left:
                break
            names.append(name)
            left -= needed
        self._show_names(names)
        self._title.setVisible(bool(names) and self._title.sizeHint().width() + _GAP <= left)
        more, notes = len(self._abilities) - len(names), translate("Combat", "Notes")
        if names:
            self._word_rest(f"+{more}" if more else "")
        elif measure(notes) + _PADDING <= room:
            self._word_rest(f"{notes} · {more}" if more else notes)

    def _word_rest(self, text: str) -> None:
        self.rest.set_text(text)
        self.rest.setAccessibleName(translate("Combat", "All notes"))

    def _show_names(self, names: list[str]) -> None:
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
                set_tooltip(chip, f"{self._title.text()} {names[number]}")
        self._shown = len(names)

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
