"""What a sheet's classes and ancestry imply, in either language: its level, icon, type and casting."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache

from limiar.model.base import Bilingual, Frozen, Text
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Ability
from limiar.resources import RESOURCES

_HIGHEST_LEVEL = 99
_ANIMAL = re.compile(
    r"bat|bear|bird|boar|cat|cheetah|cobra|dog|eagle|hawk|horse|hound|hyena|leopard|lion|owl|pony|rat|raven"
    r"|roc|serpent|shark|snake|tiger|viper|wolf"
)


class CharacterClass(Frozen):
    names: tuple[str, ...]  # besides its key
    icon: str
    ability: Ability | None = None  # None: it casts no spells
    behind: int = 0
    first: int = 1

    def caster_level(self, level: int) -> int:
        return level - self.behind if level >= self.first else 0


@cache
def _classes() -> Mapping[str, CharacterClass]:
    """By each of their names."""
    listed = tomllib.loads((RESOURCES / "classes.toml").read_text(encoding="utf-8"))
    known = {key: CharacterClass.model_validate(fields) for key, fields in listed.items()}
    return {_plain(name): each for key, each in known.items() for name in (key, *each.names)}


def class_icons() -> set[str]:
    return {each.icon for each in _classes().values()}


def implied(sheet: Sheet) -> dict[str, object]:
    """Those of `level`, `icon`, `type`, `caster_level` and `casting_ability` that can be told."""
    # Brackets hold archetypes and books: "druid (aquatic druid) 7 (Player's Guide 98)".
    text = re.sub(r"\([^()]*\)", " ", _plain(sheet.classes))
    total = sum(map(int, re.findall(r"\d{1,3}", text)))
    found: dict[str, object] = {"level": total} if 0 < total <= _HIGHEST_LEVEL else {}
    taken = [
        (_classes()[word], min(int(digits or total or sheet.level), _HIGHEST_LEVEL))
        for words, digits in re.findall(r"(\D+)(\d{0,3})", text)
        for word in re.findall(r"[a-z]+", words)
        if word in _classes()
    ]
    creature, its_icon = _known_creature(sheet.ancestry)
    if icon := max(taken, key=lambda pair: pair[1])[0].icon if taken else its_icon:
        found["icon"] = icon
    if sheet.role == "companion" and _ANIMAL.fullmatch(creature):
        found["type"] = "animal"
    if casters := [(each.caster_level(level), each.ability) for each, level in taken if each.ability]:
        found["caster_level"], found["casting_ability"] = max(casters, key=lambda pair: pair[0])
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
