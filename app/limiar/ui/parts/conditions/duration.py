"""Durations, as they are typed and read."""

from limiar.model.amounts import MAX_ROUNDS, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from limiar.text.language import translate
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import choice, pick, refuse


def unit_names() -> dict[int, str]:
    """By their length in rounds."""
    return {
        1: translate("Duration", "rounds"),
        ROUNDS_A_MINUTE: translate("Duration", "minutes"),
        ROUNDS_AN_HOUR: translate("Duration", "hours"),
    }


class DurationField(Field):
    """A count, with the box for its `unit` to lay beside it. Empty, it means no limit."""

    def __init__(self) -> None:
        super().__init__(translate("Editor", "no limit"), translate("Editor", "Duration"))
        self.unit = choice(translate("Editor", "Unit of the duration"), unit_names().items())

    def show_rounds(self, rounds: int | None) -> None:
        """In the largest unit that says it exactly."""
        unit = (
            next(unit for unit in (ROUNDS_AN_HOUR, ROUNDS_A_MINUTE, 1) if rounds % unit == 0) if rounds else 1
        )
        self.setText(str(rounds // unit) if rounds else "")
        pick(self.unit, unit)

    def read(self) -> int | None:
        """In rounds. Raises BadInputError."""
        text, unit = self.text().strip(), int(self.unit.currentData())
        most = MAX_ROUNDS // unit
        if text and not (text.isdecimal() and len(text) <= len(str(MAX_ROUNDS)) and 1 <= int(text) <= most):
            problem = translate("Duration", "Type a whole number from 1 to {most}, or nothing for no limit.")
            refuse(self, problem.format(most=most))
        self.clear_error()  # which another unit may have mended
        return int(text) * unit if text else None
