"""How full a caster's slots are. Each count is of one class's slots, as `casters` parts them."""

from typing import NamedTuple

from limiar.model.base import Text
from limiar.model.powers import Casting, slot_key
from limiar.model.sheet import Sheet


class Filled(NamedTuple):
    prepared: int
    slots: int  # 0: not counted


class Slots(NamedTuple):
    key: str  # under which they are spent
    daily: int
    level: int
    caster: Text  # the name of a second class


def as_caster(sheet: Sheet, caster: str) -> Sheet:
    """With only the slots and the spells of that class, and its name. Any other key is the main class's."""
    if not sheet.other_slots:
        return sheet.but(name="")
    other = sheet.other_slots.get(caster)
    own = sheet.but(
        name="", powers=tuple(p for p in sheet.powers if sheet.caster_of(p) == (caster if other else ""))
    )
    return own.but(name=other.name, spell_slots=other.daily, domain_slots=other.domain) if other else own


def casters(sheet: Sheet) -> dict[str, Sheet]:
    """By key. The main class comes first, and has neither key nor name."""
    return {key: as_caster(sheet, key) for key in ("", *sheet.other_slots)}


def slot_levels(sheet: Sheet) -> set[int]:
    return {level for one in casters(sheet).values() for level, daily in enumerate(one.spell_slots) if daily}


def spends_slots(sheet: Sheet) -> bool:
    """Whether its slots are ticked off as it casts, rather than filled beforehand."""
    ways = {one.casting for one in sheet.powers if one.spell_level is not None}
    return "known" in ways or ways.isdisjoint(("prepared", "domain"))


def fills_slots(sheet: Sheet) -> bool:
    """With no spell yet, it may do either."""
    ways = {one.casting for one in sheet.powers if one.spell_level is not None}
    return "known" not in ways or not ways.isdisjoint(("prepared", "domain"))


def spent_slots(sheet: Sheet) -> list[Slots]:
    """All that are ticked off, of every class."""
    spending = ((key, one) for key, one in casters(sheet).items() if spends_slots(one))
    return [
        Slots(slot_key(level, key), daily, level, one.name)
        for key, one in spending
        for level, daily in enumerate(one.spell_slots)
        if daily
    ]


def filled(sheet: Sheet, level: int, casting: Casting = "prepared") -> Filled:
    have = sum(one.daily_uses for one in sheet.powers if (one.casting, one.slot_level) == (casting, level))
    slots = sum(sheet.spell_slots[level : level + 1])
    return Filled(
        have, int(sheet.domain_slots and 0 < level <= top_level(sheet)) if casting == "domain" else slots
    )


def overfilled(sheet: Sheet, level: int) -> bool:
    counts = filled(sheet, level), filled(sheet, level, "domain")
    return any(sheet.spell_slots) and any(have > slots for have, slots in counts)


def top_level(sheet: Sheet) -> int:
    """The highest that it has slots of. With none typed, what a wizard of its caster level would."""
    counted = [level for level, slots in enumerate(sheet.spell_slots) if slots]
    return max(counted, default=min(9, (sheet.caster_level + 1) // 2))
