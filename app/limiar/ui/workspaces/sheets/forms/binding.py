"""What ties a field to the creature on show: how its value is read, and the command that sets it."""

from collections.abc import Callable
from typing import Any, TypeAlias

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from limiar.content.building.editing import followed
from limiar.content.spellbook import kept_up
from limiar.model.breakdown import Modifier, Stat
from limiar.model.commands import Command, EditCreature, EditSheet
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.ui.kit.forms.form import Form
from limiar.ui.kit.forms.paths import modifier_shape, shape_of
from limiar.ui.kit.forms.source import Binding, Source


class Subject(Source[Numbers]):
    """The creature whose sheet is open."""

    played = Signal()  # something was rolled or used, and its result is in the log
    who: str | None = None

    @property
    def numbers(self) -> Numbers | None:
        return self.desk.numbers(self.who) if self.who and self.who in self.desk.campaign.creatures else None

    @property
    def shown(self) -> Numbers | None:
        return self.numbers

    def root(self, shown: Numbers) -> Sheet:
        return shown.sheet

    def command(self, shown: Numbers, root: Sheet) -> Command:
        return edit_sheet(shown, root)

    def switch(self, who: str | None) -> None:
        if who != self.who:
            self.finishing.emit()
            self.who = who
            self.switched.emit()

    def play(self, command: Command) -> None:
        self.finishing.emit()
        if self.desk.submit(command):
            self.played.emit()


class SheetForm(Form[Numbers]):
    subject: Subject


Builder: TypeAlias = Callable[[SheetForm], QWidget]


def edit_sheet(numbers: Numbers, sheet: Sheet) -> Command:
    return EditSheet(who=numbers.creature.id, sheet=kept_up(numbers.sheet, followed(numbers.sheet, sheet)))


def on_creature(
    name: str, current: Callable[[Numbers], object], most: Callable[[Numbers], int] | None = None
) -> Binding[Numbers]:
    shape = shape_of(EditCreature, name)._replace(optional=False)
    return Binding(
        shape,
        current,
        lambda n, value: EditCreature.model_validate({"who": n.creature.id, name: value}),
        (lambda n: shape._replace(most=most(n))) if most else None,
    )


def on_adjustment(stat: Stat, only: Any = None) -> Binding[Numbers]:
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
