"""A caster's numbers: caster level, concentration and spell slots."""

from functools import partial

from PySide6.QtWidgets import QWidget

from limiar.content.spell_slots import spent_slots
from limiar.model.commands import Command
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.ui.kit.forms.boxes import caption, grid, narrow
from limiar.ui.kit.forms.paths import shape_of
from limiar.ui.kit.forms.source import Binding
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets import rolling
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, edit_sheet, on_adjustment
from limiar.ui.workspaces.sheets.forms.counter import counter
from limiar.ui.workspaces.sheets.forms.derived import tile, total

_LEVELS = range(shape_of(Power, "spell_level").most + 1)
_MOST_COUNTERS = 2 * len(_LEVELS)


def casting(form: SheetForm) -> QWidget:
    setup = form.folded(translate("Powers", "Caster level, casting ability and slots"), _setup)
    unset = translate("Powers", "The caster level is 0. Set it and the casting ability, above.")
    warning = form.when(lambda n: _lacks_level(n.sheet), lambda _: label(unset, "error", wrap=True))
    return VBox(setup, warning, form.when(_casts, _in_play), spacing=4)


def has_spells(sheet: Sheet) -> bool:
    return any(power.spell_level is not None for power in sheet.powers)


def _lacks_level(sheet: Sheet) -> bool:
    return not sheet.caster_level and any(
        p.spell_level is not None and not p.caster_level for p in sheet.powers
    )


def _casts(numbers: Numbers) -> bool:
    sheet = numbers.sheet
    return bool(sheet.caster_level or sheet.spell_slots or has_spells(sheet))


def _setup(form: SheetForm) -> QWidget:
    cells = [
        form.field(names.part_name("caster_level"), "caster_level"),
        form.field(translate("Sheets", "Casting ability"), "casting_ability", names.ability_name),
    ]
    slots = [
        form.field(translate("Powers", "Level {level}").format(level=level), _slots(level))
        for level in _LEVELS
    ]
    hint = caption(translate("Powers", "Slots a day. Spells of a level left at 0 are not counted."))
    domain = form.field(translate("Powers", "Domain or school slots"), "domain_slots")
    return VBox(grid(cells, 2), hint, grid(slots, len(slots) // 2), domain)


def _in_play(form: SheetForm) -> QWidget:
    name = names.stat_name("concentration")
    read = total(name, lambda n: n.concentration, signed)
    focus = tile(form, name, read, on_adjustment("concentration"), roll=rolling.check("concentration"))
    level = form.text(
        lambda n: translate("Powers", "Caster level {level} · {ability}").format(
            level=n.sheet.caster_level, ability=names.ability_name(n.sheet.casting_ability)
        )
    )
    places = range(_MOST_COUNTERS)
    counters = form.flow([(partial(_has_counter, n), partial(_slot_counter, place=n)) for n in places])
    return HBox(narrow(focus, 120), (VBox(level, counters, spacing=2), 1), spacing=10)


def _has_counter(place: int, numbers: Numbers) -> bool:
    return place < len(spent_slots(numbers.sheet))


def _slot_counter(form: SheetForm, place: int) -> QWidget:
    def title(numbers: Numbers) -> str:
        slots = spent_slots(numbers.sheet)[place]
        return f"{say(slots.caster)} " + translate("Powers", "Level {level}:").format(level=slots.level)

    return counter(form, lambda numbers: spent_slots(numbers.sheet)[place][:2], title)


def _slots(level: int) -> Binding[Numbers]:
    def padded(numbers: Numbers) -> list[int]:
        slots = numbers.sheet.spell_slots
        return [*slots, *[0] * (level + 1 - len(slots))]

    def command(numbers: Numbers, value: int) -> Command:
        slots = padded(numbers)
        slots[level] = value
        while slots and not slots[-1]:
            slots.pop()
        return edit_sheet(numbers, numbers.sheet.but(spell_slots=tuple(slots)))

    return Binding(shape_of(Power, "daily_uses"), lambda numbers: padded(numbers)[level], command)
