"""A form for each entry of a list."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias

from PySide6.QtWidgets import QWidget

from limiar.model.base import Frozen
from limiar.ui.kit.forms.editors import LineEditor
from limiar.ui.kit.forms.prose import Prose
from limiar.ui.kit.forms.source import Shown
from limiar.ui.kit.forms.tab_order import focus_first_field
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import vbox

_Key: TypeAlias = tuple[int, type[Frozen]]


class Row(NamedTuple, Generic[Shown]):
    widget: QWidget
    refresh: Callable[[Shown], None]
    open: Callable[[], None]


class Rows(QWidget, Generic[Shown]):
    """Rows no longer needed are hidden, to serve the next creature or card."""

    def __init__(
        self,
        entries: Callable[[Shown], Sequence[Frozen]],
        make: Callable[[int, type[Frozen]], Row[Shown]],
        empty: str,
    ) -> None:
        super().__init__()
        self.box = vbox(on=self, spacing=4)
        self._entries, self._make = entries, make
        self._rows: dict[_Key, Row[Shown]] = {}
        self._shown: list[_Key] = []
        self._empty = label(empty, "muted", wrap=True)
        self.box.addWidget(self._empty)
        self.order: Callable[[Any], int] | None = None  # None: that of the list

    def refresh(self, shown: Shown) -> None:
        entries = self._entries(shown)
        wanted = list(enumerate(map(type, entries)))
        self._empty.setVisible(not wanted and bool(self._empty.text()))
        before, self._shown = set(self._shown), wanted
        for key in before - set(wanted):
            put_away(self._rows[key].widget)
        for key in wanted:
            row = self._rows.get(key) or self._made(*key)
            row.refresh(shown)
            if key not in before:
                row.widget.show()
        if self.order:
            self._sort([self.order(entry) for entry in entries])

    def open_last(self) -> None:
        if self._shown:
            self._rows[self._shown[-1]].open()
        self.focus_last()

    def focus_last(self) -> None:
        if self._shown:
            focus_first_field(self._rows[self._shown[-1]].widget)

    def _sort(self, ranks: list[int]) -> None:
        for place, key in enumerate(sorted(self._shown, key=lambda key: ranks[key[0]])):
            if self.box.indexOf(widget := self._rows[key].widget) != place:
                self.box.removeWidget(widget)
                self.box.insertWidget(place, widget)

    def _made(self, place: int, model: type[Frozen]) -> Row[Shown]:
        row = self._make(place, model)
        self.box.insertWidget(sum(other < place for other, _ in self._rows), row.widget)
        self._rows[place, model] = row
        return row


def put_away(widget: QWidget) -> None:
    # Its path may be gone, so what was being typed in it must not be committed.
    for line in widget.findChildren(LineEditor):
        line.revert()
    for prose in widget.findChildren(Prose):
        prose.revert()
    widget.hide()
