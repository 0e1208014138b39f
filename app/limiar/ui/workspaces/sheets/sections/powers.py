"""Spells and abilities: their list by level, and the form of the one picked."""

from functools import partial

from PySide6.QtWidgets import QWidget

from limiar.content import spellbook
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.text.language import translate
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import section
from limiar.ui.kit.layouts import HBox
from limiar.ui.workspaces.sheets.adding.offer import Offer, with_ability
from limiar.ui.workspaces.sheets.forms.binding import SheetForm
from limiar.ui.workspaces.sheets.forms.listing import EntryList, Row
from limiar.ui.workspaces.sheets.sections.casting import casting, has_spells
from limiar.ui.workspaces.sheets.sections.entries import Entries
from limiar.ui.workspaces.sheets.spells.detail import detail, use
from limiar.ui.workspaces.sheets.spells.rows import sheet_rows


class Powers(Entries):
    def __init__(self, form: SheetForm) -> None:
        buttons, keys = {"spell": translate("Targets", "Use")}, {"Enter": "spell", "Del": "trash"}
        view = EntryList(translate("Powers", "Spells and abilities"), buttons, keys)
        super().__init__(form, "powers", view, sheet_rows, lambda picked: detail(picked, self._start))
        self._form = form
        prepare = button(translate("Spells", "Prepare spells"), "flat", "scroll")
        prepare.clicked.connect(self._open_preparing)
        self.box.addWidget(line := HBox(prepare, None))
        form.watch(lambda numbers: line.setVisible(spellbook.prepares(numbers.sheet)))

    def section(self) -> QWidget:
        hint = translate("Powers", "Click one to change it. Enter uses it on the targets that you pick.")
        return section(self.list.accessibleName(), casting(self._form), self, hint=hint)

    def press(self, row: Row, button: str) -> None:
        if button == "spell" and self.picked:
            use(self.picked, self.list)
        super().press(row, button)

    def follow(self, offer: Offer, before: Sheet) -> None:
        if not isinstance(power := offer.ability, Power) or not (numbers := self.subject.numbers):
            return
        if power.spell_level is not None and not (has_spells(before) or any(before.spell_slots)):
            self._form.open_details()  # the caster's numbers, on which every spell depends
        last = len(numbers.sheet.powers) - 1
        place = last if offer.unfinished else spellbook.place_of(numbers.sheet, power)
        self.show_added(place, unfinished=offer.unfinished)

    def _start(self, power: Power) -> None:
        self.subject.change(partial(with_ability, power))
        if (numbers := self.subject.numbers) and numbers.sheet.powers:
            self.show_added(len(numbers.sheet.powers) - 1, unfinished=True)

    def _open_preparing(self) -> None:
        self.subject.finishing.emit()
        self.subject.desk.navigation.preparing_wanted.emit(self.subject.who)
