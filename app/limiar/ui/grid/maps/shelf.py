"""The campaign's maps. Picking one only shows it here: the fight moves when it is used."""

from typing import Any, TypeAlias

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout, QListView, QWidget

from limiar.model.commands import AddMap, DeleteMap, EditMap, UseMap
from limiar.model.maps import MAX_SIDE, Map
from limiar.text.language import say, translate
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.navigation import Navigation
from limiar.ui.grid.maps.preview import MapPreview
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.field import NAME_LENGTH, Field
from limiar.ui.kit.forms.inputs import SpinBox
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme import icons
from limiar.ui.kit.theme.theme import colors

_Role = Qt.ItemDataRole
# A map's id (None: the open field), its name, and whether it is in use.
_Row: TypeAlias = tuple[str | None, str, bool]


class _Maps(SyncedListModel[_Row]):
    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        _, name, used = self.rows[index.row()]
        if role == _Role.DecorationRole:
            return icons.icon("swords", colors().accent) if used else icons.icon("map", colors().muted)
        if role == _Role.AccessibleDescriptionRole and used:
            return translate("Maps", "In use")
        return name if role == _Role.DisplayRole else None


class MapShelf(QWidget):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        self.model, self.list, self.preview = _Maps(lambda row: row[0], self), QListView(), MapPreview()
        self.list.setModel(self.model)
        self.list.setFixedWidth(210)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setAccessibleName(translate("Maps", "Maps"))
        self.open = button(translate("Maps", "Open a file…"), icon="folder")
        self.blank = button(translate("Maps", "New blank grid"), icon="plus")
        self.name = Field(translate("Maps", "Map name"))
        self.name.setMaxLength(NAME_LENGTH)
        self.columns, self.rows = SpinBox(), SpinBox()
        for side, name in (
            (self.columns, translate("Maps", "Columns")),
            (self.rows, translate("Maps", "Rows")),
        ):
            side.setRange(1, MAX_SIDE)
            side.setAccessibleName(name)
            set_tooltip(side, name)
            side.valueChanged.connect(self._resize)
        self.delete = tool_button("trash", translate("Maps", "Delete the map"))
        self.align = button(translate("Maps", "Align the grid"), icon="ruler")
        self.use = button(translate("Maps", "Move the fight here"), "primary")
        edits_campaign(self)
        self._lay_out()
        self._sync()
        self.pick(desk.campaign.fight.map)
        self._show_picked()
        self.list.selectionModel().currentChanged.connect(self._show_picked)
        self.list.doubleClicked.connect(self._use)
        self.name.editingFinished.connect(self._rename)
        self.open.clicked.connect(self._open)
        self.blank.clicked.connect(self._add_blank)
        self.delete.clicked.connect(self._delete)
        self.align.clicked.connect(self._align)
        self.use.clicked.connect(self._use)
        desk.changed.connect(self._sync)

    def _lay_out(self) -> None:
        actions, grid = hbox(), QGridLayout(self)
        left = vbox(label(translate("Maps", "Maps"), "heading"), self.list, self.open, self.blank)
        fields = hbox(
            (self.name, 1), self.columns, label("\N{MULTIPLICATION SIGN}", "muted"), self.rows, self.delete
        )
        actions.addWidget(self.align)
        actions.addStretch()
        actions.addWidget(self.use)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        grid.addLayout(left, 0, 0, 3, 1)
        grid.addWidget(self.preview, 0, 1)
        grid.addLayout(fields, 1, 1)
        grid.addLayout(actions, 2, 1)

    @property
    def picked(self) -> str | None:
        index = self.list.currentIndex()
        return self.model.rows[index.row()][0] if index.isValid() else None

    def pick(self, map_id: str | None) -> None:
        self.list.setCurrentIndex(self.model.index(self.model.row_of(map_id) or 0))

    def _sync(self) -> None:
        campaign = self._desk.campaign
        names: dict[str | None, str] = {None: translate("Maps", "Open field")}
        names.update((key, say(kept.name)) for key, kept in campaign.maps.items())
        self.model.sync((key, name, key == campaign.fight.map) for key, name in names.items())
        self._show_picked()

    def _show_picked(self) -> None:
        campaign = self._desk.campaign
        shown, used = campaign.maps.get(self.picked or ""), self.picked == campaign.fight.map
        self.preview.show_map(shown)
        self.name.setText(say(shown.name) if shown else "")
        self.name.setCursorPosition(0)
        with QSignalBlocker(self.columns), QSignalBlocker(self.rows):
            self.columns.setValue(shown.columns if shown else 1)
            self.rows.setValue(shown.rows if shown else 1)
        for widget in (self.name, self.columns, self.rows, self.delete):
            widget.setEnabled(shown is not None)
        if shown is None:
            self.columns.clear()
            self.rows.clear()
        self.align.setEnabled(used and shown is not None and shown.picture is not None)
        self.use.setEnabled(not used)

    def _rename(self) -> None:
        name, shown = self.name.text().strip(), self.preview.map
        if self.picked is None or shown is None or name == say(shown.name):
            return
        if name:
            self._desk.submit(EditMap(id=self.picked, name=name))
        else:
            self.name.show_error(translate("Maps", "Type a name for the map."))

    def _resize(self) -> None:
        if self.picked:
            self._desk.submit(EditMap(id=self.picked, columns=self.columns.value(), rows=self.rows.value()))

    def _add_blank(self) -> None:
        if self._desk.submit(AddMap(map=Map(name=translate("Maps", "Blank grid")), use=False)):
            self.pick(list(self._desk.campaign.maps)[-1])
            self.name.setFocus()
            self.name.selectAll()

    def _delete(self) -> None:
        if self.picked:
            self._desk.submit(DeleteMap(id=self.picked))

    def _use(self) -> None:
        use = UseMap(id=self.picked, veil=True)
        moved = use.id == self._desk.campaign.fight.map or self._desk.submit(use)
        if moved:
            self._leave().map_wanted.emit(False)

    def _align(self) -> None:
        self._leave().map_wanted.emit(True)

    def _open(self) -> None:
        self._leave().map_file_wanted.emit()

    def _leave(self) -> Navigation:
        if isinstance(window := self.window(), Popover):
            window.close()
        return self._desk.navigation
