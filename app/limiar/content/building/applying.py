"""Putting a changed build on its sheet. Each number moves by the difference, so what the GM typed stays."""

from itertools import zip_longest
from typing import Any, TypeVar

from limiar.content.building.ancestries import ancestries
from limiar.content.building.classes import classes_of
from limiar.content.building.earning import earned
from limiar.content.building.features import gifts
from limiar.content.building.reading import as_written
from limiar.content.building.settling import Ability
from limiar.content.building.terms import CLASS_SKILL_BONUS, Caster, Terms, terms_of
from limiar.model.breakdown import Breakdown
from limiar.model.builds import Build
from limiar.model.powers import Feature, Power
from limiar.model.sheet import OtherSlots, Sheet
from limiar.model.vocabulary import ABILITIES, SAVES, Alignment
from limiar.rules.stats import scores
from limiar.rules.stats.numbers import Numbers

_T = TypeVar("_T")
_BLANK = Sheet.model_construct(name="")
_RANGES = {"level": (1, 99), "bab": (0, 99), "max_hp": (1, 99_999), "sneak_dice": (0, 99)}


def build_of(sheet: Sheet) -> Build:
    """Its own or, if it was typed or imported, the one that its words and numbers imply."""
    if sheet.build:
        return sheet.build
    build = _scored(as_written(sheet, Build()), sheet)
    trained = terms_of(build).class_skills
    ranks = {
        skill: min(sheet.level, max(1, bonus - CLASS_SKILL_BONUS * (skill in trained)))
        for skill, bonus in sheet.skills.items()
        if bonus > 0
    }
    return build.but(ranks=ranks)


def _scored(build: Build, sheet: Sheet) -> Build:
    p = Numbers.fresh(sheet).profile
    typed = {ability: score for ability in ABILITIES if (score := sheet.abilities.get(ability)) is not None}
    boosts = {
        ability: (scores.lasting_score(p, ability) or 0) - (scores.score(p, ability) or 0)
        for ability in ABILITIES
    }
    return build.but(scores=typed, boosts={ability: boost for ability, boost in boosts.items() if boost})


def rebuilt(sheet: Sheet, build: Build, old: Build | None = None) -> Sheet:
    """The sheet with this build. `old` is the one that its numbers stand for, if not its own."""
    old = old or build_of(sheet)
    if not (sheet.build or sheet.bab or sheet.saves or sheet.max_hp != _BLANK.max_hp):
        # Its classes were named, but their numbers never typed.
        sheet = _with_casters(sheet, terms_of(old).casters, [])
        sheet = sheet.but(level=_followed(sheet.level, len(old.levels), _BLANK.level))
        old = old.but(levels=())
    sheet, build = earned(sheet, old, build)
    build = _scored(build, sheet)
    if build == old == sheet.build:
        return sheet
    was, now = terms_of(old), terms_of(build)
    if "con" in build.scores.keys() - old.scores.keys() and sheet.max_hp != was.max_hp.total:
        was = was._replace(max_hp=terms_of(old.but(scores=build.scores)).max_hp)  # typed with Con already in
    sheet = _with_gifts(sheet.but(build=build), old, build)
    sheet = sheet.but(**_numbers(sheet, was, now, old.level, build.level), **_body(sheet, old, build))
    sheet = sheet.but(alignment=_followed(sheet.alignment, _required(old), _required(build)))
    return _with_casters(sheet, was.casters, now.casters).edited()


def _required(build: Build) -> tuple[Alignment, ...]:
    return max((each.alignment for each, _ in classes_of(build)), key=len, default=())


def _moved(current: int, old: int | None, new: int | None, blank: int = 0) -> int:
    """None where a build gives nothing. A number typed meanwhile is taken to be whole."""
    if old is None or new is None:
        return _followed(current, blank if old is None else old, blank if new is None else new)
    return current + new - old


def _followed(current: _T, old: _T, new: _T) -> _T:
    return new if current == old else current


def _total(number: Breakdown) -> int | None:
    return number.total if number.terms else None


def _numbers(sheet: Sheet, was: Terms, now: Terms, old_level: int, level: int) -> dict[str, Any]:
    pairs = {"level": (old_level or None, level or None)}
    pairs |= {
        name: (_total(getattr(was, name)), _total(getattr(now, name))) for name in _RANGES if name != "level"
    }
    if was.bab.terms and now.bab.terms:
        pairs["sneak_dice"] = was.sneak_dice.total, now.sneak_dice.total
    moved = {name: _moved(getattr(sheet, name), *pair, getattr(_BLANK, name)) for name, pair in pairs.items()}
    saves = {
        one: _moved(sheet.saves.get(one, 0), _total(was.saves[one]), _total(now.saves[one])) for one in SAVES
    }
    skills = {
        skill: sheet.skills.get(skill, 0) + now.skills.get(skill, 0) - was.skills.get(skill, 0)
        for skill in {**sheet.skills, **now.skills}
    }
    return {
        **{name: max(_RANGES[name][0], min(_RANGES[name][1], value)) for name, value in moved.items()},
        "saves": {save: bonus for save, bonus in saves.items() if bonus or save in sheet.saves},
        "skills": {
            skill: bonus for skill, bonus in skills.items() if bonus or sheet.skills.get(skill) == bonus
        },
    }


