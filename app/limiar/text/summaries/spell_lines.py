"""A caster's spells as a stat block lists them, on screen and on paper: a line a level."""

from limiar.content.spell_slots import spent_slots
from limiar.model.amounts import plain
from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.text.summaries.basics import dotted, formula_text, noted
from limiar.text.summaries.outcomes import summon_text
from limiar.text.summaries.spell_cells import by_level, dc_text, level_title, marks


def casting(numbers: Numbers) -> str:
    if not numbers.sheet.caster_level:
        return ""
    text = translate("Print", "Caster level {level} · Concentration {bonus}")
    return text.format(level=numbers.sheet.caster_level, bonus=signed(numbers.concentration.total))


def per_day(count: int) -> str:
    return translate("Print", "{count}/day").format(count=count)


def spell_lines(numbers: Numbers) -> list[tuple[str, str]]:
    """Each level's title and spells, the highest first."""
    slots, lines = spent_slots(numbers.sheet), []
    for level, same in reversed(by_level(enumerate(numbers.sheet.powers)).items()):
        if level is not None:
            daily = (f"{say(one.caster)} {per_day(one.daily)}".strip() for one in slots if one.level == level)
            listed = "; ".join(_brief(power, numbers) for _, power in same)
            lines.append((noted(level_title(level), daily), listed))
    return lines


def _brief(power: Power, numbers: Numbers) -> str:
    fixed = numbers.fixed(power)
    dice = " + ".join(formula_text(one) for one in fixed.outcomes if one.do == "hurt" or one.do == "heal")
    shots = f"{plain(fixed.shots)} × " if dice and plain(fixed.shots) > 1 else ""
    copies = f" ×{power.daily_uses}" if power.is_prepared and power.daily_uses > 1 else ""
    called = (summon_text(one) for one in fixed.outcomes if one.do == "summon" and not one.level)
    notes = dotted((*marks(power), _how_often(power), *called, shots + dice, dc_text(power, numbers)))
    return noted(say(power.name) + copies, [notes])


def _how_often(power: Power) -> str:
    if power.is_prepared:
        return "" if power.daily_uses else translate("Spells", "unprepared")
    if power.daily_uses:
        return per_day(power.daily_uses)
    return translate("SpellCells", "at will") if power.casting == "innate" else ""
