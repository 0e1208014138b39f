"""What a level earns and a sheet's numbers cannot tell: ability increases, and spells for a book."""

from collections import Counter

from limiar.content.building.terms import Caster, terms_of
from limiar.model.builds import Build
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ABILITIES, Ability

ABILITY_EVERY = 4  # levels
_BOOK_A_LEVEL = 2  # spells
_FIRST_BOOK = 3  # and as many as its ability's modifier


def increases_due(build: Build) -> list[int]:
    """The levels whose increase is still to choose."""
    return sorted(level for level, ability in build.increases.items() if not ability and level <= build.level)


def _increased(build: Build) -> Counter[Ability]:
    """One beyond its level is kept for when the level comes back."""
    return Counter(one for level, one in build.increases.items() if one and level <= build.level)


def with_typed_increase(before: Sheet, after: Sheet, build: Build) -> Build:
    """A score raised by 1 by hand, while an increase is due, is that increase."""
    for ability in ABILITIES:
        was, now = before.abilities.get(ability, 10), after.abilities.get(ability, 10)
        if was is not None and now == was + 1 and (due := increases_due(build)):
            build = build.but(increases={**build.increases, due[0]: ability})
    return build


def book_size(build: Build, caster: Caster) -> int:
    """The spells that its levels give, cantrips aside. The first go by the score that it began with."""
    ability = caster.casting.ability
    modifier = (build.scores.get(ability, 10) - _increased(build)[ability] - 10) // 2
    return _FIRST_BOOK + max(0, modifier) + _BOOK_A_LEVEL * (build.classes[caster.key] - 1)


def in_book(sheet: Sheet, caster: Caster) -> int:
    own = caster.key if caster.key in sheet.other_slots else ""
    return len({p.key for p in sheet.powers if p.is_prepared and p.spell_level and sheet.caster_of(p) == own})


def earned(sheet: Sheet, old: Build, build: Build) -> tuple[Sheet, Build]:
    """The sheet with its scores moved by the increases, and the build with what its new levels owe."""
    if 0 < old.level < build.level:
        passed = (n for n in range(old.level + 1, build.level + 1) if n % ABILITY_EVERY == 0)
        build = build.but(
            increases={**dict.fromkeys(passed), **build.increases}, copied=_copied(sheet, old, build)
        )
    was, now = _increased(old), _increased(build)
    moved = {
        ability: max(0, min(99, score + now[ability] - was[ability]))
        for ability in ABILITIES
        if now[ability] != was[ability] and (score := sheet.abilities.get(ability, 10)) is not None
    }
    return sheet.but(abilities={**sheet.abilities, **moved}) if moved else sheet, build


def _copied(sheet: Sheet, old: Build, build: Build) -> dict[str, int]:
    """What a book holds beyond its due came from scrolls, and does not use up a new level's spells."""
    copied = dict(build.copied)
    for caster in terms_of(old).casters:
        if (
            caster.casting.prepares == "book"
            and (more := in_book(sheet, caster) - book_size(old, caster)) > 0
        ):
            copied[caster.key] = max(more, copied.get(caster.key, 0))
    return copied
