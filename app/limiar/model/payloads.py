"""The one design of every spell, ability and card. Its three ideas refer to one another.

Grants hold while something is on. A payload is fixed gates, then outcomes. A trigger is a payload and the
moment that sets it off.
"""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field

from limiar.model.amounts import Bonus, Duration, Formula, Number, Rounds, Scale
from limiar.model.base import Frozen, Text
from limiar.model.breakdown import Modifier
from limiar.model.dice import DiceText
from limiar.model.items import Amount, DamageDice, Feet, Percent, Weapon
from limiar.model.vocabulary import (
    Ability,
    Alignment,
    Bypass,
    Condition,
    DamageType,
    Descriptor,
    EffectType,
    Immunity,
    Kind,
    Save,
    Size,
    State,
    Talent,
)

MAX_PARTS = 20
Steps: TypeAlias = Annotated[int, Field(ge=0, le=99)]
Whom: TypeAlias = Literal["all", "foes", "allies"]
Accident: TypeAlias = Literal["drop_weapon", "damage_weapon", "damage_armor", "damage_shield", "provoke"]
# Its bearer's next. The hit is on the foe that it marks, if any, and the leaving is of the zone.
Ending: TypeAlias = Literal[
    "attack", "hit", "roll", "leaving", "release"
]  # the last: from its giver's grapple
FreeMove: TypeAlias = Literal["grab", "trip", "push", "pull", "attach", "hurl", "demoralize"]
Moment: TypeAlias = Literal[
    "hit",  # on whom its weapon hits
    "wound",  # likewise, if a point gets past DR or the attack is a touch
    "critical",  # on whom it scores a critical hit
    "second_hit",  # on whom it hits twice in one attack
    "single_wound",  # on whom it wounds with a single attack made as a standard action
    "sneak",  # on whom it wounds with a sneak attack
    "both_hands",  # on whom it has hit with the weapons of both hands
    "slays",  # on whom its blow has killed
    "hold",  # on whom it beats in a grapple check, to take or keep the hold
    "holding",  # on whom it holds as its turn ends
    "still_holding",  # on whom it holds as its turn starts
    "swallowed",  # on whom it has swallowed or engulfed: at once, and as each of its turns starts
    "struck",  # on whoever hits it in melee, other than with a reach weapon
    "touched",  # on whoever hits it with a natural weapon, a fist or a touch
    "attacks",  # on those within `feet`, as it attacks
    "nearby",  # on whoever starts a turn within `feet`: an aura, or a gaze. A zone is kept about its owner
    "saving",  # on whoever saves within `feet`, while it is awake: the modifiers given count in that roll
    "kept_up",  # on itself and those within `feet`, each round of a switch: what it gives ends with that
    "turn_start",  # on itself; in a zone, on whoever starts a turn there
    "laid",  # on those in a zone as it appears
    "enter",  # on whoever comes into a zone, and on those in it as it appears if it has nothing for them
    "move",  # on whoever walks in a zone or into it, once a move
    "step",  # on whoever walks into any square of a zone
    "slip",  # on whoever loses its footing in a slick zone, but does not fall
    "each_round",  # on those in a zone, as it appears and as each of its caster's turns starts
    "death",  # on those within `feet`
]


# Grants


class Reduction(Frozen):
    """Damage reduction other than armor's. With nothing to bypass it, it is DR/—."""

    amount: Amount
    bypass: tuple[Bypass, ...] = ()
    needs_all: bool = False  # "good and silver" rather than "good or silver"
    ranged_only: bool = False
    limit: Number | None = None  # the points that it stops in all


class Resistance(Frozen):
    type: DamageType = "fire"
    amount: Number = 10
    absorbs: bool = False  # a pool: it takes all the damage, until `amount` is used up
    halves: bool = False  # in place of an amount: it takes half, and none where a save would halve it


class Enchantment(Frozen):
    """What a weapon, or armor, gains. From an effect it goes on the usual one of its kind, unless `every`."""

    of: Literal["held", "melee", "ranged", "natural", "armor", "shield"] = "held"
    every: bool = False
    enhancement: Number = 0
    counts_as: tuple[Bypass, ...] = ()
    extra: tuple[DamageDice, ...] = ()
    keen: bool = False
    sizes: Annotated[int, Field(ge=0, le=4)] = 0  # it hurts as if so much larger
    kinds: tuple[str, ...] = ()  # the keys of the only weapons that take it
    confirms: tuple[Alignment, ...] = ()  # against these, every threat is a critical hit


