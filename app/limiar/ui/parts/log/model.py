"""The log as an item model that words an entry only when it is asked for."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from limiar.model.events import Event
from limiar.table import Table
from limiar.text.events import Entry, entry_at
from limiar.text.spans import spans_text

_ROOT = QModelIndex()
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class LogModel(QAbstractListModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.events: list[Event] = []

    def follow(self, table: Table) -> bool:
        """Catch up with the table's log, which changes only at its end. Returns whether it had changed."""
        old = self.events
        start, tail = self._unshared_tail(table)
        # A pending command is run again at each answer, which gives equal events but new objects.
        kept = start
        for event in tail:
            if kept == len(old) or old[kept] != event:
                break
            old[kept] = event
            kept += 1
        added = tail[kept - start :]
        changed = bool(added) or kept < len(old)
        if kept < len(old):
            self.beginRemoveRows(_ROOT, kept, len(old) - 1)
            del old[kept:]
            self.endRemoveRows()
        if added:
            self.beginInsertRows(_ROOT, kept, kept + len(added) - 1)
            old += added
            self.endInsertRows()
        return changed

    def _unshared_tail(self, table: Table) -> tuple[int, list[Event]]:
        """The table's log after the last event that is the very object held here.

        An equal event would not do: a change earlier in a command can leave its last event the same.
        """
        start, stride = min(table.log_length, len(self.events)), 1
        while start and table.log_from(start - 1)[0] is not self.events[start - 1]:
            start, stride = max(0, start - stride), 2 * stride
        return start, table.log_from(start)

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
