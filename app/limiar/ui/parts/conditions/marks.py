"""The icons that a creature's row and token carry."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from limiar.model.effects import Effect
from limiar.rules.stats.numbers import Numbers
from limiar.text.names import effect_name, life_name
from limiar.ui.kit.theme.art import effect_icon, held_icon

PLAIN_STEPS = ("damage", "steps")


class Mark(NamedTuple):
    icon: str
    label: str
    rounds: int | None = None
    effects: tuple[Effect, ...] = ()  # that it stands for


def life_mark(numbers: Numbers) -> Mark | None:
    """The state that follows from hit points and the track, unless an effect already says it."""
    life = numbers.life
    if life == "standing" or any(effect.what == life for effect in numbers.creature.effects):
        return None
    return Mark(effect_icon(life), life_name(life))


def alike(effects: Iterable[Effect]) -> list[tuple[Effect, ...]]:
    """Those of one name together, the longest first. Plain steps are no condition, and are left out."""
    groups: dict[object, list[Effect]] = {}
    for effect in effects:
        if effect.what not in PLAIN_STEPS:
            groups.setdefault((effect.what, effect.name), []).append(effect)
    return [tuple(sorted(group, key=_time_left, reverse=True)) for group in groups.values()]


def marks(numbers: Numbers) -> tuple[Mark, ...]:
    """One for each state and condition; a repeated one shows its longest."""
    groups = alike(numbers.creature.effects)
    held = (Mark(held_icon(e), effect_name(e.what, e.name), e.rounds, (e, *rest)) for e, *rest in groups)
    state = life_mark(numbers)
    return (state, *held) if state else tuple(held)


def _time_left(effect: Effect) -> float:
    return inf if effect.rounds is None else effect.rounds
