"""The forecast, in the place of the workspace that asked for it. It plays only while it is on screen."""

from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from limiar.forecast.batches import Job
from limiar.forecast.setup import EmptySideError, from_encounter, from_fight
from limiar.model.campaign import Campaign
from limiar.model.refusal import RefusedError
from limiar.text.forecast import empty_side_text, worker_died_text
from limiar.text.language import say, translate
from limiar.text.refusals import refusal_text
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.banner import Banner
from limiar.ui.kit.buttons import button
from limiar.ui.kit.follower import Follower
from limiar.ui.kit.keys import key_text
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.panels import GAP
from limiar.ui.workspaces.forecast.choices import Choices
from limiar.ui.workspaces.forecast.report import Report
from limiar.ui.workspaces.forecast.run import Run

_SEED = 0  # always the same dice, so that a difference between two forecasts comes from what was changed
_REDRAW_MS = 100


class ForecastScreen(Follower):
    def __init__(self, desk: Desk, stack: QStackedWidget) -> None:
        super().__init__(desk, stack)
        self.run: Run | None = None
        self._stack = stack
        self._origin: tuple[QWidget, QWidget] = self, self  # the page to go back to, and what had the focus
        self._encounter: str | None = None
        self._basis: Campaign | None = None
        self.back = button(translate("Forecast", "Back"), key_hint=key_text("Esc"))
        self.title, self.status = ElidedLabel(role="title"), label(role="muted")
        self.cancel = button(translate("Forecast", "Cancel"))
        self.again = button(translate("Forecast", "Run again"), "primary", "dice")
        self.go_on = button(translate("Forecast", "Play the rest"), icon="dice")
        self.choices, self.progress, self.report = Choices(), QProgressBar(), Report()
        self.problem, self.outdated = Banner("error"), Banner()
        self.progress.setAccessibleName(translate("Forecast", "Progress of the forecast"))
        self.progress.setFixedWidth(160)
        self._timer = QTimer(self, interval=_REDRAW_MS)
        self._lay_out()
        self._timer.timeout.connect(self._show_run)
        self.back.clicked.connect(self.leave)
        self.cancel.clicked.connect(self.stop)
        self.again.clicked.connect(self.start)
        self.go_on.clicked.connect(self._go_on)
        self.choices.changed.connect(self.start)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.stop)
        stack.addWidget(self)

    def _lay_out(self) -> None:
        row = hbox(
            self.back,
            (self.title, 1),
            self.status,
            self.progress,
            self.cancel,
            self.again,
            self.go_on,
            spacing=12,
        )
        top = vbox(row, self.choices, self.problem, self.outdated, spacing=8, margins=(GAP, 10, GAP, 12))
        vbox(top, (self.report, 1), on=self, spacing=0).addStretch()

    def open(self, asker: QWidget, encounter_id: str | None) -> None:
        known = (
            self.run
            and self.run.complete
            and (self._encounter, self._basis) == (encounter_id, self.desk.campaign)
        )
        self._origin, self._encounter = (self._stack.currentWidget() or self, asker), encounter_id
        self._stack.setCurrentWidget(self)
        self.back.setFocus()
        if not known:
            self.start()

    def leave(self) -> None:
        page, asker = self._origin
        self._stack.setCurrentWidget(page)
        asker.setFocus()

    def start(self) -> None:
        self.stop()
        self.run, self._basis = None, self.desk.campaign
        self.problem.hide()
        self.outdated.hide()
        try:
            self.run = Run(
                Job(self._prepare(), self.choices.fights.currentData(), self.choices.behavior, _SEED)
            )
        except EmptySideError as error:
            self.problem.show_message(empty_side_text(error))
        except RefusedError as error:
            self.problem.show_message(refusal_text(error.refusal))
        else:
            self.report.begin(self.run)
            self._timer.start()
        self._show_run()

    def _go_on(self) -> None:
        if self.run:
            self.run.go_on()
            self._timer.start()
            self._show_run()

    def stop(self) -> None:
        if self.run and self._timer.isActive():
            self.run.stop()
            self._show_run()

    def _prepare(self) -> Campaign:
        campaign, open_field = self.desk.campaign, self.choices.open_field.currentData()
        if self._encounter is None:
            self.title.setText(translate("Forecast", "Forecast of the fight as it stands"))
            return from_fight(campaign, open_field=open_field)
        if encounter := campaign.encounters.get(self._encounter):
            self.title.setText(translate("Forecast", "Forecast: {name}").format(name=say(encounter.name)))
        return from_encounter(campaign, self._encounter, open_field=open_field)

    def _show_run(self) -> None:
        run = self.run
        running = bool(run and run.running)
        if any(one.hasFocus() for one in ((self.again, self.go_on) if running else (self.cancel,))):
            self.back.setFocus()
        self.cancel.setVisible(running)
        self.progress.setVisible(running)
        self.again.setVisible(not running and not (run and run.complete))
        self.go_on.setVisible(bool(run and not running and run.complete and run.stopped_early))
        self.report.setVisible(run is not None)
        self.status.clear()
        if not running:
            self._timer.stop()
        if run:
            done, total = run.progress
            self.status.setText(_status(run, running).format(done=done, total=total))
            self.progress.setRange(0, total)
            self.progress.setValue(done)
            self.report.show_run(run)
            if run.worker_died:
                self.problem.show_message(worker_died_text())

    def refresh(self) -> None:
        if self._basis is None or self._basis == self.desk.campaign:
            self.outdated.hide()
        else:
            news = translate("Forecast", "The campaign has changed since this forecast was made.")
            self.outdated.show_message(news, [(translate("Forecast", "Run again"), self.start)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        """Closing the window and rebuilding it both come here. A minimized window plays on."""
        if not event.spontaneous():
            self.stop()


def _status(run: Run, running: bool) -> str:
    if run.finished(0) and not run.complete:
        if running:
            return translate("Forecast", "One foe more and one fewer: {done} of {total} fights")
        return translate("Forecast", "Stopped while trying one foe more and one fewer")
    if (summary := run.summaries[0]) and summary.early:
        return translate("Forecast", "The verdict is sure after {done} of {total} fights")
    if run.complete and run.stopped_early:
        return translate("Forecast", "{done} fights played; the comparisons stopped early")
    if running or run.complete:
        return translate("Forecast", "{done} of {total} fights played")
    return translate("Forecast", "Stopped, with {done} of {total} fights played")
