"""What a creature's type and subtypes make it immune to."""

from collections.abc import Iterable

from limiar.model.vocabulary import Immunity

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


def immunities_of(kinds: Iterable[str], *, mindless: bool) -> tuple[Immunity, ...]:
    given = [immunity for kind in kinds for immunity in _IMMUNITIES.get(kind, ())]
    return tuple(dict.fromkeys((*given, *(MIND if mindless else ()))))
