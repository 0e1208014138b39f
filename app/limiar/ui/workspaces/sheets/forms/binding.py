"""What ties a field to the creature on show: how its value is read, and the command that sets it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from limiar.model.breakdown import Modifier, Stat
from limiar.model.commands import Command, EditCreature, EditSheet
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.forms.paths import Path, Shape, modifier_shape, read, shape_of, written


class Binding(NamedTuple):
    shape: Shape
    read: Callable[[Numbers], Any]
    command: Callable[[Numbers, Any], Command]
    most: Callable[[Numbers], int] | None = None  # a limit that depends on the creature


class Subject(QObject):
    """The creature whose sheet is open."""

    finishing = Signal()  # whatever is half-typed is to be committed now
    switched = Signal()  # whatever is still half-typed was meant for something else, and is to be dropped
    played = Signal()  # something was rolled or used, and its result is in the log

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self.desk = desk
        self.who: str | None = None
        self.redrawing = False  # a field that a redraw removes loses the focus, and must not commit then

    @property
    def numbers(self) -> Numbers | None:
        return self.desk.numbers(self.who) if self.who and self.who in self.desk.campaign.creatures else None

    def switch(self, who: str | None) -> None:
        if who != self.who:
            self.finishing.emit()
            self.who = who
            self.switched.emit()

    def set(self, binding: Binding, value: object) -> None:
        if (numbers := self.numbers) and not self.redrawing and value != binding.read(numbers):
            self.desk.submit(binding.command(numbers, value))

    def play(self, command: Command) -> None:
        self.finishing.emit()
        if self.desk.submit(command):
            self.played.emit()

    def change(self, edit: Callable[[Sheet], Sheet]) -> None:
        self.finishing.emit()
        if numbers := self.numbers:
            self.desk.submit(edit_sheet(numbers, edit(numbers.sheet)))


def edit_sheet(numbers: Numbers, sheet: Sheet) -> Command:
    return EditSheet(who=numbers.creature.id, sheet=sheet)


def on_sheet(shape: Shape, path: Path, absent: object = None) -> Binding:
    return Binding(
        shape,
        lambda n: read(n.sheet, path, absent),
        lambda n, value: edit_sheet(n, written(n.sheet, path, value, absent)),
    )


def on_creature(
    name: str, current: Callable[[Numbers], object], most: Callable[[Numbers], int] | None = None
) -> Binding:
    return Binding(
        shape_of(EditCreature, name)._replace(optional=False),
        current,
        lambda n, value: EditCreature.model_validate({"who": n.creature.id, name: value}),
        most,
    )


def on_adjustment(stat: Stat, only: Any = None) -> Binding:
    """The GM's own adjustment to one number; 0 takes it away."""

    def is_it(modifier: Modifier) -> bool:
        return (modifier.stat, modifier.type, modifier.only) == (stat, "adjustment", only)

    def command(n: Numbers, value: int) -> Command:
        others = tuple(modifier for modifier in n.sheet.adjustments if not is_it(modifier))
        own = (Modifier(stat=stat, value=value, type="adjustment", only=only),) if value else ()
        return edit_sheet(n, n.sheet.edited(adjustments=others + own))

    return Binding(
        modifier_shape(stat), lambda n: sum(m.value for m in n.sheet.adjustments if is_it(m)), command
    )
