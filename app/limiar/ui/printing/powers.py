"""A sheet's spells and other played abilities, and the boxes for what runs out each day."""

from collections.abc import Iterable

from limiar.model.powers import Feature, Power
from limiar.rules.stats.numbers import Numbers
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.text.names import cost_name
from limiar.text.summaries import dotted, power_summary
from limiar.ui.printing.blocks import section, tallies
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import BODY, Style, prose


def spells(numbers: Numbers, width: float, style: Style = BODY) -> list[Strip]:
    strips = [
        *slots(numbers, width),
        *power_lines(numbers, width, style),
        *daily_uses(numbers.sheet.powers, width),
    ]
    casts = numbers.sheet.caster_level or any(p.spell_level is not None for p in numbers.sheet.powers)
    title = translate("Print", "Spells") if casts else translate("Print", "Powers")
    return section(title, width, strips, casting(numbers))


def casting(numbers: Numbers) -> str:
    if not numbers.sheet.caster_level:
        return ""
    text = translate("Print", "Caster level {level} · Concentration {bonus}")
    return text.format(level=numbers.sheet.caster_level, bonus=signed(numbers.concentration.total))


def slots(numbers: Numbers, width: float) -> list[Strip]:
    counts = []
    for level, each in enumerate(numbers.sheet.spell_slots):
        if each.daily:
            dc = numbers.power_dc(Power(name="", spell_level=level)).total
            label = translate("Print", "Level {level} (DC {dc})").format(level=level, dc=dc)
            counts.append((label, each.daily, each.used))
    return tallies(counts, width)


def daily_uses(counted: Iterable[Feature | Power], width: float) -> list[Strip]:
    return tallies([(say(c.name), c.daily_uses, c.used) for c in counted if c.daily_uses], width)


def power_lines(numbers: Numbers, width: float, style: Style) -> list[Strip]:
    """Abilities first, then spells by level."""
    powers = sorted(numbers.sheet.powers, key=lambda p: -1 if p.spell_level is None else p.spell_level)
    return [line for power in powers for line in prose(_gist(power, numbers), width, style, _name(power))]


def _name(power: Power) -> str:
    if power.spell_level is None:
        return f"{say(power.name)}."
    return translate("Print", "{spell} (level {level}).").format(
        spell=say(power.name), level=power.spell_level
    )


def _gist(power: Power, numbers: Numbers) -> str:
    text = say(power.text).strip()
    played = power.damage or power.healing or power.temporary_hp or power.effect or power.save or power.area
    return dotted(
        (
            "" if power.cost == "standard" else cost_name(power.cost),
            power_summary(power, numbers) if played or power.touch else "",
            text,
        )
    )
