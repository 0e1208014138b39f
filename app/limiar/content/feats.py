"""The feats, read from `resources/feats.toml` when they are first asked for.

An entry holds a feature's fields, and these:

- `name` is a pair: English, then Portuguese. `aka` lists other names, in either language.
- `group` is "general" unless it says, and `needs` are its prerequisites.
- `choice` says what it is taken for. In its modifiers, "*" stands for the key of that.
- `printed` means that a stat block's totals already hold its modifiers.
- Its powers take its name and its text.
"""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple, TypeAlias

from limiar.content import glossary, spells
from limiar.content.catalogue import catalogue
from limiar.model.base import Bilingual, Text
from limiar.model.powers import Feature, key_of
from limiar.model.sheet import Sheet
from limiar.resources import RESOURCES

Group: TypeAlias = Literal["general", "combat", "metamagic", "item_creation", "monster"]
Choice: TypeAlias = Literal["weapon", "skill", "school", "spell", "ability"]

_PARTS = re.compile(r"([^(\[:]*)[(\[:]?(.*)", re.DOTALL)
_NO_LETTERS = re.compile("[^a-z]+")
_MOST_CHOICES = 10


class Listing(NamedTuple):
    """What is known of a feat without building it."""

    key: str
    name: Bilingual
    text: Bilingual
    group: Group
    choice: Choice | None
    printed: bool
    also: tuple[str, ...]
    needs: Mapping[str, Any]  # `prerequisites` reads them


class Taken(NamedTuple):
    """A feat, and what it is taken for: each of those by key, with its name."""

    key: str
    chosen: tuple[tuple[str, Text], ...] = ()


@cache
def _data() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "feats.toml").read_text(encoding="utf-8"))


def _pair(names: list[str]) -> Bilingual:
    return Bilingual(en=names[0], pt_BR=names[1])


@cache
def listings() -> Mapping[str, Listing]:
    """By key, in its order."""
    return {
        key: Listing(
            key,
            _pair(entry["name"]),
            Bilingual(**entry["text"]),
            entry.get("group", "general"),
            entry.get("choice"),
            entry.get("printed", False),
            tuple(entry.get("aka", ())),
            entry.get("needs", {}),
        )
        for key, entry in _data().items()
        if key != "choices"
    }


@cache
def choices(choice: Choice) -> Mapping[str, Bilingual]:
    """What such a feat can be taken for, by key, named as it is in brackets. Any other is taken as typed."""
    if choice == "spell":
        return {key: Bilingual(en=en.lower(), pt_BR=pt.lower()) for key, (en, pt) in spells.names().items()}
    if choice == "weapon":
        weapons = (item for shelf in catalogue().values() for item in shelf if item.kind == "weapon")
        named = {w.id: w.name for w in weapons if w.id in w.kinds and isinstance(w.name, Bilingual)}
        named["unarmed_strike"] = Bilingual(en="unarmed strike", pt_BR="ataque desarmado")
    else:
        return {key: _pair(names) for key, names in _data()["choices"].get(choice, {}).items()}
    return {key: _lowered(name) for key, name in named.items()}


def _lowered(name: Bilingual) -> Bilingual:
    return Bilingual(en=name.en.lower(), pt_BR=name.pt_BR.lower())


def _signature(name: str) -> str:
    """Its letters alone, so that "point blank shot" and "Point-Blank Shot" are alike."""
    whole = name.lower()
    if whole.startswith("imp"):
        whole = re.sub(r"^imp\b", "improved", whole)
    return _NO_LETTERS.sub("", unicodedata.normalize("NFKD", whole.replace("&", "and")))


@cache
def _by_name() -> dict[str, str]:
    return {
        _signature(name): f.key for f in listings().values() for name in (f.name.en, f.name.pt_BR, *f.also)
    }


@cache
def _choices_by_name(choice: Choice) -> dict[str, str]:
    return {
        _signature(name): key for key, pair in choices(choice).items() for name in (key, pair.en, pair.pt_BR)
    }


def _chosen(choice: Choice, typed: str) -> tuple[str, Text]:
    known = _choices_by_name(choice)
    forms = (*glossary.singulars(_signature(typed)), _signature(re.split(r"[(\[]", typed)[0]))
    if key := next((known[form] for form in forms if form in known), None):
        return key, choices(choice)[key]
    other = glossary.attack_name(typed) if choice == "weapon" else glossary.rider_name(typed)
    exact = isinstance(other, Bilingual) and any(_signature(name) in forms for _, name in other)
    name = _lowered(other) if exact and isinstance(other, Bilingual) else typed
    return key_of(name), name


@lru_cache(maxsize=4096)
def parsed(name: Text) -> Taken | None:
    """Of a name in either language, whatever its case and accents, with any choices in brackets."""
    typed = name if isinstance(name, str) else name.en
    if key := _by_name().get(_signature(typed)):
        return Taken(key)
    parts = _PARTS.fullmatch(typed.strip())
    if parts is None or (key := _by_name().get(_signature(parts[1]))) is None:
        return None
    choice, inside = listings()[key].choice, parts[2].strip()
    if inside.count(")") + inside.count("]") > inside.count("(") + inside.count("["):
        inside = re.sub(r"[)\]][^)\]]*$", "", inside)
    listed = (one.strip() for one in re.split(r",(?![^(\[]*[)\]])", inside)[:_MOST_CHOICES])
    chosen = [_chosen(choice or "ability", one) for one in listed if key_of(one)]
    return Taken(key, tuple(dict(chosen).items()))


def feat(key: str, *chosen: str) -> Feature:
    """`chosen` are keys among its `choices`."""
    choice = listings()[key].choice or "ability"
    return built(Taken(key, tuple(_chosen(choice, one.replace("_", " ")) for one in chosen)))


def feat_named(typed: Text) -> Feature | None:
    """As in "Weapon Focus (longsword)". One that still lacks its choice is only text."""
    taken = parsed(typed)
    return built(taken) if taken else None


@lru_cache(maxsize=2048)
def built(taken: Taken) -> Feature:
    listing, entry = listings()[taken.key], _data()[taken.key]
    name = listing.name
    if taken.chosen:
        said = [Bilingual(en=one, pt_BR=one) if isinstance(one, str) else one for _, one in taken.chosen]
        name = Bilingual(
            **{tongue: f"{own} ({', '.join(getattr(s, tongue) for s in said)})" for tongue, own in name}
        )
    fields = {field: value for field, value in entry.items() if field in Feature.model_fields}
    words = {"name": name, "text": listing.text}
    if listing.choice:
        keys = [key for key, _ in taken.chosen if listing.choice != "skill" or key in choices("skill")]
        fields = fields if keys else {}
        fields["modifiers"] = [
            {field: key if value == "*" else value for field, value in modifier.items()}
            for key in keys
            for modifier in fields.get("modifiers", ())
        ]
    return Feature.model_validate(
        {**fields, **words, "powers": [{**words, **power} for power in entry.get("powers", ())]}
    )


def feats_of(sheet: Sheet) -> list[Taken]:
    """Those among its features, and those that it has as bare talents."""
    listed = [taken for feature in sheet.features if (taken := parsed(feature.name))]
    return list(dict.fromkeys((*listed, *(Taken(key) for key in sheet.talents if key in listings()))))


def shown_features(sheet: Sheet) -> list[Feature]:
    """Its features, and a feat for each talent that is one and that none of them grants."""
    granted = {name for feature in sheet.features for name in (*feature.talents, feature.key)}
    bare = (talent for talent in sheet.talents if talent not in granted and talent in listings())
    return [*sheet.features, *map(feat, bare)]
