"""Spells and abilities: a search that adds them, their list by level, and the form of the one picked."""

from collections.abc import Callable
from typing import get_args

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from limiar.content import spellbook
from limiar.content.catalogue import templates
from limiar.model.powers import Casting, Power
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.names import casting_name
from limiar.text.storage import storage_problem
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import Flow, section
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import ComboBox
from limiar.ui.kit.forms.rows import put_away
from limiar.ui.kit.forms.tab_order import focus_first_field, reveal
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import VBox, vbox
from limiar.ui.kit.search_box import Found, SearchBox
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, edit_sheet
from limiar.ui.workspaces.sheets.forms.entry import Entry
from limiar.ui.workspaces.sheets.forms.stock import stock_button
from limiar.ui.workspaces.sheets.sections.casting import casting, has_spells
from limiar.ui.workspaces.sheets.spells import finding
from limiar.ui.workspaces.sheets.spells.detail import detail, use
from limiar.ui.workspaces.sheets.spells.listing import PowerList, Row
from limiar.ui.workspaces.sheets.spells.rows import sheet_rows
from limiar.ui.workspaces.sheets.spells.shelf import Shelf

_TALLEST = 400  # of the list, so that the form is never far from its row


def powers(form: SheetForm) -> QWidget:
    hint = translate("Powers", "Click one to change it. Enter uses it on the targets that you pick.")
    return section(translate("Powers", "Spells and abilities"), casting(form), Powers(form), hint=hint)


class Powers(QWidget):
    def __init__(self, form: SheetForm) -> None:
        super().__init__()
        self._form, self._subject = form, form.subject
        self._entry = Entry(form.subject, "powers")
        self._picked = SheetForm(self._entry, Power, ("powers", 0))
        self._detail, self._trouble = VBox(), label(role="error", wrap=True)
        buttons, keys = {"spell": translate("Targets", "Use")}, {"Enter": "spell", "Del": "trash"}
        self.list = PowerList(translate("Powers", "Spells and abilities"), buttons, keys)
        self._prepare = button(translate("Spells", "Prepare spells"), "flat", "scroll")
        stock = stock_button(
            translate("Powers", "Templates: breath, channel…"),
            "plus",
            lambda: templates().powers,
            self._start,
        )
        vbox(
            self._search(),
            self._trouble,
            self.list,
            self._detail,
            Flow(self._prepare, stock),
            on=self,
            spacing=4,
        )
        for each in (self._detail, self._trouble):
            each.hide()
        self.list.chosen.connect(self._act)
        self.list.selectionModel().currentChanged.connect(self._follow_list)
        self._prepare.clicked.connect(self._open_preparing)
        form.watch(self._refresh)

    def _search(self) -> SearchBox:
        field = Field(
            translate("Spells", "Add a spell, as in “fireball” or “darkness 3/day”"),
            translate("Spells", "Search the spells"),
        )
        ways = [
            (None, translate("Spells", "As its class casts")),
            *((way, casting_name(way)) for way in get_args(Casting)),
        ]
        self._way = ComboBox(translate("Spells", "How the new spell is cast"), ways)
        box = SearchBox(field, translate("Spells", "Spells found"), self._find)
        box.line.addWidget(self._way)
        box.taken.connect(self._add)
        field.installEventFilter(self)
        self._way.activated.connect(box.look_again)
        self._subject.switched.connect(box.put_away)
        self._subject.switched.connect(lambda: self._way.setCurrentIndex(0))
        return box

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:
            finding.index()  # So that the first key does not wait for the files.
        return False

    def _find(self, query: str) -> list[Found[Power]]:
        numbers, shelf = self._subject.numbers, self._subject.desk.service(Shelf)
        own = shelf.spells().values()
        self._trouble.setText(storage_problem(shelf.problem) if shelf.problem else "")
        self._trouble.setVisible(bool(shelf.problem))
        return finding.offers(query, numbers.sheet, own, self._way.currentData()) if numbers else []

    def _refresh(self, numbers: Numbers) -> None:
        with self._entry.drawing():
            self.list.show_rows(sheet_rows(numbers), numbers)
            self.list.setFixedHeight(min(_TALLEST, self.list.whole_height()))
            self.list.setVisible(bool(numbers.sheet.powers))
            self._prepare.setVisible(spellbook.prepares(numbers.sheet))
        self._show_picked()

    def _show_picked(self) -> None:
        with self._entry.drawing():
            numbers = self._entry.numbers
            self.list.mark(self._entry.place)
            if numbers is None:
                put_away(self._detail)
                return
            if not self._detail.box.count():
                self._detail.box.addWidget(detail(self._picked, self._start))
            self._picked.refresh(numbers)
            self._detail.show()

    def _pick(self, place: int | None) -> None:
        self._entry.pick(place)
        self._show_picked()

    def _follow_list(self) -> None:
        if not self._entry.redrawing and (row := self.list.current()) and isinstance(row.key, int):
            self._pick(row.key)

    def _act(self, _: Row, pressed: str) -> None:
        if pressed == "spell":
            use(self._picked, self.list)
        elif pressed == "trash":
            self._entry.change(lambda sheet: sheet.but(powers=()))
        else:
            reveal(self._detail)

    def _grow(self, power: Power, grown: Callable[[Sheet], Sheet]) -> Sheet | None:
        """The sheet as it is afterwards."""
        self._subject.finishing.emit()
        if (numbers := self._subject.numbers) is None:
            return None
        if power.spell_level is not None and not (
            has_spells(numbers.sheet) or any(numbers.sheet.spell_slots)
        ):
            self._form.open_details()  # the caster's numbers, on which every spell depends
        sheet = grown(numbers.sheet)
        return (
            sheet if sheet == numbers.sheet or self._subject.desk.submit(edit_sheet(numbers, sheet)) else None
        )

    def _add(self, power: Power) -> None:
        if sheet := self._grow(power, lambda sheet: spellbook.added(sheet, power)):
            self._pick(spellbook.place_of(sheet, power))

    def _start(self, power: Power) -> None:
        if sheet := self._grow(power, lambda sheet: sheet.but(powers=(*sheet.powers, power))):
            self._pick(len(sheet.powers) - 1)
            self._picked.open_details()
            focus_first_field(self._detail)

    def _open_preparing(self) -> None:
        self._subject.finishing.emit()
        self._subject.desk.navigation.preparing_wanted.emit(self._subject.who)
