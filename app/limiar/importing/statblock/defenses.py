"""Armor class, damage reduction, resistances, immunities and healing."""

import re
from typing import TypeVar, get_args

from limiar.importing.printed import Caveat, Defenses
from limiar.importing.statblock.fields import Fields, masked
from limiar.model.payloads import Reduction
from limiar.model.vocabulary import Bypass, DamageType, Energy, Immunity, Physical

_Word = TypeVar("_Word", bound=str)
_ENERGIES: tuple[DamageType, ...] = get_args(Energy)
_BYPASSES: tuple[Bypass, ...] = get_args(Bypass)
_AC_PART = re.compile(r"([-+]|^|(?<=, )) ?(\d++) ?([^-+,;()]*+)")
# "natural" comes before "armor", which it is often written with.
_AC_NAMES = ("natural", "shield", "armor", "dex", "size", "dodge", "deflect")
_IMMUNITIES: dict[str, tuple[Immunity, ...]] = {
    **{name: (name,) for name in (*get_args(Energy), *get_args(Physical))},
    "weapon damage": get_args(Physical),
    "mind": ("mind_affecting",),
    "fear": ("fear",),
    "poison": ("poison",),
    "disease": ("disease",),
    "sleep": ("sleep",),
    "death": ("death",),
    "paraly": ("paralyzed",),
    "petrif": ("petrified",),
    "stun": ("stunned",),
    "daz": ("dazed",),
    "bleed": ("bleeding",),
    "blind": ("blinded",),
    "deaf": ("deafened",),
    "confus": ("confused",),
    "fatigue": ("fatigued",),
    "exhaust": ("exhausted",),
    "nausea": ("nauseated",),
    "sicken": ("sickened",),
    "energy drain": ("drained",),
    "level drain": ("drained",),
    "critical": ("critical_hits",),
    "precision": ("precision",),
    "sneak": ("precision",),
    "flank": ("flanking",),
    "nonlethal": ("nonlethal",),
    "ability damage": ("ability_damage",),
    "trip": ("trip",),
}
POOL = re.compile(r"(\w+) \((\d+) (?:points|hp|pontos)[^)]*\)")  # an immunity that runs out
_CANNOT_BE: dict[str, Immunity] = {"tripped": "trip", "disarmed": "disarm", "bull rushed": "bull_rush"}


def ac_parts(text: str, caveats: list[Caveat]) -> dict[str, int]:
    """From what follows the AC totals: (+4 armor, -1 Dex; +2 deflection vs. evil)."""
    parts: dict[str, int] = {}
    for part in _AC_PART.finditer(text):
        words = part[3].strip().lower().replace("armour", "armor")
        if re.search(r"\b(?:vs|versus|against|when|while)\b", words):
            caveats.append(Caveat("ac_conditional", part[0].strip()))
        elif words:
            name = next((name for name in _AC_NAMES if name in words), words)
            name = "deflection" if name == "deflect" else name
            parts[name] = parts.get(name, 0) + int(part[1] + part[2])
    return parts


def read_defenses(fields: Fields, caveats: list[Caveat]) -> Defenses:
    regeneration = re.search(r"regeneration (\d+)(?: ?\(([^)]{0,200})\))?", fields.upper, re.IGNORECASE)
    stoppers = (regeneration[2] or "").lower() if regeneration else ""
    stopped_by: tuple[DamageType | Bypass, ...] = (*_named(_ENERGIES, stoppers), *_named(_BYPASSES, stoppers))
    if stoppers and not stopped_by and regeneration:
        caveats.append(Caveat("unplayed", regeneration[0]))
    healing = re.search(r"fast healing (\d+)", fields.upper, re.IGNORECASE)
    spell_resistance = re.match(r"\d+", fields.get("sr"))
    return Defenses(
        reductions=_reductions(fields.get("dr").lower(), caveats),
        resistances=_resistances(fields.get("resist").lower(), caveats),
        immunities=_immunities(fields, caveats),
        vulnerabilities=_named(_ENERGIES, fields.get("weaknesses").lower()),
        spell_resistance=int(spell_resistance[0]) if spell_resistance else 0,
        fast_healing=int(healing[1]) if healing else 0,
        regeneration=int(regeneration[1]) if regeneration else 0,
        regeneration_stopped_by=stopped_by,
    )


def _named(words: tuple[_Word, ...], text: str) -> tuple[_Word, ...]:
    present = re.findall(r"\w+", text.replace("cold iron", "cold_iron"))
    return tuple(word for word in words if word in present)


def _reductions(text: str, caveats: list[Caveat]) -> tuple[Reduction, ...]:
    reductions = []
    text = re.sub(r"\bchaos\b", "chaotic", re.sub(r"\blaw\b", "lawful", text))
    for found in re.finditer(r"(?<!\d)(\d++) ?/ ?([^\d;(]*+)", text):
        bypass = _named(_BYPASSES, found[2])
        known = {"and", "or", "dr", "cold", "iron", *bypass}
        if not known.issuperset(re.findall(r"[a-z]+", found[2])):
            caveats.append(Caveat("bypass", found[0].strip()))
        needs_all = len(bypass) > 1 and " and " in found[2]
        reductions.append(Reduction(amount=int(found[1]), bypass=bypass, needs_all=needs_all))
    if text and not reductions:
        caveats.append(Caveat("unread", text))
    return tuple(reductions)


def _resistances(text: str, caveats: list[Caveat]) -> dict[DamageType, int]:
    resistances: dict[DamageType, int] = {}
    for found in re.finditer(r"(\D*+)(\d++|$)", text):
        energies = _named(_ENERGIES, found[1])
        if energies and found[2]:
            resistances |= dict.fromkeys(energies, int(found[2]))
        elif found[0].strip(" ,;."):
            caveats.append(Caveat("unplayed", found[0].strip(" ,;.")))
    return resistances


def _immunities(fields: Fields, caveats: list[Caveat]) -> tuple[Immunity, ...]:
    immunities: list[Immunity] = []
    unplayed = []
    listed = POOL.sub("", fields.get("immune").lower())
    for entry in re.split(r"[,;]| and ", re.sub(r"\(_*\)?", "", masked(listed))):
        named = [word for word in _IMMUNITIES if word in entry and f" {word}" in f" {entry}"]
        found = [immunity for word in named for immunity in _IMMUNITIES[word]]
        immunities += found
        if entry.strip() and not found and "traits" not in entry:
            unplayed.append(entry.strip())
    if unplayed:
        caveats.append(Caveat("immunity", ", ".join(unplayed)))
    if cannot := re.search(r"can(?:'t|not) be ([^)]{0,80})", fields.lower[:400].lower()):
        immunities += [immunity for word, immunity in _CANNOT_BE.items() if word in cannot[1]]
    return tuple(immunities)
