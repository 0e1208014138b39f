"""The main window: one open campaign, shown through contents that can be rebuilt at any moment."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QSize
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QVBoxLayout, QWidget

from limiar.model.base import Language
from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import backups, campaigns
from limiar.storage.errors import StorageError
from limiar.storage.settings import Paper
from limiar.ui.desk import Desk
from limiar.ui.kit.labels import divider
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.theme import apply_theme
from limiar.ui.shell import dialogs, opening
from limiar.ui.shell.document import Document
from limiar.ui.shell.drops import FileDrops
from limiar.ui.shell.menus import Menus
from limiar.ui.shell.notices import Notices, Offer
from limiar.ui.shell.preferences import Preferences
from limiar.ui.shell.storage_text import moment_text
from limiar.ui.shell.top_bar import TopBar, campaign_name
from limiar.ui.shell.undo_keys import UndoKeys
from limiar.ui.shell.workspaces import WorkspaceStack
from limiar.ui.text.language import say, translate
from limiar.ui.text.units import current_units

if TYPE_CHECKING:
    from limiar.ui.bestiary.workspace import BestiaryWorkspace
    from limiar.ui.players.screen import PlayersScreen

_FIRST_SIZE = QSize(1600, 900)


class MainWindow(QMainWindow):
    """Opens `campaign`, or else the last one, or else a copy of the example."""

    def __init__(
        self, data_dir: Path, campaign: Path | None = None, language: Language | None = None
    ) -> None:
        super().__init__()
        self._app = cast(QApplication, QApplication.instance())
        self.preferences = Preferences(data_dir, language)
        self._apply_preferences()
        self._workspace = self._before_rules = "combat"
        self._discarding = False
        self._players: PlayersScreen | None = None
        UndoKeys(self._app, self)
        FileDrops(self)
        if not self.restoreGeometry(QByteArray.fromHex(self.preferences.settings.geometry.encode())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize()))
        path = campaign or self.preferences.last_campaign
        try:
            opened = opening.file(self.preferences, path) if path else opening.example(self.preferences)
        except StorageError as error:
            self._adopt(opening.Opened(Document(self.preferences, Record(Campaign()))))
            self._refuse(error)
        else:
            self._adopt(opened)

    @property
    def desk(self) -> Desk:
        return self.document.desk

    # Campaigns

    def new_campaign(self) -> None:
        self._switch(opening.new, Record(Campaign(name=translate("Shell", "New campaign"))))

    def open_example(self) -> None:
        self._switch(opening.example)

    def open_campaign(self, path: Path) -> None:
        if path.resolve() != self.document.path:
            self._switch(opening.file, path)

    def browse_backups(self, campaign: Path | None = None) -> None:
        from limiar.ui.shell.backup_list import BackupList

        campaign = campaign or self.document.path
        BackupList(self.top_bar.undo, campaign, partial(self._switch, opening.backup, campaign))

    def export(self, path: Path) -> None:
        from limiar.storage import travel

        self.stack.finish_typing()
        if path.suffix.lower() != campaigns.TRAVEL_SUFFIX:  # It must never take a campaign's place.
            path = path.with_name(path.name + campaigns.TRAVEL_SUFFIX)
        try:
            blank = travel.pack(path, self.desk.table.record, self.document.path)
        except StorageError as error:
            self.notices.show_refused_file(error)
            return
        text = translate("Shell", "Take “{file}” to the other computer, and open it in Limiar.").format(
            file=path
        )
        if blank:
            lost = translate("Shell", "These maps go without their pictures, which are lost: {names}.")
            text = f"{text} {lost.format(names=', '.join(map(say, blank)))}"
        self.notices.tell(text, role="error" if blank else "")

    def save_as(self, path: Path) -> None:
        self.stack.finish_typing()
        try:
            self.document.save_as(path)
        except StorageError as error:
            self.notices.show_refused_file(error)

    def ask_to_open(self) -> None:
        folder = self.document.path.parent if self.document.path else self.preferences.data_dir
        dialogs.choose_campaign(self, folder, self.open_campaign)

    def ask_to_save_as(self) -> None:
        dialogs.choose_destination(self, campaigns.file_name(campaign_name(self.desk.campaign)), self.save_as)

    def ask_to_export(self) -> None:
        name = Path(campaigns.file_name(campaign_name(self.desk.campaign)))
        dialogs.choose_destination(self, name.stem + campaigns.TRAVEL_SUFFIX, self.export)

    def ask_to_rename(self) -> None:
        dialogs.RenamePopover(self.desk, self.top_bar.name)

    def ask_to_pass_time(self) -> None:
        dialogs.ask_time(self.desk, self.top_bar.undo)

    def _switch(self, make: Callable[..., opening.Opened], *arguments: object) -> None:
        if not self._may_leave(lambda: self._switch(make, *arguments)):
            return
        try:
            opened = make(self.preferences, *arguments)
        except StorageError as error:
            self._refuse(error)
            return
        self.document.close()
        self.document.deleteLater()
        self._adopt(opened)

    def _refuse(self, error: StorageError) -> None:
        """Say why a file did not open, and offer the way round it."""
        offers: list[Offer] = []
        if error.cause == "locked":
            offers.append(
                (translate("Shell", "Open a copy"), partial(self._switch, opening.copy, error.path))
            )
        elif error.cause in ("damaged", "not_a_campaign", "missing") and (
            good := backups.newest_good(error.path)
        ):
            text = translate("Shell", "Open the backup of {when}").format(when=moment_text(good.made))
            offers.append((text, partial(self._switch, opening.backup, error.path, good)))
        self.notices.show_refused_file(error, offers)

    def _may_leave(self, leave: Callable[[], object]) -> bool:
        """False while that would lose changes; the GM is then offered `leave` all the same."""
        self.stack.finish_typing()
        if self._discarding or self.document.flush():
            return True

        def discard() -> None:
            self._discarding = True
            try:
                leave()
            finally:
                self._discarding = False

        self.notices.offer_to_discard(discard)
        return False

    def _adopt(self, opened: opening.Opened) -> None:
        self.document = document = opened.document
        document.setParent(self)
        document.desk.sheet_wanted.connect(self.show_sheet)
        document.desk.changed.connect(self._show_title)
        self._rebuild()
        if opened.salvaged_from:
            browse = partial(self.browse_backups, opened.salvaged_from)
            self.notices.tell(opened.news, [(translate("Shell", "Backups…"), browse)])
        elif opened.news:
            self.notices.tell(opened.news, role="")

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_leave(self.close):
            event.ignore()
            return
        self.preferences.keep(self.preferences.settings.but(geometry=self.saveGeometry().data().hex()))
        if self._players is not None:
            self._players.close()
        self.document.close()

    # The players' screen

    @property
    def players(self) -> "PlayersScreen":
        if self._players is None:
            from limiar.ui.players.screen import PlayersScreen

            self._players = PlayersScreen(self, self.preferences, self.desk)
        return self._players

    def toggle_players(self) -> None:
        self.players.toggle()

    def fit_players(self) -> None:
        self.players.fit()

    def control_players(self) -> None:
        from limiar.ui.players.controls import PlayersControls

        PlayersControls(self.players, self.top_bar.players)

    # What is shown

    def show_workspace(self, key: str) -> None:
        self._workspace = key
        if key != "rules":
            self._before_rules = key
        self.stack.show_workspace(key)
        self.top_bar.show_tab(key)
        self.stack.built.get(key, self.stack).setFocus()

    def show_sheet(self, creature_id: str) -> None:
        self.show_workspace("sheets")
        self.stack.show_sheet(creature_id)

    def bestiary(self) -> "BestiaryWorkspace":
        """Brings it into view."""
        self.show_workspace("bestiary")
        return cast("BestiaryWorkspace", self.stack.built["bestiary"])

    def ask_to_import(self) -> None:
        self.bestiary().ask_for_files()

    def show_rule(self, entry_id: str) -> None:
        self.show_workspace("rules")
        self.stack.show_entry(entry_id)

    def _leave_rules(self) -> None:
        self.show_workspace(self._before_rules)

    def export_log(self) -> None:
        from limiar.ui.log.export import export_log

        export_log(self, self.desk)

    def print_sheets(self, creature_ids: list[str] | None = None) -> None:
        from limiar.ui.printing.dialog import print_sheets

        self.stack.finish_typing()
        chosen = creature_ids or self.desk.selection
        papers = print_sheets(self, self.desk.campaign, chosen, self.preferences.settings.paper).paper
        papers.currentIndexChanged.connect(lambda row: self._keep_paper(papers.itemData(row)))

    def _keep_paper(self, paper: Paper) -> None:
        self.preferences.keep(self.preferences.settings.but(paper=paper))

    def show_about(self) -> None:
        from limiar.ui.shell.about import About

        About(self).show()

    def show_fault(self, summary: str, log: Path | None) -> None:
        self.notices.show_fault(summary, log)

    def prefer(self, **changes: str) -> None:
        """Change the language, the theme or the units, at once."""
        self.stack.finish_typing()
        preferences = self.preferences
        # The units on screen become a choice, so that a change of language leaves them alone.
        preferences.keep(preferences.settings.edited(**{"units": current_units(), **changes}))
        if "language" in changes:
            preferences.language = preferences.settings.language or preferences.language
        self._apply_preferences()
        self._rebuild()

    def _apply_preferences(self) -> None:
        self.preferences.apply_wording()
        apply_theme(self._app, self.preferences.settings.theme)

    def _rebuild(self) -> None:
        self._clear()
        self.top_bar = TopBar(self.document, Menus(self))
        self.notices = Notices(self.document, self.ask_to_save_as)
        self.stack = WorkspaceStack(self.desk)
        self.top_bar.workspace_chosen.connect(self.show_workspace)
        self.top_bar.players.clicked.connect(self.control_players)
        if self._players is not None:
            self._players.watch(self.desk)
        self.stack.print_wanted.connect(self.print_sheets)
        self.stack.rules_left.connect(self._leave_rules)
        contents = QWidget()
        column = QVBoxLayout(contents)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for widget in (self.top_bar, divider(), self.notices):
            column.addWidget(widget)
        column.addWidget(self.stack, 1)
        self.setCentralWidget(contents)
        self.show_workspace(self._workspace)
        self._show_title()
        contents.show()
        self.stack.built.get(self._workspace, self.stack).setFocus()

    def _clear(self) -> None:
        self.desk.aim = None
        for popover in self.findChildren(Popover):
            popover.close()
        if (old := self.centralWidget()) is not None:
            old.hide()  # Qt deletes it once the menu or button that asked for this has returned.

    def _show_title(self) -> None:
        # Qt takes "[*]" for its mark of an unsaved file, unless it is doubled.
        self.setWindowTitle(f"{campaign_name(self.desk.campaign)} – Limiar".replace("[*]", "[*][*]"))
