"""Between a build and the words on its sheet, such as "Anã" and "Fighter 4 / Wizard 3"."""

import re
from collections import Counter
from typing import NamedTuple

from limiar.content.building.ancestries import ancestry_named
from limiar.content.building.choices import implied_choices
from limiar.content.building.classes import class_of, keys_by_name, own_key, words
from limiar.model.base import Bilingual, Text
from limiar.model.builds import MAX_LEVELS, Build, ClassLevel
from limiar.model.sheet import Sheet

_PART = re.compile(r"[^/,;+]+")
_FILLER = re.compile(r"\b(?:level|nivel|lvl|nv|de|st|nd|rd|th|o|a|and|e)\b")


class Mention(NamedTuple):
    key: str
    level: int | None
    start: int
    end: int


def class_key(build: Build, name: str) -> str:
    """Of a class named in either language. One that nobody has defined is keyed by its words."""
    typed = words(name)
    owned = {words(own.name): own_key(own) for own in build.own_classes}
    own = max((one for one in owned if f" {one} " in f" {typed} "), key=len, default=None)
    # The longest name first: a "cavaleiro arcano" is no cavalier.
    parts = typed.split()
    phrases = (" ".join(parts[at : at + n]) for n in (3, 2, 1) for at in range(len(parts) - n + 1))
    stock = (keys_by_name()[phrase] for phrase in phrases if phrase in keys_by_name())
    prestige = re.search(r"\blutadora? (?:arcan|mistic)", typed)  # one that Limiar lacks, and no brawler
    unknown = " ".join(_FILLER.sub("", typed).split())
    return owned[own] if own else unknown if prestige else next(stock, unknown)


def mentions(build: Build, text: str) -> list[Mention]:
    # Brackets hold archetypes and books: "druid (aquatic druid) 7 (Player's Guide 98)".
    masked = re.sub(r"\([^()]*\)", lambda found: " " * len(found[0]), text)
    found = []
    for part in _PART.finditer(masked):
        # Two classes may have only a space between them, and one may come after its level.
        several = len(re.findall(r"\d+", part[0])) > 1
        for one in re.finditer(r"[^\d\s]\D*\d+" if several else r"\S.*", part[0]):
            digits, start = re.search(r"\d+", one[0]), part.start() + one.start()
            if key := class_key(build, one[0]):
                level = int(digits[0][:4]) if digits else None
                found.append(Mention(key, level, start, start + len(one[0].rstrip())))
    return found


def as_written(sheet: Sheet, build: Build) -> Build:
    """The build with the sheet's ancestry and classes. Levels that it had keep their order and rolls."""
    text = sheet.classes.en if isinstance(sheet.classes, Bilingual) else sheet.classes
    found = mentions(build, text)
    wanted: Counter[str] = Counter()
    for one in found:
        known = class_of(build, one.key).icon or class_of(build, one.key).progression
        unstated = 0 if not known else sheet.level if len(found) == 1 else 1
        wanted[one.key] += unstated if one.level is None else one.level
    wanted = +wanted if wanted.total() <= MAX_LEVELS else Counter()
    levels: list[ClassLevel] = []
    for level in (*build.levels, *(ClassLevel(of=key) for key in wanted.elements())):
        if sum(one.of == level.of for one in levels) < wanted[level.of]:
            levels.append(level)
    order = list(wanted)
    if list(dict.fromkeys(level.of for level in levels)) != order:
        levels.sort(key=lambda level: order.index(level.of))
    ancestry = ancestry_named(sheet.ancestry)
    build = build.but(levels=tuple(levels), ancestry=ancestry.key if ancestry else "")
    implied = implied_choices(build, {*words(text).split(), *sheet.alignment})
    return build.but(choices={**implied, **build.choices})


def with_level(text: Text, build: Build, key: str, typed: str = "") -> Text:
    """The GM's own words, with the build's level in that class. `typed` names it if it is new."""
    name, level = class_of(build, key).name, build.classes.get(key, 0)
    if isinstance(text, str):
        return _with_level(text, build, key, typed or (name if isinstance(name, str) else name.en), level)
    both = name if isinstance(name, Bilingual) else Bilingual(en=name, pt_BR=name)
    return Bilingual(
        en=_with_level(text.en, build, key, both.en, level),
        pt_BR=_with_level(text.pt_BR, build, key, both.pt_BR, level),
    )


def _with_level(text: str, build: Build, key: str, name: str, level: int) -> str:
    found = [one for one in mentions(build, text) if one.key == key]
    if not found:
        return " / ".join(filter(None, (text.strip(), f"{name} {level}" if level else "")))
    *earlier, last = found
    level -= sum(one.level or 1 for one in earlier)
    before, part, after = text[: last.start], text[last.start : last.end], text[last.end :]
    if level <= 0:
        return (before.rstrip(" /,;+") + after).strip(" /,;+")
    digits = re.search(r"\d+(?:st|nd|rd|th)?(?![^()]*\))", part)
    if digits and not digits[0].isdigit():  # "6th-level sorcerer"
        return f"{before}{class_of(build, key).key.capitalize()} {level}{after}"
    return (
        before
        + (f"{part[: digits.start()]}{level}{part[digits.end() :]}" if digits else f"{part} {level}")
        + after
    )
