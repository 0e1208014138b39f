"""Damage and healing typed in one field: "17", "2d6+3 fire", "+8"."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from limiar.model.dice import MAX_LENGTH
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.focus import FocusLoan
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import set_tooltip
from limiar.ui.parts.inspector.entry import EntryError, read_entry


class DamageField(Field):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(translate("Tools", "± damage"), translate("Combat", "Damage or healing"), parent)
        self._desk = desk
        self._focus = FocusLoan(self)
        self.targets: tuple[str, ...] = ()
        self.setMaxLength(2 * MAX_LENGTH)
        self.setFixedWidth(max(72, self.fontMetrics().horizontalAdvance(self.placeholderText()) + 22))
        examples = translate(
            "Tools",
            "For everyone selected:\n17 or 2d6+3 slashing + 1d6 fire hurts\n"
            "12 magic silver gets past DR\n8 nonlethal knocks out\n+8 heals\n5 temp grants temporary hp",
        )
        set_tooltip(self, examples)

    def begin(self, text: str) -> None:
        """Start an entry with a key that was pressed elsewhere."""
        self._focus.borrow()
        self.setFocus()
        self.setText(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.text().strip():
            try:
                command = read_entry(self.text(), self.targets)
            except EntryError as error:
                self.show_error(str(error))
                return
            self._finish()
            self._desk.submit(command)
        elif event.key() == Qt.Key.Key_Escape:
            self._finish()
        else:
            super().keyPressEvent(event)

    def _finish(self) -> None:
        self.setText("")
        self._focus.give_back(self)
