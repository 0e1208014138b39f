"""What happened, as ids and numbers. The window words each event when it shows it."""

from typing import Literal, NamedTuple

from limiar.model.base import Tagged, Text
from limiar.model.breakdown import Breakdown
from limiar.model.cards import Card
from limiar.model.creature import Who
from limiar.model.effects import Effect
from limiar.model.refusal import Refusal
from limiar.model.sheet import Coin
from limiar.model.vocabulary import (
    Ability,
    Action,
    Check,
    DamageType,
    GrappleGoal,
    HeroUse,
    Life,
    Maneuver,
    Merit,
    SurgeUse,
    Talent,
    Veil,
)


class Event(Tagged):
    pass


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


class FeatureSwitched(Event):
    who: Who
    name: Text
    active: bool


# The order


class Joined(Event):
    who: Who


class Left(Event):
    who: Who


class Renumbered(Event):
    """So that the players' numbers tell nothing of the unseen. Each as it was, with its new number."""

    changes: tuple[tuple[Who, int], ...]


class InitiativeSet(Event):
    who: Who
    initiative: int
    roll: Roll | None = None  # None: the GM set it


class RoundBegan(Event):
    round: int  # 0 is the surprise round


class TurnBegan(Event):
    who: Who


class FightEnded(Event):
    rounds: int
    xp: int
    xp_each: int = 0  # for each player character


class TurnShifted(Event):
    who: Who
    how: Literal["delays", "readies", "takes_delayed", "takes_readied", "resumes"]
    trigger: Text = ""


class ActionTaken(Event):
    who: Who
    action: Literal[Action, "charge", "flee", "cornered", "overexert", "fight_on"]  # the last two cost 1 hp
    target: Who | None = None
    item: Text | None = None
    feet: int | None = None  # how far it may go


class Provoked(Event):
    who: Who
    by: tuple[Who, ...]  # those who could strike; none when there is no grid to say who


class Reminded(Event):
    """Something for the GM to do or judge."""

    who: Who
    about: Literal[
        "keep_hold",  # `other`: a check this turn keeps the grapple, or it lets go
        "break_free",  # `other`: it is pinned
        "fascinated",  # a possible threat gives a new save, and an ally can rouse it
        "slippery",  # blind: each square costs double
        "hard_attack",  # its special action still needs a hard attack
        "draw_fumble",  # from the table's own deck
        "no_regeneration",
        "regenerates",  # its wounds would have killed it otherwise
        "falls",  # it dropped while in the air
        "narrate",  # `name` took effect on it, and the GM plays the rest
        "drained",  # of several drains in all: `count` more levels kill it
        "drained_out",
        "split",  # `other` is its new half, and each has `count` hit points
    ]
    count: int = 0
    other: Who | None = None
    name: Text | None = None


class Moved(Event):
    who: Who
    feet: int
    step: bool = False  # a 5-foot step
    placed: bool = False  # by the GM, outside the rules
    stopped: bool = False  # by what the log has just told, which came after this much of the way


class Flew(Event):
    """Its height, in feet, changed."""

    who: Who
    before: int
    after: int


# Conditions and the track


class EffectAdded(Event):
    who: Who
    effect: Effect
    item: Text | None = None  # the name of what is Broken


class EffectChanged(Event):
    who: Who
    effect: Effect


class EffectEnded(Event):
    who: Who
    effect: Effect
    why: Literal["removed", "expired", "climbed"]
    steps_left: int = 0  # those that stay behind as plain instant steps
    remains: bool = False  # it still has the condition, from another cause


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
    revived: bool = False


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
    outcome: Literal["hit", "miss", "parried", "concealed", "image"]
    images: int | None = None  # those left, if this blow destroyed one
    parry: Breakdown | None = None
    concealment: tuple[int, int] | None = None  # the miss chance and the d100
    veil: Veil | None = None  # behind that miss chance
    maneuver: Maneuver | None = None  # then `defense` is Discipline, and `weapon` is empty
    opportunity: bool = False
    touch: bool = False


class ManeuverWorked(Event):
    """What came of a maneuver besides conditions, dropped items and damage, which have their own events."""

    who: Who
    target: Who
    result: Literal[
        GrappleGoal, "push", "lost_hold", "backfire", "pull", "attach", "cut_out", "helpless"
    ]  # the last: no roll
    feet: int | None = None  # pushed, or that it may drag


class Aided(Event):
    who: Who
    ally: Who
    target: Who
    roll: Roll
    against: Breakdown


class CoupDealt(Event):
    who: Who
    target: Who
    weapon: Text


class CardDrawn(Event):
    who: Who
    card: Card


