"""The field above the sheet: type a name in either language, and Enter adds it."""

from typing import get_args

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QShortcut

from limiar.model.powers import Casting, Feature
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.names import casting_name
from limiar.text.prerequisites import advice_text
from limiar.text.storage import storage_problem
from limiar.text.summaries import dotted
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import ComboBox
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.layouts import VBox
from limiar.ui.kit.search_box import Found, SearchBox
from limiar.ui.workspaces.sheets.adding.abilities import class_features, granted_names
from limiar.ui.workspaces.sheets.adding.everything import offers
from limiar.ui.workspaces.sheets.adding.offer import Offer
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, edit_sheet
from limiar.ui.workspaces.sheets.spells import finding
from limiar.ui.workspaces.sheets.spells.shelf import Shelf


class Adder(VBox):
    added = Signal(object, object)  # the offer, and the sheet as it was before

    def __init__(self, form: SheetForm) -> None:
        super().__init__(spacing=2, margins=(18, 8, 18, 6))
        self._subject = form.subject
        self._spoken_of: Sheet | None = None
        field = Field(
            translate("Adding", "Add a feat, spell, item, ability or skill (Ctrl+F)"),
            translate("Adding", "Add to the sheet"),
        )
        ways = [(way, casting_name(way)) for way in get_args(Casting)]
        self._way = ComboBox(
            translate("Spells", "How the new spell is cast"),
            [(None, translate("Spells", "As its class casts")), *ways],
        )
        self.finder = SearchBox(field, translate("Adding", "What the search found"), self._find)
        self.finder.line.addWidget(self._way)
        self._said, self._trouble = ElidedLabel(role="muted"), label(role="error", wrap=True)
        for part in (self.finder, self._said, self._trouble):
            self.box.addWidget(part)
        self._reset()
        self.finder.taken.connect(self._add)
        self._way.activated.connect(self.finder.look_again)
        self._subject.switched.connect(self._reset)
        field.installEventFilter(self)
        QShortcut("Ctrl+F", self, lambda: field.setFocus(Qt.FocusReason.ShortcutFocusReason))
        form.watch(self._refresh)

    def _refresh(self, numbers: Numbers) -> None:
        self._way.setVisible(bool(numbers.sheet.caster_level))
        if numbers.sheet is not self._spoken_of:  # It may have been undone. The line keeps its room.
            self._said.setText("")

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn:  # So that the first key does not wait for the files.
            finding.index()
            class_features()
            granted_names()
        return False

    def _reset(self) -> None:
        self.finder.put_away()
        self._way.setCurrentIndex(0)
        self._said.hide()
        self._trouble.hide()

    def _find(self, query: str) -> list[Found[Offer]]:
        numbers, shelf = self._subject.numbers, self._subject.desk.service(Shelf)
        own = shelf.spells().values()
        self._trouble.setText(storage_problem(shelf.problem) if shelf.problem else "")
        self._trouble.setVisible(bool(shelf.problem))
        found = offers(query, numbers.sheet, own, self._way.currentData()) if numbers else []
        return [Found(place, (one.name, one.about, one.kind), one) for place, one in enumerate(found)]

    def _add(self, offer: Offer) -> None:
        self._subject.finishing.emit()
        if (numbers := self._subject.numbers) is None:
            return
        before = numbers.sheet
        if (after := offer.add(before)) == before:
            self._say(translate("Adding", "It already has {name}"), offer, after)
        elif self._subject.desk.submit(edit_sheet(numbers, after)):
            self._say(translate("Adding", "Added {name}"), offer, after)
        else:
            return
        self.added.emit(offer, before)

    def _say(self, text: str, offer: Offer, sheet: Sheet) -> None:
        advice = advice_text(offer.ability, sheet) if isinstance(offer.ability, Feature) else ""
        self._said.setText(dotted((text.format(name=offer.name), offer.kind, offer.about, advice)))
        self._said.show()
        self._spoken_of = self._subject.numbers.sheet if self._subject.numbers else None
