"""The GM's own definition of one of the sheet's classes: Hit Die, BAB, saves and casting."""

from collections.abc import Callable
from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from limiar.content.building.applying import build_of
from limiar.content.building.classes import class_name, class_of, own_key, stock_classes
from limiar.content.building.editing import with_own_class, without_own_class
from limiar.model.builds import OwnClass, Progression, Spellcasting, SpellTable
from limiar.model.commands import Command
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import NOTHING
from limiar.text.language import by_name, say, translate
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import card, grid
from limiar.ui.kit.forms.paths import Shape
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, Subject, edit_sheet

_LONGEST_NAME = 100


class Definition(Subject):
    """Its forms see one class of the sheet, as the GM defined it or else as it stands."""

    def __init__(self, owner: Subject, place: int) -> None:
        super().__init__(owner.desk, owner)
        self._owner, self._place = owner, place
        owner.finishing.connect(self.finishing)
        owner.switched.connect(self.switched)

    @property
    def numbers(self) -> Numbers | None:
        numbers = self._owner.numbers
        return numbers if numbers and self._place < len(build_of(numbers.sheet).classes) else None

    def root(self, shown: Numbers) -> Any:
        build = build_of(shown.sheet)
        found = class_of(build, list(build.classes)[self._place])
        if isinstance(found.progression, OwnClass):
            return found.progression
        casting = found.casting and found.casting.but(spells=found.spell_list)
        fields = dict(found.progression or Progression())
        return OwnClass(name=say(found.name)[:_LONGEST_NAME], casting=casting, **fields)

    def command(self, shown: Numbers, root: Any) -> Command:
        return edit_sheet(shown, with_own_class(shown.sheet, root))

    def is_own(self, numbers: Numbers) -> bool:
        return own_key(self.root(numbers)) in map(own_key, build_of(numbers.sheet).own_classes)

    def toggle(self) -> None:
        self.finishing.emit()
        if numbers := self.numbers:
            edit = without_own_class if self.is_own(numbers) else with_own_class
            self.submit(edit_sheet(numbers, edit(numbers.sheet, self.root(numbers))))


def definition(form: SheetForm, place: int) -> QWidget:
    """Of the sheet's class in that place."""
    subject = Definition(form.subject, place)
    own, switch = SheetForm(subject, OwnClass), button("", "flat", "edit")

    def redraw(numbers: Numbers) -> None:
        define = translate("Building", "Define the class {name} yourself")
        drop = translate("Building", "Drop your definition of {name}")
        switch.setText((drop if subject.is_own(numbers) else define).format(name=subject.root(numbers).name))
        switch.setAccessibleName(switch.text())
        with subject.drawing():
            own.refresh(numbers)

    switch.clicked.connect(subject.toggle)
    form.watch(redraw)
    return VBox(HBox(switch, None), own.when(subject.is_own, _fields), spacing=2)


def _fixed(options: list[tuple[Any, str]]) -> Callable[[Numbers], list[tuple[Any, str]]]:
    return lambda _: options


def _fields(form: SheetForm) -> QWidget:
    paces = {"full": "+1", "three_quarters": "+¾", "half": "+½"}
    casts: Binding[Numbers] = Binding(
        Shape("flag"),
        lambda n: form.value(n).casting is not None,
        lambda n, on: form.subject.command(
            n, form.value(n).but(casting=Spellcasting(table="wizard", prepares="list") if on else None)
        ),
    )
    cells = [
        form.field(translate("Building", "Hit Die"), "hit_die", lambda sides: f"d{sides}"),
        form.field(translate("Building", "BAB a level"), "bab", paces.__getitem__),
        form.field(translate("Building", "Good saves"), "good_saves", names.save_name),
        form.field(translate("Building", "Skill ranks a level"), "skill_points"),
        form.field(translate("Building", "Class skills"), "class_skills", names.skill_name),
        form.field(translate("Building", "Casts spells"), casts),
    ]
    return card(grid(cells, 3), form.when(casts.read, _casting, form.within(Spellcasting, "casting")))


def _casting(form: SheetForm) -> QWidget:
    tables = [(None, NOTHING), *((key, say(class_name(key))) for key in get_args(SpellTable))]
    lists = [
        ("", NOTHING),
        *by_name([(key, say(one.name)) for key, one in stock_classes().items() if one.casting]),
    ]
    ways = [
        (None, translate("Building", "Casts what it knows")),
        ("list", translate("Building", "Prepares from its whole list")),
        ("book", translate("Building", "Prepares from a book")),
    ]
    cells = [
        form.field(translate("Sheets", "Casting ability"), "ability", names.ability_name),
        form.field(translate("Building", "Slots as those of"), "table", options=_fixed(tables)),
        form.field(translate("Building", "Spell list of"), "spells", options=_fixed(lists)),
        form.field(translate("Building", "Way of casting"), "prepares", options=_fixed(ways)),
        form.field(translate("Building", "Casts from level"), "first"),
        form.field(translate("Building", "Caster level trails by"), "behind"),
        form.field(translate("Building", "Its spells are arcane"), "arcane"),
        form.field(translate("Powers", "Domain or school slots"), "domain"),
    ]
    return grid(cells, 3)
