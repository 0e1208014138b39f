"""The spell list, read from `resources/spells` an entry at a time.

Each file is a school. An entry holds a power's fields, with these short forms:

- Text is a pair: English, then Portuguese. `aka` lists other names, in either language.
- `levels` gives its level on each class's list. A class that borrows another's list is left out.
- `range` may be "personal", "touch", "close", "medium" or "long".
- A number may be a table, which grows with the caster level unless it says `of`: `{}` is that level.
- `lasts` says how long a spell with no `duration` lasts, if it is not instantaneous.
- `like` names another entry, whose fields it takes wherever it states none.
"""

import re
import tomllib
import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from limiar.content.glossary import words_of
from limiar.content.shelf import Shelf
from limiar.model.amounts import Scale
from limiar.model.base import Bilingual, Frozen
from limiar.model.payloads import SavingThrow
from limiar.model.powers import Power
from limiar.resources import RESOURCES

School: TypeAlias = Literal[
    "abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy",
    "transmutation", "universal",
]  # fmt: skip
Reach: TypeAlias = Literal["personal", "touch", "close", "medium", "long"]
Lasting: TypeAlias = Literal["instantaneous", "permanent", "concentration", "special"]

RANGES: dict[Reach, int | Scale | None] = {
    "personal": 0,
    "touch": 5,
    "close": Scale(base=25, times=5, every=2),
    "medium": Scale(base=100, times=10),
    "long": Scale(base=400, times=40),
}
# Whose lists a class casts from, and up to which level.
_BORROWED = {
    "sorcerer": (("wizard",), 9),
    "arcanist": (("wizard",), 9),
    "oracle": (("cleric",), 9),
    "warpriest": (("cleric",), 6),
    "skald": (("bard",), 6),
    "investigator": (("alchemist",), 6),
    "hunter": (("druid", "ranger"), 6),
}
ARCANE = ("wizard", "sorcerer", "arcanist", "bard", "skald", "witch", "magus", "summoner", "bloodrager")
_DEGREES = {"greater", "lesser", "mass", "communal", "maior", "menor", "massa", "comunal"}
_MARKS = re.compile("['’\u0300-\u036f]")
_LISTED = re.compile(r"\n(?:levels|range|lasts|like) = .*")
_FIELDS = frozenset(Power.model_fields)
_OWN = ("name", "text", "aka", "levels", "school")  # never taken from the entry that it is like


class Listing(NamedTuple):
    """What is known of a spell without building it."""

    key: str
    name: Bilingual
    school: School
    levels: Mapping[str, int]
    reach: Reach | None
    lasts: Lasting

    def level_for(self, caster_class: str | None) -> int | None:
        lists, most = _BORROWED.get(caster_class or "", ((caster_class or "",), 9))
        return min((self.levels[one] for one in lists if self.levels.get(one, 10) <= most), default=None)

    @property
    def usual_level(self) -> int:
        """A wizard's, a cleric's or a druid's, as for a spell-like ability."""
        usual = (self.levels[one] for one in ("wizard", "cleric", "druid", "bard") if one in self.levels)
        return next(usual, min(self.levels.values(), default=0))

    @property
    def least_caster_level(self) -> int:
        """That of a wizard, a cleric or a druid who has just gained its level."""
        return max(1, 2 * self.usual_level - 1)


@cache
def _spells() -> Shelf:
    return Shelf((RESOURCES / "spells").glob("*.toml"))


@cache
def _of_items() -> Shelf:
    return Shelf([RESOURCES / "item_powers.toml"])


def _whole(read: Callable[[str], dict[str, Any]], key: str) -> dict[str, Any]:
    entry = read(key)
    model = _whole(read, entry["like"]) if "like" in entry else {}
    return {**{name: value for name, value in model.items() if name not in _OWN}, **entry}


@cache
def _listed_fields(key: str) -> dict[str, Any]:
    return tomllib.loads("".join(_LISTED.findall(_spells().head(key))))


@cache
def listing(key: str) -> Listing:
    return _listing(key, {**_whole(_listed_fields, key), **_spells().words(key)})


def _listing(key: str, entry: dict[str, Any]) -> Listing:
    english, portuguese = entry["name"]
    return Listing(
        key,
        Bilingual(en=english, pt_BR=portuguese),
        cast("School", _spells().files[key]),
        entry["levels"],
        cast("Reach", entry["range"]) if isinstance(entry.get("range"), str) else None,
        entry.get("lasts", "instantaneous"),
    )


