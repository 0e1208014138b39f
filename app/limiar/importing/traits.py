"""What follows from a creature's subtypes and movement without the stat block saying so."""

from limiar.importing.printed import PrintedCreature
from limiar.model.vocabulary import Alignment, DamageType, Immunity

_VULNERABILITIES: dict[str, DamageType] = {"fire": "cold", "cold": "fire"}
_ALIGNMENTS: dict[str, Alignment] = {"G": "good", "E": "evil", "L": "lawful", "C": "chaotic"}


def alignment(printed: PrintedCreature) -> tuple[Alignment, ...]:
    return tuple(kind for letter, kind in _ALIGNMENTS.items() if letter in printed.alignment)


def immunities(printed: PrintedCreature) -> tuple[Immunity, ...]:
    """What only ever flies has no footing to lose."""
    aloft = printed.speeds.get("fly") and not printed.speeds.get("land")
    given: tuple[Immunity, ...] = ("trip",) if aloft else ()
    return tuple(dict.fromkeys((*printed.defenses.immunities, *given)))


def vulnerabilities(printed: PrintedCreature) -> tuple[DamageType, ...]:
    given = [_VULNERABILITIES[kind] for kind in printed.subtypes if kind in _VULNERABILITIES]
    immune = (*printed.defenses.immunities, *printed.subtypes)
    return tuple(dict.fromkeys((*printed.defenses.vulnerabilities, *(v for v in given if v not in immune))))