class ItemDropped(Event):
    who: Who
    item: Text
    feet: int = 0  # away from it


class Looted(Event):
    who: Who
    items: tuple[tuple[Text, int], ...] = ()
    coins: tuple[tuple[Coin, int], ...] = ()


class ConfirmationRolled(Event):
    who: Who
    threat: Literal["critical", "fumble"]
    roll: Roll
    against: int
    confirmed: bool


class MultiplierEntered(Event):
    """From the table's own deck."""

    multiplier: int


class Damaged(Event):
    """`amount` runs from the damage rolled down to the damage taken."""

    who: Who
    amount: Breakdown
    types: tuple[DamageType, ...]
    hp: int
    threshold: Breakdown | None
    step_dropped: bool  # the damage reached the threshold
    nonlethal: bool = False
    dice: str = ""  # what was rolled, such as 2d8+7
    bleed: bool = False
    bruises: int = 0  # all the nonlethal damage that it now has
    precision: int = 0  # the part of it from sneak attack


class Healed(Event):
    who: Who
    amount: int
    hp: int
    surges_left: int | None = None  # of whoever paid; None if it took no surge
    by: Literal["fast_healing", "regeneration", "rest"] | None = None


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
    use: Literal["before", "after", "reroll", HeroUse]
    left: int


class HeroPointKept(Event):
    """The GM refused the special action, or had no hint to give."""

    who: Who
    use: Literal["special_action", "inspiration"]


class HeroPointEarned(Event):
    who: Who
    merit: Merit
    total: int


class DeathCheated(Event):
    who: Who
    story: Text  # what the GM said happened


class SurgeSpent(Event):
    who: Who
    use: Literal[SurgeUse, "first_aid"]
    left: int
    helper: Who | None = None  # who gave the first aid
    bonus: int = 0  # of focus


class TemporaryHpGained(Event):
    who: Who
    offered: int
    total: int  # of two pools, the larger is kept


class AbilityChanged(Event):
    who: Who
    ability: Ability
    points: int  # negative when they are restored
    total: int  # now lost
    hp: int | None = None  # if they changed with it
    drain: bool = False


# Checks and spells


class CheckRolled(Event):
    who: Who
    check: Check
    roll: Roll
    against: Breakdown | None = None
    purpose: Literal[
        "feint", "stabilize", "bleeding", "footing", "coup_de_grace", "card", "spell_resistance", "escape",
        "break_free", "dispel", "shake_off", "healing",
        "grappled", "entangled", "defensive", "wounded",  # why it has to concentrate
    ] | None = None  # fmt: skip
    target: Who | None = None

    @property
    def success(self) -> bool | None:
        return None if self.against is None else self.roll.total >= self.against.total


class PowerUsed(Event):
    who: Who
    name: Text
    spell: bool
    targets: tuple[Who, ...]


class Triggered(Event):
    """An ability that nobody had to use."""

    who: Who
    name: Text
    target: Who


class FeatUsed(Event):
    who: Who
    feat: Talent
    target: Who | None = None
    roll: Roll | None = None  # of a maneuver that it takes
    against: Breakdown | None = None


class AfflictionActed(Event):
    who: Who
    name: Text
    how: Literal["onset", "interval", "dose", "cured", "ran_out", "uncursed"]


class Recharged(Event):
    who: Who
    name: Text


class SpellLost(Event):
    who: Who
    name: Text
    d100: int | None = None  # None: it lost its concentration
    to: Literal["deafness", "armor", "chance"] = "deafness"  # what the d100 was for; the last, a summoning


class ZoneChanged(Event):
    name: Text
    how: Literal["laid", "expired", "removed", "burnt"]
    rounds: int | None = None


class ZoneActed(Event):
    name: Text
    target: Who


class Dispelled(Event):
    """An effect's or a zone's spell, against a caster level check already logged."""

    name: Text
    dc: int
    ended: bool


class Vanished(Event):
    who: Who
    how: Literal["summoned", "teleported", "away"]  # its summoning is over; across the map; out of the fight


class ConfusionStruck(Event):
    who: Who
    result: Literal["normal", "babbles", "hurts_itself", "attacks_nearest", "retaliates"]
    d4: int | None = None
    target: Who | None = None  # None with no grid to say who is nearest


class EntryLost(Event):
    """Stands in for an entry of the old log for as long as its file cannot be read."""

    file: str


class DiceRolled(Event):
    dice: str
    faces: tuple[int, ...]
    total: int


# Time


class Rested(Event):
    who: Who


class TimePassed(Event):
    rounds: int


class GameSessionBegan(Event):
    number: int


class StoryArcEnded(Event):
    number: int
