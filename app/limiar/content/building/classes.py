"""The classes, Limiar's and the GM's, and their tables."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, TypeAlias

from limiar.content.glossary import plain
from limiar.model.base import Bilingual, Frozen, Text
from limiar.model.builds import Build, OwnClass, Progression, Spellcasting
from limiar.model.vocabulary import SKILLS, Alignment, Save
from limiar.resources import RESOURCES

Conversion: TypeAlias = Literal["cure", "inflict", "summon"]

_QUARTERS = {"full": 4, "three_quarters": 3, "half": 2}


class CharacterClass(Frozen):
    key: str
    name: Text
    names: tuple[str, ...] = ()  # besides its key
    icon: str = ""
    alignment: tuple[Alignment, ...] = ()
    progression: Progression | None = None  # None: its numbers are typed
    casting: Spellcasting | None = None
    converts: Conversion | None = None
    bonus_feats: tuple[int, ...] = ()
    sneaks: int = 0
    advances: tuple[Literal["arcane", "divine", "any"], ...] = ()
    stalls: tuple[int, ...] = ()

    @property
    def prepares(self) -> str | None:
        return self.casting.prepares if self.casting else None

    @property
    def spell_list(self) -> str:
        return (self.casting.spells if self.casting else "") or self.key


@cache
def read(*path: str) -> dict[str, Any]:
    return tomllib.loads(RESOURCES.joinpath(*path).read_text(encoding="utf-8"))


def words(text: Text) -> str:
    """The key of a class that Limiar lacks."""
    return " ".join(re.findall(r"[^\W\d_]+", plain(text)))


@cache
def stock_classes() -> Mapping[str, CharacterClass]:
    return {key: _stock(key, dict(fields)) for key, fields in read("classes.toml").items()}


def _stock(key: str, fields: dict[str, Any]) -> CharacterClass:
    listed = fields.pop("skills", "").split()
    if "progression" in fields:
        skills = [skill for skill in SKILLS if skill in listed or skill.partition("_")[0] in listed]
        fields["progression"] = fields["progression"] | {"class_skills": skills}
    name = Bilingual(en=key.capitalize(), pt_BR=next(iter(fields["names"]), key).capitalize())
    return CharacterClass(key=key, name=name, **fields)


@cache
def keys_by_name() -> Mapping[str, str]:
    return {plain(name): key for key, each in stock_classes().items() for name in (key, *each.names)}


def own_key(own: OwnClass) -> str:
    return keys_by_name().get(words(own.name), words(own.name))


def class_of(build: Build, key: str) -> CharacterClass:
    """One that nobody has defined has only a name. The GM's version of one of Limiar's keeps its features."""
    found = stock_classes().get(key) or CharacterClass(key=key, name=key.capitalize())
    own = next((one for one in build.own_classes if own_key(one) == key), None)
    return found.but(name=own.name, progression=own, casting=own.casting) if own else found


def classes_of(build: Build) -> list[tuple[CharacterClass, int]]:
    return [(class_of(build, key), level) for key, level in build.classes.items()]


def casting_levels(build: Build) -> list[tuple[CharacterClass, Spellcasting, int]]:
    """The level at which each class casts. A prestige class adds to the highest of the kind it advances."""
    taken = classes_of(build)
    casting = {each.key: each.casting for each, _ in taken if each.casting}
    levels = build.classes
    for each, level in taken:
        for kind in each.advances:
            fitting = [
                key for key, way in casting.items() if kind == "any" or way.arcane == (kind == "arcane")
            ]
            if key := max(fitting, key=build.classes.__getitem__, default=None):
                levels[key] += level - sum(n <= level for n in each.stalls)
    return [(each, each.casting, levels[each.key]) for each, _ in taken if each.casting]


def sneak_dice(build: Build) -> list[tuple[CharacterClass, int]]:
    return [(each, (level + 2 - each.sneaks) // 2) for each, level in classes_of(build) if each.sneaks]


def class_name(key: str) -> Text:
    return class_of(Build(), key).name


def class_icons() -> set[str]:
    return {each.icon for each in stock_classes().values()}


def base_attack(progression: Progression, level: int) -> int:
    return level * _QUARTERS[progression.bab] // 4


def base_save(progression: Progression, save: Save, level: int) -> int:
    if progression.prestige:
        return (level + 1) // (2 if save in progression.good_saves else 3)
    return 2 + level // 2 if save in progression.good_saves else level // 3


def spell_row(kind: Literal["daily", "known"], casting: Spellcasting, level: int) -> dict[int, int]:
    """By spell level. A table's last row serves beyond it."""
    rows = read("classes", "spell_tables.toml")[kind].get(casting.table, "").split()
    if not rows or level < max(1, casting.first) or (kind == "known" and casting.prepares):
        return {}
    return {n: int(digit) for n, digit in enumerate(rows[min(level, len(rows)) - 1]) if digit != "-"}


def bonus_spells(modifier: int, spell_level: int) -> int:
    return 1 + (modifier - spell_level) // 4 if 0 < spell_level <= modifier else 0
