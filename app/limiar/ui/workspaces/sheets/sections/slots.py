"""The fields of spell slots a day: the main class's, and those of each other class that casts."""

from itertools import count
from typing import Any

from PySide6.QtWidgets import QWidget

from limiar.model.powers import Power
from limiar.model.sheet import OtherSlots, Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.ui.kit.buttons import button, tool_button
from limiar.ui.kit.forms.boxes import caption, grid
from limiar.ui.kit.forms.parts import Built
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.rows import Rows
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets.forms.binding import SheetForm

LEVELS = range(shape_of(Power, "spell_level").most + 1)
_TYPED = "typed_"  # begins the key of a class that no table gave


def slot_fields(form: SheetForm) -> QWidget:
    def other(place: int, _: object) -> Built[Numbers]:
        return form.within(Sheet).built(lambda inner: _other_class(inner, place))

    others = Rows(form.subject, lambda n: list(n.sheet.other_slots.values()), other, "", paced=True)
    form.watch(others.refresh)
    add = button(translate("Powers", "Add the slots of another class"), "flat", "plus")
    add.clicked.connect(lambda: form.subject.change(_with_another))
    add.clicked.connect(others.focus_last)
    hint = caption(translate("Powers", "Slots a day. Spells of a level left at 0 are not counted."))
    own = _slots(form, form.bind("spell_slots"), form.bind("domain_slots"))
    return VBox(hint, own, others, HBox(add, None))


def _with_another(sheet: Sheet) -> Sheet:
    key = next(key for n in count(1) if (key := f"{_TYPED}{n}") not in sheet.other_slots)
    return sheet.but(
        other_slots={**sheet.other_slots, key: OtherSlots(name=translate("Powers", "Other class"))}
    )


def _other_class(form: SheetForm, place: int) -> QWidget:
    def key(sheet: Sheet) -> str:
        return list(sheet.other_slots)[place]

    def bind(field: str) -> Binding[Numbers]:
        def now(numbers: Numbers) -> Binding[Numbers]:
            return form.within(OtherSlots, "other_slots", key(numbers.sheet)).bind(field)

        return Binding(
            shape_of(OtherSlots, field), lambda n: now(n).read(n), lambda n, value: now(n).command(n, value)
        )

    def without(sheet: Sheet) -> Sheet:
        """Its spells go to the main class."""
        gone = key(sheet)
        return sheet.but(
            other_slots={each: slots for each, slots in sheet.other_slots.items() if each != gone},
            powers=tuple(one.but(caster="") if one.caster == gone else one for one in sheet.powers),
        )

    remove = tool_button("close", translate("Powers", "Remove the slots of this class"))
    remove.clicked.connect(lambda: form.subject.change(without))
    form.watch(lambda numbers: remove.setVisible(key(numbers.sheet).startswith(_TYPED)))
    name = form.editor(translate("Powers", "Name of the other class"), bind("name"))
    return VBox(HBox((name, 1), remove), _slots(form, bind("daily"), bind("domain")), margins=(0, 6, 0, 0))


def _slots(form: SheetForm, daily: Binding[Numbers], domain: Binding[Numbers]) -> QWidget:
    title = translate("Powers", "Level {level}")
    cells = [form.field(title.format(level=level), _of_level(daily, level)) for level in LEVELS]
    return VBox(
        grid(cells, len(cells) // 2), form.field(translate("Powers", "Domain or school slots"), domain)
    )


def _of_level(daily: Binding[Numbers], level: int) -> Binding[Numbers]:
    def padded(numbers: Numbers) -> list[int]:
        slots = daily.read(numbers)
        return [*slots, *[0] * (level + 1 - len(slots))]

    def command(numbers: Numbers, value: int) -> Any:
        slots = padded(numbers)
        slots[level] = value
        while slots and not slots[-1]:
            slots.pop()
        return daily.command(numbers, tuple(slots))

    return Binding(shape_of(Power, "daily_uses"), lambda numbers: padded(numbers)[level], command)