@cache
def listings() -> Mapping[str, Listing]:
    """By key, in its order."""
    return {key: listing(key) for key in sorted(_spells().files)}


def is_listed(key: str) -> bool:
    return key in _spells().files


def names() -> dict[str, list[str]]:
    """As `listings`, but only the English and the Portuguese name, which are much quicker to read."""
    return {key: _spells().words(key)["name"] for key in sorted(_spells().files)}


def _worded(value: Any, field: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _worded(part, name) for name, part in value.items()}
    if not isinstance(value, list):
        return value
    return {"en": value[0], "pt_BR": value[1]} if field in ("name", "text") else list(map(_worded, value))


def power_from(entry: dict[str, Any], **defaults: object) -> Power:
    fields = {name: value for name, value in entry.items() if name in _FIELDS}
    if isinstance(reach := entry.get("range"), str):
        fields["range"] = RANGES[cast("Reach", reach)]
    if reach == "touch" and "area" not in fields:
        fields = {"touch": "melee", "targets": 1, **fields}
    return Power.model_validate({**defaults, **_worded(fields)})


@cache
def _usual(key: str) -> tuple[Listing, Power]:
    entry = _whole(_spells().entry, key)
    listed = _listing(key, entry)
    return listed, power_from(entry, icon=listed.school, spell_level=listed.usual_level)


@cache
def spell(key: str, caster_class: str | None = None) -> Power:
    """As that class casts it, or at its usual level."""
    listed, usual = _usual(key)
    level = listed.level_for(caster_class)
    return usual.but(spell_level=usual.spell_level if level is None else level, arcane=caster_class in ARCANE)


@cache
def item_power(key: str) -> Power | None:
    """Of a flask or a wondrous item. None for an unknown key."""
    return power_from(_whole(_of_items().entry, key)) if key in _of_items().files else None


def _unmarked(name: str) -> str:
    """Without accents and apostrophes."""
    return _MARKS.sub("", unicodedata.normalize("NFKD", name))


def from_an_item(key: str, caster_level: int | None = None) -> Power:
    """As a scroll or a wand casts it: with no slot, at the least DC and, unless given, caster level."""
    power, listed = spell(key), listing(key)
    dc = 10 + listed.usual_level + listed.usual_level // 2

    def pinned(value: Any) -> Any:
        if isinstance(value, SavingThrow):
            return value.but(dc=dc) if value.dc is None else value
        if isinstance(value, tuple):
            return tuple(map(pinned, value))
        if isinstance(value, Frozen) and not isinstance(value, Bilingual):
            return value.but(**{name: pinned(part) for name, part in vars(value).items() if part})
        return value

    item: Power = pinned(power)
    return item.but(casting="innate", caster_level=caster_level or listed.least_caster_level)


def _gives(value: Any) -> bool:
    """Whether an entry, or a variant of it, gives an effect itself, rather than through a zone."""
    variants = [*value.get("choices", ()), *value.get("instead", ())]
    return any(one["do"] == "give" for one in value.get("outcomes", ())) or any(map(_gives, variants))


@cache
def leaving_effects() -> tuple[Listing, ...]:
    return tuple(one for key, one in listings().items() if _gives(_whole(_spells().entry, key)))


def signature(name: str) -> tuple[str, ...]:
    """ "Greater invisibility" and "Invisibility, greater" are alike."""
    words = words_of(_unmarked(name))
    if "em" in words:
        words = [word for word in words if word != "em"]
    if _DEGREES.isdisjoint(words):
        return tuple(words)
    return (*(word for word in words if word not in _DEGREES), *sorted(_DEGREES.intersection(words)))


@cache
def by_name(shelf: Shelf) -> dict[tuple[str, ...], str]:
    """An English name comes before a Portuguese one, and that before any other."""
    named = {key: shelf.words(key) for key in sorted(shelf.files)}
    pairs = [(name, key) for key, names in named.items() for name in names.get("aka", ())]
    pairs += [(names["name"][n], key) for n in (1, 0) for key, names in named.items()]
    return {signature(name): key for name, key in pairs}


def key_named(name: str) -> str | None:
    """By a whole name in either language, whatever its case and accents."""
    return by_name(_spells()).get(signature(name))
