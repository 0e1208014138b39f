"""A field that lists what it finds beneath itself, where Enter or a click takes one."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.forms.tab_order import reveal
from limiar.ui.kit.keys import ENTER, is_key_press
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.synced import Index, SyncedTableModel
from limiar.ui.kit.theme.theme import colors

_T = TypeVar("_T")
_ROW_HEIGHT = 26
_ROWS_SHOWN = 7


class Found(NamedTuple, Generic[_T]):
    key: Hashable
    cells: tuple[str, str, str]
    value: _T


class _Model(SyncedTableModel[Found[Any]]):
    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self.rows[index.row()].cells[index.column()]
        return colors().muted if role == Qt.ItemDataRole.ForegroundRole and index.column() else None


class SearchBox(QWidget):
    """Buttons may be added to `line`, beside the field."""

    taken = Signal(object)  # the value of what was found

    def __init__(
        self, search: Field, listed: str, find: Callable[[str], Sequence[Found[Any]]], nothing: str = ""
    ) -> None:
        """`listed` names the list, and `nothing` is said when it is empty."""
        super().__init__()
        self.search, self._find, self._nothing = search, find, nothing
        self.model = _Model(lambda found: found.key, ("", "", ""), self)
        self._list = view = QTableView()
        view.setModel(self.model)
        view.setAccessibleName(listed)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.setShowGrid(False)
        view.setWordWrap(False)
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.horizontalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        view.verticalHeader().hide()
        self.line = hbox((search, 1))
        vbox(self.line, view, on=self, spacing=4)
        view.hide()
        search.setMaxLength(NAME_LENGTH)
        search.installEventFilter(self)
        search.textChanged.connect(lambda text: self._show(bool(text.strip())))
        view.clicked.connect(self._take)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if not is_key_press(event):
            return False
        key, current = event.key(), self._list.currentIndex()
        if key in ENTER:
            self._take(current)
        elif key == Qt.Key.Key_Down and self._list.isHidden():
            self._show(True)
        elif key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self._list.selectRow(current.row() + (1 if key == Qt.Key.Key_Down else -1))
        elif key == Qt.Key.Key_Escape:
            self.put_away()
        else:
            return False
        return True

    def browse(self) -> None:
        self._show(self._list.isHidden())
        self.search.setFocus()

    def look_again(self) -> None:
        self._show(not self._list.isHidden())
        self.search.setFocus()

    def put_away(self) -> None:
        self.search.clear()
        self._show(False)

    def _show(self, wanted: bool) -> None:
        self.model.sync(self._find(self.search.text()) if wanted else ())
        self._list.setFixedHeight(min(len(self.model.rows), _ROWS_SHOWN) * _ROW_HEIGHT + 2)
        self._list.setVisible(bool(self.model.rows))
        self._list.selectRow(0)
        if wanted:
            reveal(self)
        if wanted and not self.model.rows:
            self.search.show_error(self._nothing)

    def _take(self, index: Index) -> None:
        if index.isValid():
            value = self.model.rows[index.row()].value
            self.put_away()
            self.taken.emit(value)
