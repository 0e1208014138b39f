"""The vulnerabilities that Pathfinder's subtypes give without the stat block saying so."""

from limiar.importing.printed import PrintedCreature
from limiar.model.vocabulary import DamageType

_VULNERABILITIES: dict[str, DamageType] = {"fire": "cold", "cold": "fire"}


def vulnerabilities(printed: PrintedCreature) -> tuple[DamageType, ...]:
    given = [_VULNERABILITIES[kind] for kind in printed.subtypes if kind in _VULNERABILITIES]
    immune = (*printed.defenses.immunities, *printed.subtypes)
    return tuple(dict.fromkeys((*printed.defenses.vulnerabilities, *(v for v in given if v not in immune))))
