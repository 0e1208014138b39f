"""Armor class, damage reduction, resistances, immunities and healing."""

import re
from typing import TypeVar, get_args

from limiar.importing.printed import Caveat, Defenses
from limiar.importing.statblock.fields import Fields, has_words, masked
from limiar.importing.statblock.immunities import (
    named_immunities,
    read_immunities,
    susceptibilities,
    vulnerabilities,
)
from limiar.model.payloads import Reduction
from limiar.model.vocabulary import Bypass, DamageType, Energy, Immunity

_Word = TypeVar("_Word", bound=str)
_ENERGIES: tuple[DamageType, ...] = get_args(Energy)
_BYPASSES: tuple[Bypass, ...] = get_args(Bypass)
AC_PART = re.compile(r"([-+]|^|(?<=, )) ?(\d++) ?([^-+,;()]*+)")
# "natural" comes before "armor", which it is often written with.
_AC_NAMES = ("natural", "shield", "armor", "dex", "size", "dodge", "deflect")
HEALING = re.compile(r"(regeneration|fast healing):? ?(\d++)(?: ?\(([^)]{0,200})\)?)?")
_REDUCTION = re.compile(r"(?<!\d)(\d++) ?/ ?([^\d;(]*+)(?:\(([^)]*+)\)?)?")
_OFFENSE = re.compile("Speed|Spd|Melee|Special Att|Spell")
_STOPPER_WORDS = {
    "and",
    "or",
    "weapons",
    "spells",
    "effects",
    "artifacts",
    "damage",
    "energy",
    "iron",
    "cold",
}
_CONDITIONAL = re.compile(r"\b(?:vs|versus|against|when|while)\b")


def conditional_ac(text: str) -> tuple[str, ...]:
    return tuple(part[0].strip() for part in AC_PART.finditer(text) if _CONDITIONAL.search(part[3].lower()))


def ac_parts(text: str) -> dict[str, int]:
    """From what follows the AC totals: (+4 armor, -1 Dex; +2 deflection vs. evil)."""
    parts: dict[str, int] = {}
    for part in AC_PART.finditer(text):
        words = part[3].strip().lower().replace("armour", "armor")
        if words and not _CONDITIONAL.search(words):
            name = next((name for name in _AC_NAMES if name in words), words)
            name = "deflection" if name == "deflect" else name
            parts[name] = parts.get(name, 0) + int(part[1] + part[2])
    return parts


def read_defenses(fields: Fields, kinds: tuple[str, ...], caveats: list[Caveat]) -> Defenses:
    """`kinds` are its type and subtypes."""
    healing, stopped_by = _healing(fields, caveats)
    spell_resistance = re.match(r"\d+", fields.get("sr"))
    if has_words(fields.get("sr")):
        caveats.append(Caveat("unplayed", f"SR {fields.get('sr')}"))
    weaknesses = fields.entries("weaknesses")
    return Defenses(
        reductions=_reductions(text.lower(), caveats) if (text := fields.get("dr")) else (),
        resistances=_resistances(text.lower(), caveats) if (text := fields.get("resist")) else {},
        immunities=_immunities(fields, kinds, caveats),
        not_immune=tuple(one for entry in weaknesses for one in susceptibilities(entry, kinds)),
        vulnerabilities=tuple(dict.fromkeys(one for entry in weaknesses for one in vulnerabilities(entry))),
        spell_resistance=int(spell_resistance[0]) if spell_resistance else 0,
        fast_healing=healing.get("fast healing", 0),
        regeneration=healing.get("regeneration", 0),
        regeneration_stopped_by=stopped_by,
    )


def _healing(fields: Fields, caveats: list[Caveat]) -> tuple[dict[str, int], tuple[DamageType | Bypass, ...]]:
    """Not that which an aura or a special attack gives."""
    above = _OFFENSE.split(fields.upper, maxsplit=1)[0].replace(fields.get("aura"), "")
    text = f"{above}; {fields.get('sq')}".lower()
    amounts: dict[str, int] = {}
    stopped_by: tuple[DamageType | Bypass, ...] = ()
    for found in HEALING.finditer(text) if "regen" in text or "fast h" in text else ():
        if found[1] in amounts or masked(text)[found.start()] == "_":
            continue
        amounts[found[1]], note = int(found[2]), found[3] or ""
        if found[1] == "regeneration":
            stopped_by = (*_named(_ENERGIES, note), *_named(_BYPASSES, note))
        if set(re.findall(r"[a-z]+", note)) - _STOPPER_WORDS - set(stopped_by):
            caveats.append(Caveat("unplayed", found[0]))
    return amounts, stopped_by


def _named(words: tuple[_Word, ...], text: str) -> tuple[_Word, ...]:
    present = re.findall(r"\w+", text.replace("cold iron", "cold_iron"))
    return tuple(word for word in words if word in present)


def _reductions(text: str, caveats: list[Caveat]) -> tuple[Reduction, ...]:
    reductions = []
    text = re.sub(r"\bchaos\b", "chaotic", re.sub(r"\blaw\b", "lawful", text))
    for found in _REDUCTION.finditer(text):
        bypass = _named(_BYPASSES, found[2])
        known = {"and", "or", "dr", "cold", "iron", *bypass}
        if not known.issuperset(re.findall(r"[a-z]+", found[2])):
            caveats.append(Caveat("bypass", found[0].strip()))
        needs_all = len(bypass) > 1 and " and " in found[2]
        note = found[3] or ""
        pool = re.search(r"(\d{1,3}) (?:points|hp|pontos)", note)  # as stoneskin's is
        if has_words(re.sub(r"points|hp|pontos|ranged|weapons?|attacks?|only|vs", "", note)):
            caveats.append(Caveat("unplayed", f"DR {found[0]}"))
        reductions.append(
            Reduction(
                amount=int(found[1]),
                bypass=bypass,
                needs_all=needs_all,
                ranged_only="ranged" in note,
                limit=int(pool[1]) if pool else None,
            )
        )
    if not reductions or has_words(_REDUCTION.sub("", text).replace("dr", "")):
        caveats.append(Caveat("unread", f"DR {text}"))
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


def _immunities(fields: Fields, kinds: tuple[str, ...], caveats: list[Caveat]) -> tuple[Immunity, ...]:
    immunities, others = read_immunities(fields.get("immune").lower(), kinds)
    if others and "\n" in (wrapped := fields.wrapped["immune"].lower()):
        # Text from a PDF has lost the commas that ended its lines.
        parted = read_immunities(wrapped.replace("\n", ", "), kinds)
        immunities, others = parted if len(parted.immunities) > len(immunities) else (immunities, others)
    if others:
        caveats.append(Caveat("immunity", ", ".join(others)))
    # The Defensive Abilities list whatever else they name.
    traits = ", ".join(entry for entry in fields.entries("defensive abilities") if "traits" in entry)
    cannot = re.search(r"can(?:'t|not) be ([^)]{0,80})", fields.get("scores").lower())
    return (
        immunities + read_immunities(traits, kinds).immunities + named_immunities(cannot[1] if cannot else "")
    )
