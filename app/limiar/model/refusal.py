"""Why the rules say no."""

from typing import Literal, NamedTuple, TypeAlias

from limiar.model.base import Text
from limiar.model.creature import Who
from limiar.model.vocabulary import Cost, EffectType, Life

Reason: TypeAlias = Literal[
    "gone",  # the creature, effect or item is no longer there
    "question_waiting",  # answer or cancel the open question first
    "nobody_in_fight",
    "not_started",
    "already_started",
    "not_its_turn",  # who
    "no_action_left",  # who, cost
    "cannot_act",  # who, what (a condition) or life
    "immune",  # who, what
    "nothing_to_break",  # who
    "nothing_to_climb",  # who
    "climb_blocked",  # who, what and name: the persistent cause
    "only_temporary",  # who: the steps left are temporary ones, which are not climbed
    "no_weapon",  # who
    "weapon_unusable",  # who, name: it is dropped or destroyed
    "two_handed_in_grapple",  # who, name
    "attacks_itself",  # who
    "no_surges",  # who
    "is_dead",  # who
    "not_a_hero",  # who: hero points are for player characters
]


class Refusal(NamedTuple):
    reason: Reason
    who: Who | None = None
    what: EffectType | None = None
    name: Text | None = None
    cost: Cost | None = None
    life: Life | None = None
    value: int | None = None


class RefusedError(Exception):
    """The command changed nothing. If `forceable`, the same command with `force=True` goes ahead."""

    def __init__(self, refusal: Refusal, *, forceable: bool = False) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.forceable = forceable
