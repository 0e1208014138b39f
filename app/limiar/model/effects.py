"""Conditions, track causes and stances: everything that is put on a creature for a while."""

from typing import Annotated, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen, Text
from limiar.model.breakdown import Modifier
from limiar.model.dice import DiceText
from limiar.model.vocabulary import EffectType, Kind

ROUNDS_A_MINUTE = 10
ROUNDS_AN_HOUR = 60 * ROUNDS_A_MINUTE
ROUNDS_A_DAY = 24 * ROUNDS_AN_HOUR
MAX_ROUNDS = 1_000_000
Rounds: TypeAlias = Annotated[int, Field(ge=1, le=MAX_ROUNDS)]
Steps: TypeAlias = Annotated[int, Field(ge=0, le=99)]


class EffectSpec(Frozen):
    """An effect to apply. Whatever is left out starts at a sensible value."""

    what: EffectType
    name: Text | None = None  # of a "custom" effect
    kind: Kind | None = None
    rounds: Rounds | None = None
    steps: Steps | None = None  # Drained's levels, or a custom cause's steps
    bleed: DiceText | None = None
    partner: str | None = None  # the other creature in a grapple
    item: str | None = None  # what is Broken
    modifiers: tuple[Modifier, ...] = ()
    dc: Annotated[int, Field(ge=0, le=999)] | None = None  # of a new save against it


class Effect(Frozen):
    id: str
    what: EffectType
    name: Text | None = None  # of a "custom" effect, or of whoever dealt "damage"
    kind: Kind = "instant"
    steps: Steps = 0  # those that it holds on the track
    cut: Steps = 0  # those that did not fit under the track's limit

    # Rounds count down each time the fight reaches `slot`, or the top of the round with no slot.
    rounds: Annotated[int, Field(ge=0, le=MAX_ROUNDS)] | None = None
    slot: str | None = None
    through_turn: bool = False  # it ends as that turn ends, not as it starts

    bleed: DiceText | None = None
    partner: str | None = None  # the other creature in a grapple or a feint
    in_control: bool = False
    item: str | None = None
    modifiers: tuple[Modifier, ...] = ()
    dc: int | None = None
    until_first_turn: bool = False
