"""A caster's numbers: caster level, concentration and spell slots."""

from functools import partial

from PySide6.QtWidgets import QWidget

from limiar.content.spell_slots import spent_slots
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.ui.kit.forms.boxes import grid, narrow
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import HBox, VBox
from limiar.ui.workspaces.sheets import rolling
from limiar.ui.workspaces.sheets.forms.binding import SheetForm, on_adjustment
from limiar.ui.workspaces.sheets.forms.counter import counter
from limiar.ui.workspaces.sheets.forms.derived import tile, total
from limiar.ui.workspaces.sheets.sections.slots import LEVELS, slot_fields

_MOST_COUNTERS = 2 * len(LEVELS)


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
    return VBox(grid(cells, 2), slot_fields(form))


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
