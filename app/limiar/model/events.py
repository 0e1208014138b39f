"""What happened, as ids and numbers. The window words each event when it shows it."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import PlainSerializer, PlainValidator

from limiar.model.base import Tagged, Text
from limiar.model.breakdown import Breakdown
from limiar.model.creature import Who
from limiar.model.effects import Effect
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import DamageType, Life


class Event(Tagged):
    pass


AnyEvent: TypeAlias = Annotated[Event, PlainValidator(Event.parse), PlainSerializer(Event.dump)]


class Roll(NamedTuple):
    """A d20 roll. `counts` is what the face is worth: 30 for a 20 and -10 for a 1, where that applies."""

    face: int
    counts: int
    bonus: Breakdown

    @property
    def total(self) -> int:
        return self.counts + self.bonus.total


class Overridden(Event):
    refusal: Refusal


class Skipped(Event):
    """One of a command's several targets was left out."""

    refusal: Refusal


class Edited(Event):
    who: Who
    stat: Literal["hp", "temporary_hp", "nonlethal", "surges", "hero_points"]
    before: int
    after: int


# The order


class Joined(Event):
    who: Who


class Left(Event):
    who: Who


class InitiativeSet(Event):
    who: Who
    initiative: int
    roll: Roll | None = None  # None: the GM set it


class RoundBegan(Event):
    round: int


class TurnBegan(Event):
    who: Who


class FightEnded(Event):
    rounds: int
    xp: int


class Moved(Event):
    who: Who
    feet: int


# Conditions and the track


class EffectAdded(Event):
    who: Who
    effect: Effect


class EffectChanged(Event):
    who: Who
    effect: Effect


class EffectEnded(Event):
    who: Who
    effect: Effect
    why: Literal["removed", "expired", "climbed"]
    steps_left: int = 0  # those that stay behind as plain instant steps


class TrackMoved(Event):
    who: Who
    before: int
    after: int


class SwiftBanked(Event):
    who: Who
    banked: int  # of three; 0 means that the count was lost


class LifeChanged(Event):
    who: Who
    life: Life


# Attacks and hit points


class Drew(Event):
    who: Who
    item: Text


class ParryDeclared(Event):
    who: Who
    item: Text
    value: Breakdown


class Attacked(Event):
    who: Who
    target: Who
    weapon: Text
    roll: Roll
    defense: Breakdown
    outcome: Literal["hit", "miss", "parried", "concealed"]
    parry: int | None = None
    concealment: tuple[int, int] | None = None  # the miss chance and the d100


class ConfirmationRolled(Event):
    who: Who
    threat: Literal["critical", "fumble"]
    roll: Roll
    against: int
    confirmed: bool


class Damaged(Event):
    """`amount` runs from the damage rolled down to the damage taken."""

    who: Who
    amount: Breakdown
    types: tuple[DamageType, ...]
    hp: int
    threshold: int | None
    step_dropped: bool  # the damage reached the threshold
    nonlethal: bool = False
    dice: str = ""  # what was rolled, such as 2d8+7
    bleed: bool = False


class Healed(Event):
    who: Who
    amount: int
    hp: int
    surges_left: int | None = None  # of whoever paid; None if it took no surge


class ItemDamaged(Event):
    who: Who
    item: Text
    amount: Breakdown
    hp: int
    state: Literal["whole", "broken", "destroyed"]


class StabilizationRolled(Event):
    who: Who
    roll: Roll | None  # None: bleeding failed it
    stable: bool
    hp: int


class HeroPointSpent(Event):
    who: Who
    use: Literal["before", "after", "reroll"]
    left: int
