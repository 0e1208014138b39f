"""The list of every creature in the campaign, and what can be done to it."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTreeView, QWidget

from limiar.model.commands import AddCreatures, DeleteCreatures, Join
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Role
from limiar.text.language import say, translate
from limiar.text.names import role_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.labels import divider, label
from limiar.ui.kit.layouts import HBox, VBox, vbox
from limiar.ui.parts.conditions.drop import DropZone
from limiar.ui.workspaces.sheets.roster_model import RosterDelegate, RosterModel


class Roster(QWidget):
    acting = Signal()  # it is about to read the sheets
    opened = Signal()  # the GM wants to type in the selected sheet
    paste_wanted = Signal(bool)  # whether the clipboard is to be pasted at once
    party_wanted = Signal()
    import_wanted = Signal()
    export_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._following = False
        self.model = RosterModel(desk, self)
        self.search = Field(translate("Roster", "Search…"), translate("Roster", "Search the roster"))
        self.search.setClearButtonEnabled(True)
        self.view = view = QTreeView()  # A list view would repaint every row when one changes.
        view.setHeaderHidden(True)
        view.setRootIsDecorated(False)
        view.setModel(self.model)
        view.setItemDelegate(RosterDelegate(self.model))
        view.setAccessibleName(translate("Roster", "Roster"))
        view.setSelectionMode(QTreeView.SelectionMode.ExtendedSelection)
        view.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        view.setDragEnabled(True)
        DropZone(desk, view.viewport(), self._creature_at)
        self._notice = label(role="muted", wrap=True)
        self._notice.setMargin(12)
        vbox(self._head(), self._notice, view, divider(), self._foot(), on=self, spacing=0)
        self.search.textChanged.connect(self.refresh)
        self.search.returnPressed.connect(self._open_first)
        view.selectionModel().selectionChanged.connect(self._picked)
        view.activated.connect(self.opened)

    def refresh(self) -> None:
        self._following = True
        row = self.view.currentIndex().row()
        self.model.refresh(self.search.text())
        if self.view.currentIndex().row() != row:  # A new name has moved it.
            self.view.scrollTo(self.view.currentIndex())
        chosen = QItemSelection()
        places = [place for place in map(self.model.row_of, self._desk.selection) if place is not None]
        for index in map(self.model.index, places):
            chosen.select(index, index)
        selection = self.view.selectionModel()
        selection.select(chosen, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        if places and self.view.currentIndex().row() not in places:
            selection.setCurrentIndex(
                self.model.index(places[-1]), QItemSelectionModel.SelectionFlag.NoUpdate
            )
        self._following = False
        for action in self._on_selection:
            action.setEnabled(bool(self._desk.selection))
        self._notice.setVisible(not self.model.rows)
        self._notice.setText(
            translate("Roster", "Nobody matches that search.")
            if self._desk.campaign.creatures
            else translate("Roster", "Nobody here yet. Create a sheet below, or paste a stat block.")
        )

    def select_first(self) -> None:
        if found := [entry.key for entry in self.model.rows if entry.creature]:
            self._desk.select(found[:1])

    def create_sheet(self, role: Role) -> None:
        names = {
            "pc": translate("Roster", "New character"),
            "companion": translate("Roster", "New companion"),
            "npc": translate("Roster", "New NPC"),
        }
        self.add(Sheet(name=names.get(role, translate("Roster", "New monster")), role=role))

    def _head(self) -> QWidget:
        tools = []
        self._on_selection: list[QAction] = []
        for icon, name, keys, act in (
            ("swords", translate("Roster", "Add to the fight"), (), self._join),
            ("copy", translate("Roster", "Duplicate"), ("Ctrl+D",), self._duplicate),
            # The key that a Mac labels "delete" is Backspace.
            ("trash", translate("Roster", "Delete"), ("Delete", "Backspace"), self._delete),
        ):
            tools.append(tool := tool_button(icon, name))
            action = self._action(name, *keys)
            action.triggered.connect(act)
            action.enabledChanged.connect(tool.setEnabled)
            tool.clicked.connect(action.trigger)
            self._on_selection.append(action)
        export = self._action(translate("Roster", "Export to a file…"))
        export.triggered.connect(self.export_wanted)
        self._on_selection.append(export)
        party = button(translate("Party", "Party overview"), icon="shield")
        party.clicked.connect(self.party_wanted)
        head = VBox(
            HBox(label(translate("Roster", "Roster"), "title"), None, *tools, spacing=2), party, self.search
        )
        head.setContentsMargins(12, 12, 12, 4)
        return head

    def _foot(self) -> QWidget:
        roles: dict[Role, str] = {
            "pc": translate("Roster", "New character"),
            "companion": role_name("companion"),
            "npc": role_name("npc"),
            "monster": role_name("monster"),
        }
        makers = [
            button(name, "primary", "plus") if role == "pc" else button(name, "chip")
            for role, name in roles.items()
        ]
        for maker, role in zip(makers, roles, strict=True):
            maker.clicked.connect(lambda _=False, role=role: self.create_sheet(role))
        name = translate("Roster", "Paste a stat block")
        paste = button(name, icon="scroll")
        paste.clicked.connect(lambda: self.paste_wanted.emit(False))
        paste_now = self._action(name, QKeySequence.StandardKey.Paste)
        paste_now.triggered.connect(lambda: self.paste_wanted.emit(True))
        name = translate("Roster", "Import a sheet file…")
        load = button(name, icon="folder")
        load.clicked.connect(self.import_wanted)
        self._action(name).triggered.connect(self.import_wanted)
        foot = VBox(makers[0], HBox(*makers[1:]), paste, load, spacing=6)
        foot.setContentsMargins(12, 10, 12, 12)
        return foot

    def _action(self, name: str, *keys: str | QKeySequence.StandardKey) -> QAction:
        action = QAction(name, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.view.addAction(action)
        return action

    def _creature_at(self, point: QPoint) -> str | None:
        return self.model.creature_at(self.view.indexAt(point))

    def _picked(self) -> None:
        if not self._following:
            current = self.view.currentIndex()
            picked = sorted(self.view.selectionModel().selectedIndexes(), key=lambda index: index == current)
            self._desk.select(filter(None, map(self.model.creature_at, picked)))

    def _open_first(self) -> None:
        self.select_first()
        self.view.setFocus()

    def add(self, *sheets: Sheet) -> None:
        before = self._desk.campaign.creatures
        played = all(sheet.role in ("pc", "companion") for sheet in sheets)  # so a player is there to ask
        if self._desk.submit(AddCreatures(sheets=sheets, reactions="ask" if played else None)):
            self.search.clear()
            self._desk.select(who for who in self._desk.campaign.creatures if who not in before)
            self.opened.emit()

    def _duplicate(self) -> None:
        self.acting.emit()
        sheets = (self._desk.campaign.creatures[who].sheet for who in self._desk.selection)
        name = translate("Roster", "{name} (copy)")
        self.add(*(sheet.but(name=name.format(name=say(sheet.name))) for sheet in sheets))

    def _delete(self) -> None:
        self.acting.emit()
        self._desk.submit(DeleteCreatures(targets=self._desk.selection))

    def _join(self) -> None:
        fighting = self._desk.campaign.fight.combatants
        if waiting := tuple(who for who in self._desk.selection if who not in fighting):
            self._desk.submit(Join(targets=waiting))
