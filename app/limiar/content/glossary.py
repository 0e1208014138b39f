"""The Portuguese for printed names, and what a stat block takes for granted about the things it names."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal, TypeVar

from limiar.model.base import Bilingual, Frozen, Text
from limiar.model.items import Heft, Limb
from limiar.model.vocabulary import DamageType
from limiar.resources import RESOURCES

_Entry = TypeVar("_Entry")
_LONGEST_TERM = 4  # words
_WORD = re.compile(r"[^\W\d_]+")
_ACCENT = re.compile("[\u0300-\u036f]")
_FEET = re.compile(r"(?<![\d,])(\d{1,4})[ -](?:ft\b\.?|feet|foot)")
_FAMILIES = ("chromatic", "imperial", "metallic", "primal")  # of dragons
_GROUPS = ("angel", "archon", "azata", "demon", "devil", "dinosaur", "familiar", "genie", "herd animal")


class Thing(Frozen):
    pt: str
    hardness: int = 0
    hp: int = 0  # at Medium size
    weight: float = 0  # in pounds, likewise


class AttackEntry(Thing):
    types: tuple[DamageType, ...] = ("physical",)
    natural: Literal["primary", "secondary"] | None = None
    limb: Limb = "other"
    heft: Heft = "one_handed"
    range: int = 0
    reach: int = 1  # times its wielder's own
    launcher: Literal["penalty", "full", "none"] | None = None  # it shoots, with so much of Strength
    carried: int = 1  # of one that is thrown, where the block does not say
    threatens: bool = True
    unarmed: bool = False
    parry: bool = False
    finesse: bool = False
    also: tuple[str, ...] = ()  # other names that Portuguese blocks give it


class Glossary(Frozen):
    attacks: Mapping[str, AttackEntry]
    qualities: Mapping[str, str]
    riders: Mapping[str, str]
    armor: Mapping[str, Thing]
    shields: Mapping[str, Thing]
    gear: Mapping[str, Thing]
    bonuses: Mapping[str, str]
    creatures: Mapping[str, str]
    adjectives: Mapping[str, str]
    abilities: Mapping[str, str]  # that neither `abilities.toml` nor `named.toml` has
    weaknesses: Mapping[str, str]  # what follows "vulnerable"
    measures: Mapping[str, str]  # the words among an ability's numbers
    senses: Mapping[str, str]
    icons: Mapping[str, str]
    portuguese: Mapping[str, str]  # the English for terms of Portuguese blocks that no other section has


@cache
def glossary() -> Glossary:
    return Glossary.model_validate_json((RESOURCES / "glossary.json").read_bytes())


def plain(text: Text) -> str:
    """In English if there is a choice, in lower case and without accents."""
    typed = text.en if isinstance(text, Bilingual) else text
    return _ACCENT.sub("", unicodedata.normalize("NFKD", typed)).lower()


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def singulars(term: str) -> tuple[str, ...]:
    """The term itself, and what it could be the plural of."""
    if not term.endswith("s"):
        return (term,)
    return term, term[:-1], term.removesuffix("es"), term[:-3] + "f" if term.endswith("ves") else term


def find(text: str, entries: Mapping[str, _Entry]) -> tuple[str, _Entry] | None:
    """The longest term in a text, and of those the last, where English puts the noun."""
    words = words_of(text)
    for length in range(min(_LONGEST_TERM, len(words)), 0, -1):
        for start in range(len(words) - length, -1, -1):
            term = " ".join(words[start : start + length])
            if term in entries or term[-1] == "s":
                for form in singulars(term):
                    if form in entries:
                        return form, entries[form]
    return None


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


@lru_cache(maxsize=1024)  # The same weapons and armor come up in every bestiary.
def both(english: str, portuguese: str) -> Bilingual:
    return Bilingual(en=capitalized(english), pt_BR=capitalized(portuguese))


def creature_name(name: str) -> Text:
    """In both languages when the whole name is known; a heading's capitals are lowered."""
    shown = name.title().replace("'S", "'s") if name.isupper() else name
    if re.search(r"\d", name):
        return shown
    # Indexes put the kind first, as in "Giant, Hill", and some add a group, as in "Demon, Balor".
    parts = [part for part in name.split(",") if part.strip().lower() not in _FAMILIES]
    for key in (" ".join(words_of(" ".join(each))) for each in (parts[::-1], parts[-1:])):
        if portuguese := _creature(key):
            return both(shown, portuguese)
        if english := _english_creatures().get(key):
            return both(english.title(), shown)
        if len(parts) != 2 or parts[0].lower() not in _GROUPS:
            break
    return shown


