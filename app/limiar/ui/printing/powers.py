"""A sheet's spells and other played abilities, and the boxes for what runs out each day."""

from collections.abc import Iterable

from limiar.model.base import Text
from limiar.model.powers import Feature, Power
from limiar.model.vocabulary import Cost
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.names import cost_name
from limiar.text.notes import own_text
from limiar.text.summaries import dotted, power_summary
from limiar.text.summaries.spell_cells import dc_text, level_title, marks, range_text
from limiar.text.summaries.spell_lines import casting
from limiar.ui.printing.blocks import section, tallies
from limiar.ui.printing.effects import as_sentence, table_effect
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import BODY, Style, prose
from limiar.ui.printing.spells import slot_tallies, spell_table


def spells(numbers: Numbers, width: float, style: Style = BODY, blanks: bool = False) -> list[Strip]:
    """`blanks` adds a row for each slot that is still to prepare."""
    strips = [
        *power_lines(numbers, width, style),
        *daily_uses(numbers, abilities(numbers), width),
        *spell_table(numbers, width, style, blanks),
    ]
    casts = numbers.sheet.caster_level or any(p.spell_level is not None for p in numbers.sheet.powers)
    title = translate("Print", "Spells") if casts else translate("Print", "Powers")
    return section(title, width, strips, casting(numbers))


def run_in(numbers: Numbers, width: float, style: Style) -> list[Strip]:
    """With no heading and no table, for a creature that has next to none."""
    spell_list = (power for power in numbers.sheet.powers if power.spell_level is not None)
    strips = power_lines(numbers, width, style)
    for power in spell_list:
        facts = (range_text(power, numbers), dc_text(power, numbers), table_effect(power, numbers))
        strips += prose(
            dotted((level_title(power.slot_level), *marks(power), *facts)),
            width,
            style,
            f"{say(power.name)}.",
        )
    strips += prose(casting(numbers), width, style)
    own = (power for power in numbers.sheet.powers if not power.is_prepared)
    return [Strip(6), *strips, *slot_tallies(numbers, width), *daily_uses(numbers, own, width)]


def action_text(cost: Cost) -> str:
    return translate("Print", "Action: {cost}").format(cost=cost_name(cost).lower())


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
    """Of those that are no spells. A text that the uses of one pool share is printed with the first."""
    strips: list[Strip] = []
    told: set[tuple[str, Text]] = set()
    for power in abilities(numbers):
        shown = power.but(text="") if (power.uses_key, power.text) in told else power
        told.add((power.uses_key, power.text))
        strips += prose(_gist(shown, numbers), width, style, f"{say(power.name)}.")
    return strips


def _gist(power: Power, numbers: Numbers) -> str:
    text = own_text(power)
    played = power.outcomes or power.save or power.area or power.recharge
    gist = dotted(
        (
            "" if power.cost == "standard" else action_text(power.cost),
            power_summary(power, numbers) if played or power.touch else "",
            text,
        )
    )
    return as_sentence(gist, power)
