"""What a sheet's classes and ancestry imply, in either language: its level, icon, type and casting."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Literal, TypeAlias

from limiar.model.base import Bilingual, Frozen, Text
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Ability
from limiar.resources import RESOURCES

Conversion: TypeAlias = Literal["cure", "inflict", "summon"]

_HIGHEST_LEVEL = 99
_ANIMAL = re.compile(
    r"bat|bear|bird|boar|cat|cheetah|cobra|dog|eagle|hawk|horse|hound|hyena|leopard|lion|owl|pony|rat|raven"
    r"|roc|serpent|shark|snake|tiger|viper|wolf"
)


class CharacterClass(Frozen):
    key: str
    names: tuple[str, ...]  # besides its key; the first is its name in Portuguese
    icon: str
    ability: Ability | None = None  # None: it casts no spells
    behind: int = 0
    first: int = 1
    prepares: Literal["book", "list"] | None = None  # None: it casts what it knows
    converts: Conversion | None = None

    def caster_level(self, level: int) -> int:
        return level - self.behind if level >= self.first else 0


@cache
def _classes() -> Mapping[str, CharacterClass]:
    """By each of their names."""
    listed = tomllib.loads((RESOURCES / "classes.toml").read_text(encoding="utf-8"))
    known = {key: CharacterClass.model_validate({"key": key, **fields}) for key, fields in listed.items()}
    return {_plain(name): each for key, each in known.items() for name in (key, *each.names)}


def class_name(key: str) -> Bilingual:
    names = _classes()[key].names if key in _classes() else ()
    return Bilingual(en=key.capitalize(), pt_BR=(*names, key)[0].capitalize())


def class_icons() -> set[str]:
    return {each.icon for each in _classes().values()}


def _taken(sheet: Sheet) -> tuple[list[tuple[CharacterClass, int]], int]:
    """The classes that it names, each with its level, and the sum of all the levels typed."""
    # Brackets hold archetypes and books: "druid (aquatic druid) 7 (Player's Guide 98)".
    text = re.sub(r"\([^()]*\)", " ", _plain(sheet.classes))
    total = sum(map(int, re.findall(r"\d{1,3}", text)))
    return [
        (_classes()[word], min(int(digits or total or sheet.level), _HIGHEST_LEVEL))
        for words, digits in re.findall(r"(\D+)(\d{0,3})", text)
        for word in re.findall(r"[a-z]+", words)
        if word in _classes()
    ], total


def class_level(sheet: Sheet, key: str) -> int:
    return sum(level for each, level in _taken(sheet)[0] if each is _classes().get(key))


def casting_classes(sheet: Sheet) -> list[tuple[CharacterClass, int]]:
    """Each with its caster level, the highest first."""
    casters = ((each, each.caster_level(level)) for each, level in _taken(sheet)[0] if each.ability)
    return sorted(casters, key=lambda pair: -pair[1])


def implied(sheet: Sheet) -> dict[str, object]:
    """Those of `level`, `icon`, `type`, `caster_level` and `casting_ability` that can be told."""
    taken, total = _taken(sheet)
    found: dict[str, object] = {"level": total} if 0 < total <= _HIGHEST_LEVEL else {}
    creature, its_icon = _known_creature(sheet.ancestry)
    if icon := max(taken, key=lambda pair: pair[1])[0].icon if taken else its_icon:
        found["icon"] = icon
    if sheet.role == "companion" and _ANIMAL.fullmatch(creature):
        found["type"] = "animal"
    for each, caster_level in casting_classes(sheet)[:1]:
        found["caster_level"], found["casting_ability"] = caster_level, each.ability
    return found


def followed(before: Sheet, after: Sheet) -> Sheet:
    """`after` with what its edit implies, in the fields that are blank or still hold an earlier guess."""
    blank, old, new = Sheet(name=""), implied(before), implied(after)
    changes = {
        field: new.get(field, getattr(blank, field))
        for field in old.keys() | new.keys()
        if old.get(field) != new.get(field)
        and getattr(before, field) in (getattr(blank, field), old.get(field))
    }
    if "level" not in new:  # Rubbing the classes out is no reason to lose every Hit Die.
        changes.pop("level", None)
    return after.edited(**changes)


def _plain(text: Text) -> str:
    """In lower case, without accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", _english(text))).lower()


def _english(text: Text) -> str:
    return text.en if isinstance(text, Bilingual) else text


def _known_creature(ancestry: Text) -> tuple[str, str]:
    """The glossary's word for it, and that word's icon. Both are empty if it has none."""
    if not (typed := _english(ancestry)):
        return "", ""
    from limiar.content import glossary  # late, since it brings every reader along

    for name in (typed, *typed.split()[:1]):  # Portuguese puts the noun first: "lobo cinzento"
        if found := glossary.find(_english(glossary.creature_name(name)), glossary.glossary().icons):
            return found
    return "", ""