class Grants(Frozen):
    modifiers: tuple[Modifier, ...] = ()
    talents: tuple[Talent, ...] = ()
    conditions: tuple[Literal[Condition, State], ...] = ()
    immunities: tuple[Immunity, ...] = ()
    resistances: tuple[Resistance, ...] = ()
    reductions: tuple[Reduction, ...] = ()
    enchantments: tuple[Enchantment, ...] = ()
    wards: tuple[str, ...] = ()  # the keys of spells and abilities that cannot touch it
    hedges: tuple[Alignment, ...] = ()  # these cannot control its mind nor, if summoned, bite or claw it
    triggers: Annotated[tuple["Trigger", ...], Field(max_length=MAX_PARTS)] = ()

    @property
    def grants(self) -> dict[str, object]:
        """Those that it has, by field."""
        return {name: value for name in _GRANTS if (value := getattr(self, name))}


_GRANTS = tuple(Grants.model_fields)


# Outcomes


class Hurt(Formula):
    """All those of one payload are one hit."""

    do: Literal["hurt"] = "hurt"
    type: DamageType = "physical"
    counts_as: tuple[Bypass, ...] = ()
    nonlethal: bool = False
    feeds: bool = False  # its user gains as many temporary hit points, for an hour
    leaves_one: bool = False  # it cannot take the last hit point


class Cure(Formula):
    do: Literal["heal"] = "heal"
    energy: Literal["positive", "negative"] = "positive"
    temporary: bool = False  # temporary hit points, which cost no surge
    healer_pays: bool = False  # the surge is the healer's, not the healed's
    revives: bool = False  # it works on the newly dead
    leaves_one: bool = False  # of those whom it harms instead


class AbilityLoss(Formula):
    do: Literal["sap"] = "sap"
    ability: Ability = "str"
    drain: bool = False
    kills: bool = False  # losing the whole score does, as with Constitution
    penalty: bool = False  # it lasts as long as the spell, and leaves at least the modifier of a score of 1


class Restore(Formula):
    """As a surge's recovery: it eases tiredness, and mends one ability or lifts a penalty to one."""

    do: Literal["restore"] = "restore"
    every: bool = False  # instead, all the damage to all abilities
    drain: bool = False  # and all the drain of the most drained


class EffectSpec(Grants):
    """An effect to apply. Whatever is left out starts at a sensible value."""

    do: Literal["give"] = "give"
    what: EffectType
    name: Text | None = None  # of a "custom" effect, the only kind with grants other than modifiers
    kind: Kind | None = None
    rounds: Rounds | Duration | None = None
    outlasts: bool = False  # its rounds are added to those of the effect given before it
    per_hit_die: bool = False  # its rounds are for each of the target's
    lingers: bool = False  # its rounds start only once its bearer is out of the zone
    steps: Steps | Formula | None = None  # Drained's levels, or a custom cause's steps
    bleed: DiceText | None = None
    partner: str | None = None  # the other creature in a grapple
    by_user: bool = False  # whoever gives it is that partner, as a crushing dragon is
    item: str | None = None  # what is Broken
    dc: Number | None = None  # of a new save against it, or of breaking free
    escapable: bool = False  # a standard action and a check end it, as with a web
    loose: bool = False  # a move action is enough for that
    saves_again: Save | None = None  # as each of its turns ends
    ends_on: Ending | None = None
    temporary_hp: Formula | None = None  # that go when it ends
    images: Formula | None = None  # mirror images; it ends with the last
    marks: bool = False  # it goes on its user instead, for whom the target is "marked"
    dominates: bool = False  # its bearer is on its giver's side
    becomes: Size | None = None  # the size of a new form, whatever its bearer's own


class End(Frozen):
    """It ends the effects that are any of these conditions, have any of these descriptors, or these keys."""

    do: Literal["end"] = "end"
    conditions: tuple[Literal[Condition, State], ...] = ()
    descriptors: tuple[Descriptor, ...] = ()
    sources: tuple[str, ...] = ()
    # Each takes a caster level check: against its own DC, or against 11 + its caster level.
    check: bool | Literal["as_dispel"] = False
    new_save: Bonus | None = None  # or each allows its first save again, with this bonus


class Dispel(Frozen):
    """One caster level check, against 11 + each spell's caster level, from the highest down."""

    do: Literal["dispel"] = "dispel"
    spells: Number = 1


