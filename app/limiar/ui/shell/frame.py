"""What the main window shows, and the ways from one part of it to another."""

from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QMainWindow, QWidget

from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.storage.settings import Paper
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.preferences import Preferences
from limiar.ui.shell.arrangement import Arrangement
from limiar.ui.shell.hints import Hints
from limiar.ui.shell.notices import Notices
from limiar.ui.shell.top_bar import TopBar
from limiar.ui.shell.workspaces import WorkspaceStack

if TYPE_CHECKING:
    from limiar.ui.workspaces.bestiary.workspace import BestiaryWorkspace
    from limiar.ui.workspaces.combat.workspace import CombatWorkspace
    from limiar.ui.workspaces.players.screen import PlayersScreen
    from limiar.ui.workspaces.sheets.workspace import SheetsWorkspace


class Frame(QMainWindow):
    """Its contents are replaced with the campaign, the language and the theme."""

    desk: Desk
    top_bar: TopBar
    notices: Notices
    stack: WorkspaceStack

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self._arrangement = Arrangement(self, preferences.settings)
        self.hints = Hints(preferences, self)
        self._before_rules = "combat"
        self._players: PlayersScreen | None = None

    def _follow(self, desk: Desk) -> None:
        self.desk, wanted = desk, desk.navigation
        wanted.workspace_wanted.connect(self.show_workspace)
        wanted.sheet_wanted.connect(self.show_sheet)
        wanted.preparing_wanted.connect(self._show_preparing)
        wanted.loot_wanted.connect(self.show_loot)
        wanted.forecast_wanted.connect(self.show_forecast)
        wanted.print_wanted.connect(self.print_sheets)
        wanted.stat_blocks_wanted.connect(self._print_stat_blocks)
        wanted.tool_wanted.connect(self._use_tool)
        wanted.map_wanted.connect(self._show_map)
        wanted.map_file_wanted.connect(self._ask_for_map)

    # The players' screen

    @property
    def players(self) -> "PlayersScreen":
        if self._players is None:
            from limiar.ui.workspaces.players.screen import PlayersScreen

            self._players = PlayersScreen(self, self.preferences, self.desk, self._area_in_view)
        return self._players

    def toggle_players(self) -> None:
        self.players.toggle()

    def fit_players(self) -> None:
        self.players.fit()

    def control_players(self) -> None:
        from limiar.ui.workspaces.players.controls import PlayersControls

        PlayersControls(self.players, self.top_bar.players)

    # What is shown

    @property
    def workspace(self) -> str:
        return self._arrangement.workspace

    def show_workspace(self, key: str) -> None:
        self._arrangement.workspace = key
        if key != "rules":
            self._before_rules = key
        self.stack.show_workspace(key)
        self.top_bar.show_tab(key)
        self.stack.built.get(key, self.stack).setFocus()

    def show_sheet(self, creature_id: str) -> None:
        self.show_workspace("sheets")
        self.stack.show_sheet(creature_id)

    def new_character(self) -> None:
        self.show_workspace("sheets")
        self.stack.new_character()

    def show_combatant(self, creature_id: str) -> None:
        self.show_workspace("combat")
        self.desk.select([creature_id])
        if combat := self._combat():
            combat.grid.reveal(creature_id)

    def show_listing(self, key: str) -> None:
        self.bestiary().finder.reveal(key)

    def _show_preparing(self, creature_id: str) -> None:
        self.show_workspace("sheets")
        cast("SheetsWorkspace", self.stack.built["sheets"]).show_preparing(creature_id)

    def show_loot(self) -> None:
        from limiar.ui.parts.loot.dialog import LootDialog  # not needed to start

        LootDialog(self.desk, self).open()

    def bestiary(self) -> "BestiaryWorkspace":
        """Brings it into view."""
        self.show_workspace("bestiary")
        return cast("BestiaryWorkspace", self.stack.built["bestiary"])

    def show_forecast(self, asker: QWidget, encounter_id: str | None) -> None:
        self.stack.show_forecast(asker, encounter_id)

    def _combat(self) -> "CombatWorkspace | None":
        return cast("CombatWorkspace | None", self.stack.built.get("combat"))

    def _area_in_view(self) -> QRectF | None:
        combat = self._combat()
        return combat.area_in_view() if combat else None

    def _use_tool(self, name: str, fit: bool) -> None:
        self.show_workspace("combat")
        if combat := self._combat():
            combat.use_tool(name, fit=fit)

    def _show_map(self, align: bool) -> None:
        self.notices.maps.show_map(align)

    def _ask_for_map(self) -> None:
        self.notices.maps.ask_for_file()

    def show_rule(self, entry_id: str) -> None:
        self.show_workspace("rules")
        self.stack.show_entry(entry_id)

    def _leave_rules(self) -> None:
        self.show_workspace(self._before_rules)

    def print_sheets(self, creature_ids: list[str] | None = None) -> None:
        from limiar.ui.printing.dialog import print_sheets

        self.stack.finish_typing()
        self.hints.done("print")
        chosen = creature_ids or self.desk.selection
        papers = print_sheets(self, self.desk.campaign, chosen, self.preferences.settings.paper).paper
        papers.currentIndexChanged.connect(lambda row: self._keep_paper(papers.itemData(row)))

    def _print_stat_blocks(self, campaign: Campaign, creature_ids: list[str], title: Text) -> None:
        from limiar.ui.printing.dialog import print_sheets

        print_sheets(self, campaign, creature_ids, self.preferences.settings.paper).show_stat_blocks(title)

    def _keep_paper(self, paper: Paper) -> None:
        self.preferences.keep(self.preferences.settings.but(paper=paper))

    def show_fault(self, summary: str, log: Path | None) -> None:
        self.notices.show_fault(summary, log)
