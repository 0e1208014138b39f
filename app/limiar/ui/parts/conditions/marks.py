"""The icons that a creature's row and token carry."""

from math import inf
from typing import NamedTuple

from limiar.model.effects import Effect
from limiar.rules.stats.numbers import Numbers
from limiar.text.names import effect_name, life_name
from limiar.ui.kit.theme.art import effect_icon, held_icon


class Mark(NamedTuple):
    icon: str
    label: str
    rounds: int | None = None


def life_mark(numbers: Numbers) -> Mark | None:
    """The state that follows from hit points and the track, unless an effect already says it."""
    life = numbers.life
    if life == "standing" or any(effect.what == life for effect in numbers.creature.effects):
        return None
    return Mark(effect_icon(life), life_name(life))


def marks(numbers: Numbers) -> tuple[Mark, ...]:
    """One for each state and condition; a repeated one shows its longest. Plain steps have only pips."""
    longest: dict[object, Effect] = {}
    for effect in numbers.creature.effects:
        if effect.what not in ("damage", "steps"):
            key = effect.what, effect.name
            longest[key] = max(longest.get(key, effect), effect, key=_time_left)
    held = (Mark(held_icon(e), effect_name(e.what, e.name), e.rounds) for e in longest.values())
    state = life_mark(numbers)
    return (state, *held) if state else tuple(held)


def _time_left(effect: Effect) -> float:
    return inf if effect.rounds is None else effect.rounds
