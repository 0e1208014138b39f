"""What the GM can do. Creatures are named by id."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from pydantic import Field, PlainValidator

from limiar.model.amounts import Bonus, Rounds
from limiar.model.base import Frozen, Tagged, Text
from limiar.model.cards import Card
from limiar.model.creature import Reactions
from limiar.model.dice import DiceText
from limiar.model.encounters import Copies, Encounter
from limiar.model.fight import MAX_HEIGHT, Square
from limiar.model.items import Amount, DamageDice, Feet, Item, Points
from limiar.model.maps import (
    MAX_SIDE,
    MAX_WALLS,
    Along,
    Ambient,
    Door,
    FloorRow,
    FogRow,
    Lights,
    Map,
    Picture,
    SideInSquares,
    Wall,
)
from limiar.model.options import Options
from limiar.model.payloads import EffectSpec, SavingThrow, Steps
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import (
    Ability,
    Action,
    Bypass,
    Check,
    GrappleGoal,
    HeroUse,
    Kind,
    Maneuver,
    Metamagic,
    Side,
    SurgeUse,
)


class Command(Tagged):
    force: bool = False  # the GM's last word: go past every refusal that can be passed


class Act(Command):
    """A command that belongs to a turn or can end one, and so cannot be slipped in while a question waits."""


AnyCommand: TypeAlias = Annotated[Command, PlainValidator(Command.parse)]
MAX_WAYPOINTS = 200
Waypoints: TypeAlias = Annotated[tuple[Square, ...], Field(min_length=1, max_length=MAX_WAYPOINTS)]


# The roster


class RenameCampaign(Command):
    name: Text


class SetOptions(Command):
    options: Options


class SaveEffects(Command):
    """Replace the GM's own effects in the palette."""

    effects: tuple[EffectSpec, ...]


class SetCards(Command):
    cards: tuple[Card, ...] | None  # None: back to Limiar's own


class AddCreatures(Command):
    sheets: tuple[Sheet, ...]
    reactions: Reactions | None = None  # None: what each one's role gives


class EditSheet(Command):
    who: str
    sheet: Sheet


class RenewSheets(Command):
    """The sheets of creatures and encounters, as they were read again from their stat blocks."""

    sheets: Mapping[str, Sheet] = {}
    encounters: Mapping[str, Encounter] = {}


class EditCreature(Command):
    """Set some of a creature's state outright. Whatever is None stays."""

    who: str
    owner: str | None = None  # empty for nobody
    hp: Annotated[int, Field(ge=-999, le=99_999)] | None = None
    temporary_hp: Points | None = None
    nonlethal: Points | None = None
    surges: Amount | None = None
    hero_points: Amount | None = None


class Switch(Command):
    """Switch a feature, such as a rage, on or off."""

    who: str
    feature: str  # its key
    on: bool = True


class SetSpent(Command):
    """Set outright how many daily uses or spell slots are spent. Whatever was recharging is ready."""

    who: str
    key: str
    spent: Amount


class Repair(Command):
    """Mend an item fully, which also ends Broken on it."""

    who: str
    item: str


class Find(Frozen):
    owner: str  # whose spoils it is among
    item: Item  # with its id there, as its taker will have it, and in the quantity taken


class HandOut(Command):
    """Items of the loot go to one creature, stowed; with `coins`, so do all the coins."""

    who: str
    finds: tuple[Find, ...] = ()
    coins: bool = False


class SplitCoins(Command):
    targets: tuple[str, ...]


class LeaveLoot(Command):
    """What has not been handed out is no longer on offer."""


class SetSide(Command):
    targets: tuple[str, ...]
    side: Side


class SetReactions(Command):
    targets: tuple[str, ...]
    reactions: Reactions


class DeleteCreatures(Act):
    targets: tuple[str, ...]


# The fight


class Join(Command):
    """Bring creatures into the fight, onto free squares around `square` if it is given."""

    targets: tuple[str, ...]
    square: Square | None = None
    hidden: bool = False


class AddCopies(Command):
    """Bring fresh, numbered copies of a sheet into the fight."""

    sheet: Sheet
    count: Copies = 1
    square: Square | None = None
    hidden: bool = False


class Leave(Act):
    targets: tuple[str, ...]


