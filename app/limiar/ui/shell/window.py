"""The main window: one open campaign, shown through contents that can be rebuilt at any moment."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QWidget

from limiar.model.base import Language
from limiar.text.units import current_units
from limiar.ui.desk.document import Document
from limiar.ui.desk.preferences import Preferences
from limiar.ui.kit.labels import divider
from limiar.ui.kit.layouts import vbox
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.theme.theme import apply_theme
from limiar.ui.shell.campaign_files import CampaignFiles
from limiar.ui.shell.drops import FileDrops
from limiar.ui.shell.frame import Frame
from limiar.ui.shell.menus import Menus
from limiar.ui.shell.notices import Notices
from limiar.ui.shell.top_bar import TopBar, campaign_name
from limiar.ui.shell.undo_keys import UndoKeys
from limiar.ui.shell.workspaces import WorkspaceStack

if TYPE_CHECKING:
    from limiar.ui.workspaces.combat.workspace import CombatWorkspace


class MainWindow(Frame):
    """Opens `campaign`, or else the last one, or else a copy of the example."""

    def __init__(
        self, data_dir: Path, campaign: Path | None = None, language: Language | None = None
    ) -> None:
        super().__init__(Preferences(data_dir, language))
        self._app = cast(QApplication, QApplication.instance())
        self._apply_preferences()
        UndoKeys(self._app, self)
        self.files = CampaignFiles(self)
        FileDrops(self, self.files)
        self.files.switched.connect(self._adopt)
        self.files.start(campaign or self.preferences.last_campaign)

    @property
    def document(self) -> Document:
        return self.files.document

    def appear(self) -> None:
        """Show itself as it was left, with the players' screen if that was open."""
        if self.height() >= self.screen().availableSize().height():
            self.showMaximized()  # or the title bar would push the bottom row off the screen
        else:
            self.show()
        if self.preferences.settings.players_open:
            self.players.open()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.document.check()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.files.jobs.finish()
        if not self.files.may_leave(self.close):
            event.ignore()
            return
        watched = self._players is not None and self._players.window is not None
        self.preferences.keep(self._arrangement.noted_in(self.preferences.settings).but(players_open=watched))
        if self._players is not None:
            self._players.close()
        self.menus.guidance.close()
        self.document.close()

    def prefer(self, **changes: str) -> None:
        """Change the language, the theme or the units, at once."""
        self.stack.finish_typing()
        preferences = self.preferences
        # The units on screen become a choice, so that a change of language leaves them alone.
        preferences.keep(preferences.settings.edited(**{"units": current_units(), **changes}))
        if "language" in changes:
            preferences.language = preferences.settings.language or preferences.language
        reading = self.menus.guidance.guide is not None
        self._clear()
        # A new theme restyles every widget there is, which takes seconds unless the workspaces go first.
        self.stack.deleteLater()
        self._app.sendPostedEvents(self.stack, QEvent.Type.DeferredDelete)
        self._apply_preferences()
        self._build()
        if reading:
            self.menus.guidance.show_guide()

    def _apply_preferences(self) -> None:
        self.preferences.apply_wording()
        apply_theme(self._app, self.preferences.settings.theme)

    def _adopt(self) -> None:
        self._follow(self.document.desk)
        self.desk.changed.connect(self._show_title)
        self.desk.changed.connect(self._watch_hints)
        self._clear()
        self._build()

    def _build(self) -> None:
        self.menus = Menus(self, self.files, self.prefer)
        self.top_bar = TopBar(self.document)
        if self.menus.isNativeMenuBar():  # at the top of the screen, as on macOS
            self.setMenuBar(self.menus)
        else:
            self.top_bar.add_menus(self.menus)
        self.notices = Notices(
            self.document, self.files.jobs, self.files.ask_to_save_as, self.files.choose_version
        )
        self.stack = WorkspaceStack(self.desk)
        self.stack.workspace_built.connect(self._arrangement.follow)
        self.stack.workspace_built.connect(self._add_hints)
        self.top_bar.search.clicked.connect(self.menus.guidance.search)
        self.top_bar.workspace_chosen.connect(self.show_workspace)
        self.top_bar.players.clicked.connect(self.control_players)
        if self._players is not None:
            self._players.watch(self.desk)
        self.stack.rules_left.connect(self._leave_rules)
        contents = QWidget()
        vbox(self.top_bar, divider(), self.notices, (self.stack, 1), on=contents, spacing=0)
        self.setCentralWidget(contents)
        self.show_workspace(self._arrangement.workspace)
        self._show_title()
        contents.show()
        self.stack.built.get(self._arrangement.workspace, self.stack).setFocus()

    def _add_hints(self, key: str, workspace: QWidget) -> None:
        if key == "combat":
            from limiar.ui.shell.hint_card import HintCard  # it needs the combat screen

            combat = cast("CombatWorkspace", workspace)
            self.hint_card = HintCard(self.hints, self.desk, combat.strip, combat.pane)

    def _watch_hints(self) -> None:
        self.hints.watch(self.desk.table)

    def _clear(self) -> None:
        self.desk.aim = None
        for popover in self.findChildren(Popover):
            popover.close()
        if (old := self.centralWidget()) is not None:
            self.menus.guidance.close()
            self.menus.retire()
            old.hide()  # Qt deletes it once the menu or button that asked for this has returned.

    def _show_title(self) -> None:
        # Qt takes "[*]" for its mark of an unsaved file, unless it is doubled.
        self.setWindowTitle(f"{campaign_name(self.desk.campaign)} – Limiar".replace("[*]", "[*][*]"))
