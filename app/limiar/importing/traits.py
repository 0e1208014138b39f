"""What Pathfinder's creature types and subtypes give without the stat block saying so."""

from limiar.importing.printed import PrintedCreature
from limiar.model.vocabulary import DamageType, Immunity
from limiar.rules.creature_types import immunities_of

_VULNERABILITIES: dict[str, DamageType] = {"fire": "cold", "cold": "fire"}


def immunities(printed: PrintedCreature) -> tuple[Immunity, ...]:
    given = immunities_of((printed.type, *printed.subtypes), mindless=printed.abilities["int"] is None)
    return tuple(dict.fromkeys((*printed.defenses.immunities, *given)))


def vulnerabilities(printed: PrintedCreature) -> tuple[DamageType, ...]:
    given = [_VULNERABILITIES[kind] for kind in printed.subtypes if kind in _VULNERABILITIES]
    immune = immunities(printed)
    return tuple(dict.fromkeys((*printed.defenses.vulnerabilities, *(v for v in given if v not in immune))))
