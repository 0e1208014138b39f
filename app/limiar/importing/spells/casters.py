"""Who casts the spells under a heading: as which class, in which way, and by which ability."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from limiar.content.spells import listing
from limiar.importing.portuguese.words import unaccented
from limiar.importing.printed import PrintedCreature, SpellList
from limiar.importing.spells.names import identify
from limiar.model.vocabulary import Ability

Manner: TypeAlias = Literal["known", "prepared", "innate"]

_HIGHEST = 99  # caster level that a sheet holds
_SPECIALISTS = (
    "abjur(?:er|ador)|conjurer|diviner|adivinh[oa]|enchanter|encantador|evo(?:ker|cador)|il+usionista?"
    "|necroman(?:cer|te)|transmut(?:er|ador)|universalista?"
)
# By class: its other names, its ability, and whether it prepares.
_CLASSES: dict[str, tuple[str, Ability, bool]] = {
    "cleric": ("clerig[oa]", "wis", True),
    "druid": ("druid(?:is)?a", "wis", True),
    "wizard": (f"mag[oa]|(?:{_SPECIALISTS})a?", "int", True),
    "sorcerer": ("feiticeir[oa]", "cha", False),
    "bard": ("bard[oa]", "cha", False),
    "oracle": ("oraculo", "cha", False),
    "paladin": ("paladin[oa]", "cha", True),
    "antipaladin": ("antipaladin[oa]", "cha", True),
    "ranger": ("patrulheir[oa]", "wis", True),
    "adept": ("adept[oa]", "wis", True),
    "alchemist": ("alquimista", "int", True),
    "investigator": ("investigadora?", "int", True),
    "witch": ("brux[oa]", "int", True),
    "magus": ("magus", "int", True),
    "shaman": ("xama", "wis", True),
    "warpriest": ("warpriest", "wis", True),
    "arcanist": ("arcanista", "int", False),
    "inquisitor": ("inquisidora?", "wis", False),
    "hunter": ("cacadora?", "wis", False),
    "summoner": ("[ci]o?nvocadora?", "cha", False),
    "skald": ("escaldo", "cha", False),
    "bloodrager": ("bloodrager", "cha", False),
}
_CLASS = re.compile(rf"\b(?:{'|'.join(f'(?P<{key}>{key}|{row[0]})' for key, row in _CLASSES.items())})\b")
_MONSTERS = {True: ("cleric", "druid", "wizard"), False: ("sorcerer", "bard", "oracle")}
_SOURCES: dict[str, Ability] = {"domain|dominio": "wis", "school|escola": "int"}
_MENTAL: tuple[Ability, ...] = ("cha", "wis", "int")


class Caster(NamedTuple):
    key: str | None  # of its class
    manner: Manner
    ability: Ability
    level: int
    stated: bool = False  # it has levels in that class, and does not just cast from its list


def modifier(creature: PrintedCreature, ability: Ability) -> int:
    score = creature.abilities.get(ability)
    return 0 if score is None else (score - 10) // 2


def caster_of(listed: SpellList, creature: PrintedCreature) -> Caster:
    level = min(_HIGHEST, max(1, listed.caster_level or creature.hit_dice))
    named = _classes(listed.heading)
    if all(spell.level is None for spell in listed.spells):
        sources = [ability for words, ability in _SOURCES.items() if re.search(words, listed.heading)]
        usual = (*sources, *(_CLASSES[key][1] for key in named), _MENTAL[0])[0]
        return Caster(None, "innate", _ability(usual, listed, level, creature), level)
    prepares = bool(re.search("prepar|extra[ct]", listed.heading))
    named = named or [key for key in _classes(creature.classes) if _CLASSES[key][2] == prepares]
    key = (
        named[0] if len(named) == 1 else max(named or _MONSTERS[prepares], key=lambda key: _fit(key, listed))
    )
    # Hero Lab heads a wizard's prepared spells "known", and an arcanist's are cast from slots.
    manner: Manner = "prepared" if _CLASSES[key][2] else "known"
    return Caster(key, manner, _ability(_CLASSES[key][1], listed, level, creature), level, bool(named))


def _classes(text: str) -> list[str]:
    return [found.lastgroup for found in _CLASS.finditer(unaccented(text).lower()) if found.lastgroup]


def _fit(key: str, listed: SpellList) -> int:
    """How many of the spells are at their level for that class."""
    return sum(_is_at_level(spell.entry, key, spell.level) for spell in listed.spells)


@lru_cache(maxsize=4096)
def _is_at_level(entry: str, key: str, level: int | None) -> bool:
    spell = identify(entry).key
    return spell is not None and listing(spell).level_for(key) == level


def _ability(usual: Ability, listed: SpellList, level: int, creature: PrintedCreature) -> Ability:
    """A printed concentration may show that it is another."""
    fitting = (one for one in (usual, *_MENTAL) if level + modifier(creature, one) == listed.concentration)
    return next(fitting, usual)
