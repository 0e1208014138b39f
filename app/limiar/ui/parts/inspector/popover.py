"""What the inspector's popovers share."""

from PySide6.QtWidgets import QWidget

from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.command_popover import CommandPopover
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.inputs import refuse
from limiar.ui.parts.inspector.entry import EntryError, read_amount


class AmountField(Field):
    def __init__(self, text: str = "") -> None:
        super().__init__(translate("Tools", "2d6+3 or 10"), translate("Tools", "Amount"))
        self.setText(text)

    def read(self) -> str:
        try:
            return read_amount(self.text())
        except EntryError as error:
            refuse(self, str(error))


class ToolPopover(CommandPopover):
    def __init__(
        self, anchor: QWidget, desk: Desk, targets: tuple[str, ...], tool: str, width: int = 340
    ) -> None:
        whom = who_name(desk.campaign.creatures[targets[0]].who)
        if len(targets) > 1:
            whom = translate("Tools", "{count} selected").format(count=len(targets))
        super().__init__(anchor, desk, f"{tool} · {whom}", width)
        self.targets = targets
