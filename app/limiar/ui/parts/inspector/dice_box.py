"""Any dice, for no rule in particular."""

from functools import partial

from PySide6.QtWidgets import QWidget

from limiar.model.commands import Command, RollDice
from limiar.model.events import DiceRolled
from limiar.text.figures import figure
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.command_popover import CommandPopover, last_used, remember
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import dice_in, field_row
from limiar.ui.kit.labels import ElidedLabel, label

_SIDES = (4, 6, 8, 10, 12, 20, 100)


class DiceBox(CommandPopover):
    """Stays open, to show the result and roll again."""

    def __init__(self, anchor: QWidget, desk: Desk) -> None:
        super().__init__(anchor, desk, translate("Tools", "Dice box"))
        last = last_used(desk, RollDice)
        self.dice = Field("3d6+2", translate("Tools", "Dice to roll"))
        self.dice.setText(last.dice if last else "")
        self.quick = {sides: button(f"d{sides}", "chip") for sides in _SIDES}
        for sides, chip in self.quick.items():
            chip.clicked.connect(partial(self._roll_one, sides))
        self.total, self.faces = label(role="number"), ElidedLabel(role="muted")
        self.form.addRow(self.dice)
        self.form.addRow(field_row(*self.quick.values()))
        self.finish(translate("Tools", "Roll"), self.total, self.faces)
        self.begin(self.dice)

    def _roll_one(self, sides: int, _checked: bool = False) -> None:
        self.dice.setText(f"1d{sides}")
        self.submit()

    def command(self) -> RollDice:
        return RollDice(dice=dice_in(self.dice))

    def send(self, command: Command) -> None:
        start = self.desk.table.log_length
        remember(self.desk, command)
        self.desk.submit(command)
        for event in self.desk.table.log_from(start):
            if isinstance(event, DiceRolled):
                self.total.setText(figure(event.total))
                self.faces.setText(f"{event.dice}: {', '.join(map(figure, event.faces))}")
        self.begin(self.dice)
