"""What the lists of spells say of slots and uses."""

from collections.abc import Callable, Iterator
from functools import partial

from limiar.content.spell_slots import casters, overfilled
from limiar.content.spellbook import with_feat
from limiar.model.powers import METAMAGIC_LEVELS, Power
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.names import metamagic_name
from limiar.text.summaries import dotted, uses_text
from limiar.text.summaries.spell_cells import by_level, filled_text, is_at_will, level_title
from limiar.ui.kit.choices import Choice
from limiar.ui.workspaces.sheets.forms.listing import Row


def heading(level: int | None, sheet: Sheet | None = None) -> Row:
    """With a sheet, it says how many of that level's slots are filled."""
    row = Row(("level", level), None, title=level_title(level))
    if sheet is None or level is None:
        return row
    over = any(overfilled(one, level) for one in casters(sheet).values())
    warning = translate("Spells", "more than its slots") if over else ""
    return row._replace(note=dotted((filled_text(sheet, level), warning)), flagged=over)


def sheet_rows(numbers: Numbers) -> Iterator[Row]:
    """A spell's key is its place on the sheet."""
    for level, same in by_level(enumerate(numbers.sheet.powers)).items():
        prepared = any(power.is_prepared for _, power in same)
        yield heading(level)._replace(rest=partial(_counted, level) if prepared else None)
        yield from (
            Row(place, power, buttons=("spell",), rest=partial(_left, power)) for place, power in same
        )


def _counted(level: int | None, _: Row, numbers: Numbers) -> Row:
    return heading(level, numbers.sheet)


def _left(power: Power, row: Row, numbers: Numbers) -> Row:
    return row._replace(note=_uses(power, numbers), flagged=numbers.uses_left(power) == 0)


def _uses(power: Power, numbers: Numbers) -> str:
    if is_at_will(power, numbers):
        return translate("SpellCells", "at will")
    if power.is_prepared and not power.daily_uses:
        return translate("Spells", "unprepared")
    left, slots = numbers.uses_left(power), numbers.allowance(power)[1]
    return uses_text(power, numbers) or (f"{left}/{slots}" if slots else "")


def metamagic_choices(power: Power, numbers: Numbers, prepare: Callable[[Power], object]) -> list[Choice]:
    """Every feat is on offer, and those that it lacks say so."""
    choices = []
    for feat in (feat for feat in METAMAGIC_LEVELS if feat not in power.metamagic):
        copy = with_feat(power, feat)
        lacks = "" if f"{feat}_spell" in numbers.talents else translate("Spells", "without the feat")
        text = dotted((metamagic_name(feat), level_title(copy.slot_level), lacks))
        choices.append(Choice(text, partial(prepare, copy)))
    return choices
