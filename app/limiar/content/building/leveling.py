"""Gaining and losing a level: what changes, and what is left to choose. Nothing here forbids."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from limiar.content import spells
from limiar.content.building.applying import build_of, rebuilt
from limiar.content.building.choices import Choice, choices_of
from limiar.content.building.classes import class_of, own_key
from limiar.content.building.earning import ABILITY_EVERY, book_size, in_book, increases_due
from limiar.content.building.editing import lacking
from limiar.content.building.features import gifts
from limiar.content.building.guesses import followed_guesses
from limiar.content.building.reading import class_key, with_level
from limiar.content.building.settling import Ability
from limiar.content.building.terms import terms_of
from limiar.content.feats import feat, feats_of, listings
from limiar.content.prerequisites import Need, unmet
from limiar.content.spell_slots import as_caster, top_level
from limiar.content.spellbook import kept_up, learned, place_of
from limiar.model.base import Text
from limiar.model.builds import Build, ClassLevel, OwnClass
from limiar.model.powers import Feature, Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SAVES, Save


class Change(NamedTuple):
    what: Literal["level", "max_hp", "bab", Save, "sneak_dice", "caster_level", "slots"]
    old: int
    new: int
    of: Text = ""  # the class whose slots or caster level these are
    spell_level: int | None = None


class Pending(NamedTuple):
    """So many of something to choose. A negative number is of what it has too many of."""

    what: Literal[
        "feat", "bonus_feat", "skill_points", "ability_increase", "spells_known", "spellbook", "choice"
    ]
    many: int
    of: Text = ""  # the class
    spell_level: int | None = None
    choice: Choice | None = None


class Step(NamedTuple):
    sheet: Sheet
    changes: list[Change]
    gained: list[Ability]
    changed: list[tuple[Ability, Ability]]  # the old and the new
    lost: list[Ability]
    pending: list[Pending]  # what this level brings; on the way down, what it takes back
    unlisted: list[Ability]  # features that grew, but that the sheet is `lacking`
    opened: list[Feature]  # the feats whose prerequisites it has only now
    unmet: list[tuple[Feature, list[Need]]]  # its feats whose prerequisites it lacks


def level_up(sheet: Sheet, name: str, roll: int | None = None, own: OwnClass | None = None) -> Step:
    """`name` is a class's key, or its name as typed. Raises ValueError for none, or past level 99.

    `own` defines the class, if it is one of the GM's that is new to the sheet.
    """
    old = build_of(sheet)
    if own and own_key(own) not in (*old.classes, *map(own_key, old.own_classes)):
        old = old.but(own_classes=(*old.own_classes, own))
    if not (key := name if name in old.classes else class_key(old, name)):
        raise ValueError("a class needs a name")
    if not old.level and (sheet.level > 1 or sheet.bab or sheet.saves):
        old = old.but(hit_dice=sheet.level)
    build = old.edited(levels=(*old.levels, ClassLevel(of=key, roll=roll)))
    typed = "" if name == key or any(map(str.isdigit, name)) else name.strip()
    return _step(sheet, old, build, with_level(sheet.classes, build, key, typed))


def level_down(sheet: Sheet, name: str | None = None) -> Step:
    """The last level taken, or the last of that class. Raises ValueError if there is none."""
    old = build_of(sheet)
    key = name if name is None or name in old.classes else class_key(old, name)
    at = max((n for n, level in enumerate(old.levels) if key in (None, level.of)), default=None)
    if at is None:
        raise ValueError("no such level")
    build = old.but(levels=old.levels[:at] + old.levels[at + 1 :])
    return _step(sheet, old, build, with_level(sheet.classes, build, old.levels[at].of))


def _step(sheet: Sheet, old: Build, build: Build, classes: Text) -> Step:
    new = rebuilt(sheet, build, old)
    new = kept_up(sheet, followed_guesses(sheet, new.but(classes=classes), ("icon",)))
    build = build_of(new)
    had, has = ({one.key: one for one in each.features_and_powers} for each in (sheet, new))
    was, owed, owes = gifts(old), _owed(old), _owed(build)
    pending = [
        one._replace(many=(key in owes and owes[key].many) - (key in owed and owed[key].many))
        for key, one in {**owed, **owes}.items()
    ]
    return Step(
        new,
        changes(sheet, new),
        [one for key, one in has.items() if key not in had],
        [(had[key], one) for key, one in has.items() if key in build.granted and had.get(key, one) != one],
        [one for key, one in had.items() if key not in has],
        [one for one in pending if one.many],
        [gift.ability for key, gift in lacking(new).items() if gift != was.get(key)],
        [one for one in map(feat, listings()) if unmet(one, sheet) and not unmet(one, new)],
        unmet_feats(new),
    )


def changes(old: Sheet, new: Sheet) -> list[Change]:
    return [change for change in _changes(old, new) if change.old != change.new]


def _changes(old: Sheet, new: Sheet) -> Iterator[Change]:
    for what in ("level", "max_hp", "bab"):
        yield Change(what, getattr(old, what), getattr(new, what))
    yield from (Change(save, old.saves.get(save, 0), new.saves.get(save, 0)) for save in SAVES)
    yield Change("sneak_dice", old.sneak_dice, new.sneak_dice)
    was, now = _casting(old), _casting(new)
    for name in {**was, **now}:
        (old_level, old_slots), (level, slots) = was.get(name, (0, {})), now.get(name, (0, {}))
        yield Change("caster_level", old_level, level, name)
        for n in {**old_slots, **slots}:
            yield Change("slots", old_slots.get(n, 0), slots.get(n, 0), name, n)


def _casting(sheet: Sheet) -> dict[Text, tuple[int, dict[int, int]]]:
    return {
        one.name: (one.caster_level if n else sheet.caster_level, dict(enumerate(sheet.slots_of(one.key))))
        for n, one in enumerate(terms_of(build_of(sheet)).casters)
    }


def _owed(build: Build) -> dict[object, Pending]:
    return {(one.what, one.of, one.spell_level, one.choice and one.choice.key): one for one in _due(build)}


def _due(build: Build) -> Iterator[Pending]:
    """All that its levels have given to choose."""
    terms = terms_of(build)
    for term in terms.feats.terms:
        yield Pending("bonus_feat" if term.name else "feat", term.value, term.name or "")
    yield Pending("skill_points", terms.skill_points.total)
    yield Pending("ability_increase", build.level // ABILITY_EVERY)
    for caster in terms.casters:
        yield from (Pending("spells_known", count, caster.name, n) for n, count in caster.known.items())
        if caster.casting.prepares == "book":
            yield Pending("spellbook", book_size(build, caster), caster.name)
    for choice in choices_of(build):
        yield Pending("choice", choice.due(build), class_of(build, choice.of).name, choice=choice)


def to_choose(sheet: Sheet) -> list[Pending]:
    """All that is still unchosen, with feats of every kind as one."""
    build = build_of(sheet)
    terms = terms_of(build)
    left = [
        Pending("feat", terms.feats.total - _feats_taken(sheet, build)),
        Pending("skill_points", terms.skill_points.total - sum(build.ranks.values())),
        Pending("ability_increase", len(increases_due(build))),
    ]
    for caster in terms.casters:
        own = caster.key if caster.key in sheet.other_slots else ""
        known = Counter(
            one.spell_level
            for one in sheet.powers
            if one.casting == "known" and sheet.caster_of(one) == own and one.key not in build.granted
        )
        left += [
            Pending("spells_known", max(0, count - known[n]), caster.name, n)
            for n, count in caster.known.items()
        ]
        if caster.casting.prepares == "book":
            due = book_size(build, caster) + build.copied.get(caster.key, 0)
            left.append(Pending("spellbook", max(0, due - in_book(sheet, caster)), caster.name))
    for choice in choices_of(build):
        count = choice.due(build) - len(choice.made(build))
        left.append(Pending("choice", count, class_of(build, choice.of).name, choice=choice))
    return [one for one in left if one.many] if terms.bab.terms else []


def spells_to_choose(sheet: Sheet) -> list[Power]:
    """Those of its classes' lists that would fill what is left, the highest level first. None is prepared."""
    build, left = build_of(sheet), to_choose(sheet)
    found = []
    for caster in terms_of(build).casters:
        own = class_of(build, caster.key)
        levels = {one.spell_level for one in left if one.of == caster.name and one.what == "spells_known"}
        if any(one.of == caster.name and one.what == "spellbook" for one in left):
            levels = set(range(1, top_level(as_caster(sheet, caster.key)) + 1))
        keys = (key for key, one in spells.listings().items() if one.level_for(own.spell_list) in levels)
        found += [learned(sheet, key, None, own) for key in keys]
    fresh = (one for one in found if place_of(sheet, one) is None)
    return sorted(fresh, key=lambda one: -(one.spell_level or 0))


def _feats_taken(sheet: Sheet, build: Build) -> int:
    """One taken for two weapons is two feats."""
    own = sheet.but(features=tuple(one for one in sheet.features if one.key not in build.granted))
    return sum(len(taken.chosen) or 1 for taken in feats_of(own))


def unmet_feats(sheet: Sheet) -> list[tuple[Feature, list[Need]]]:
    """Its feats whose prerequisites it lacks, but for those that a class gave."""
    granted = build_of(sheet).granted
    chosen = (one for one in sheet.features if one.key not in granted)
    return [(one, needs) for one in chosen if (needs := unmet(one, sheet))]
