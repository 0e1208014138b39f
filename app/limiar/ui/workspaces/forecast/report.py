"""A forecast's charts, with what it leaves out and its fights beside them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from limiar.forecast.simulation import party_of
from limiar.forecast.unplayed import unplayed
from limiar.text.forecast import omission_lines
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
        self.omissions.setAlignment(Qt.AlignmentFlag.AlignTop)
        charts, side, first = QWidget(), QWidget(), hbox()
        lines, beside = vbox(on=charts, spacing=_BETWEEN), vbox(on=side, spacing=_BETWEEN)
        lines.setContentsMargins(0, 0, 4, 0)
        lines.addLayout(first)
        for chart in (self.victory, self.rounds):
            panel(first, chart.accessibleName(), stretch=1).addWidget(chart)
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
        lines = omission_lines(unplayed(run.job.campaign))
        nothing = translate("Forecast", "These sheets have no spells or abilities that are left out.")
        self.omissions.setText("\n\n".join(lines) or nothing)

    def show_run(self, run: Run) -> None:
        summary, campaign = run.summaries[0], run.job.campaign
        self.victory.show_summary(summary, run.finished(0))
        self.rounds.show_summary(summary)
        self.members.show_party(
            [who_name(campaign.creatures[who].who) for who in party_of(campaign)], summary
        )
        self.variants.show_run(run)
        self.reader.show_summary(run.job, summary)
