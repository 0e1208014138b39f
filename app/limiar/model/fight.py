"""The fight on the table: who is in it, where, in what order and with what left to spend."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import Field

from limiar.model.amounts import Rounds
from limiar.model.base import Frozen, Text
from limiar.model.effects import Origin
from limiar.model.items import Feet
from limiar.model.payloads import Ground
from limiar.model.vocabulary import Metamagic

MAX_SQUARE = 5_000
MAX_HEIGHT = 5_000
Coordinate: TypeAlias = Annotated[int, Field(ge=-MAX_SQUARE, le=MAX_SQUARE)]
Square: TypeAlias = tuple[Coordinate, Coordinate]  # column, row


class Slot(NamedTuple):
    """A place in the order. One that its creature has left stays, empty, while effects still end on it."""

    id: str
    creature: str | None
    initiative: int | None = None


class Combatant(Frozen):
    square: Square | None = None  # of its top left corner; None while it is off the grid
    height: Annotated[int, Field(ge=0, le=MAX_HEIGHT)] = 0  # in feet; above the ground, it is flying
    hidden: bool = False  # from the players' screen

    standard: bool = False  # the actions still unspent in its turn
    move: bool = False
    swift: bool = False
    swift_owed: bool = False  # an immediate action has taken its next turn's swift
    swifts_banked: int = 0  # toward climbing the track
    climbed_this_turn: bool = False
    one_action: bool = False  # a standard or a move, as in a surprise round
    moved: Literal["walk", "step"] | None = None  # this turn; either rules the other out
    feet_left: int = 0  # of movement already paid for
    odd_diagonal: bool = False  # its next diagonal costs 2
    passed: tuple[str, ...] = ()  # those to whom this turn's movement has given an opportunity
    withdrawing: bool = False  # the square that it leaves first is safe
    running: bool = False
    springing_at: str | None = None  # the target of its Spring Attack, which its movement does not provoke
    stepped_up: bool = False  # it has taken this turn's 5-foot step early, or out of turn the next one's
    eased: int = 0  # difficult squares that it has crossed as plain ones this turn
    deflected: bool = False  # a missile, since its turn began
    opportunities: int = 0  # attacks of opportunity made since its turn began

    must_hold: tuple[str, ...] = ()  # those whom it lets go unless it makes a grapple check this turn
    swarmed: bool = False  # a swarm has dealt this turn's damage

    unaware: bool = False  # it sits out the surprise round
    waiting: Literal["delay", "ready"] | None = None
    trigger: Text = ""  # of its readied action

    attacked_by: str | None = None  # whom a confused creature strikes back at
    raging_at: str | None = None  # whom confusion makes it attack this turn; empty for whoever is nearest
    bewildered: bool = False  # confusion has taken this turn

    def afresh(self, **fields: Any) -> "Combatant":
        """In the same place, with nothing left over from its turn."""
        return _IDLE.changed({"square": self.square, "height": self.height, "hidden": self.hidden, **fields})


_IDLE = Combatant.model_construct()


class Interrupted(NamedTuple):
    """A turn that resumes when the one that broke into it is over."""

    active: str | None
    slot: str | None


class Zone(Ground):
    """A spell that stays on the ground. Its rounds count down as an effect's do."""

    id: str
    origin: Origin
    map: str | None = None  # that it lies on
    squares: tuple[Square, ...] = ()  # none: it was cast with no grid
    edge: tuple[Coordinate, Coordinate, Coordinate, Coordinate] | None = None  # of a wall, between corners
    cast_from: Square | None = None
    bearer: str | None = None  # who carries it
    radius: Feet = 0  # around its bearer
    inside: tuple[str, ...] = ()
    rounds: Rounds | None = None
    slot: str | None = None
    metamagic: tuple[Metamagic, ...] = ()


class Fight(Frozen):
    combatants: Mapping[str, Combatant] = {}  # by creature id
    map: str | None = None  # None: an open field
    order: tuple[Slot, ...] = ()
    round: int = 0  # once the fight has started, 0 is the surprise round
    slot: str | None = None  # where the count stands; None until the fight starts
    active: str | None = None  # whose turn it is
    interrupted: tuple[Interrupted, ...] = ()
    zones: tuple[Zone, ...] = ()  # oldest first

    @property
    def started(self) -> bool:
        return self.slot is not None

    @property
    def lineup(self) -> list[Slot]:
        """The slots that hold a creature, in turn order."""
        return [slot for slot in self.order if slot.creature is not None]

    def fighting(self, creature_id: str) -> Combatant | None:
        """Its place in a fight that has started. Outside one, nobody counts actions."""
        return None if self.slot is None else self.combatants.get(creature_id)

    def slot_of(self, creature_id: str) -> Slot | None:
        for slot in self.order:
            if slot.creature == creature_id:
                return slot
        return None
