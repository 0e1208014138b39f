"""What Pathfinder's creature types and subtypes give without the stat block saying so."""

from limiar.importing.printed import PrintedCreature
from limiar.model.vocabulary import DamageType, Immunity

FEAR: tuple[Immunity, ...] = ("shaken", "frightened", "panicked", "cowering")
MIND: tuple[Immunity, ...] = (*FEAR, "confused", "fascinated")
_UNSTOPPABLE: tuple[Immunity, ...] = ("paralyzed", "stunned")
_SHAPELESS: tuple[Immunity, ...] = ("critical_hits", "precision", "flanking")
_LIFELESS: tuple[Immunity, ...] = (
    "bleeding",
    "fatigued",
    "exhausted",
    "drained",
    "nonlethal",
    "ability_damage",
)
_IMMUNITIES: dict[str, tuple[Immunity, ...]] = {
    "undead": (*MIND, *_UNSTOPPABLE, *_LIFELESS),
    "construct": (*MIND, *_UNSTOPPABLE, *_LIFELESS),
    "plant": (*MIND, *_UNSTOPPABLE),
    "ooze": (*_UNSTOPPABLE, *_SHAPELESS),
    "dragon": ("paralyzed",),
    "elemental": ("bleeding", *_UNSTOPPABLE, *_SHAPELESS),
    "swarm": (*_SHAPELESS, "trip", "bull_rush", "grappled"),
    "incorporeal": ("critical_hits", "precision", "trip", "grappled"),
    "fire": ("fire",),
    "cold": ("cold",),
}
_VULNERABILITIES: dict[str, DamageType] = {"fire": "cold", "cold": "fire"}


def immunities(printed: PrintedCreature) -> tuple[Immunity, ...]:
    given = [i for kind in (printed.type, *printed.subtypes) for i in _IMMUNITIES.get(kind, ())]
    mindless = MIND if printed.abilities["int"] is None else ()
    return tuple(dict.fromkeys((*printed.defenses.immunities, *given, *mindless)))


def vulnerabilities(printed: PrintedCreature) -> tuple[DamageType, ...]:
    given = [_VULNERABILITIES[kind] for kind in printed.subtypes if kind in _VULNERABILITIES]
    immune = immunities(printed)
    return tuple(dict.fromkeys((*printed.defenses.vulnerabilities, *(v for v in given if v not in immune))))