class Place(Command):
    """Put tokens on squares, or take them off the grid."""

    squares: Mapping[str, Square | None]


class Move(Act):
    """Walk by the rules, through the waypoints in turn; the last is where it stops."""

    who: str
    waypoints: Waypoints


class SetHeight(Command):
    targets: tuple[str, ...]
    feet: Annotated[int, Field(ge=0, le=MAX_HEIGHT)]


class Hide(Command):
    targets: tuple[str, ...]
    hidden: bool = True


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
    unaware: tuple[str, ...] = ()  # if only some are, the others get a surprise round


class NextTurn(Act):
    """End the turn; or end an interruption, so that the turn it broke into resumes."""

    skip_fallen: bool = False  # outside the party, the unconscious roll unasked and then pass their turn


class Delay(Act):
    who: str


class Ready(Act):
    who: str
    trigger: Text = ""


class ActNow(Act):
    """Take a delayed turn or a readied action."""

    who: str


class TakeAction(Act):
    who: str
    action: Action
    target: str | None = None  # whom it rouses
    item: str | None = None  # what it draws, stows, drops or picks up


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


class PassEffects(Command):
    """Give others some of a creature's effects, by id, as they stand. With `move`, it loses them."""

    who: str
    effects: tuple[str, ...]
    targets: tuple[str, ...]
    move: bool = False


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
    into_melee: bool | None = None
    bonus: Bonus = 0


UNSTATED = Circumstances.model_construct()  # all of it left to the grid


class Assault(Act):
    """What attacks and maneuvers have in common."""

    who: str
    target: str
    weapon: str | None = None  # None: its usual one. Among natural weapons, the type of primary picked
    charge: bool = False
    opportunity: bool = False  # an attack of opportunity, which takes no action
    power_attack: bool = False
    defensively: bool = False
    circumstances: Circumstances = UNSTATED


class Attack(Assault):
    full: bool = False  # a charge or an attack of opportunity is a single attack all the same
    off_hand: str | None = None  # the second weapon of a full attack


class Advance(Assault):
    """Walk as a Move does, and then make a single attack, if it still can."""

    waypoints: Waypoints


class TryManeuver(Assault):
    maneuver: Maneuver
    item: str | None = None  # to disarm or sunder; None: the likeliest
    goal: GrappleGoal | None = None  # in a grapple with the target; None: to hold on, or to escape


class BreakFree(Act):
    """From a web, a spell's grip or a stomach."""

    who: str
    effect: str


class Feint(Act):
    who: str
    target: str


class AidAnother(Act):
    """Help an ally with its next blow on a foe, or against that foe's next blow on it."""

    who: str
    ally: str
    target: str
    goal: Literal["attack", "defense"] = "attack"


class CoupDeGrace(Act):
    who: str
    target: str
    weapon: str | None = None
    power_attack: bool = False


class Damage(Command):
    """Damage from outside an attack, rolled once for all its targets."""

    targets: tuple[str, ...]
    parts: tuple[DamageDice, ...]
    counts_as: tuple[Bypass, ...] = ()
    nonlethal: bool = False
    save: SavingThrow | None = None
    effect: EffectSpec | None = None  # on those who fail the save
    caster_level: Amount | None = None  # given, it must beat each target's spell resistance
    origin: Square | None = None  # the square that an area spreads from, for cover's bonus to Reflex


class Heal(Command):
    """Instant healing, which spends a surge of each one healed, or of `payer`."""

    targets: tuple[str, ...]
    dice: DiceText
    payer: str | None = None


class GrantTemporaryHp(Command):
    targets: tuple[str, ...]
    dice: DiceText


class DamageAbility(Command):
    targets: tuple[str, ...]
    ability: Ability
    dice: DiceText
    drain: bool = False
    restore: bool = False  # give the points back instead


class Aim(Frozen):
    """In squares. A burst is centered on the point; a cone or a line heads there; a wall ends there."""

    point: tuple[Along, Along]
    start: tuple[Along, Along] | None = None  # of a wall; None: it stands across the caster's view
    height: Annotated[int, Field(ge=0, le=MAX_HEIGHT)] = 0


class Summoned(Frozen):
    sheet: Sheet
    count: DiceText = "1"


