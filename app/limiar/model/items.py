"""What a creature fights with, wears and carries."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.amounts import Bonus
from limiar.model.base import Frozen, Text
from limiar.model.breakdown import Modifier
from limiar.model.dice import DiceText
from limiar.model.vocabulary import Ability, Bypass, DamageType, Metamagic, Skill

Amount: TypeAlias = Annotated[int, Field(ge=0, le=999)]
MAX_POINTS = 99_999
Points: TypeAlias = Annotated[int, Field(ge=0, le=MAX_POINTS)]
Feet: TypeAlias = Annotated[int, Field(ge=0, le=10_000)]
Pounds: TypeAlias = Annotated[float, Field(ge=0, le=10_000_000)]
Enhancement: TypeAlias = Annotated[int, Field(ge=0, le=20)]
Percent: TypeAlias = Annotated[int, Field(ge=0, le=100)]
Heft: TypeAlias = Literal["light", "one_handed", "two_handed"]
Grip: TypeAlias = Literal["main", "off", "both"]
Limb: TypeAlias = Literal["arms", "head", "legs", "tail", "wings", "other"]
Burden: TypeAlias = Literal["medium", "heavy"]  # of an armor or a load
Place: TypeAlias = Literal["ready", "stowed", "dropped"]  # ready: in hand, or worn


class DamageDice(Frozen):
    dice: DiceText
    type: DamageType = "physical"


class Bane(Frozen):
    """What a weapon gains against some foes, as a holy one does against the evil."""

    scope: str  # an alignment, or "foe:" and a type or a subtype
    extra: DamageDice
    bonus: Enhancement = 0  # added to its enhancement


class Gifts(Frozen):
    """What an item grants while it is worn or held."""

    modifiers: tuple[Modifier, ...] = ()
    resistances: tuple[tuple[DamageType, Amount], ...] = ()
    reduction: Amount = 0  # DR/—
    fortification: Percent = 0  # the chance that a critical hit or a sneak attack is an ordinary one
    fists: Enhancement = 0  # of unarmed strikes and natural weapons


class Missile(Frozen):
    """What ammunition lends to the weapon that shoots it, besides its enhancement."""

    masterwork: bool = False
    ghost_touch: bool = False
    counts_as: tuple[Bypass, ...] = ()
    extra: tuple[DamageDice, ...] = ()
    bursts: tuple[DamageDice, ...] = ()
    banes: tuple[Bane, ...] = ()
    damage_adjustment: Bonus = 0


Vessel: TypeAlias = Literal["potion", "oil", "scroll", "wand"]


class StoredSpell(Frozen):
    vessel: Vessel
    key: str  # in the spell list
    caster_level: Annotated[int, Field(ge=1, le=99)]


class BaseItem(Frozen):
    id: str  # unique within its sheet
    name: Text
    place: Place = "ready"
    quantity: Points = 1
    weight: Pounds = 0  # of one
    hardness: Amount = 0  # hardness and hit points are given before enhancement
    max_hp: Points = 0  # 0: it cannot be damaged, like a claw
    damage: Points = 0
    enhancement: Enhancement = 0
    gifts: Gifts | None = None
    flung: bool = False  # dropped, it lies a walk away


class Weapon(BaseItem):
    kind: Literal["weapon"] = "weapon"
    kinds: tuple[str, ...] = ()  # the keys by which feats name it, besides the words of its English name
    dice: DiceText = "1d6"  # the base dice alone: Strength and enhancement are derived
    damage_types: Annotated[tuple[DamageType, ...], Field(min_length=1)] = ("physical",)
    extra: tuple[DamageDice, ...] = ()
    bursts: tuple[DamageDice, ...] = ()  # on a critical hit, once for each multiple past the first
    banes: tuple[Bane, ...] = ()
    masterwork: bool = False
    keen: bool = False
    ghost_touch: bool = False
    threat: Annotated[int, Field(ge=2, le=20)] = 20  # the lowest face that threatens
    multiplier: Annotated[int, Field(ge=2, le=9)] = 2
    heft: Heft = "one_handed"
    grip: Grip = "main"  # a two-handed weapon always takes both hands
    natural: Literal["primary", "secondary"] | None = None
    limb: Limb = "arms"
    count: Annotated[int, Field(ge=1, le=99)] = 1  # of natural weapons: 2 claws
    unarmed: bool = False  # a fist or a kick, which is never drawn or dropped
    # What each blow of its full attack adds to its bonus. Empty: as base attack and feats say.
    routine: Annotated[tuple[Bonus, ...], Field(max_length=99)] = ()
    joins: str | None = None  # the weapon in whose full attack it also strikes, from a hand of its own
    ranged: bool = False
    thrown: bool = False  # it leaves the hand, and adds Strength to damage
    thrown_away: Points = 0  # of its quantity, those that lie where they fell
    strength: Literal["penalty", "full", "none"] = "penalty"  # how much of it a shot's damage takes
    pull: Amount | None = None  # the Strength bonus that a composite bow is made for; None: any
    range: Feet = 0  # the increment; 0 for none
    reach: Feet | None = None  # None: the wielder's own
    threatens: bool = True  # a whip does not, and striking with it provokes
    touch: bool = False
    automatic: bool = False  # no attack roll and no ability bonus, like a swarm
    nonlethal: bool = False
    parry: bool = False  # the Parry quality
    finesse: bool = False  # Weapon Finesse applies though it is not light
    attack_ability: Ability | None = None  # None: as the rules say
    counts_as: tuple[Bypass, ...] = ()  # material and alignment
    rake: bool = False  # it strikes only in a pounce, or at a foe that its owner began the turn holding
    charge_dice: DiceText | None = None  # a powerful charge's, in place of `dice`
    ammunition: str | None = None  # what each shot uses up: arrows, or the melee weapon that it throws
    attack_adjustment: Bonus = 0
    damage_adjustment: Bonus = 0


class Armor(BaseItem):
    kind: Literal["armor"] = "armor"
    value: Amount = 0
    listed_ac: Amount | None = None  # an armor may list its own AC and DR instead of splitting its value
    listed_dr: Amount | None = None
    slows: Burden | None = None
    max_dex: Amount | None = None
    check_penalty: Amount = 0
    spell_failure: Percent = 0  # of arcane spells


class Shield(BaseItem):
    kind: Literal["shield"] = "shield"
    value: Amount = 0
    max_dex: Amount | None = None
    check_penalty: Amount = 0
    spell_failure: Percent = 0


class Gear(BaseItem):
    kind: Literal["gear"] = "gear"
    skill: Skill | None = None  # a tool: the check that it is used for
    charges: Amount | None = None  # those left in a wand or a staff
    daily_charges: Amount = 0  # those that it has again after a night's rest
    holds: Pounds = 0  # of stowed gear and coins, which then weigh nothing
    vehicle: bool = False  # while ready, its owner is driving it
    spell: StoredSpell | None = None
    power: str = ""  # the key of what it does when used, if that is no spell
    metamagic: Metamagic | None = None  # of a rod, which lends it to a spell for a charge
    highest_spell: Annotated[int, Field(ge=0, le=9)] = 9  # the level that such a rod works up to
    missile: Missile | None = None
    burns: Points = 0  # the rounds that a light lasts; 0: for ever
    burnt: Points = 0  # of those
    refilled: bool = False  # when it goes out it is only put away, as a lantern is

    @property
    def is_usable(self) -> bool:
        return bool(self.spell or self.power) and self.place != "dropped"


Item: TypeAlias = Annotated[Weapon | Armor | Shield | Gear, Field(discriminator="kind")]
