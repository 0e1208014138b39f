"""Adding copies of a creature by typing "6 goblin"."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QStringListModel
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QWidget

from limiar.model.commands import AddCopies
from limiar.model.creature import Creature
from limiar.model.sheet import Sheet
from limiar.ui.desk import Desk
from limiar.ui.kit.field import Field
from limiar.ui.prompt.focus import FocusLoan, is_enter
from limiar.ui.text.language import fold, say, sort_key, translate

_SUGGESTIONS = 8
_COUNT = re.compile(r"([0-9]+)\s*(?:[x×]\s)?", re.IGNORECASE)


def split_count(text: str) -> tuple[int, str]:
    text = " ".join(text.split())
    found = _COUNT.match(text)
    return (int(found[1]), text[found.end() :].strip()) if found else (1, text)


def matching_sheets(creatures: Iterable[Creature], typed: str) -> list[Sheet]:
    """One for each name that fits in either language, the closest first. A plural fits too."""
    wanted = fold(typed)
    stem = wanted.removesuffix("s") or wanted
    ranked: dict[str, tuple[int, Sheet]] = {}
    for creature in sorted(creatures, key=lambda one: one.number):
        name = creature.sheet.name
        names = [fold(each) for each in ((name,) if isinstance(name, str) else (name.en, name.pt_BR))]
        fits = [
            wanted in names,
            stem in names,
            any(each.startswith(stem) for each in names),
            any(stem in each for each in names),
        ]
        if any(fits):
            ranked.setdefault(say(name), (fits.index(True), creature.sheet))
    return [ranked[name][1] for name in sorted(ranked, key=lambda name: (ranked[name][0], sort_key(name)))]


class AddField(Field):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(
            translate("Combat", "Add: “6 goblin”"), translate("Combat", "Add creatures to the fight"), parent
        )
        self._desk = desk
        self.adds_hidden = False
        self._offered: list[Sheet] = []
        self._names = QStringListModel(self)
        self.suggestions = QCompleter(self._names, self)
        self.suggestions.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.suggestions.setWidget(self)
        self.suggestions.activated.connect(self._add)
        self.setMaxLength(200)
        self.textEdited.connect(self._suggest)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._add()
        else:
            super().keyPressEvent(event)

    def _matches(self) -> list[Sheet]:
        name = split_count(self.text())[1]
        return matching_sheets(self._desk.campaign.creatures.values(), name) if name else []

    def _suggest(self) -> None:
        self._offered = self._matches()[:_SUGGESTIONS]
        self._names.setStringList([say(sheet.name) for sheet in self._offered])
        self.suggestions.complete()
        if popup := self.suggestions.popup():
            popup.setVisible(bool(self._offered))
            popup.setCurrentIndex(popup.model().index(0, 0))

    def _add(self) -> None:
        popup, sheets = self.suggestions.popup(), self._matches()
        if popup and self._offered and sheets[: len(self._offered)] == self._offered:
            sheets = sheets[max(0, popup.currentIndex().row()) :]
            popup.hide()
        if not sheets:
            self.show_error(translate("Combat", "Type a number and the name of a creature in this campaign."))
            return
        try:
            command = AddCopies(sheet=sheets[0], count=split_count(self.text())[0], hidden=self.adds_hidden)
        except ValueError:
            self.show_error(translate("Combat", "Add from 1 to 200 at a time."))
            return
        if self._desk.submit(command):
            self.setText("")
            FocusLoan(self).give_back(self)