class UsePower(Act):
    """Cast a spell or use an ability. With no targets, an area finds its own, and a boon is its user's."""

    who: str
    power: str | Power  # the key of one on its sheet, or one that is on none
    targets: tuple[str, ...] = ()
    defensively: bool = False  # a concentration check instead of provoking
    origin: Square | None = None  # as for Damage
    circumstances: Circumstances = UNSTATED
    aim: Aim | None = None
    choice: Amount | None = None  # among the power's; None: it is asked
    metamagic: tuple[Metamagic, ...] = ()  # added as it is cast
    rod: str | None = None  # the id of a metamagic rod to cast it through
    summoned: Summoned | None = None
    dispels: str | None = None  # the id of an effect or a zone
    item: str | None = None  # the potion, scroll or wand that it comes from, and uses up


class Bestow(Command):
    """A spell's effects with no caster, save or resistance, at the power's own caster level."""

    power: Power
    targets: tuple[str, ...]
    choice: Amount | None = None


class Dismiss(Act):
    """End all that one of its spells has left."""

    who: str
    source: str  # the spell's key


class EndZone(Command):
    id: str


# Checks and dice


class RollCheck(Command):
    targets: tuple[str, ...]
    check: Check
    dc: Amount | None = None
    bonus: Bonus = 0
    still: bool = False  # for an invisible creature's Stealth


class SaveAgain(Command):
    """A new save that ends an effect, such as the one that a possible threat gives a fascinated creature."""

    who: str
    effect: str
    save: SavingThrow  # with no DC, the effect's own; failing that, the GM judges


class RollDice(Command):
    dice: DiceText


# Surges, hero points and time


class SpendSurge(Act):
    who: str
    use: SurgeUse
    immediate: bool = False  # second wind, in answer to an attack


class FirstAid(Act):
    who: str
    target: str
    goal: Literal["surge", "stabilize", "bleeding"]


class SpendHeroPoint(Act):
    """The bonus and the reroll are offered on each roll instead, and cheating death also at each death."""

    who: str
    use: HeroUse
    target: str | None = None  # the companion that it saves from death
    check: Check | None = None  # the hard check of a special action; None leaves it to an attack
    dc: Amount | None = None
    ignores_dr: bool = False  # the special action is its next blow, which passes all DR


class AwardHeroPoint(Command):
    targets: tuple[str, ...]
    merit: Literal["heroic_act", "brilliant"]


class Revive(Command):
    who: str


class NewGameSession(Act):
    pass


class EndStoryArc(Act):
    pass


class Rest(Act):
    """An extended rest. Eight hours pass for everyone."""

    targets: tuple[str, ...] = ()  # none: the party


class PassTime(Act):
    rounds: Rounds


# Maps


class AddMap(Command):
    map: Map
    use: bool = True  # move the fight onto it
    shift: Square = (0, 0)  # moves every token, for a map drawn around them
    drawn: bool = False  # it is the open field that was in use, with its first drawing


class EditMap(Command):
    """Whatever is None stays."""

    id: str
    name: Text | None = None
    columns: SideInSquares | None = None
    rows: SideInSquares | None = None
    picture: Picture | None = None
    walls: Annotated[tuple[Wall, ...], Field(max_length=MAX_WALLS)] | None = None
    doors: Annotated[tuple[Door, ...], Field(max_length=MAX_WALLS)] | None = None
    floor: Annotated[tuple[FloorRow, ...], Field(max_length=MAX_SIDE)] | None = None
    light: Ambient | None = None
    lights: Lights | None = None
    difficult: tuple[Square, ...] | None = None
    slippery: tuple[Square, ...] | None = None
    fog: Literal["none", "brush", "sight"] | None = None
    explored: tuple[FogRow, ...] | None = None
    veiled: bool | None = None


class UseMap(Command):
    id: str | None  # None: an open field
    veil: bool = False  # keep it from the players until the party has been placed


class DeleteMap(Command):
    id: str


# Encounters


class SaveEncounter(Command):
    encounter: Encounter
    id: str | None = None  # None: a new one
    map: Map | None = None  # a new one, which it takes in place of its own


class DeleteEncounter(Command):
    id: str


class SetUpEncounter(Act):
    """Clear the table, and put the party and the encounter's creatures on its map."""

    id: str
    start: bool = True  # roll initiative and begin
