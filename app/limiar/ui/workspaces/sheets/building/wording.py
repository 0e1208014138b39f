"""What a change of ancestry or level did, and what is left to choose, in words."""

from collections.abc import Iterable
from itertools import groupby

from limiar.content.building.leveling import Change, Pending, changes
from limiar.model.base import Text
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SAVES
from limiar.text import names
from limiar.text.language import say, translate
from limiar.text.summaries import dotted
from limiar.text.summaries.spell_cells import level_title
from limiar.text.units import distance_text


def _unbroken(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def _from_to(change: Change) -> str:
    return _unbroken(f" {change.old} → {change.new}")


def _change_text(change: Change, *, several: bool) -> str:
    titles: dict[str, str] = {
        "level": translate("Building", "Character level"),
        "max_hp": translate("Sheets", "Base hp"),
        "bab": names.part_name("bab"),
        "sneak_dice": translate("Sheets", "Sneak attack dice"),
        "caster_level": names.part_name("caster_level"),
        **{save: names.save_name(save) for save in SAVES},
    }
    whose = f" ({say(change.of)})" if several and change.of else ""
    return f"{titles[change.what]}{whose}:{_from_to(change)}"


def _slots_text(caster: Text, slots: list[Change]) -> str:
    listed = dotted(_unbroken(f"{level_title(one.spell_level)}:{_from_to(one)}") for one in slots)
    title = translate("Party", "Spell slots")
    return f"{title} ({say(caster)}) · {listed}"


def changed_lines(old: Sheet, new: Sheet) -> list[str]:
    """Its numbers, then the abilities that came, grew and went."""
    every = changes(old, new)
    moved = [_change_text(one, several=bool(new.other_slots)) for one in every if one.what != "slots"]
    slots = [
        _slots_text(name, list(own))
        for name, own in groupby((one for one in every if one.what == "slots"), lambda one: one.of)
    ]
    if old.size != new.size:
        moved.append(f"{names.part_name('size')}: {names.size_name(new.size)}")
    if (speed := new.speeds.get("land", 0)) != old.speeds.get("land", 0):
        moved.append(f"{names.stat_name('speed')}: {distance_text(speed)}")
    had, has = ({one.key: one for one in each.features_and_powers} for each in (old, new))
    groups = {
        translate("Building", "Gains: {names}"): [one for key, one in has.items() if key not in had],
        translate("Building", "Changes: {names}"): [
            one for key, one in has.items() if had.get(key, one) != one
        ],
        translate("Building", "Loses: {names}"): [one for key, one in had.items() if key not in has],
    }
    listed = (text.format(names=", ".join(say(one.name) for one in of)) for text, of in groups.items() if of)
    return [line for line in (dotted(moved), *slots, *listed) if line]


def _pending_text(pending: Pending) -> str:
    many = abs(pending.many)
    if pending.choice:
        return say(pending.choice.name) + f" ×{many}" * (many > 1)
    return {
        "feat": translate("Building", "%n feat(s)", None, many),
        "bonus_feat": translate("Building", "%n bonus feat(s)", None, many),
        "skill_points": translate("Building", "%n skill rank(s)", None, many),
        "ability_increase": translate("Building", "+{many} to an ability score"),
        "spells_known": translate("Building", "%n spell(s) of level {level}", None, many),
        "spellbook": translate("Building", "%n spell(s) for the book", None, many),
    }[pending.what].format(many=many, level=pending.spell_level)


def pending_text(pending: Iterable[Pending]) -> str:
    listed = list(pending)
    left, over = (", ".join(_pending_text(one) for one in listed if one.many * sign > 0) for sign in (1, -1))
    return dotted(
        (
            left and translate("Building", "Left to choose: {things}").format(things=left),
            over and translate("Building", "More than its levels give: {things}").format(things=over),
        )
    )
