from operator import itemgetter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPersistentModelIndex, Qt
from PySide6.QtTest import QAbstractItemModelTester

from limiar.ui.kit.synced import SyncedListModel, SyncedTableModel

ROWS = st.lists(st.tuples(st.sampled_from("abcdefgh"), st.integers(0, 1)), unique_by=itemgetter(0))


class Cells:
    def data(self, index, role=Qt.ItemDataRole.DisplayRole):
        shown = index.isValid() and role == Qt.ItemDataRole.DisplayRole
        return self.rows[index.row()][index.column()] if shown else None


class Names(Cells, SyncedListModel):
    def __init__(self):
        super().__init__(itemgetter(0))


class Table(Cells, SyncedTableModel):
    def __init__(self):
        super().__init__(itemgetter(0), ["Name", "hp"])


@pytest.mark.parametrize("kind", [Names, Table])
@given(before=ROWS, after=ROWS)
def test_rows_keep_their_identity_and_only_changed_ones_repaint(kind, before, after):
    model = kind()
    model.sync(before)
    QAbstractItemModelTester(model, QAbstractItemModelTester.FailureReportingMode.Warning, model)
    marks = {key: QPersistentModelIndex(model.index(row, 0)) for row, (key, _) in enumerate(before)}
    repainted = []
    model.dataChanged.connect(lambda first, last: repainted.extend(after[first.row() : last.row() + 1]))
    model.sync(after)
    assert model.rows == after
    places = {key: row for row, (key, _) in enumerate(after)}
    assert {key: mark.row() for key, mark in marks.items()} == {key: places.get(key, -1) for key in marks}
    assert repainted == [row for row in after if row[0] in marks and row not in before]


def test_a_table_repaints_the_whole_row(qtbot, qtmodeltester):
    model = Table()
    model.sync([("a", 1)])
    qtmodeltester.check(model)
    with qtbot.waitSignal(model.dataChanged) as change:
        model.sync([("a", 2)])
    assert [index.column() for index in change.args[:2]] == [0, 1]
    assert model.headerData(1, Qt.Orientation.Horizontal) == "hp"


def test_repeated_keys_change_nothing():
    model = Names()
    model.sync([("a", 1)])
    with pytest.raises(ValueError, match="same key"):
        model.sync([("b", 1), ("b", 2)])
    assert (model.row_of("a"), model.row_of("b")) == (0, None)