class FreeManeuver(Frozen):
    """It does not provoke, and cannot backfire."""

    do: Literal["try"] = "try"
    maneuver: FreeMove = "grab"
    feet: Feet = 5  # of a push or a pull


class Mishap(Formula):
    """A damaged item takes the dice, whatever its hardness."""

    do: Literal["mishap"] = "mishap"
    what: Accident = "drop_weapon"


class Slay(Frozen):
    do: Literal["slay"] = "slay"


class Teleport(Frozen):
    do: Literal["teleport"] = "teleport"
    away: bool = False  # out of the fight, rather than to the square aimed at
    ends_turn: bool = True  # its user's
    at_home: bool = False  # it works only for a user who is not extraplanar


class Summon(Frozen):
    """The creature itself comes with the command."""

    do: Literal["summon"] = "summon"
    among: str = "monster"  # a list's key, or a creature's name
    level: Annotated[int, Field(ge=0, le=9)] = 0  # of the list
    count: DiceText = "1"
    times: Number = 1  # that count
    chance: Percent = 100


class Ground(Frozen):
    """What a zone does by being there."""

    difficult: bool = False
    slick: bool = False  # walking on it takes an Acrobatics check
    obscures: Literal["mist", "blinding"] | None = None  # a mist conceals at 5 ft., and hides beyond
    light: Annotated[int, Field(ge=-2, le=2)] = 0  # steps brighter or darker
    glow: Feet = 0  # of bright light, shed from its middle or along its wall
    silent: bool = False
    reveals: bool = False  # nothing in it is invisible
    bars: tuple[Alignment, ...] = ()  # these cannot walk into it if they are summoned
    drifts: Feet = 0  # each round, away from where it was cast
    facing: Literal["away", "back"] | None = None  # the side of a wall that its triggers' `feet` reach
    covers: bool = False  # against attacks across it, from farther than 5 ft.
    blocks: Feet = 0  # so much of it is total cover
    burns: DiceText | None = None  # an area of fire clears it, and deals this to whoever is there
    barrier: Literal["solid", "clear", "missiles"] | None = None  # a wall; the last stops only arrows
    look: Literal[
        "magic", "fog", "fumes", "fire", "ice", "stone", "force", "web", "plants", "grease", "wind", "shadow",
    ] = "magic"  # fmt: skip
    triggers: Annotated[tuple["Trigger", ...], Field(max_length=MAX_PARTS)] = ()


class Lay(Ground):
    """It leaves a zone on the power's area."""

    do: Literal["zone"] = "zone"
    carried: Number = 0  # a radius: cast on a friend and aimed nowhere, it goes where that creature does


Outcome: TypeAlias = Annotated[
    Hurt
    | Cure
    | AbilityLoss
    | Restore
    | EffectSpec
    | End
    | Dispel
    | FreeManeuver
    | Mishap
    | Slay
    | Teleport
    | Summon
    | Lay,
    Field(discriminator="do"),
]
Outcomes: TypeAlias = Annotated[tuple[Outcome, ...], Field(max_length=MAX_PARTS)]


# Payloads


class SavingThrow(Frozen):
    """A success negates every outcome but damage, which it halves or negates."""

    save: Save
    # None: 10, the casting ability, and the spell's level or half the Hit Dice. An ability replaces that one.
    dc: Amount | Ability | Scale | None = None
    half: bool = True
    eases: Amount = 0  # the DC is so much lower for all targets but the first
    escape: bool = False  # the check that breaks free stands in for it
    bonus: Bonus = 0  # to the roll, as a threatened creature has against a charm


class Course(Frozen):
    """How an affliction goes on once it has taken hold: its outcomes come again at each interval."""

    onset: Duration | None = None  # until the outcomes first come; None: at once
    every: Rounds = 1
    times: DiceText | None = None  # how many intervals; None: until it is cured
    saves: bool = True  # each interval allows the save again
    cure: Annotated[int, Field(ge=0, le=99)] = 1  # saves in a row that end it; 0: none do
    dc: Amount | None = None  # of those saves; None: that of the first
    healing_dc: Amount | None = None  # of the caster level check that a spell needs to heal its victim
    later: Outcomes = ()  # what each interval brings, where that is not what came first


