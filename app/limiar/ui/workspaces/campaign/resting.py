"""The extended rest: who takes it, and what each would get from it."""

from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from limiar.model.commands import Rest
from limiar.model.creature import Creature
from limiar.model.events import Rested, Skipped
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import figure
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.text.refusals import refusal_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.labels import label, plain_tooltip
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.panels import GAP, panel
from limiar.ui.kit.synced import Index, SyncedTableModel
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.time_form import TimeForm

_Role = Qt.ItemDataRole
_PERSONAL = ("rest_blocked", "is_dead")
_NAME_WIDTH = 170


class RestRow(NamedTuple):
    id: str
    name: str
    ticked: bool
    outlook: str
    blocked: bool


class RestModel(SyncedTableModel[RestRow]):
    ticked = Signal(str, bool)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        row = self.rows[index.row()]
        text = row.outlook if index.column() else row.name
        if role == _Role.DisplayRole:
            return text
        if role == _Role.ToolTipRole:
            return plain_tooltip(text)
        if role == _Role.CheckStateRole and not index.column():
            return Qt.CheckState.Checked if row.ticked else Qt.CheckState.Unchecked
        if role == _Role.ForegroundRole and (index.column() or not row.ticked):
            return colors().danger if row.blocked else colors().muted
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == 0 else flags

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if role != _Role.CheckStateRole or index.column():
            return False
        self.ticked.emit(self.rows[index.row()].id, Qt.CheckState(value) == Qt.CheckState.Checked)
        return True


class Resting(Follower):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self._choices: dict[str, bool] = {}  # where the GM said; otherwise the party is ticked
        outer = vbox(on=self, spacing=GAP)
        self.time = TimeForm(desk)
        panel(outer, translate("Campaign", "Time")).addWidget(self.time)
        body = panel(outer, translate("Campaign", "Extended rest"), "rest", 1)
        gives = translate(
            "Campaign",
            "Eight hours pass. Surges and daily uses come back, instant steps clear, and each creature "
            "heals its level in hit points and 1 point of each damaged ability.",
        )
        headers = translate("Campaign", "Who rests"), translate("Campaign", "What it brings")
        self.model = RestModel(lambda row: row.id, headers, self)
        self.view = self._table()
        self.warning = label(role="error", wrap=True)
        self.rest = button(translate("Campaign", "Take an extended rest"), "primary", "campfire")
        self.done = label(role="accent", wrap=True)
        foot = hbox((vbox(self.done, self.warning), 1), self.rest)
        body.addWidget(label(gives, "muted", wrap=True))
        body.addWidget(self.view, 1)
        body.addLayout(foot)
        self.model.ticked.connect(self._tick)
        self.rest.clicked.connect(self._rest)

    def _table(self) -> QTableView:
        view = QTableView()
        view.setModel(self.model)
        view.setAccessibleName(translate("Campaign", "Who rests"))
        view.setShowGrid(False)
        view.setTabKeyNavigation(False)
        view.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        view.setColumnWidth(0, _NAME_WIDTH)
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(30)
        view.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        view.horizontalHeader().setStretchLastSection(True)
        view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        return view

    def refresh(self) -> None:
        ticked = self._ticked()
        gains, refusals = self._foresee(ticked) if ticked else ({}, [])
        blocked = {r.who.id: refusal_text(r) for r in refusals if r.who and r.reason in _PERSONAL}
        rested = {e.who.id: self._after(e.who.id) for e in self.desk.table.latest if isinstance(e, Rested)}
        outlooks, awake = gains | blocked | rested, translate("Campaign", "Does not rest")
        self.model.sync(
            RestRow(c.id, who_name(c.who), c.id in ticked, outlooks.get(c.id, awake), c.id in blocked)
            for c in sorted(self._listed(), key=lambda c: c.side != "party")
        )
        self.done.setText(translate("Campaign", "The party has rested: eight hours have passed."))
        self.done.setVisible(bool(rested))
        first, again = translate("Campaign", "Take an extended rest"), translate("Campaign", "Rest again")
        self.rest.setText(again if rested else first)
        general = next((refusal_text(r) for r in refusals if r.reason not in _PERSONAL), "")
        self.warning.setText(general if ticked else translate("Campaign", "Tick whoever is to rest."))
        self.warning.setVisible(bool(self.warning.text()) or not rested)
        self.rest.setEnabled(bool(ticked))

    def _ticked(self) -> tuple[str, ...]:
        return tuple(c.id for c in self._listed() if self._choices.get(c.id, c.side == "party"))

    def _listed(self) -> list[Creature]:
        """Everyone but the defeated foes."""
        creatures = self.desk.campaign.creatures.values()
        return [c for c in creatures if c.side != "foes" or self.desk.numbers(c.id).awake]

    def _after(self, who: str) -> str:
        numbers = self.desk.numbers(who)
        text = translate("Campaign", "Rested: {hp} of {most} hp")
        return text.format(hp=figure(numbers.hp), most=figure(numbers.max_hp.total))

    def _foresee(self, ticked: tuple[str, ...]) -> tuple[dict[str, str], list[Refusal]]:
        try:
            outcome = self.desk.table.preview(Rest(targets=ticked))
        except RefusedError as error:
            # One refusal hides the others, so each creature is asked alone.
            alone = [self._foresee((who,))[1] for who in ticked] if len(ticked) > 1 else []
            refusals = [error.refusal, *(refusal for found in alone for refusal in found)]
            return dict.fromkeys(ticked, translate("Campaign", "Cannot rest yet: see below")), refusals
        skipped = [event.refusal for event in outcome.events if isinstance(event, Skipped)]
        if outcome.question:
            return dict.fromkeys(ticked, translate("Campaign", "Depends on a roll to come")), skipped
        gains = {who: _gains(self.desk.numbers(who), Numbers.of(outcome.campaign, who)) for who in ticked}
        return gains, skipped

    def _tick(self, who: str, ticked: bool) -> None:
        self._choices[who] = ticked
        self.refresh()

    def _rest(self) -> None:
        self.desk.submit(Rest(targets=self._ticked()))


def _gains(before: Numbers, after: Numbers) -> str:
    changes = (
        (translate("Campaign", "hp {before} → {after}"), before.hp, after.hp),
        (translate("Campaign", "surges {before} → {after}"), before.surges_left, after.surges_left),
        (translate("Campaign", "step {before} → {after}"), before.track.step, after.track.step),
    )
    said = [text.format(before=figure(old), after=figure(new)) for text, old, new in changes if old != new]
    return " · ".join(said) or translate("Campaign", "No change to hit points, surges or the track")
