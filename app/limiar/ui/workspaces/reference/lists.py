"""The list that shows chapters or entries."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QListView

from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme.icons import icon


class Row(NamedTuple):
    id: str
    title: str
    icon: str = ""
    tip: str = ""


class _Rows(SyncedListModel[Row]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return row.title
        if role == Qt.ItemDataRole.DecorationRole:
            return icon(row.icon) if row.icon else None
        return plain_tooltip(row.tip) if role == Qt.ItemDataRole.ToolTipRole else None


class TitleList(QListView):
    picked = Signal(str)  # by the GM, never by `show_rows` or `mark`

    def __init__(self, name: str) -> None:
        super().__init__()
        self._rows = _Rows(lambda row: row.id, self)
        self._quiet = False
        self.setModel(self._rows)
        self.setAccessibleName(name)
        self.setIconSize(QSize(18, 18))
        self.setSpacing(1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._announce)

    def show_rows(self, rows: Iterable[Row], *, wrap: bool = True) -> None:
        """Unless titles `wrap`, all rows are one line high, and a long list is laid out far sooner."""
        self.mark(None)
        self.setWordWrap(wrap)
        self.setUniformItemSizes(not wrap)
        self._rows.sync(rows)

    def mark(self, row_id: str | None) -> None:
        row = self._rows.row_of(row_id)
        self._quiet = True
        if row is None:
            self.selectionModel().clear()
        else:
            self.setCurrentIndex(self._rows.index(row))
        self._quiet = False

    def step(self, rows: int) -> None:
        if 0 <= (row := self.currentIndex().row() + rows) < len(self._rows.rows):
            self.setCurrentIndex(self._rows.index(row))

    def _announce(self) -> None:
        if not self._quiet and (chosen := self.selectedIndexes()):
            self.picked.emit(self._rows.rows[chosen[0].row()].id)