class Payload(Frozen):
    descriptors: tuple[Descriptor, ...] = ()
    whom: Whom = "all"  # of those in its area
    living_only: bool = False
    only: tuple[str, ...] = ()  # any of these types, subtypes and alignments, or pairs: "outsider evil"
    spares: tuple[str, ...] = ()  # likewise, as a ghoul's touch spares elves
    largest: Size | None = None  # None: any; for a free maneuver but a trip, its user's own size
    least_hit_dice: Number = 0
    most_hit_dice: Number | None = None
    most_hp: Number | None = None  # those that it has left
    harmless: bool = False  # nobody dodges or resists it
    works_on_objects: bool = False  # so undead and constructs feel it, though it calls for a Fortitude save
    # It needs a touch attack; or a conjured weapon's, with the casting ability and against the whole AC.
    # With "flung", that weapon is the one in its user's hand, which deals its own damage and comes back.
    touch: Literal["melee", "ranged", "conjured", "flung"] | None = None
    against_metal: Bonus = 0  # to that attack, where its target wears or wields any
    in_hand: bool = False  # a ranged touch that is a melee one within reach
    increment: Feet = 0  # of a ranged touch that is thrown
    splash: Amount = 0  # damage to everyone next to whom that touch hits
    maneuver: Number | None = None  # it must beat Discipline at this bonus, as a save must be failed
    resistible: bool = False  # spell resistance applies
    save: SavingThrow | None = None

    outcomes: Outcomes = ()
    if_saved: Outcomes = ()
    course: Course | None = None
    instead: Annotated[
        tuple["Variant", ...], Field(max_length=MAX_PARTS)
    ] = ()  # the first that fits a target
    then: "Variant | None" = None  # on whoever fails, with gates of its own
    narrated: bool = False  # there is more to it, which the GM plays from its text

    @property
    def is_empty(self) -> bool:
        return not (self.outcomes or self.if_saved or self.instead or self.then or self.touch == "flung")

    @property
    def damage(self) -> list[Hurt]:
        return [outcome for outcome in self.outcomes if outcome.do == "hurt"]

    @property
    def helps(self) -> bool:
        """Whether it is meant for friends."""
        kinds = {outcome.do for outcome in self.outcomes}
        if self.harmless or self.whom != "all" or "heal" in kinds:
            return self.harmless or self.whom == "allies" or (self.whom == "all" and "hurt" not in kinds)
        gated = self.save or self.touch or self.resistible or self.instead
        return not (gated or kinds - {"give", "end", "restore", "teleport", "summon"})

    def varied(self, variant: "Variant") -> Self:
        """With the variant's outcomes, and whatever else it states."""
        stated = {name: value for name, value in variant if value != _USUAL.get(name, value)}
        if variant.targets is not None and hasattr(self, "targets"):
            stated["targets"] = variant.targets
        return self.but(**{**_BARE, **stated})


class Variant(Payload):
    name: Text = ""
    regardless: bool = False  # as a second gate, it is also for whoever saved
    draws: Annotated[int, Field(ge=0, le=9)] = 0  # drawn at random, it stands for so many of the others
    targets: Number | None = None  # as a power's choice, at most; None: as the power says
    situational: bool = False  # as a choice, only the GM can tell that it holds, so the tactics pass it by


_USUAL = {name: field.default for name, field in Payload.model_fields.items()}
_BARE = {name: _USUAL[name] for name in ("outcomes", "if_saved", "instead", "then")}


class Trigger(Payload):
    on: Moment = "hit"
    weapons: tuple[str, ...] = ()  # the ids of those that it rides on; none: every melee weapon
    weapon_kinds: tuple[str, ...] = ()  # of those, only these kinds, or those that deal these types of damage
    offered: bool = False  # its owner picks one of those offered together, which spends a daily use
    feet: Feet = 0
    gaze: bool = False  # only on those who see its owner
    spares_caster: bool = False  # of the spell that put it on its owner
    feeds: Amount = 0  # temporary hit points that its owner gains each time, saved against or not
    # With "a_target", whoever saves is safe until it rests; with "an_exposure", so is whoever fails.
    once: Literal["an_attack", "a_target", "an_exposure"] | None = None

    def rides_on(self, weapon: Weapon) -> bool:
        """A critical hit and a sneak attack count at range as well."""
        if self.weapons:
            return weapon.id in self.weapons
        return self.on in ("critical", "sneak") or not weapon.ranged


# These close the circle for subclasses in other modules. This order repeats the least work.
for _model in (Trigger, EffectSpec, Lay, Variant, Grants, Ground, Payload):
    _model.model_rebuild()
