"""A popover that fills in one command and submits it, and what each last submitted."""

from typing import TypeVar
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QLineEdit, QPushButton, QWidget

from limiar.model.commands import Command
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.inputs import BadInputError, field_row
from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.labels import ElidedLabel, label
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.popover import Popover

C = TypeVar("C", bound=Command)
# It outlives the widgets, which a change of language rebuilds.
_used: WeakKeyDictionary[Desk, dict[type[Command], Command]] = WeakKeyDictionary()


def remember(desk: Desk, command: Command) -> None:
    _used.setdefault(desk, {})[type(command)] = command


def last_used(desk: Desk, kind: type[C]) -> C | None:
    command = _used.get(desk, {}).get(kind)
    return command if isinstance(command, kind) else None


class CommandPopover(Popover):
    """A subclass fills `form`, writes `command` and then calls `finish`.

    From another use it may keep only what has the focus: the GM types and presses Enter without looking.
    """

    def __init__(self, anchor: QWidget, desk: Desk, title: str, width: int = 340) -> None:
        super().__init__(anchor)
        self.desk = desk
        self.setFixedWidth(width)
        self.form = QFormLayout()
        self.form.setSpacing(6)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.body.addWidget(ElidedLabel(title, "strong"))
        self.body.addLayout(self.form)
        self.setAccessibleName(title)

    def add(self, widget: QWidget, *beside: QWidget) -> None:
        """A row headed by the widget's name."""
        self.form.addRow(
            label(widget.accessibleName(), "muted"), field_row(widget, *beside) if beside else widget
        )

    def begin(self, field: QLineEdit) -> None:
        """Typing replaces what the field holds, and Enter takes it as it is."""
        field.setFocus()
        field.selectAll()

    def finish(self, verb: str, *beside: QWidget) -> None:
        self.go = button(verb, "primary", key_hint="Enter")
        self.go.clicked.connect(self.submit)
        foot = hbox(*beside)
        foot.addStretch()
        foot.addWidget(self.go)
        self.body.addLayout(foot)

    def command(self) -> Command:
        """Raises BadInputError."""
        raise NotImplementedError

    def submit(self) -> None:
        try:
            command = self.command()
        except BadInputError as error:
            error.field.setFocus()
        else:
            self.send(command)

    def send(self, command: Command) -> None:
        remember(self.desk, command)
        self.close()  # first, so that a question which follows can take the keyboard
        self.desk.submit(command)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if not is_enter(event):
            super().keyPressEvent(event)
        elif isinstance(focused, QPushButton) and not focused.isCheckable():
            focused.click()
        else:
            self.submit()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest:
            self.adjustSize()  # Qt grows a window for new rows, but does not shrink it back.
        return handled
