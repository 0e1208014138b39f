"""The panel where stat blocks are pasted, checked and added to the campaign."""

from collections import defaultdict

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from limiar.importing import Imported, read_text
from limiar.importing.outcome import MAX_BYTES, Problem
from limiar.model.commands import AddCreatures
from limiar.text.importing import preview_hint, problem_text, warnings_text
from limiar.text.language import say, translate
from limiar.text.names import part_name
from limiar.text.summaries import dotted
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.library_entry import confirmed, kept_from
from limiar.ui.kit.banner import Banner
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import ComboBox
from limiar.ui.kit.keys import bind, key_text
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.parts.library.statblock import StatBlockPane
from limiar.ui.parts.library.text_box import TextBox

_PROBLEMS_SHOWN = 3


class PastePanel(QWidget):
    added = Signal(list)  # the new creatures' ids
    closed = Signal()  # cancelled, or done

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self._imported = Imported()
        self._renamed: dict[int, str] = {}
        self._declined: defaultdict[int, set[str]] = defaultdict(set)
        self.text_box = TextBox()
        self.text_box.pause.timeout.connect(self._read)
        self.text_box.overflowed.connect(self._refuse_size)
        self.message = Banner("error")
        self.chooser = ComboBox(translate("Import", "Creature to preview"))
        self.chooser.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.chooser.currentIndexChanged.connect(self._show_creature)
        self.name = Field(part_name("name"))
        self.name.textEdited.connect(self._rename)
        self._preview = StatBlockPane()
        self.add_button = button("", "primary", "plus", key_text("Ctrl+Enter"))
        self.add_button.clicked.connect(self._add)
        self._lay_out()
        bind(self, self._add, "Ctrl+Return", "Ctrl+Enter")
        bind(self, self.closed.emit, "Esc")
        self.setFocusProxy(self.text_box)
        self._read()

    def paste(self, text: str) -> None:
        if len(text) > MAX_BYTES:
            self._refuse_size()
            return
        self.text_box.setPlainText(text)
        self._read()

    def _lay_out(self) -> None:
        cancel = button(translate("Import", "Cancel"), key_hint=key_text("Esc"))
        cancel.clicked.connect(self.closed)
        top = hbox((label(translate("Import", "Paste stat blocks"), "title"), 1), cancel, self.add_button)
        source = vbox(self.message, (self.text_box, 1))
        result = vbox(self.chooser, self.name, (self._preview, 1))
        halves = hbox((source, 2), (result, 3), spacing=16)
        vbox(top, (halves, 1), on=self, spacing=10, margins=(16, 12, 16, 16))

    def _read(self) -> None:
        self.text_box.pause.stop()
        text = self.text_box.toPlainText()
        names = [creature.printed.name for creature in self._imported.creatures]
        self._imported = read_text(text) if text.strip() else Imported()
        creatures, problems = self._imported
        if names != [creature.printed.name for creature in creatures]:
            self._renamed.clear()
            self._declined.clear()
        self._show_problems(problems)
        self.chooser.blockSignals(True)
        self.chooser.clear()
        self.chooser.addItems([self._choice(index) for index in range(len(creatures))])
        self.chooser.blockSignals(False)
        self.chooser.setVisible(len(creatures) > 1)
        self.name.setVisible(bool(creatures))
        self.add_button.setEnabled(bool(creatures))
        self.add_button.set_text(translate("Import", "Add %n creature(s)", None, len(creatures) or 1))
        self._show_creature(self.chooser.currentIndex())

    def _refuse_size(self) -> None:
        self._show_problems((Problem("", "too_big"),))

    def _show_problems(self, problems: tuple[Problem, ...]) -> None:
        lines = [problem_text(problem) for problem in problems[:_PROBLEMS_SHOWN]]
        if more := len(problems) - len(lines):
            lines.append(translate("Import", "And %n more problem(s).", None, more))
        self.message.show_message("\n".join(lines))
        self.message.setVisible(bool(lines))

    def _name(self, index: int) -> str:
        return self._renamed.get(index) or say(self._imported.creatures[index].sheet.name)

    def _choice(self, index: int) -> str:
        creatures = self._imported.creatures
        parts = [f"{index + 1}/{len(creatures)}", self._name(index)]
        if warnings := len(creatures[index].warnings):
            parts.append(warnings_text(warnings))
        return dotted(parts)

    def _show_creature(self, index: int) -> None:
        if index < 0:
            self._preview.show_hint(preview_hint())
            return
        creature = self._imported.creatures[index]
        self.name.setText(self._name(index))
        self._preview.show_creature(kept_from(creature), self._desk.campaign.options, self._declined[index])

    def _rename(self, name: str) -> None:
        index = self.chooser.currentIndex()
        self._renamed[index] = name.strip()
        self.chooser.setItemText(index, self._choice(index))

    def _add(self) -> None:
        if self.text_box.pause.isActive():
            self._read()
        read = (
            confirmed(kept_from(one), self._declined[n]) for n, one in enumerate(self._imported.creatures)
        )
        sheets = tuple(
            kept.sheet.edited(name=name) if (name := self._renamed.get(index)) else kept.sheet
            for index, kept in enumerate(read)
        )
        before = self._desk.campaign.creatures
        if sheets and self._desk.submit(AddCreatures(sheets=sheets)):
            self.paste("")
            self.added.emit([new for new in self._desk.campaign.creatures if new not in before])
            self.closed.emit()
