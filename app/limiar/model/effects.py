"""Conditions, track causes and stances: everything that is put on a creature for a while."""

from typing import Annotated

from pydantic import Field

from limiar.model.amounts import MAX_ROUNDS, Rounds
from limiar.model.base import Frozen, Text
from limiar.model.dice import DiceText
from limiar.model.items import Points
from limiar.model.payloads import Ending, Grants, Outcomes, Payload, Steps
from limiar.model.powers import Power
from limiar.model.vocabulary import Descriptor, EffectType, Immunity, Kind, Save, Side


class Origin(Frozen):
    """The spell or ability that left an effect or a zone."""

    name: Text
    user: str | None = None
    caster_level: int | None = None  # None: it is no spell, and cannot be dispelled
    descriptors: tuple[Descriptor, ...] = ()
    dismissible: bool = False
    dispellable: bool = True
    save: Save | None = None  # that it allowed
    icon: str = ""


class Affliction(Frozen):
    """A poison, a disease or a fire, as far as it has run. The numbers of its payload are fixed."""

    payload: Payload
    due: Annotated[int, Field(ge=0, le=MAX_ROUNDS)]  # rounds until it next acts
    dormant: bool = False  # its onset is still to come
    left: Points | None = None  # intervals
    saved: Steps = 0  # times in a row

    def is_held_off(self, immunities: frozenset[Immunity]) -> bool:
        return not immunities.isdisjoint(self.payload.descriptors)

    @property
    def coming(self) -> Outcomes:
        course = self.payload.course
        return course.later if course and course.later and not self.dormant else self.payload.outcomes


class Effect(Grants):
    id: str
    what: EffectType
    name: Text | None = None  # of a "custom" effect or an affliction, or of whoever dealt "damage"
    source: str = ""  # the key of the ability that gave it, with which it does not stack
    origin: Origin | None = None
    kind: Kind = "instant"
    steps: Steps = 0  # those that it holds on the track
    cut: Steps = 0  # those that did not fit under the track's limit

    # Rounds count down each time the fight reaches `slot`, or the top of the round with no slot.
    rounds: Annotated[int, Field(ge=0, le=MAX_ROUNDS)] | None = None
    slot: str | None = None
    through_turn: bool = False  # it ends as that turn ends, not as it starts

    bleed: DiceText | None = None
    partner: str | None = None  # the other creature in a grapple or a feint, or the one that swallowed it
    in_control: bool = False
    item: str | None = None  # what is Broken or enchanted
    dc: int | None = None
    escapable: bool = False
    loose: bool = False
    lingers: Rounds | None = None  # for so long, once its bearer is out of the zone
    until_first_turn: bool = False
    affliction: Affliction | None = None
    wounds: Points = 0  # dealt to the stomach that it is in
    saves_again: Save | None = None
    save_due: Rounds | None = None  # until each drained level is saved against, once
    ends_on: Ending | None = None
    temporary_hp: Points = 0
    images: Steps = 0
    own_side: Side | None = None  # to which a dominated creature returns
    power: Power | None = None  # that its bearer can use meanwhile, with its numbers fixed
    summoned: bool = False  # its bearer goes when it ends
