"""A form for each entry of a list."""

import sys
from collections.abc import Callable, Sequence
from typing import Generic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from limiar.model.base import Frozen
from limiar.ui.kit.forms.parts import Built, discard
from limiar.ui.kit.forms.source import Shown, Source
from limiar.ui.kit.forms.tab_order import focus_first_field
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import vbox

_AT_ONCE = 8
_PAUSE_MS = 5


class Rows(QWidget, Generic[Shown]):
    def __init__(
        self,
        source: Source[Shown],
        entries: Callable[[Shown], Sequence[Frozen]],
        make: Callable[[int, type[Frozen]], Built[Shown]],
        empty: str,
        *,
        paced: bool,
    ) -> None:
        """If `paced`, a long list arrives a few rows at a time, so that no frame waits for it."""
        super().__init__()
        self.box = vbox(on=self, spacing=4)
        self._source, self._entries, self._make, self._paced = source, entries, make, paced
        self._rows: list[tuple[type[Frozen], Built[Shown]]] = []  # from the top down
        self._soon = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._soon.timeout.connect(self._catch_up)
        self._empty = label(empty, "muted", wrap=True)
        self.box.addWidget(self._empty)

    def refresh(self, shown: Shown, most: int = _AT_ONCE) -> None:
        """With at most that many more rows than it has, if it is paced."""
        kinds = [type(one) for one in self._entries(shown)]
        self._empty.setVisible(not kinds and bool(self._empty.text()))
        due = kinds[: len(self._rows) + most] if self._paced else kinds
        while len(self._rows) > len(due):
            discard(self._rows.pop()[1].widget)
        for place, kind in enumerate(due):
            self._row(place, kind).refresh(shown)
        if len(due) < len(kinds):
            self._soon.start()

    def open_last(self) -> None:
        if row := self._last():
            row.open()
        self.focus_last()

    def focus_last(self) -> None:
        if row := self._last():
            focus_first_field(row.widget)

    def _row(self, place: int, kind: type[Frozen]) -> Built[Shown]:
        old = self._rows[place] if place < len(self._rows) else None
        if old and old[0] is kind:
            return old[1]
        row = self._make(place, kind)
        self._rows[place : place + 1] = [(kind, row)]
        self.box.insertWidget(self.box.indexOf(old[1].widget) if old else -1, row.widget)
        row.widget.show()
        if old:
            discard(old[1].widget)
        return row

    def _last(self) -> Built[Shown] | None:
        self._catch_up(sys.maxsize)
        return self._rows[-1][1] if self._rows else None

    def _catch_up(self, most: int = _AT_ONCE) -> None:
        if self._paced and (shown := self._source.shown):
            with self._source.drawing():
                self.refresh(shown, most)
