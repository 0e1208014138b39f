"""A form for each entry of a list."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Generic, NamedTuple, TypeAlias

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from limiar.model.base import Frozen
from limiar.ui.kit.forms.editors import LineEditor
from limiar.ui.kit.forms.prose import Prose
from limiar.ui.kit.forms.source import Shown, Source
from limiar.ui.kit.forms.tab_order import focus_first_field
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import vbox

_Key: TypeAlias = tuple[int, type[Frozen]]
_AT_ONCE = 8
_PAUSE_MS = 5


class Row(NamedTuple, Generic[Shown]):
    widget: QWidget
    refresh: Callable[[Shown], None]
    open: Callable[[], None]


class Rows(QWidget, Generic[Shown]):
    """Rows no longer needed are hidden, to serve the next creature or card."""

    def __init__(
        self,
        source: Source[Shown],
        entries: Callable[[Shown], Sequence[Frozen]],
        make: Callable[[int, type[Frozen]], Row[Shown]],
        empty: str,
        *,
        paced: bool,
    ) -> None:
        """If `paced`, a long list arrives a few rows at a time, so that no frame waits for it."""
        super().__init__()
        self.box = vbox(on=self, spacing=4)
        self._source, self._entries, self._make, self._paced = source, entries, make, paced
        self._rows: dict[_Key, Row[Shown]] = {}
        self._wanted: list[_Key] = []  # from the top down
        self._shown: set[_Key] = set()
        self._soon = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._soon.timeout.connect(self._catch_up)
        self._empty = label(empty, "muted", wrap=True)
        self.box.addWidget(self._empty)

    def refresh(self, shown: Shown) -> None:
        wanted = self._keys(shown)
        self._empty.setVisible(not wanted and bool(self._empty.text()))
        for key in self._shown - set(wanted):
            put_away(self._rows[key].widget)
        self._wanted, self._shown = wanted, self._shown & set(wanted)
        for key in wanted:
            if key in self._shown:
                self._rows[key].refresh(shown)
        self._bring(shown, _AT_ONCE if self._paced else len(wanted))

    def open_last(self) -> None:
        if row := self._last():
            row.open()
        self.focus_last()

    def focus_last(self) -> None:
        if row := self._last():
            focus_first_field(row.widget)

    def _keys(self, shown: Shown) -> list[_Key]:
        return [(n, type(one)) for n, one in enumerate(self._entries(shown))]

    def _last(self) -> Row[Shown] | None:
        self._catch_up(len(self._wanted))
        return self._rows[max(self._shown, key=itemgetter(0))] if self._shown else None

    def _catch_up(self, most: int = _AT_ONCE) -> None:
        if len(self._shown) < len(self._wanted) and (shown := self._source.shown):
            with self._source.drawing():
                if self._keys(shown) != self._wanted:
                    self.refresh(shown)  # It was out of sight, and missed a change.
                self._bring(shown, most)

    def _bring(self, shown: Shown, most: int) -> None:
        """Show the next rows that wait, and put all in order."""
        arriving = [key for key in self._wanted if key not in self._shown][:most]
        self._shown.update(arriving)
        for key in arriving:
            if key not in self._rows:
                self._rows[key] = self._make(*key)
        for place, key in enumerate(key for key in self._wanted if key in self._shown):
            if self.box.indexOf(widget := self._rows[key].widget) != place:
                self.box.removeWidget(widget)
                self.box.insertWidget(place, widget)
        for key in arriving:
            self._rows[key].refresh(shown)
            self._rows[key].widget.show()
        if len(self._shown) < len(self._wanted):
            self._soon.start()


def put_away(widget: QWidget) -> None:
    # Its path may be gone, so what was being typed in it must not be committed.
    for line in widget.findChildren(LineEditor):
        line.revert()
    for prose in widget.findChildren(Prose):
        prose.revert()
    widget.hide()
