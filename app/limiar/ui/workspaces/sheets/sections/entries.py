"""One of a sheet's lists, and beneath it the one form of the entry that is picked."""

from collections.abc import Callable, Iterable

from PySide6.QtWidgets import QWidget

from limiar.rules.stats.numbers import Numbers
from limiar.ui.kit.forms.parts import Built, Part
from limiar.ui.kit.forms.tab_order import focus_first_field, reveal
from limiar.ui.kit.layouts import vbox
from limiar.ui.workspaces.sheets.forms.binding import Builder, SheetForm
from limiar.ui.workspaces.sheets.forms.entry import Entry
from limiar.ui.workspaces.sheets.forms.listing import EntryList, Row


class Entries(QWidget):
    """A row's key is its place in the sheet's `field`. The form lasts while one kind of entry is picked."""

    def __init__(
        self,
        form: SheetForm,
        field: str,
        view: EntryList,
        rows: Callable[[Numbers], Iterable[Row]],
        detail: Builder,
    ) -> None:
        super().__init__()
        self.subject, self.list, self.entry = form.subject, view, Entry(form.subject, field)
        self.picked: SheetForm | None = None
        self._field, self._rows, self._build = field, rows, detail
        self._detail = Part(self._make)
        self.box = vbox(view, self._detail, on=self, spacing=4)
        view.chosen.connect(self._choose)
        view.selectionModel().currentChanged.connect(self._follow_list)
        form.subject.switched.connect(self._close)
        form.watch(self._refresh)

    def press(self, row: Row, button: str) -> None:
        """A button of that row, or the key that stands for it."""
        if button == "trash":
            self.entry.change(lambda sheet: sheet.but(**{self._field: ()}))

    def pick(self, place: int | None) -> None:
        self.entry.pick(place)
        self._show_picked()

    def show_added(self, place: int | None, *, unfinished: bool = False) -> None:
        self.pick(place)
        self.list.scrollTo(self.list.currentIndex())
        if unfinished and self.picked:
            self.picked.open_details()
            focus_first_field(self._detail)
        else:
            reveal(self._detail)

    def _choose(self, row: Row, button: str) -> None:
        if button:
            self.press(row, button)
        else:
            reveal(self._detail)

    def _refresh(self, numbers: Numbers) -> None:
        with self.entry.drawing():
            self.list.show_rows(self._rows(numbers), numbers)
            self.list.fit()
        self._show_picked()

    def _show_picked(self) -> None:
        with self.entry.drawing():
            numbers = self.entry.numbers
            self.list.mark(self.entry.place)
            kind = numbers and type(getattr(self.entry.root(numbers), self._field)[0])
            if self.picked and self.picked.model is not kind:
                self._close()
            if kind:
                self.picked = self.picked or SheetForm(self.entry, kind, (self._field, 0))
                self._detail.bring(numbers)

    def _make(self) -> Built[Numbers]:
        assert self.picked
        return self.picked.built(self._build)

    def _close(self) -> None:
        self.picked = None
        self._detail.drop()

    def _follow_list(self) -> None:
        if not self.entry.redrawing and (row := self.list.current()):
            if isinstance(row.key, int):
                self.pick(row.key)
            else:  # It has no form.
                self.pick(None)
                with self.entry.drawing():
                    self.list.mark(row.key)
