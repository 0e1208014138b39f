"""The GM's own definition of a class, for the whole campaign: Hit Die, BAB, saves and casting."""

from collections.abc import Callable
from typing import Any, get_args

from PySide6.QtWidgets import QWidget

from limiar.content.building.applying import build_of
from limiar.content.building.classes import class_name, class_of, own_key, stock_classes
from limiar.content.building.sharing import adopting, campaign_classes, redefined, to_adopt
from limiar.content.spellbook import kept_up
from limiar.model.builds import OwnClass, Progression, Spellcasting, SpellTable
from limiar.model.commands import Command, EditSheet, RenewSheets
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import NOTHING
from limiar.text.language import by_name, say, translate
from limiar.ui.desk.desk import Desk
from limiar.ui.kit.buttons import button
from limiar.ui.kit.forms.boxes import card, grid
from limiar.ui.kit.forms.paths import Shape
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.labels import label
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
        return self._redefine(shown, root)

    def _redefine(self, shown: Numbers, own: OwnClass, *, dropped: bool = False) -> Command:
        campaign, who = self.desk.campaign, shown.creature.id
        sheets = redefined(campaign, who, own, dropped=dropped)
        if len(sheets) == 1:
            return edit_sheet(shown, sheets[who])
        return RenewSheets(
            sheets={key: kept_up(campaign.creatures[key].sheet, s) for key, s in sheets.items()}
        )

    def is_own(self, numbers: Numbers) -> bool:
        return own_key(self.root(numbers)) in map(own_key, build_of(numbers.sheet).own_classes)

    def toggle(self) -> None:
        self.finishing.emit()
        if numbers := self.numbers:
            self.submit(self._redefine(numbers, self.root(numbers), dropped=self.is_own(numbers)))


def unadopted(desk: Desk) -> EditSheet | None:
    """The last gesture, if it named one of the campaign's classes on a sheet that has no copy of it."""
    last = desk.table.undoes
    if not isinstance(last, EditSheet) or not last.sheet.build:
        return None
    return last if to_adopt(last.sheet, campaign_classes(desk.campaign).values()) else None


def adopt(desk: Desk) -> None:
    """Give it the copy, within the same step of the history."""
    if typed := unadopted(desk):
        sheet = kept_up(typed.sheet, adopting(typed.sheet, campaign_classes(desk.campaign).values()))
        desk.submit(typed.but(sheet=sheet), instead_of=typed)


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
        form.field(translate("Building", "Saves of a prestige class"), "prestige"),
    ]
    whose = label(translate("Building", "It holds for every character of this campaign."), "muted", wrap=True)
    return card(whose, grid(cells, 3), form.when(casts.read, _casting, form.within(Spellcasting, "casting")))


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
