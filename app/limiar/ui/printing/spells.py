"""A caster's spells by level: a table on its sheet, and boxes in a stat block."""

from collections.abc import Iterator

from limiar.content.spell_slots import casters, filled, slot_levels, spends_slots, spent_slots
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.summaries.basics import noted
from limiar.text.summaries.spell_cells import (
    by_level,
    filled_text,
    has_dc,
    is_at_will,
    level_title,
    marks,
    range_text,
)
from limiar.ui.kit.theme.theme import SEMIBOLD
from limiar.ui.printing.blocks import rule, tallies, ticks
from limiar.ui.printing.effects import table_effect
from limiar.ui.printing.flow import Strip, side_by_side, stacked
from limiar.ui.printing.lettering import ACCENT, CAPTION, SMALL_PRINT, Style, prose, text_block

_GAP = 6
_USES, _DC, _RANGE = 50, 18, 42
_NAME_SHARE = 0.22
_MOST_BOXES = 6
_MOST_BLANKS = 4  # rows a level
_UNSPLIT_LINES = 8


def spell_levels(numbers: Numbers) -> dict[int, list[Power]]:
    """With those that have slots and no spell yet."""
    listed = by_level(enumerate(numbers.sheet.powers))
    levels = {level: [power for _, power in same] for level, same in listed.items() if level is not None}
    return {level: levels.get(level, []) for level in sorted({*levels, *slot_levels(numbers.sheet)})}


def _slot_tally(numbers: Numbers, level: int) -> list[tuple[str, int, int]]:
    """A second class has its name there, since its DCs are its own."""
    dc = numbers.power_dc(Power(name="", spell_level=level)).total
    usual = translate("Print", "Level {level} (DC {dc})").format(level=level, dc=dc)
    return [
        (
            noted(level_title(level), [say(one.caster)]) if one.caster else usual,
            one.daily,
            numbers.creature.spent.get(one.key, 0),
        )
        for one in spent_slots(numbers.sheet)
        if one.level == level
    ]


def spell_table(numbers: Numbers, width: float, style: Style, blanks: bool = False) -> list[Strip]:
    """Its titles are repeated on each page, and a level's heading is never the last line of one."""
    name = width * _NAME_SHARE
    widths = [name, _USES, _DC, _RANGE, width - name - _USES - _DC - _RANGE - 4 * _GAP]
    titles = (
        translate("Print", "Spell"),
        translate("Print", "Uses"),
        translate("Print", "DC"),
        translate("Abilities", "Range"),
        translate("Editor", "Effect"),
    )
    top = _line(
        [text_block([(title, CAPTION)], room + _GAP) for title, room in zip(titles, widths, strict=True)],
        widths,
    )
    strips: list[Strip] = []
    for level, powers in spell_levels(numbers).items():
        head = tallies(_slot_tally(numbers, level), width)
        if not head or any(power.is_prepared for power in powers):
            title = (level_title(level), style._replace(weight=SEMIBOLD, color=ACCENT))
            head.insert(0, text_block([title, (f"   {filled_text(numbers.sheet, level)}", CAPTION)], width))
        strips.append(stacked(head)._replace(gap=3, glued=bool(powers)))
        strips += (strip for power in powers for strip in _row(power, numbers, widths, style))
        strips += [_blank_row(widths, spent=level > 0)] * (_free_slots(numbers.sheet, level) if blanks else 0)
    if not any(spell_levels(numbers).values()):
        return strips
    return [top._replace(glued=True, gap=3), *(strip._replace(lead=top) for strip in strips)]


def _free_slots(sheet: Sheet, level: int) -> int:
    preparing = (one for one in casters(sheet).values() if not spends_slots(one))
    counts = (filled(one, level, way) for one in preparing for way in ("prepared", "domain"))
    return min(_MOST_BLANKS, sum(max(0, count.slots - count.prepared) for count in counts))


def _blank_row(widths: list[float], *, spent: bool) -> Strip:
    """For a spell prepared in pencil. One of level 0 is never spent, and so has no box."""
    box = side_by_side([(widths[0] + _GAP, ticks(1, 0, _USES))])
    box = box if spent else Strip(box.height)
    return stacked([rule(sum(widths) + 4 * _GAP), Strip(2), box, Strip(-2)])


def _line(cells: list[Strip], widths: list[float]) -> Strip:
    return side_by_side([(sum(widths[:n]) + n * _GAP, cell) for n, cell in enumerate(cells)])


def _row(power: Power, numbers: Numbers, widths: list[float], style: Style) -> Iterator[Strip]:
    small = SMALL_PRINT._replace(leading=min(style.leading, SMALL_PRINT.leading + 1))
    style = style._replace(size=min(style.size, 10), leading=small.leading)
    name = [(say(power.name), style._replace(weight=SEMIBOLD)), (noted("", marks(power)), CAPTION)]
    dc = str(numbers.power_dc(power).total) if has_dc(power) else ""
    effect = prose(table_effect(power, numbers), widths[-1], small)
    cells = [
        text_block(name, widths[0]),
        uses_cell(power, numbers, small, _USES),
        text_block([(dc, style)], _DC + _GAP),
        text_block([(range_text(power, numbers), small)], _RANGE + _GAP),
        stacked(effect[:_UNSPLIT_LINES]),
    ]
    yield stacked([rule(sum(widths) + 4 * _GAP), Strip(1), _line(cells, widths), Strip(1)])
    yield from (side_by_side([(sum(widths[:-1]) + 4 * _GAP, line)]) for line in effect[_UNSPLIT_LINES:])


def uses_cell(power: Power, numbers: Numbers, style: Style, width: float) -> Strip:
    key, most = numbers.allowance(power)
    spent = numbers.creature.spent.get(key, 0)
    if is_at_will(power, numbers):
        return text_block([(translate("SpellCells", "at will"), style)], width)
    if not power.daily_uses:  # a line, for whoever prepares it in pencil
        return stacked([Strip(11), rule(width / 2)]) if power.is_prepared else Strip(0)
    if most > _MOST_BOXES:
        return text_block([(f"{spent or '___'} / {most}", style)], width)
    return stacked([Strip(1), ticks(most, spent, width), Strip(-3)])


def slot_tallies(numbers: Numbers, width: float) -> list[Strip]:
    """For one copy of a stat block. Its prepared spells have a row of boxes a level."""
    counts = []
    for level, powers in spell_levels(numbers).items():
        counts += _slot_tally(numbers, level)
        held = dict(numbers.allowance(power) for power in powers if power.is_prepared)
        if most := sum(held.values()):
            counts.append((level_title(level), most, sum(numbers.creature.spent.get(key, 0) for key in held)))
    return tallies(counts, width)
