"""What the GM can do. Creatures are named by id."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PlainSerializer, PlainValidator

from limiar.model.base import Frozen, Tagged, Text
from limiar.model.breakdown import Bonus
from limiar.model.creature import Reactions
from limiar.model.dice import DiceText
from limiar.model.effects import EffectSpec, Rounds, Steps
from limiar.model.fight import Square
from limiar.model.items import Amount, DamageDice, Feet, Points
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Bypass, Kind, Side


class Command(Tagged):
    force: bool = False  # the GM's last word: go past every refusal that can be passed


class Act(Command):
    """A command that belongs to a turn, and so cannot be slipped in while a question waits."""


AnyCommand: TypeAlias = Annotated[Command, PlainValidator(Command.parse), PlainSerializer(Command.dump)]


# The roster


class RenameCampaign(Command):
    name: Text


class AddCreatures(Command):
    sheets: tuple[Sheet, ...]


class EditSheet(Command):
    who: str
    sheet: Sheet


class EditCreature(Command):
    """Set some of a creature's state outright. Whatever is None stays."""

    who: str
    side: Side | None = None
    hp: Annotated[int, Field(ge=-999, le=99_999)] | None = None
    temporary_hp: Points | None = None
    nonlethal: Points | None = None
    surges: Amount | None = None
    hero_points: Amount | None = None


class SetReactions(Command):
    targets: tuple[str, ...]
    reactions: Reactions


class DeleteCreatures(Command):
    targets: tuple[str, ...]


# The fight


class Join(Command):
    """Bring creatures into the fight, onto free squares around `square` if it is given."""

    targets: tuple[str, ...]
    square: Square | None = None


class AddCopies(Command):
    """Bring fresh, numbered copies of a sheet into the fight."""

    sheet: Sheet
    count: Annotated[int, Field(ge=1, le=200)] = 1
    square: Square | None = None


class Leave(Command):
    targets: tuple[str, ...]


class Place(Command):
    """Put tokens on squares, or take them off the grid."""

    squares: Mapping[str, Square | None]


class RollInitiative(Command):
    targets: tuple[str, ...] = ()  # none: everyone who has no initiative yet


class SetInitiative(Command):
    who: str
    initiative: Bonus


class Reorder(Command):
    """Drag a creature in the order, to just before another or to the end."""

    who: str
    before: str | None


class StartFight(Act):
    flat_footed: bool = True  # everyone is Surprised until their first turn


class NextTurn(Act):
    pass


class EndFight(Act):
    pass


# Conditions and the track


class AddEffect(Command):
    targets: tuple[str, ...]
    spec: EffectSpec


class EditEffects(Command):
    """Change effects, by id, on whichever creatures hold them. Whatever is None stays."""

    effects: tuple[str, ...]
    kind: Kind | None = None
    rounds: Rounds | Literal["unlimited"] | None = None
    steps: Steps | None = None
    bleed: DiceText | None = None
    partner: str | None = None  # empty for nobody
    item: str | None = None
    name: Text | None = None


class EndEffects(Command):
    """Cure effects or fix their causes. With `erase`, they were mistakes, and no step stays behind."""

    effects: tuple[str, ...]
    erase: bool = False


class Climb(Act):
    """Spend swift actions on climbing the track; the third lifts `effect`, or the newest instant step."""

    who: str
    swifts: Annotated[int, Field(ge=1, le=3)] = 1
    effect: str | None = None


class SetStep(Command):
    """Move the track outright, by adding plain steps or lifting the newest ones."""

    who: str
    step: Annotated[int, Field(ge=0, le=5)]


# Attacks and hit points


class Circumstances(Frozen):
    """What surrounds an attack. None leaves it to the grid."""

    flanking: bool | None = None
    cover: bool | None = None
    distance: Feet | None = None
    concealment: Literal[0, 20, 50] = 0
    into_melee: bool = False
    bonus: Bonus = 0


class Attack(Act):
    who: str
    target: str
    weapon: str | None = None  # None: its usual one. Among natural weapons, the type of primary picked
    full: bool = False
    off_hand: str | None = None  # the second weapon of a full attack
    power_attack: bool = False
    defensively: bool = False
    circumstances: Circumstances = Circumstances.model_construct()


class Damage(Command):
    """Damage from outside an attack, rolled once for all its targets."""

    targets: tuple[str, ...]
    parts: tuple[DamageDice, ...]
    counts_as: tuple[Bypass, ...] = ()
    nonlethal: bool = False


class Heal(Command):
    """Instant healing, which spends a surge of each one healed, or of `payer`."""

    targets: tuple[str, ...]
    dice: DiceText
    payer: str | None = None
