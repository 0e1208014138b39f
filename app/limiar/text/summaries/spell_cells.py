"""A spell or an ability as the cells of a table, on the sheet and on paper."""

from collections.abc import Iterable
from itertools import groupby

from limiar.content.spell_slots import casters, filled, fills_slots
from limiar.model.amounts import plain
from limiar.model.base import Frozen
from limiar.model.payloads import EffectSpec, Payload
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Cost
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import say, sort_key, translate
from limiar.text.summaries.abilities import power_summary
from limiar.text.summaries.basics import dotted, duration_text, noted
from limiar.text.summaries.gates import save_text
from limiar.text.units import distance_text


def by_level(powers: Iterable[tuple[int, Power]]) -> dict[int | None, list[tuple[int, Power]]]:
    """Numbered powers by the level of their slots, abilities first, and each level's by name."""

    def order(pair: tuple[int, Power]) -> tuple[object, ...]:
        level = pair[1].slot_level
        return -1 if level is None else level, pair[1].casting == "converted", sort_key(say(pair[1].name))

    return {
        level: list(same) for level, same in groupby(sorted(powers, key=order), lambda p: p[1].slot_level)
    }


def level_title(level: int | None) -> str:
    if level is None:
        return translate("Powers", "Abilities")
    return translate("Powers", "Level {level}").format(level=level)


def marks(power: Power) -> list[str]:
    """What sets it apart from the same spell cast plainly."""
    ways = {
        "domain": translate("SpellCells", "domain"),
        "converted": translate("SpellCells", "spontaneous"),
        "innate": translate("SpellCells", "spell-like"),
    }
    way = ways.get(power.casting, "") if power.spell_level is not None else ""
    return [*filter(None, [way]), *(names.metamagic_name(feat).lower() for feat in power.metamagic)]


def is_at_will(power: Power, numbers: Numbers) -> bool:
    return (
        power.spell_level is not None
        and numbers.uses_left(power) is None
        and (power.casting != "known" or power.spell_level == 0)
    )


def has_dc(power: Power) -> bool:
    """A spell that is only a name may call for a save too, which the GM then asks for."""
    return _asks_a_save(power) or (power.spell_level is not None and power.is_empty and not power.text)


def _asks_a_save(part: object) -> bool:
    if isinstance(part, Payload) and part.save and not part.harmless:
        return True
    if isinstance(part, EffectSpec) and "sanctuary" in part.talents:  # the save is its attackers'
        return True
    inner = vars(part).values() if isinstance(part, Frozen) else part if isinstance(part, tuple) else ()
    return any(_asks_a_save(each) for each in inner if each)


def dc_text(power: Power, numbers: Numbers) -> str:
    dc = numbers.power_dc(power).total
    return translate("Powers", "DC {dc}").format(dc=dc) if has_dc(power) else ""


def range_text(power: Power, numbers: Numbers) -> str:
    if power.range is None:
        return ""
    if power.range == 0:
        return translate("SpellCells", "personal")
    if power.touch == "melee":
        return translate("SpellCells", "touch")
    return distance_text(plain(numbers.fixed(power).range or 0))


def played_text(power: Power, numbers: Numbers) -> str:
    """In numbers, but for the DC, which has its own cell."""
    fixed = numbers.fixed(power.but(outcomes=()) if _only_marks(power) else power)
    if fixed.is_empty and not (fixed.choices or fixed.save or fixed.area or fixed.recharge):
        return duration_text(fixed.duration) if fixed.duration else ""
    does = power_summary(fixed.but(resistible=False, touch=None if fixed.harmless else fixed.touch), numbers)
    if fixed.save and (whole := save_text(fixed)):
        return does.replace(whole, save_text(fixed.but(save=fixed.save.but(dc=None))), 1)
    return does


def casting_cost(power: Power) -> Cost:
    return "swift" if "quicken" in power.metamagic else power.cost


def effect_text(power: Power, numbers: Numbers, *, told: bool = False) -> str:
    """With its text, where that is the GM's own or says what is not played."""
    cost = casting_cost(power)
    told = told or power.play != "rules" or _only_marks(power) or isinstance(power.text, str)
    return dotted(
        (
            "" if cost == "standard" or power.lengthy else names.cost_name(cost),
            " ".join(say(power.text).split()).removesuffix(".") if told else "",
            played_text(power, numbers),
            translate("SpellCells", "SR") if power.resistible and not power.harmless else "",
        )
    )


def _only_marks(power: Power) -> bool:
    bare = EffectSpec(what="custom")
    return power.outcomes == (bare,)


def gist_text(power: Power, numbers: Numbers) -> str:
    """In one line. One of which the rules play only the uses and a mark is told by its text."""
    marks = all(
        one.do == "give" and one.but(rounds=None) == EffectSpec(what="custom") for one in power.outcomes
    )
    told = marks and power.play == "prompt" and not (power.save or power.choices or power.instead)
    return (" ".join(say(power.text).split()) if told else "") or power_summary(power, numbers)


def filled_text(sheet: Sheet, level: int) -> str:
    """How many of that level's slots hold a prepared spell, for each class that has such slots."""
    each = casters(sheet).values()
    counts = ((say(one.name), _filled_text(one, level)) for one in each if fills_slots(one))
    return dotted(noted(text, [name]) for name, text in counts if text)


def _filled_text(sheet: Sheet, level: int) -> str:
    usual, domain = filled(sheet, level), filled(sheet, level, "domain")
    counted = translate("Spells", "prepared: {have} of {slots}")
    text = counted if any(sheet.spell_slots) else translate("Spells", "prepared: {have}")
    extra = translate("Spells", "domain or school: {have} of {slots}")
    parts = ((text, usual), (extra, domain))
    return dotted(
        words.format(have=count.prepared, slots=count.slots) for words, count in parts if any(count)
    )