def _body(sheet: Sheet, old: Build, build: Build) -> dict[str, Any]:
    if old.ancestry == build.ancestry:
        return {}
    was, now = ancestries().get(old.ancestry), ancestries().get(build.ancestry)
    land = _moved(
        sheet.speeds.get("land", 0),
        was.speed if was else None,
        now.speed if now else None,
        _BLANK.speeds["land"],
    )
    kept = (subtype for subtype in sheet.subtypes if not was or subtype not in was.subtypes)
    return {
        "size": _followed(sheet.size, (was or _BLANK).size, (now or _BLANK).size),
        "senses": _followed(sheet.senses, (was or _BLANK).senses, (now or _BLANK).senses),
        "speeds": {**sheet.speeds, "land": max(0, land)},
        "subtypes": tuple(dict.fromkeys((*kept, *(now or _BLANK).subtypes))),
    }


def _with_gifts(sheet: Sheet, old: Build, build: Build) -> Sheet:
    """What the GM changed stays until the build changes it too, and what the GM removed stays away."""
    was, now = gifts(old), gifts(build)
    kept: list[Ability] = []
    for ability in sheet.features_and_powers:
        key = ability.key
        if key not in old.granted:
            kept.append(ability)
        elif key in now:
            unchanged = key in was and was[key].ability == now[key].ability
            kept.append(ability if unchanged else now[key].ability)
    present = {one.key for one in kept}
    granted = tuple(key for key in old.granted if key in present)
    new = [gift.ability for key, gift in now.items() if key not in was and key not in present]
    return with_abilities(sheet.but(build=build.but(granted=granted)), kept, new)


def with_abilities(sheet: Sheet, kept: list[Ability], given: list[Ability]) -> Sheet:
    assert sheet.build
    return sheet.but(
        features=tuple(one for one in (*kept, *given) if isinstance(one, Feature)),
        powers=tuple(one for one in (*kept, *given) if isinstance(one, Power)),
        build=sheet.build.but(granted=(*sheet.build.granted, *(one.key for one in given))),
    )


def _slots(current: tuple[int, ...], was: Caster | None, now: Caster | None) -> tuple[int, ...]:
    old, new = was.daily if was else (), now.daily if now else ()
    if old == new or not (old and new):
        return _followed(current, old, new)
    if not any(current):  # they were never typed
        return new
    moved = [
        max(0, min(999, has + more - less)) for has, less, more in zip_longest(current, old, new, fillvalue=0)
    ]
    return tuple(moved[: max([len(new), *(n + 1 for n, slots in enumerate(moved) if slots)])])


def _with_casters(sheet: Sheet, before: list[Caster], after: list[Caster]) -> Sheet:
    """The highest caster has the sheet's own slots and caster level. Each other's spells state theirs."""
    if not (before or after):
        return sheet
    was, now = ({caster.key: caster for caster in casters} for casters in (before, after))
    old, new = next(iter(before), None), next(iter(after), None)
    held = {key: other.daily for key, other in sheet.other_slots.items()}
    held[(old or after[0]).key] = sheet.spell_slots
    slots = {key: _slots(held.get(key, ()), was.get(key), now.get(key)) for key in {**was, **now}}
    others = {key: other for key, other in sheet.other_slots.items() if key not in slots}
    others |= {
        one.key: OtherSlots(name=one.name, daily=slots[one.key], domain=one.domain) for one in after[1:]
    }
    level = _moved(sheet.caster_level, old and old.caster_level, new and new.caster_level)
    abilities = [one.casting.ability if one else _BLANK.casting_ability for one in (old, new)]

    def recast(power: Power) -> Power:
        if power.spell_level is None or power.casting == "innate":
            return power
        key = power.caster or (old.key if old and new and old.key != new.key else "")
        if key not in now or not new:
            return power
        ours, theirs = _own_numbers(was.get(key), old), _own_numbers(now[key], new)
        stated = {
            name: _followed(getattr(power, name) or ours[name], ours[name], theirs[name]) for name in ours
        }
        return power.but(caster="" if key == new.key else key, **stated)

    return sheet.but(
        caster_level=max(0, min(99, level)),
        casting_ability=_followed(sheet.casting_ability, *abilities),
        spell_slots=slots[(new or before[0]).key],
        domain_slots=_followed(sheet.domain_slots, bool(old and old.domain), bool(new and new.domain)),
        other_slots=others,
        powers=tuple(map(recast, sheet.powers)),
    )


def _own_numbers(caster: Caster | None, highest: Caster | None) -> dict[str, object]:
    if caster is None or caster is highest:
        return {"caster_level": None, "ability": None}
    return {"caster_level": caster.caster_level, "ability": caster.casting.ability}
