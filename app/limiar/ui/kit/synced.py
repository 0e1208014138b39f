"""Item models that follow a frozen state by its differences, so views keep their selection and scroll."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractListModel,
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()


class _SyncedRows(Generic[T]):
    """What the list and the table share. `rows` is for reading; only `sync` changes it."""

    rows: list[T]
    _key: Callable[[T], Hashable]
    _last_column = 0

    def row_of(self, key: Hashable) -> int | None:
        return next((number for number, row in enumerate(self.rows) if self._key(row) == key), None)

    def sync(self, rows: Iterable[T]) -> None:
        """Become `rows`, whose keys are unique. A row is repainted when it no longer equals the old one.

        Each moved row and each run of added or removed rows is one signal, so this suits edits and
        lists of hundreds; to sort or filter many thousands, use a model of their own.
        """
        wanted = list(rows)
        places = {self._key(row): number for number, row in enumerate(wanted)}
        if len(places) != len(wanted):
            raise ValueError("Two rows have the same key")
        model = cast(QAbstractItemModel, self)
        goals = [places.get(self._key(row), -1) for row in self.rows]
        for first, last in reversed(_runs(number for number, goal in enumerate(goals) if goal < 0)):
            model.beginRemoveRows(_ROOT, first, last)
            del self.rows[first : last + 1], goals[first : last + 1]
            model.endRemoveRows()
        self._reorder(model, goals)
        kept = set(goals)
        for first, last in _runs(number for number in range(len(wanted)) if number not in kept):
            model.beginInsertRows(_ROOT, first, last)
            self.rows[first:first] = wanted[first : last + 1]
            model.endInsertRows()
        changed = _runs(n for n in goals if self.rows[n] is not wanted[n] and self.rows[n] != wanted[n])
        self.rows[:] = wanted
        for first, last in changed:
            model.dataChanged.emit(model.index(first, 0), model.index(last, self._last_column))

    def _reorder(self, model: QAbstractItemModel, goals: list[int]) -> None:
        for number, goal in enumerate(sorted(goals)):
            if goals[number] != goal:
                source = goals.index(goal, number)
                model.beginMoveRows(_ROOT, source, source, _ROOT, number)
                self.rows.insert(number, self.rows.pop(source))
                goals.insert(number, goals.pop(source))
                model.endMoveRows()


class SyncedListModel(_SyncedRows[T], QAbstractListModel):
    """A subclass writes `data` from `self.rows[index.row()]`; `key` gives a row's lasting identity."""

    def __init__(self, key: Callable[[T], Hashable], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows, self._key = [], key

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)


class SyncedTableModel(_SyncedRows[T], QAbstractTableModel):
    """The same, with a column for each header."""

    def __init__(
        self, key: Callable[[T], Hashable], headers: Sequence[str], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.rows, self._key = [], key
        self._headers = tuple(headers)
        self._last_column = len(headers) - 1

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headers)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        titled = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return self._headers[section] if titled and 0 <= section < len(self._headers) else None


def _runs(numbers: Iterable[int]) -> list[tuple[int, int]]:
    """Rising numbers as the first and last of each unbroken run."""
    runs: list[tuple[int, int]] = []
    for number in numbers:
        first = runs.pop()[0] if runs and runs[-1][1] == number - 1 else number
        runs.append((first, number))
    return runs
