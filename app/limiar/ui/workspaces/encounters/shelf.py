"""The campaign's encounters."""

from itertools import count
from typing import Any, TypeAlias

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QListView

from limiar.model.commands import DeleteEncounter
from limiar.model.encounters import Encounter
from limiar.rules.campaign.preparation import from_table
from limiar.text.language import say, sort_key, translate
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.keys import bind
from limiar.ui.kit.labels import label, plain_tooltip, set_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme.icons import icon
from limiar.ui.kit.theme.theme import colors, set_role
from limiar.ui.workspaces.encounters.draft import Draft
from limiar.ui.workspaces.encounters.wording import worth_text

_WIDTH, _ROW_HEIGHT = 236, 48
_Role = Qt.ItemDataRole
_Row: TypeAlias = tuple[str, Encounter]


class _Encounters(SyncedListModel[_Row]):
    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        encounter = self.rows[index.row()][1]
        if role == _Role.DisplayRole:
            return f"{say(encounter.name)}\n{worth_text(encounter)}"
        if role == _Role.DecorationRole:
            return icon("map" if encounter.map else "swords", colors().muted)
        if role == _Role.ToolTipRole:
            return plain_tooltip(say(encounter.name))
        return QSize(0, _ROW_HEIGHT) if role == _Role.SizeHintRole else None


class EncounterShelf(QFrame):
    naming_wanted = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._desk = draft, draft.desk
        self._syncing = False
        self.model, self.list = _Encounters(lambda row: row[0], self), QListView()
        self.list.setModel(self.model)
        self.list.setIconSize(QSize(22, 22))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setAccessibleName(translate("Encounters", "Encounters"))
        self.duplicate = tool_button("copy", translate("Encounters", "Duplicate the encounter"))
        self.delete = tool_button("trash", translate("Encounters", "Delete the encounter"))
        self.new = button(translate("Encounters", "New encounter"), icon="plus")
        self.capture = button(translate("Encounters", "Save the present table"), icon="swords")
        hint = translate("Encounters", "Keep the fight's map, creatures and positions as a new encounter.")
        set_tooltip(self.capture, hint)
        top = hbox(
            (label(translate("Encounters", "Encounters"), "title"), 1), self.duplicate, self.delete, spacing=0
        )
        vbox(top, self.list, self.new, self.capture, on=self, margins=(12, 12, 12, 12))
        set_role(self, "panel")
        self.setFixedWidth(_WIDTH)
        self.list.selectionModel().currentChanged.connect(self._pick)
        self.list.doubleClicked.connect(self.naming_wanted)
        self.new.clicked.connect(self.add_blank)
        self.capture.clicked.connect(self._capture)
        self.duplicate.clicked.connect(self._duplicate)
        self.delete.clicked.connect(self._delete)
        bind(self.list, self._delete, "Del", "Backspace", does=translate("Keys", "Delete"))
        bind(self.list, self.naming_wanted.emit, "F2", does=translate("Keys", "Rename"))

    def refresh(self) -> None:
        campaign, row = self._desk.campaign, max(0, self.list.currentIndex().row())
        known = {key for key, _ in self.model.rows}
        self._syncing = True
        self.model.sync(sorted(campaign.encounters.items(), key=lambda row: sort_key(say(row[1].name))))
        rows, shown = self.model.rows, self._draft.id
        arrived = [key for key, _ in rows if key not in known]
        if known and arrived:  # Undoing a deletion shows what came back.
            shown = arrived[0]
        elif self._draft.encounter is None:
            shown = rows[min(row, len(rows) - 1)][0] if rows else ""
        self.list.setCurrentIndex(self.model.index(self.model.row_of(shown) or 0))
        self._syncing = False
        self._draft.switch(shown)
        self.duplicate.setEnabled(bool(rows))
        self.delete.setEnabled(bool(rows))
        self.capture.setEnabled(bool(campaign.fight.combatants))

    def add_blank(self) -> None:
        self._add(Encounter(name=self._unused_name()))

    def _pick(self, index: Index) -> None:
        if index.isValid() and not self._syncing:
            self._draft.switch(self.model.rows[index.row()][0])

    def _unused_name(self) -> str:
        used = {say(encounter.name) for _, encounter in self.model.rows}
        names = (translate("Encounters", "Encounter {number}").format(number=n) for n in count(1))
        return next(name for name in names if name not in used)

    def _capture(self) -> None:
        self._add(from_table(self._desk.campaign, self._unused_name()))

    def _duplicate(self) -> None:
        self._draft.leaving.emit()
        if encounter := self._draft.encounter:
            name = translate("Encounters", "{name} (copy)").format(name=say(encounter.name))
            self._add(encounter.but(name=name))

    def _add(self, encounter: Encounter) -> None:
        self._draft.leaving.emit()
        self._draft.add(encounter)
        self.naming_wanted.emit()

    def _delete(self) -> None:
        self._draft.leaving.emit()
        if self._draft.encounter:
            self._desk.submit(DeleteEncounter(id=self._draft.id))