def _creature(key: str) -> str | None:
    """Also with an adjective that is the same for either gender, and a dragon of any age."""
    known = glossary()
    if key in known.creatures:
        return known.creatures[key]
    for english, adjective in known.adjectives.items():
        if key.startswith(f"{english} ") and (noun := known.creatures.get(key[len(english) + 1 :])):
            return f"{noun} {adjective}" if noun.startswith("dragão") or not adjective.endswith("o") else None
    return None


@cache
def _english_creatures() -> Mapping[str, str]:
    return {" ".join(words_of(portuguese)): english for english, portuguese in glossary().creatures.items()}


@lru_cache(maxsize=1024)  # The same few names come up in every bestiary.
def attack_entry(name: str) -> AttackEntry | None:
    found = find(re.sub(r"\([^()]*\)", "", name), glossary().attacks)
    return found[1] if found else None


@lru_cache(maxsize=1024)
def attack_name(name: str) -> Text:
    """Singular, since a weapon has its own count. Words that the glossary lacks stay in English."""
    found = find(name, glossary().attacks)
    if not found:
        return capitalized(name)
    term, entry = found
    plain = " ".join(words_of(re.sub(r"\([^()]*\)", "", name)))
    before, match, after = plain.partition(term.removesuffix("f"))
    if not match:
        return capitalized(name)
    after = after.partition(" ")[2]
    others = translated(f"{before} {after}", glossary().qualities)
    enhancement = bonus[0] if (bonus := re.match(r"\+\d+", name)) else ""
    english, portuguese = f"{enhancement} {before}{term} {after}", f"{entry.pt} {others} {enhancement}"
    return both(" ".join(english.split()), " ".join(portuguese.split()))


@lru_cache(maxsize=1024)
def rider_name(text: str) -> Bilingual | None:
    """What a hit brings besides damage, in a word or two. None when no known term is in the text."""
    found = find(text, _riders())
    return found[1] if found else None


@cache
def _riders() -> Mapping[str, Bilingual]:
    """By their names in either language."""
    pairs = glossary().riders.items()
    return {term: Bilingual(en=pair[0], pt_BR=pair[1]) for pair in pairs for term in pair}


def translated(text: str, entries: Mapping[str, str]) -> str:
    """The text with each known term replaced."""
    return _any_of(tuple(entries)).sub(lambda term: entries[term[0]], text)


@cache
def _any_of(terms: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(terms, key=len, reverse=True))})\b")


def in_metres(text: str) -> str:
    return _FEET.sub(lambda feet: f"{int(feet[1]) * 3 / 10:g} m".replace(".", ","), text)


@lru_cache(maxsize=2048)
def measures(english: str) -> str:
    """An ability's numbers in Portuguese. With a word that the glossary lacks, they stay as printed."""
    text, known = english.lower(), glossary().measures
    unknown = _any_of(tuple(known)).sub("", re.sub(r"\dd\d", "", _FEET.sub("", text)))
    return english if _WORD.search(unknown) else translated(in_metres(text), known)


def token_icon(*texts: str) -> str:
    """From the first text that names something with an icon; empty for the icon of its type."""
    return next((found[1] for text in texts if (found := find(text, glossary().icons))), "")
