"""One form for whichever entry of a sheet's list is picked."""

from limiar.model.base import Frozen
from limiar.model.commands import Command
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.ui.workspaces.sheets.forms.binding import Subject, edit_sheet


class Entry(Subject):
    """Its forms see a sheet whose list holds that entry alone, so their paths never change."""

    def __init__(self, owner: Subject, field: str) -> None:
        super().__init__(owner.desk, owner)
        self._owner, self._field = owner, field
        self._seen: tuple[Frozen, ...] = ()
        self.place: int | None = None
        owner.finishing.connect(self.finishing)
        owner.switched.connect(self._forget)
        self.played.connect(owner.played)

    @property
    def numbers(self) -> Numbers | None:
        numbers = self._owner.numbers
        return numbers if numbers and self._follow(getattr(numbers.sheet, self._field)) else None

    def root(self, shown: Numbers) -> Sheet:
        entries, place = getattr(shown.sheet, self._field), self.place or 0
        return shown.sheet.but(**{self._field: entries[place : place + 1]})

    def command(self, shown: Numbers, root: Sheet) -> Command:
        entries, place = getattr(shown.sheet, self._field), self.place or 0
        whole = (*entries[:place], *getattr(root, self._field), *entries[place + 1 :])
        return edit_sheet(shown, root.but(**{self._field: whole}))

    def pick(self, place: int | None) -> None:
        if place != self.place and (numbers := self._owner.numbers):
            self.finishing.emit()
            self.place, self._seen = place, getattr(numbers.sheet, self._field)
            self.switched.emit()

    def _follow(self, entries: tuple[Frozen, ...]) -> bool:
        """Whether one is picked. When others come or go, it is found again in its new place."""
        before, self._seen = self._seen, entries
        if self.place is not None and len(before) != len(entries):
            held = before[self.place]
            if held not in entries:
                self._forget()
            elif entries[self.place : self.place + 1] != (held,):
                self.place = entries.index(held)
        return self.place is not None

    def _forget(self) -> None:
        self.place = None
        self.switched.emit()
