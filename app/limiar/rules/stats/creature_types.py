"""What a creature is immune to: by its sheet, its type and its subtypes."""

import re
from functools import lru_cache

from limiar.model.sheet import Sheet
from limiar.model.vocabulary import ALIGNMENTS, Alignment, Immunity, Talent
from limiar.rules.caching import remembered

_DWARF = re.compile(r"\b(dwar(f|ven)|duergar|an[aã]o?)\b", re.IGNORECASE)
_UNSTOPPABLE: tuple[Immunity, ...] = ("paralyzed", "stunned", "poison", "sleep")
_SHAPELESS: tuple[Immunity, ...] = ("critical_hits", "precision", "flanking")
_LIFELESS: tuple[Immunity, ...] = (
    "mind_affecting", *_UNSTOPPABLE, "disease", "death", "bleeding", "fatigued", "exhausted", "drained",
    "nonlethal",
)  # fmt: skip
_BY_KIND: dict[str, tuple[Immunity, ...]] = {
    "undead": _LIFELESS,
    "construct": (*_LIFELESS, "ability_damage"),
    "plant": ("mind_affecting", *_UNSTOPPABLE),
    "ooze": (*_UNSTOPPABLE, *_SHAPELESS, "trip"),
    "dragon": ("paralyzed", "sleep"),
    "elemental": ("bleeding", *_UNSTOPPABLE, *_SHAPELESS),
    "swarm": (*_SHAPELESS, "trip", "bull_rush", "grappled"),
    "troop": ("flanking", "trip", "bull_rush", "grappled"),
    "incorporeal": ("critical_hits", "precision", "trip", "grappled"),
    "mindless": ("mind_affecting",),
    "elf": ("sleep",),
    "fire": ("fire",),
    "cold": ("cold",),
}
_FEAR: tuple[Immunity, ...] = ("shaken", "frightened", "panicked", "cowering")
_IMPLIED: dict[Immunity, tuple[Immunity, ...]] = {
    "fear": _FEAR,
    "mind_affecting": ("fear", *_FEAR, "confused", "fascinated", "sleep"),
}
_HARMLESS: dict[str | None, tuple[Immunity, ...]] = {  # by the energy that heals it
    "positive": ("positive",),
    "negative": ("negative",),
    None: ("negative", "positive"),
}


def is_lifeless(sheet: Sheet) -> bool:
    return sheet.type in ("undead", "construct")


def is_swarm(sheet: Sheet) -> bool:
    """A troop is a swarm of soldiers."""
    return "swarm" in sheet.subtypes or "troop" in sheet.subtypes


def is_dwarf(sheet: Sheet) -> bool:
    ancestry = sheet.ancestry if isinstance(sheet.ancestry, str) else sheet.ancestry.en
    return "dwarf" in sheet.subtypes or _DWARF.search(ancestry) is not None


def alignment(sheet: Sheet) -> tuple[Alignment, ...]:
    """Its own, and its subtypes'."""
    return _alignment(sheet.alignment, sheet.subtypes)


@lru_cache(maxsize=1024)
def _alignment(own: tuple[Alignment, ...], subtypes: tuple[str, ...]) -> tuple[Alignment, ...]:
    return tuple(kind for kind in ALIGNMENTS if kind in own or kind in subtypes)


@remembered(1024)
def nature(sheet: Sheet) -> frozenset[Talent]:
    """The talents that it has at all times."""
    lasting = [one.talents for one in sheet.features if one.use == "always" and not one.during]
    return frozenset(sheet.talents).union(*lasting)


def healing_energy(sheet: Sheet) -> str | None:
    if sheet.type == "construct":
        return None
    return "negative" if sheet.type == "undead" or "negative_affinity" in nature(sheet) else "positive"


def listed_immunities(sheet: Sheet) -> tuple[Immunity, ...]:
    """As a stat block would list them: its own first, and none that another implies."""
    return _listed(sheet.immunities, _kinds(sheet), sheet.not_immune)


def immunities_of(kind: str) -> tuple[Immunity, ...]:
    """Those of a type or a subtype."""
    return _BY_KIND.get(kind, ())


def immunities(sheet: Sheet, granted: tuple[Immunity, ...] = ()) -> frozenset[Immunity]:
    """With those implied, and the energy that cannot harm it."""
    return _all(sheet.immunities + granted, _kinds(sheet), sheet.not_immune, healing_energy(sheet))


def _kinds(sheet: Sheet) -> tuple[str, ...]:
    return (sheet.type, *sheet.subtypes, "mindless" if sheet.abilities.get("int", 10) is None else "")


def _listed(
    own: tuple[Immunity, ...], kinds: tuple[str, ...], lacked: tuple[Immunity, ...]
) -> tuple[Immunity, ...]:
    found = [*own, *(one for kind in kinds for one in immunities_of(kind) if one not in lacked)]
    implied = {lesser for immunity in found for lesser in _IMPLIED.get(immunity, ())}
    return tuple(immunity for immunity in dict.fromkeys(found) if immunity not in implied)


@lru_cache(maxsize=1024)
def _all(
    own: tuple[Immunity, ...], kinds: tuple[str, ...], lacked: tuple[Immunity, ...], mends: str | None
) -> frozenset[Immunity]:
    listed = _listed(own, kinds, lacked)
    implied = (lesser for immunity in listed for lesser in _IMPLIED.get(immunity, ()))
    return frozenset((*listed, *implied, *_HARMLESS[mends]))
