"""The menus, and the keys that go with them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from limiar.model.commands import EndFight, EndStoryArc, NewGameSession, Rest
from limiar.text.language import current_language, translate
from limiar.text.units import current_units
from limiar.ui.kit.buttons import escape_mnemonic
from limiar.ui.kit.keys import SEARCH_KEY
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.shell import dialogs
from limiar.ui.shell.campaign_files import CampaignFiles
from limiar.ui.shell.frame import Frame
from limiar.ui.shell.guidance import Guidance
from limiar.ui.shell.workspaces import workspaces

_Key = QKeySequence.StandardKey
_Role = QAction.MenuRole
_STYLE = "QMenuBar { background: transparent; } QMenuBar::item { padding: 6px 7px; border-radius: 6px; }"


class Menus(QMenuBar):
    """Each action's object name is a stable English key."""

    def __init__(self, window: Frame, files: CampaignFiles, prefer: Callable[..., None]) -> None:
        super().__init__()
        self._window, self._files, self._prefer = window, files, prefer
        self.setStyleSheet(_STYLE)
        self.setAccessibleName(translate("Shell", "Menus"))
        titles = (
            translate("Shell", "&File"),
            translate("Shell", "&Edit"),
            translate("Shell", "&Game"),
            translate("Shell", "&View"),
            translate("Shell", "&Help"),
        )
        self.listed = campaign, edit, game, view, help_menu = [self.addMenu(title) for title in titles]
        self.guidance = Guidance(window, self.listed)
        self._fill_campaign(campaign)
        self._undo = _add(edit, "undo", translate("Shell", "Undo"), window.desk.undo, _Key.Undo)
        self._redo = _add(
            edit, "redo", translate("Shell", "Redo"), window.desk.redo, _Key.Redo, "Ctrl+Y", "Ctrl+Shift+Z"
        )
        edit.addSeparator()
        _add(edit, "search", translate("Shell", "Search everything") + "…", self.guidance.search, SEARCH_KEY)
        self._fill_game(game)
        self._fill_view(view)
        self._fill_help(help_menu)
        self._table = window.desk.table
        window.desk.changed.connect(self._enable)
        self._enable()

    def retire(self) -> None:
        """macOS has one About and one Quit for all menu bars, and hides them when any bar lets go of them."""
        for menu in self.findChildren(QMenu):
            for action in menu.actions():
                if action.menuRole() in (_Role.AboutRole, _Role.QuitRole):
                    menu.removeAction(action)

    def _fill_campaign(self, menu: QMenu) -> None:
        window, files = self._window, self._files
        new = partial(dialogs.ask_for_new, window, files)
        _add(menu, "new", translate("Shell", "New campaign…"), new, _Key.New)
        _add(menu, "open", translate("Shell", "Open…"), files.ask_to_open, _Key.Open)
        self._recent = menu.addMenu(translate("Shell", "Open recent"))
        self._recent.setObjectName("recent")
        self._recent.setToolTipsVisible(True)
        self._recent.aboutToShow.connect(self._fill_recent)
        _add(menu, "example", translate("Shell", "Open the example"), files.open_example)
        menu.addSeparator()
        save_as, export = files.ask_to_save_as, files.ask_to_export
        _add(menu, "save_as", translate("Shell", "Save as…"), save_as, "Ctrl+Shift+S")
        _add(menu, "backups", translate("Shell", "Backups…"), files.browse_backups)
        _add(menu, "travel", translate("Shell", "Export for another computer…"), export)
        _add(
            menu, "rename", translate("Shell", "Rename the campaign…"), partial(dialogs.ask_to_rename, window)
        )
        _add(menu, "new_character", translate("Roster", "New character"), window.new_character)
        _add(menu, "import", translate("Shell", "Import creatures…"), self._import, "Ctrl+I")
        _add(menu, "print", translate("Shell", "Print…"), window.print_sheets, _Key.Print)
        _add(menu, "export_log", translate("Shell", "Export the log…"), self._export_log)
        menu.addSeparator()
        leave = _add(menu, "quit", translate("Shell", "Quit"), window.close, "Ctrl+Q")
        leave.setMenuRole(_Role.QuitRole)

    def _fill_game(self, menu: QMenu) -> None:
        submit = self._window.desk.submit
        self._end_fight = _add(
            menu, "end_fight", translate("Shell", "End the fight"), lambda: submit(EndFight())
        )
        _add(menu, "loot", translate("Loot", "Hand out the loot…"), self._window.show_loot)
        menu.addSeparator()
        _add(menu, "rest", translate("Shell", "Extended rest for the party"), lambda: submit(Rest()))
        _add(
            menu,
            "pass_time",
            translate("Shell", "Pass time…"),
            partial(dialogs.ask_to_pass_time, self._window),
        )
        menu.addSeparator()
        _add(menu, "new_session", translate("Shell", "New game session"), lambda: submit(NewGameSession()))
        _add(menu, "end_arc", translate("Shell", "End story arc"), lambda: submit(EndStoryArc()))

    def _fill_view(self, menu: QMenu) -> None:
        window = self._window
        for number, each in enumerate(workspaces(), 1):
            _add(menu, each.key, each.title, partial(window.show_workspace, each.key), f"Ctrl+{number}")
        menu.addSeparator()
        toggle = translate("Shell", "Open or close the players' screen")
        _add(menu, "players", toggle, window.toggle_players, "Ctrl+J")
        control = translate("Shell", "Control the players' screen…")
        _add(menu, "players_controls", control, window.control_players, "Ctrl+Shift+J")
        fit = translate("Shell", "Fit the map on the players' screen")
        _add(menu, "players_fit", fit, window.fit_players, "F12")
        menu.addSeparator()
        results = _add(
            menu, "show_results", translate("Shell", "Show results on the tokens"), self._toggle_results
        )
        results.setCheckable(True)
        results.setChecked(window.preferences.settings.show_results)
        # Each language is named in itself, for whoever cannot read the current one.
        languages = {"pt_BR": "Português (Brasil)", "en": "English"}
        themes = {"dark": translate("Shell", "Dark theme"), "light": translate("Shell", "Light theme")}
        units = {
            "metric": translate("Shell", "Metres and kilograms"),
            "imperial": translate("Shell", "Feet and pounds"),
        }
        for setting, choices, current in (
            ("language", languages, current_language()),
            ("theme", themes, window.preferences.settings.theme),
            ("units", units, current_units()),
        ):
            menu.addSeparator()
            group = QActionGroup(menu)
            for value, text in choices.items():
                action = _add(menu, value, text, partial(self._prefer, **{setting: value}))
                action.setCheckable(True)
                action.setChecked(value == current)
                group.addAction(action)

    def _fill_help(self, menu: QMenu) -> None:
        window = self._window
        _add(menu, "guide", translate("Help", "Game master's guide"), self.guidance.show_guide, "Shift+F1")
        _add(menu, "keys", translate("Shell", "List of keys"), self.guidance.show_keys)
        rules = partial(window.show_workspace, "rules")
        _add(menu, "reference", translate("Shell", "Rules reference"), rules, "F1")
        _add(menu, "hints", translate("Shell", "Show the hints again"), self._show_hints)
        menu.addSeparator()
        about = _add(menu, "about", translate("Shell", "About Limiar"), self._show_about)
        about.setMenuRole(_Role.AboutRole)

    def _toggle_results(self) -> None:
        preferences = self._window.preferences
        preferences.keep(preferences.settings.but(show_results=not preferences.settings.show_results))

    def _show_hints(self) -> None:
        self._window.hints.start_again()
        self._window.show_workspace("combat")

    def _fill_recent(self) -> None:
        window = self._window
        self._recent.clear()
        for path in window.preferences.recent:
            if path != self._files.document.path:
                action = _add(self._recent, "", escape_mnemonic(path.stem), partial(self._files.open, path))
                action.setToolTip(plain_tooltip(str(path)))
        if self._recent.isEmpty():
            self._recent.addAction(translate("Shell", "No other campaign yet")).setEnabled(False)

    def _import(self) -> None:
        self._window.bestiary().ask_for_files()

    def _export_log(self) -> None:
        from limiar.ui.parts.log.export import export_log

        export_log(self._window, self._window.desk)

    def _show_about(self) -> None:
        from limiar.ui.shell.about import About

        About(self._window).show()

    def _enable(self) -> None:
        self._undo.setEnabled(self._table.undoes is not None)
        self._redo.setEnabled(self._table.redoes is not None)
        self._end_fight.setEnabled(self._table.campaign.fight.started)


def _add(menu: QMenu, name: str, text: str, act: Callable[[], object], *keys: _Key | str) -> QAction:
    action = QAction(text, menu)
    action.setObjectName(name)
    action.setMenuRole(_Role.NoRole)  # or macOS guesses one from its words, and moves it
    bound = [
        sequence
        for key in keys
        for sequence in ([QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key))
    ]
    # The same key twice would be ambiguous, and fire neither.
    action.setShortcuts(list({sequence.toString(): sequence for sequence in bound}.values()))
    action.triggered.connect(lambda: act())  # noqa: PLW0108 - Qt would pass `checked` to `act`.
    menu.addAction(action)
    return action
