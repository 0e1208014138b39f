"""The spell list, read from `resources/spells` when it is first asked for.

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
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, TypeAlias, cast

from limiar.content.glossary import words_of
from limiar.model.amounts import Scale
from limiar.model.base import Bilingual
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
_ARCANE = ("wizard", "sorcerer", "arcanist", "bard", "skald", "witch", "magus", "summoner", "bloodrager")
_DEGREES = {"greater", "lesser", "mass", "communal", "maior", "menor", "massa", "comunal"}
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


@cache
def _entries() -> dict[str, dict[str, Any]]:
    entries = {
        key: {**entry, "school": path.stem}
        for path in sorted((RESOURCES / "spells").glob("*.toml"))
        for key, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }

    def whole(entry: dict[str, Any]) -> dict[str, Any]:
        model = whole(entries[entry["like"]]) if "like" in entry else {}
        return {**{name: value for name, value in model.items() if name not in _OWN}, **entry}

    return {key: whole(entry) for key, entry in sorted(entries.items())}


@cache
def listings() -> Mapping[str, Listing]:
    """By key, in its order."""
    return {
        key: Listing(
            key,
            Bilingual(en=entry["name"][0], pt_BR=entry["name"][1]),
            entry["school"],
            entry["levels"],
            cast("Reach", entry["range"]) if isinstance(entry.get("range"), str) else None,
            entry.get("lasts", "instantaneous"),
        )
        for key, entry in _entries().items()
    }


def _worded(value: Any, field: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _worded(part, name) for name, part in value.items()}
    if isinstance(value, list) and field in ("name", "text"):
        return {"en": value[0], "pt_BR": value[1]}
    return [_worded(part) for part in value] if isinstance(value, list) else value


@cache
def spell(key: str, caster_class: str | None = None) -> Power:
    """As that class casts it, or at its usual level."""
    listing = listings()[key]
    fields = {name: value for name, value in _entries()[key].items() if name in Power.model_fields}
    if listing.reach:
        fields["range"] = RANGES[listing.reach]
    if listing.reach == "touch" and "area" not in fields:
        fields = {"touch": "melee", "targets": 1, **fields}
    level = listing.level_for(caster_class)
    return Power.model_validate(
        {
            "icon": listing.school,
            **_worded(fields),
            "spell_level": listing.usual_level if level is None else level,
            "arcane": caster_class in _ARCANE,
        }
    )


def _signature(name: str) -> tuple[str, ...]:
    """ "Greater invisibility" and "Invisibility, greater" are alike."""
    words = [word for word in words_of(re.sub(r"['’]", "", name)) if word != "em"]
    return (*(word for word in words if word not in _DEGREES), *sorted(_DEGREES.intersection(words)))


@cache
def _by_name() -> dict[tuple[str, ...], str]:
    entries = _entries().items()
    others = {_signature(name): key for key, entry in entries for name in entry.get("aka", ())}
    return others | {
        _signature(name): key for n in (1, 0) for key, entry in entries for name in [entry["name"][n]]
    }


def key_named(name: str) -> str | None:
    """By a whole name in either language, whatever its case and accents."""
    return _by_name().get(_signature(name))
