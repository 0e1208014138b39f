"""Any simulated fight, played again from its number and read as an ordinary log."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from limiar.forecast.batches import Job
from limiar.forecast.simulation import simulate
from limiar.forecast.summary import Summary
from limiar.model.record import Record
from limiar.table import Table
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.inputs import SpinBox
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.parts.log.view import LogView


class FightReader(QWidget):
    reading = Signal(bool)  # whether a log is open

    def __init__(self) -> None:
        super().__init__()
        self._job: Job | None = None
        self._summary: Summary | None = None
        self.log: LogView | None = None
        self.picks = {
            "best": button(translate("Forecast", "Best")),
            "typical": button(translate("Forecast", "Typical")),
            "worst": button(translate("Forecast", "Worst")),
        }
        self.number, self.ending = SpinBox(), label(role="muted", wrap=True)
        self.number.setAccessibleName(translate("Forecast", "Number of the fight to read"))
        self.number.setPrefix(translate("Forecast", "No.") + " ")
        self.number.setMinimum(1)
        self.number.valueChanged.connect(self._read)
        self.number.lineEdit().returnPressed.connect(self._read)
        row, self._lines = hbox(), vbox(on=self, spacing=8)
        for which, pick in self.picks.items():
            pick.clicked.connect(partial(self._pick, which))
            row.addWidget(pick)
        row.addWidget(self.number, 1)
        self._lines.addLayout(row)
        self._lines.addWidget(self.ending)
        self._lines.addStretch()

    def show_summary(self, job: Job | None, summary: Summary | None) -> None:
        if job is not self._job or job is None:
            self._job = None  # A number brought back within range opens no fight.
            self.number.setMaximum(job.fights if job else 1)
            self._close_log()
            self.reading.emit(False)
            self.ending.setText(translate("Forecast", "Choose a fight to read it roll by roll."))
        self._job, self._summary = job, summary
        self.setEnabled(summary is not None)

    def _pick(self, which: str) -> None:
        with QSignalBlocker(self.number):
            self.number.setValue(getattr(self._summary, which) + 1)
        self._read()

    def _read(self) -> None:
        if (job := self._job) is None:
            return
        result, events = simulate(job.campaign, job.behavior, job.seed, self.number.value() - 1)
        ending = {
            "party": translate("Forecast", "Fight {number}: victory in %n round(s).", None, result.rounds),
            "foes": translate("Forecast", "Fight {number}: defeat in %n round(s).", None, result.rounds),
            "draw": translate("Forecast", "Fight {number}: a draw after %n round(s).", None, result.rounds),
        }[result.winner]
        self.ending.setText(ending.format(number=self.number.value()))
        self._close_log()
        desk = Desk(Table(Record(job.campaign, tuple(events))))
        self.log = LogView(desk, self)
        desk.setParent(self.log)
        self._lines.insertWidget(2, self.log, 1)
        self.reading.emit(True)
        self._lines.activate()
        self.log.show()
        self.log.show_start()

    def _close_log(self) -> None:
        if self.log is not None:
            self.log.hide()
            self.log.deleteLater()
            self.log = None
