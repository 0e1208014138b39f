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
from limiar.ui.printing.spells import spell_table


def spells(numbers: Numbers, width: float, style: Style = BODY) -> list[Strip]:
    strips = [
        *power_lines(numbers, width, style),
        *daily_uses(numbers, abilities(numbers), width),
        *spell_table(numbers, width, style),
    ]
    casts = numbers.sheet.caster_level or any(p.spell_level is not None for p in numbers.sheet.powers)
    title = translate("Print", "Spells") if casts else translate("Print", "Powers")
    return section(title, width, strips, casting(numbers))


def casting(numbers: Numbers) -> str:
    if not numbers.sheet.caster_level:
        return ""
    text = translate("Print", "Caster level {level} · Concentration {bonus}")
    return text.format(level=numbers.sheet.caster_level, bonus=signed(numbers.concentration.total))


def daily_uses(numbers: Numbers, abilities: Iterable[Feature | Power], width: float) -> list[Strip]:
    """Those that share a pool share its boxes."""
    sharing: dict[tuple[str, int], list[str]] = {}
    for ability in (one for one in abilities if one.daily_uses):
        sharing.setdefault(numbers.allowance(ability), []).append(say(ability.name))
    spent = numbers.creature.spent
    return tallies(
        [(" / ".join(names), most, spent.get(key, 0)) for (key, most), names in sharing.items()], width
    )


def abilities(numbers: Numbers) -> list[Power]:
    return [power for power in numbers.sheet.powers if power.spell_level is None]


def power_lines(numbers: Numbers, width: float, style: Style) -> list[Strip]:
    """Of those that are no spells."""
    powers = abilities(numbers)
    return [line for one in powers for line in prose(_gist(one, numbers), width, style, f"{say(one.name)}.")]


def _gist(power: Power, numbers: Numbers) -> str:
    text = say(power.text).strip()
    played = power.outcomes or power.save or power.area or power.recharge
    return dotted(
        (
            "" if power.cost == "standard" else cost_name(power.cost),
            power_summary(power, numbers) if played or power.touch else "",
            text,
        )
    )
