"""A forecast's charts, with what it leaves out and its fights beside them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from limiar.forecast.simulation import party_of
from limiar.forecast.unplayed import is_floor, unplayed
from limiar.text.forecast import caveat_text, decider_lines, omission_lines
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.panels import GAP, panel, scrolling
from limiar.ui.workspaces.forecast.costs import CostChart
from limiar.ui.workspaces.forecast.outcome import RoundsChart, VictoryChart
from limiar.ui.workspaces.forecast.reader import FightReader
from limiar.ui.workspaces.forecast.run import Run
from limiar.ui.workspaces.forecast.variants import VariantChart

_SIDE_WIDTH = 390
_BETWEEN = 12


class Report(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.victory, self.rounds = VictoryChart(), RoundsChart()
        self.members, self.variants = CostChart(), VariantChart()
        self.omissions, self.reader = label(wrap=True), FightReader()
        self.caveat, self.deciders = label(role="strong", wrap=True), label(wrap=True)
        self.omissions.setAlignment(Qt.AlignmentFlag.AlignTop)
        charts, side, first = QWidget(), QWidget(), hbox()
        lines, beside = vbox(on=charts, spacing=_BETWEEN), vbox(on=side, spacing=_BETWEEN)
        lines.setContentsMargins(0, 0, 4, 0)
        lines.addLayout(first)
        verdict = panel(first, self.victory.accessibleName(), stretch=1)
        verdict.addWidget(self.victory)
        verdict.addWidget(self.caveat)
        panel(first, self.rounds.accessibleName(), stretch=1).addWidget(self.rounds)
        panel(lines, translate("Forecast", "The abilities that decided it")).addWidget(self.deciders)
        for table in (self.members, self.variants):
            panel(lines, table.accessibleName()).addWidget(table)
        lines.addStretch()
        left_out = translate("Forecast", "What the forecast does not play")
        main, listed = scrolling(charts), scrolling(self.omissions)
        for name, area in ((translate("Forecast", "Charts"), main), (left_out, listed)):
            area.setAccessibleName(name)
            area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        panel(beside, left_out, stretch=1).addWidget(listed)
        panel(beside, translate("Forecast", "Read a fight")).addWidget(self.reader, 1)
        self._beside = beside
        self.reader.reading.connect(self._make_room)
        side.setFixedWidth(_SIDE_WIDTH)
        hbox((main, 1), side, on=self, spacing=_BETWEEN, margins=(GAP, 0, GAP, _BETWEEN))

    def _make_room(self, for_a_log: bool) -> None:
        self._beside.setStretch(1, 3 * for_a_log)

    def begin(self, run: Run) -> None:
        omissions = unplayed(run.job.campaign)
        lines, self.victory.floor = omission_lines(omissions), is_floor(omissions)
        self.caveat.setText(caveat_text(omissions))
        self.caveat.setVisible(bool(omissions))
        nothing = translate("Forecast", "These sheets have no spells or abilities that are left out.")
        self.omissions.setText("\n\n".join(lines) or nothing)

    def show_run(self, run: Run) -> None:
        summary, campaign = run.summaries[0], run.job.campaign
        self.victory.show_summary(summary, run.finished(0))
        self.rounds.show_summary(summary)
        none = translate("Forecast", "No spell or ability did much.")
        self.deciders.setText(("\n".join(decider_lines(summary)) or none) if summary else "")
        self.members.show_party(
            [who_name(campaign.creatures[who].who) for who in party_of(campaign)], summary
        )
        self.variants.show_run(run)
        self.reader.show_summary(run.job, summary)
