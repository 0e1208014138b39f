"""What a sheet's words alone tell of it, for one whose numbers come from elsewhere."""

import re
from collections.abc import Iterable

from limiar.content import glossary
from limiar.content.building.classes import CharacterClass, casting_levels, classes_of
from limiar.content.building.reading import as_written
from limiar.model.base import Text
from limiar.model.builds import Build
from limiar.model.sheet import Sheet
from limiar.rules.caching import Cache

_GUESSED = ("level", "icon", "type", "caster_level", "casting_ability")
_ANIMAL = re.compile(
    r"bat|bear|bird|boar|cat|cheetah|cobra|dog|eagle|hawk|horse|hound|hyena|leopard|lion|owl|pony|rat|raven"
    r"|roc|serpent|shark|snake|tiger|viper|wolf"
)


_casting = Cache[tuple[Build | None, list[tuple[CharacterClass, int]]]](64)


def casting_classes(sheet: Sheet) -> list[tuple[CharacterClass, int]]:
    """Each with its caster level, the highest first."""
    key = sheet.classes, sheet.level, id(sheet.build)
    if (known := _casting.get(key)) is None:  # A list of spells asks for each of them.
        taken = casting_levels(as_written(sheet, sheet.build or Build()))
        casters = ((each, casting.caster_level(level)) for each, casting, level in taken)
        known = _casting.keep(key, (sheet.build, sorted(casters, key=lambda pair: -pair[1])))
    return known[1]


def class_level(sheet: Sheet, key: str) -> int:
    return as_written(sheet, sheet.build or Build()).classes.get(key, 0)


def implied(sheet: Sheet) -> dict[str, object]:
    """Those of `level`, `icon`, `type`, `caster_level` and `casting_ability` that can be told."""
    build = as_written(sheet, sheet.build or Build())
    found: dict[str, object] = {"level": len(build.levels)} if build.levels else {}
    taken = [(each, level) for each, level in classes_of(build) if each.icon]
    creature, its_icon = _known_creature(sheet.ancestry)
    if icon := max(taken, key=lambda pair: pair[1])[0].icon if taken else its_icon:
        found["icon"] = icon
    if sheet.role == "companion" and _ANIMAL.fullmatch(creature):
        found["type"] = "animal"
    for each, caster_level in casting_classes(sheet)[:1]:
        found["caster_level"], found["casting_ability"] = caster_level, each.casting and each.casting.ability
    return found


def followed_guesses(before: Sheet, after: Sheet, fields: Iterable[str] = _GUESSED) -> Sheet:
    """`after` with what its words imply, in the fields that are blank or still hold an earlier guess."""
    blank, old, new = Sheet(name=""), implied(before), implied(after)
    changes = {
        field: new.get(field, getattr(blank, field))
        for field in fields
        if old.get(field) != new.get(field)
        and getattr(before, field) in (getattr(blank, field), old.get(field))
    }
    return after.edited(**changes)


def _english(text: Text) -> str:
    return text if isinstance(text, str) else text.en


def _known_creature(ancestry: Text) -> tuple[str, str]:
    """The glossary's word for it, and that word's icon. Both are empty if it has none."""
    typed = _english(ancestry)
    for name in (
        (typed, *typed.split()[:1]) if typed else ()
    ):  # Portuguese puts the noun first: "lobo cinzento"
        if found := glossary.find(_english(glossary.creature_name(name)), glossary.glossary().icons):
            return found
    return "", ""
