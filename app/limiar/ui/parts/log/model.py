"""The log as an item model that words an entry only when it is asked for."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from limiar.model.log import Log
from limiar.table import Table
from limiar.text.events import Entry, entry_at
from limiar.text.spans import spans_text

_ROOT = QModelIndex()
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class LogModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.events = Log()

    def follow(self, table: Table) -> bool:
        """Catch up with the table's log, which changes only at its end. Returns whether it had changed."""
        old, new = self.events, table.paged_log
        kept = old.shared_with(new)
        if kept < len(old):
            self.beginRemoveRows(_ROOT, kept, len(old) - 1)
            self.events = old.minus(len(old) - kept)
            self.endRemoveRows()
        if kept < len(new):
            self.beginInsertRows(_ROOT, kept, len(new) - 1)
            self.events = new
            self.endInsertRows()
        self.events = new
        return kept < max(len(old), len(new))

    def entry(self, row: int) -> Entry:
        return entry_at(self.events, row)

    def text(self, row: int) -> str:
        return spans_text(self.entry(row).spans)

    def rowCount(self, parent: QModelIndex | QPersistentModelIndex = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.events)

    def data(
        self, index: QModelIndex | QPersistentModelIndex, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        return self.text(index.row()) if role in _TEXT_ROLES and index.isValid() else None
