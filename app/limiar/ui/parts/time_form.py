"""Letting time pass outside a fight."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from limiar.model.amounts import MAX_ROUNDS, ROUNDS_A_DAY, ROUNDS_A_MINUTE
from limiar.model.commands import PassTime
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.inputs import BadInputError, NumberField, choice, field_row, pick
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import vbox
from limiar.ui.parts.conditions.duration import unit_names


class TimeForm(QWidget):
    submitted = Signal()

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._desk = desk
        units = {**unit_names(), ROUNDS_A_DAY: translate("Campaign", "days")}
        self.count = NumberField(translate("Campaign", "How much time"), 1, MAX_ROUNDS)
        self.count.setFixedWidth(72)
        self.count.set_number(10)
        self.unit = choice(translate("Campaign", "Unit of time"), units.items())
        self.unit.setMaximumWidth(130)
        pick(self.unit, ROUNDS_A_MINUTE)
        self.go = button(translate("Campaign", "Pass time"), icon="hourglass")
        effects = translate(
            "Campaign", "Durations run out, bleeding and regeneration go on, and nonlethal damage fades."
        )
        vbox(
            field_row(self.count, self.unit, self.go), label(effects, "muted", wrap=True), on=self, spacing=10
        )
        self.go.clicked.connect(self._pass)
        self.count.returnPressed.connect(self._pass)
        self.unit.activated.connect(self.count.clear_error)

    def _pass(self) -> None:
        unit = self.unit.currentData()
        try:
            count = self.count.required()
        except BadInputError:
            return
        if count * unit > MAX_ROUNDS:
            problem = translate("Campaign", "At most {most} {unit} can pass at once.")
            self.count.show_error(problem.format(most=MAX_ROUNDS // unit, unit=self.unit.currentText()))
            return
        self._desk.submit(PassTime(rounds=count * unit))
        self.submitted.emit()
