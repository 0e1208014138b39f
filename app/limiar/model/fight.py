"""The fight on the table: who is in it, where, in what order and with what left to spend."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen, Text

MAX_SQUARE = 5_000
Coordinate: TypeAlias = Annotated[int, Field(ge=-MAX_SQUARE, le=MAX_SQUARE)]
Square: TypeAlias = tuple[Coordinate, Coordinate]  # column, row


class Slot(NamedTuple):
    """A place in the order. One that its creature has left stays, empty, while effects still end on it."""

    id: str
    creature: str | None
    initiative: int | None = None


class Combatant(Frozen):
    square: Square | None = None  # of its top left corner; None while it is off the grid

    standard: bool = False  # the actions still unspent in its turn
    move: bool = False
    swift: bool = False
    swift_owed: bool = False  # an immediate action has taken its next turn's swift
    swifts_banked: int = 0  # toward climbing the track
    climbed_this_turn: bool = False
    one_action: bool = False  # a standard or a move, as in a surprise round
    moved: Literal["walk", "step"] | None = None  # this turn; either rules the other out
    opportunities: int = 0  # attacks of opportunity made since its turn began

    unaware: bool = False  # it sits out the surprise round
    waiting: Literal["delay", "ready"] | None = None
    trigger: Text = ""  # of its readied action

    attacked_by: str | None = None  # whom a confused creature strikes back at
    raging_at: str | None = None  # whom confusion makes it attack this turn; empty for whoever is nearest


class Interrupted(NamedTuple):
    """A turn that resumes when the one that broke into it is over."""

    active: str | None
    slot: str | None


class Fight(Frozen):
    combatants: Mapping[str, Combatant] = {}  # by creature id
    order: tuple[Slot, ...] = ()
    round: int = 0  # once the fight has started, 0 is the surprise round
    slot: str | None = None  # where the count stands; None until the fight starts
    active: str | None = None  # whose turn it is
    interrupted: tuple[Interrupted, ...] = ()

    @property
    def started(self) -> bool:
        return self.slot is not None

    @property
    def lineup(self) -> list[Slot]:
        """The slots that hold a creature, in turn order."""
        return [slot for slot in self.order if slot.creature is not None]

    def slot_of(self, creature_id: str) -> Slot | None:
        return next((slot for slot in self.order if slot.creature == creature_id), None)
