"""The thirty conditions, as data."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

from limiar.model.amounts import ROUNDS_AN_HOUR
from limiar.model.breakdown import Modifier, Stat
from limiar.model.vocabulary import Carried, Condition, EffectType


class Traits(NamedTuple):
    steps: int = 0
    mild: Condition | None = None  # the milder half of its pair
    modifiers: tuple[Modifier, ...] = ()
    implies: tuple[Condition, ...] = ()
    no_actions: bool = False
    loses_dex: bool = False
    half_speed: bool = False
    times: Literal["option_step", "focus_bonus"] | None = None  # what its modifiers are multiplied by


def _by(stat: Stat, value: int, **fields: Any) -> Modifier:
    return Modifier.model_construct(None, stat=stat, value=value, **fields)


LIGHT_FEET: dict[Carried, int] = {"torch": 20, "lantern": 30}
LIGHT_ROUNDS: dict[EffectType, int] = {"torch": ROUNDS_AN_HOUR, "lantern": 6 * ROUNDS_AN_HOUR}

# Modifiers that depend on the attack, such as Prone's to AC, are in the modules for attacks and defense.
TRAITS: dict[EffectType, Traits] = {
    "shaken": Traits(steps=1),
    "frightened": Traits(steps=2, mild="shaken"),
    "fatigued": Traits(steps=1),
    "exhausted": Traits(steps=2, mild="fatigued"),
    "sickened": Traits(steps=1),
    "nauseated": Traits(steps=2, mild="sickened"),
    "dazzled": Traits(steps=1),
    "weakened": Traits(steps=2),
    "drained": Traits(steps=1),
    "grappled": Traits(modifiers=(_by("dex", -4),)),
    "pinned": Traits(implies=("grappled",), loses_dex=True),
    "stunned": Traits(no_actions=True, loses_dex=True),
    "prone": Traits(modifiers=(_by("attack", -4, only="melee"),)),
    "blinded": Traits(loses_dex=True),
    "confused": Traits(),
    "cowering": Traits(no_actions=True, loses_dex=True),
    "fascinated": Traits(no_actions=True, modifiers=(_by("skills", -4, only="perception"),)),
    "incorporeal": Traits(),
    "helpless": Traits(no_actions=True, loses_dex=True),
    "invisible": Traits(),
    "dying": Traits(implies=("helpless", "prone")),
    "panicked": Traits(),
    "paralyzed": Traits(no_actions=True, implies=("helpless",)),
    "dazed": Traits(no_actions=True),
    "petrified": Traits(no_actions=True, implies=("helpless", "prone")),
    "entangled": Traits(half_speed=True, modifiers=(_by("attack", -2), _by("dex", -4))),
    "broken": Traits(),
    "bleeding": Traits(),
    "deafened": Traits(modifiers=(_by("initiative", -4),)),
    "surprised": Traits(loses_dex=True),
    "staggered": Traits(),
    "asleep": Traits(no_actions=True, implies=("helpless", "prone")),
    "swallowed": Traits(implies=("grappled",)),
    "clung_to": Traits(),
    **{light: Traits(modifiers=(_by("light", feet),)) for light, feet in LIGHT_FEET.items()},
    "power_attack": Traits(
        times="option_step",
        modifiers=(
            _by("attack", -1, only="melee"),
            _by("damage", 1, only="light"),
            _by("damage", 2, only="one_handed"),
            _by("damage", 3, only="two_handed"),
        ),
    ),
    "fighting_defensively": Traits(
        times="option_step", modifiers=(_by("attack", -1), _by("ac", 1, type="dodge"))
    ),
    "charging": Traits(modifiers=(_by("ac", -2),)),
    "total_defense": Traits(modifiers=(_by("ac", 4, type="dodge"),)),
    "focus": Traits(times="focus_bonus", modifiers=(_by("attack", 1), _by("damage", 1))),
    "averting_eyes": Traits(),
    "affliction": Traits(),
    "feinted": Traits(),
    "aided_attack": Traits(),
    "aided_defense": Traits(),
    "ignoring_dr": Traits(),
    "damage": Traits(steps=1),
    "steps": Traits(steps=1),
    "custom": Traits(),
}

UNCONSCIOUS: tuple[Condition, ...] = ("helpless", "prone")
GRAPPLES: tuple[EffectType, ...] = ("grappled", "pinned", "clung_to")


class State(NamedTuple):
    """What some conditions come to together."""

    has: dict[EffectType, None]  # with those that they imply; ordered, unlike a set
    stopped_by: EffectType | None
    exposing: frozenset[EffectType]  # those that take Dexterity from AC
    modifying: list[EffectType]


@lru_cache(maxsize=1024)
def state_of(whats: tuple[EffectType, ...], unconscious: bool) -> State:
    has = {one: None for what in whats for one in (what, *TRAITS[what].implies)}
    has.update(dict.fromkeys(UNCONSCIOUS if unconscious else ()))
    return State(
        has,
        next((what for what in has if TRAITS[what].no_actions), None),
        frozenset(what for what in has if TRAITS[what].loses_dex),
        [what for what in has if TRAITS[what].modifiers],
    )
