"""The Immune and Weaknesses fields. An entry counts only when all its words are understood."""

import re
from functools import lru_cache
from typing import NamedTuple, get_args

from limiar.importing.statblock.fields import entries, has_words
from limiar.model.vocabulary import DamageType, Energy, Immunity, Physical
from limiar.rules.stats.creature_types import immunities_of

POOL = re.compile(r"(\w+) \((\d++) (?:points|hp|pontos)[^)]{0,80}\)")  # an immunity that runs out
_DAMAGE: tuple[DamageType, ...] = (*get_args(Energy), *get_args(Physical))
_NAMES: dict[str, tuple[Immunity, ...]] = {
    r"(?:energy|level) drain|negative levels?": ("drained",),
    r"ability (?:score )?(?:damage|drain)(?: (?:and|or) (?:ability )?(?:drain|damage))?": ("ability_damage",),
    r"weapon damage": get_args(Physical),
    r"charms?(?: effects)?(?:,| and| or) compulsions?": ("control",),
    r"mind[- ]?(?:[ae]ffect(?:ing|s)|influencing)(?: \([^()]*\))?": ("mind_affecting",),
    **{name: (name,) for name in (*get_args(Energy), *get_args(Physical))},
    "electrical|lightning": ("electricity",),
    "fear": ("fear",),
    "poison": ("poison",),
    "disease": ("disease",),
    "(?:magic(?:al)? )?sleep": ("sleep",),
    "death(?: magic)?": ("death",),
    "magic|magia": ("magic",),
    "curse": ("curse",),
    "channel(?:ed|ing)?": ("channel",),
    r"paraly\w+": ("paralyzed",),
    r"petrif\w+": ("petrified",),
    "stun(?:n?ing|ned)?": ("stunned",),
    "daz(?:ed?|ing)": ("dazed",),
    "dazzl(?:ed?|ing)|ofusca(?:do|mento)": ("dazzled",),
    "bleed(?:ing)?": ("bleeding",),
    "blind(?:ness|ed|ing)?": ("blinded",),
    "deaf(?:ness|ened|ening)?": ("deafened",),
    "confus(?:ion|ed)": ("confused",),
    "fatigued?": ("fatigued",),
    "exhaust(?:ion|ed)": ("exhausted",),
    "nausea(?:ted)?": ("nauseated",),
    "sicken(?:ed|ing)?": ("sickened",),
    "fascinat(?:ion|ed?)": ("fascinated",),
    "entangle(?:d|ment)?": ("entangled",),
    "grappl(?:ed?|ing)": ("grappled",),
    **{name: (name,) for name in ("shaken", "frightened", "panicked", "prone")},
    "critical(?: hit)?": ("critical_hits",),
    "precision(?:-based)?|sneak attack": ("precision",),
    "flank(?:ing|ed)?": ("flanking",),
    "non-?lethal": ("nonlethal",),
    "trip(?:ping|ped)?": ("trip",),
    "disarm(?:ing|ed)?": ("disarm",),
    "bull rush(?:ed)?": ("bull_rush",),
}
_NAME = re.compile(rf"\b(?:{'|'.join(f'({name})' for name in _NAMES)})s?\b")
_FILLER = re.compile(
    r"\b(?:and|or|to|all|the|being|effects?|damage|energy|attacks?|conditions?|spells? (?:and|or)|based"
    r"|a|ao|[àa]s|aos|de|dano|efeitos?|acertos?|ataques?)\b|à|\(see [^()]*\)"
)
_TRAITS = re.compile(r"([a-z]+) traits|traits (?:de )?([\w-]+)")
_KINDS = {"morto-vivo": "undead", "constructo": "construct", "construto": "construct", "planta": "plant"}
_KINDS |= {"limo": "ooze", "gosma": "ooze", "tropa": "troop"}
_VULNERABLE = re.compile(r"\bvulner[aá]\w+")
_SUSCEPTIBLE = re.compile(r"\b(?:vulner[aá]|susce)\w+|not immune")


class Listed(NamedTuple):
    immunities: tuple[Immunity, ...]
    others: tuple[str, ...]  # what the rules do not play


def named_immunities(text: str) -> tuple[Immunity, ...]:
    meanings = list(_NAMES.values())
    return tuple(one for found in _NAME.finditer(text) for one in meanings[(found.lastindex or 1) - 1])


@lru_cache(maxsize=1024)
def read_immunities(text: str, kinds: tuple[str, ...]) -> Listed:
    """`kinds` are its type and subtypes, whose traits it has already."""
    immunities: list[Immunity] = []
    others = []
    for entry in entries(re.sub(r"(charms?), (?=compuls)", r"\1 and ", POOL.sub("", text))):
        for part in [entry] if _is_whole(entry) else entry.split(" and "):
            traits = _TRAITS.search(part)
            kind = traits[1] or _KINDS.get(traits[2], traits[2]) if traits else ""
            if kind in kinds or immunities_of(kind):
                immunities += () if kind in kinds else immunities_of(kind)
            elif _is_whole(part):
                immunities += named_immunities(part)
            else:
                others.append(part.removeprefix("and "))
    return Listed(tuple(immunities), tuple(others))


def vulnerabilities(entry: str) -> tuple[DamageType, ...]:
    """From `vulnerable to fire and sonic`, `fire vulnerability` or a bare `fire`, but not `cold lethargy`."""
    parts = re.split(r" and | or ", _VULNERABLE.sub("", entry))
    named = [one for part in parts if _is_whole(part) for one in named_immunities(part)]
    return tuple(kind for kind in _DAMAGE if kind in named)


def susceptibilities(entry: str, kinds: tuple[str, ...]) -> tuple[Immunity, ...]:
    """The immunities of its type that a weakness takes away."""
    rest, marked = _SUSCEPTIBLE.subn("", entry)
    given = {one for kind in kinds for one in immunities_of(kind)}
    return tuple(one for one in named_immunities(rest) if one in given) if marked and _is_whole(rest) else ()


def is_played(weakness: str, kinds: tuple[str, ...]) -> bool:
    """Whether the sheet holds all that a weakness says."""
    rest = _SUSCEPTIBLE.sub("", weakness)
    held = {*vulnerabilities(weakness), *susceptibilities(weakness, kinds)}
    return bool(held) and _is_whole(rest) and held >= set(named_immunities(rest))


def _is_whole(text: str) -> bool:
    return not has_words(_FILLER.sub("", _NAME.sub("", text)))
