"""The table of workspaces, and the stack that builds each when it is first shown."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast, runtime_checkable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.unsaved import finish_focused
from limiar.ui.kit.layouts import vbox

if TYPE_CHECKING:
    from limiar.ui.workspaces.forecast.screen import ForecastScreen
    from limiar.ui.workspaces.reference.workspace import ReferenceWorkspace
    from limiar.ui.workspaces.sheets.workspace import SheetsWorkspace


@runtime_checkable
class _TakesTyping(Protocol):
    def finish_typing(self) -> None: ...


class Workspace(NamedTuple):
    key: str
    title: str
    build: Callable[["WorkspaceStack", QWidget], QWidget]
    asks: bool = False  # it has a question strip of its own


def workspaces() -> tuple[Workspace, ...]:
    return (
        Workspace("combat", translate("Shell", "Combat"), _combat, asks=True),
        Workspace("sheets", translate("Shell", "Sheets"), _sheets),
        Workspace("bestiary", translate("Shell", "Bestiary"), _bestiary),
        Workspace("encounters", translate("Shell", "Encounters"), _encounters),
        Workspace("campaign", translate("Shell", "Campaign"), _campaign),
        Workspace("rules", translate("Shell", "Rules"), _rules),
    )


def _combat(stack: "WorkspaceStack", page: QWidget) -> QWidget:
    from limiar.ui.workspaces.combat.workspace import CombatWorkspace

    return CombatWorkspace(stack.desk, page)


def _sheets(stack: "WorkspaceStack", page: QWidget) -> QWidget:
    from limiar.ui.workspaces.sheets.workspace import SheetsWorkspace

    return SheetsWorkspace(stack.desk, page)


def _bestiary(stack: "WorkspaceStack", page: QWidget) -> QWidget:
    from limiar.ui.workspaces.bestiary.workspace import BestiaryWorkspace

    return BestiaryWorkspace(stack.desk, page)


def _encounters(stack: "WorkspaceStack", page: QWidget) -> QWidget:
    from limiar.ui.workspaces.encounters.workspace import EncountersWorkspace

    return EncountersWorkspace(stack.desk, page)


def _campaign(stack: "WorkspaceStack", page: QWidget) -> QWidget:
    from limiar.ui.workspaces.campaign.workspace import CampaignWorkspace

    return CampaignWorkspace(stack.desk, page)


def _rules(stack: "WorkspaceStack", page: QWidget) -> QWidget:
    from limiar.ui.workspaces.reference.workspace import ReferenceWorkspace

    rules = ReferenceWorkspace(page)
    rules.left.connect(stack.rules_left)
    return rules


class WorkspaceStack(QStackedWidget):
    rules_left = Signal()
    workspace_built = Signal(str, QWidget)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.built: dict[str, QWidget] = {}
        self._pages: dict[str, QWidget] = {}
        self.forecast: ForecastScreen | None = None

    def build(self, key: str) -> QWidget | None:
        """Without showing it. None if it failed."""
        if key not in self._pages:
            self._pages[key] = self._page(next(each for each in workspaces() if each.key == key))
            self.addWidget(self._pages[key])
        return self.built.get(key)

    def show_workspace(self, key: str) -> None:
        self.build(key)
        self.setCurrentWidget(self._pages[key])

    def show_sheet(self, creature_id: str) -> None:
        cast("SheetsWorkspace", self.built["sheets"]).show_creature(creature_id)

    def new_character(self) -> None:
        cast("SheetsWorkspace", self.built["sheets"]).roster.create_sheet("pc")

    def show_forecast(self, asker: QWidget, encounter_id: str | None) -> None:
        """Of that encounter, or else of the fight as it stands."""
        from limiar.ui.workspaces.forecast.screen import ForecastScreen

        self.forecast = self.forecast or ForecastScreen(self.desk, self)
        self.forecast.open(asker, encounter_id)

    def show_entry(self, entry_id: str) -> None:
        cast("ReferenceWorkspace", self.built["rules"]).show_rule(entry_id)

    def finish_typing(self) -> None:
        finish_focused()
        for workspace in self.built.values():
            if isinstance(workspace, _TakesTyping):
                workspace.finish_typing()

    def _page(self, workspace: Workspace) -> QWidget:
        page = QWidget(self)  # Built in place: moving a widget later restyles all that it holds.
        column = vbox(on=page, spacing=0)
        try:
            self.built[workspace.key] = workspace.build(self, page)
            column.addWidget(self.built[workspace.key], 1)
            self.workspace_built.emit(workspace.key, self.built[workspace.key])
            if not workspace.asks:
                from limiar.ui.parts.prompt.strip import QuestionStrip

                column.addWidget(QuestionStrip(self.desk))
        except Exception as error:  # The window must still open, for the GM to undo or to save elsewhere.
            sys.excepthook(type(error), error, error.__traceback__)
        return page
