"""The one design of every spell, ability and card. Its three ideas refer to one another.

Grants hold while something is on. A payload is fixed gates, then outcomes. A trigger is a payload and the
moment that sets it off.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.amounts import Duration, Formula, Rounds
from limiar.model.base import Frozen, Text
from limiar.model.breakdown import Modifier
from limiar.model.dice import DiceText
from limiar.model.items import Amount, Feet, Weapon
from limiar.model.vocabulary import (
    Ability,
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
FreeMove: TypeAlias = Literal["grab", "trip", "push", "pull", "attach"]
Moment: TypeAlias = Literal[
    "hit",  # on whom its weapon hits
    "wound",  # likewise, if a point gets past DR or the attack is a touch
    "second_hit",  # on whom it hits twice in one attack
    "hold",  # on whom it beats in a grapple check, to take or keep the hold
    "holding",  # on whom it holds as its turn ends
    "swallowed",  # on whom it has swallowed or engulfed: at once, and as each of its turns starts
    "struck",  # on whoever hits it in melee, other than with a reach weapon
    "touched",  # on whoever hits it with a natural weapon, a fist or a touch
    "attacks",  # on those within `feet`, as it attacks
    "nearby",  # on whoever starts a turn within `feet`: an aura, or a gaze
    "turn_start",  # on itself
    "death",  # on those within `feet`
]


# Grants


class Reduction(Frozen):
    """Damage reduction other than armor's. With nothing to bypass it, it is DR/—."""

    amount: Amount
    bypass: tuple[Bypass, ...] = ()
    needs_all: bool = False  # "good and silver" rather than "good or silver"


class Resistance(Frozen):
    type: DamageType = "fire"
    amount: Amount = 10
    absorbs: bool = False  # a pool: it takes all the damage, until `amount` is used up


class Grants(Frozen):
    modifiers: tuple[Modifier, ...] = ()
    talents: tuple[Talent, ...] = ()
    conditions: tuple[Literal[Condition, State], ...] = ()
    immunities: tuple[Immunity, ...] = ()
    resistances: tuple[Resistance, ...] = ()
    reductions: tuple[Reduction, ...] = ()
    triggers: Annotated[tuple["Trigger", ...], Field(max_length=MAX_PARTS)] = ()

    @property
    def grants(self) -> dict[str, object]:
        """Those that it has, by field."""
        return {name: value for name in _GRANTS if (value := getattr(self, name))}


_GRANTS = ("modifiers", "talents", "conditions", "immunities", "resistances", "reductions", "triggers")


# Outcomes


class Hurt(Formula):
    """All those of one payload are one hit."""

    do: Literal["hurt"] = "hurt"
    type: DamageType = "physical"
    counts_as: tuple[Bypass, ...] = ()
    nonlethal: bool = False


class Cure(Formula):
    do: Literal["heal"] = "heal"
    energy: Literal["positive", "negative"] = "positive"
    temporary: bool = False  # temporary hit points, which cost no surge
    healer_pays: bool = False  # the surge is the healer's, not the healed's


class AbilityLoss(Formula):
    do: Literal["sap"] = "sap"
    ability: Ability = "str"
    drain: bool = False


class EffectSpec(Grants):
    """An effect to apply. Whatever is left out starts at a sensible value."""

    do: Literal["give"] = "give"
    what: EffectType
    name: Text | None = None  # of a "custom" effect, the only kind with grants other than modifiers
    kind: Kind | None = None
    rounds: Rounds | Duration | None = None
    steps: Steps | None = None  # Drained's levels, or a custom cause's steps
    bleed: DiceText | None = None
    partner: str | None = None  # the other creature in a grapple
    by_user: bool = False  # whoever gives it is that partner, as a crushing dragon is
    item: str | None = None  # what is Broken
    dc: Amount | None = None  # of a new save against it, or of breaking free
    escapable: bool = False  # a standard action and a check end it, as with a web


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


Outcome: TypeAlias = Annotated[
    Hurt | Cure | AbilityLoss | EffectSpec | FreeManeuver | Mishap | Slay, Field(discriminator="do")
]
Outcomes: TypeAlias = Annotated[tuple[Outcome, ...], Field(max_length=MAX_PARTS)]


# Payloads


class SavingThrow(Frozen):
    """A success negates every outcome but damage, which it halves or negates."""

    save: Save
    # None: 10, the casting ability, and the spell's level or half the Hit Dice. An ability replaces that one.
    dc: Amount | Ability | None = None
    half: bool = True


class Course(Frozen):
    """How an affliction goes on once it has taken hold: its outcomes come again at each interval."""

    onset: Duration | None = None  # until the outcomes first come; None: at once
    every: Rounds = 1
    times: DiceText | None = None  # how many intervals; None: until it is cured
    saves: bool = True  # each interval allows the save again
    cure: Annotated[int, Field(ge=0, le=99)] = 1  # saves in a row that end it; 0: none do


class Payload(Frozen):
    descriptors: tuple[Descriptor, ...] = ()
    whom: Whom = "all"  # of those in its area
    living_only: bool = False
    spares: tuple[str, ...] = ()  # types and subtypes, as a ghoul's touch spares elves
    largest: Size | None = None  # None: any; for a free maneuver but a trip, its user's own size
    least_hit_dice: Amount = 0
    most_hit_dice: Amount | None = None
    works_on_objects: bool = False  # so undead and constructs feel it, though it calls for a Fortitude save
    touch: Literal["melee", "ranged"] | None = None  # it needs a touch attack
    resistible: bool = False  # spell resistance applies
    save: SavingThrow | None = None

    outcomes: Outcomes = ()
    if_saved: Outcomes = ()
    course: Course | None = None
    narrated: bool = False  # there is more to it, which the GM plays from its text

    @property
    def damage(self) -> list[Hurt]:
        return [outcome for outcome in self.outcomes if outcome.do == "hurt"]

    @property
    def helps(self) -> bool:
        """Whether it is meant for friends."""
        kinds = {outcome.do for outcome in self.outcomes}
        if self.whom != "all" or "heal" in kinds:
            return self.whom == "allies" or (self.whom == "all" and "hurt" not in kinds)
        return not (self.save or self.touch or kinds - {"give"})


class Trigger(Payload):
    on: Moment = "hit"
    weapons: tuple[str, ...] = ()  # the ids of those that it rides on; none: every melee weapon
    feet: Feet = 0
    gaze: bool = False  # only on those who see its owner
    once: Literal["an_attack", "a_target"] | None = None  # the last: whoever saves is safe until it rests

    def rides_on(self, weapon: Weapon) -> bool:
        return weapon.id in self.weapons if self.weapons else not weapon.ranged


Grants.model_rebuild()  # closes the circle for its subclasses in other modules
