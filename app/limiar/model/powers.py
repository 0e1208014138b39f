"""What a sheet lists of feats, abilities and spells: features hold, and powers are used."""

import re
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.amounts import Bonus, Duration, Number, Scale
from limiar.model.base import Frozen, Text, Typed
from limiar.model.dice import DiceText
from limiar.model.items import Amount, Feet, Limb, Points, Weapon
from limiar.model.payloads import MAX_PARTS, Grants, Payload, Variant
from limiar.model.vocabulary import Ability, Cost, DamageType, Metamagic, Size

Component: TypeAlias = Literal["verbal", "somatic", "material", "focus"]
SpellLevel: TypeAlias = Annotated[int, Field(ge=0, le=9)]
Casting: TypeAlias = Literal[
    "known",  # it takes a slot of its level, unless it has daily uses of its own
    "prepared",  # `daily_uses` times, which may be none
    "domain",  # likewise, in the domain's slot
    "converted",  # in place of a prepared spell, as a cleric's cures are
    "innate",  # a spell-like ability: no components and no slot
]
METAMAGIC_LEVELS: dict[Metamagic, int] = {
    "empower": 2, "extend": 1, "maximize": 3, "quicken": 4, "silent": 1, "still": 1,
}  # fmt: skip
# How much of an ability the program plays: all its numbers; its moment, uses and save; or none.
Play: TypeAlias = Literal["rules", "prompt", "text"]


def key_of(name: Text) -> str:
    """The English name in lower case with underscores. What a creature has spent is kept under it."""
    return _key(name if isinstance(name, str) else name.en)


@lru_cache(maxsize=4096)  # by the string, which is much quicker to hash than a model
def _key(english: str) -> str:
    return "_".join(re.findall(r"\w+", re.sub(r"['’]", "", english.lower())))


def slot_key(level: int, caster: str = "") -> str:
    return f"slot:{level}:{caster}" if caster else f"slot:{level}"


def _allows_save(payload: Payload) -> bool:
    left = (trigger for one in payload.outcomes if one.do in ("give", "zone") for trigger in one.triggers)
    inner = filter(None, (*payload.instead, payload.then, *left))
    drains = any(one.do == "give" and one.what == "drained" and not one.rounds for one in payload.outcomes)
    return bool(payload.save and not payload.harmless) or drains or any(map(_allows_save, inner))


class Area(Frozen):
    shape: Literal["burst", "cone", "line", "square", "wall"] = "burst"
    feet: Feet | Scale = 20  # a radius, a length or a side
    centered: bool = False  # a burst around its user


class Again(Frozen):
    """While the spell lasts, its caster can use it again with no slot."""

    cost: Cost = "standard"
    uses: Number | None = None  # with the first
    at_once: bool = True  # the first use is part of the casting
    light: Feet = 0  # that its caster sheds meanwhile


class Power(Payload):
    name: Text
    text: Text = ""
    cost: Cost = "standard"
    spell_level: SpellLevel | None = None  # None: not a spell, so no concentration and no provoking
    components: tuple[Component, ...] = ("verbal", "somatic")
    daily_uses: Amount = 0  # 0: no limit
    pool: Typed = ""  # powers that name the same one share their daily uses and their recharge
    takes: Annotated[int, Field(ge=1, le=99)] = 1  # of those uses, each time
    recharge: DiceText | None = None  # rounds until it can be used again
    range: Feet | Scale | None = None  # None: not checked; 0: on its user alone
    area: Area | None = None
    overruns: bool = False  # its user moves over its targets, who may strike at it instead of saving
    on_held: bool = False  # only on whom its user holds in a grapple
    once: Literal["a_target", "an_exposure"] | None = None  # as a trigger's
    situational: bool = False  # only the GM can tell when it serves, so the tactics pass it by
    targets: Number | None = None  # at most; None: not checked
    shots: Number = 1  # rays or missiles, each resolved alone
    hit_dice: Number | None = None  # that it affects in all, the weakest first
    duration: Duration | None = None  # of what it gives, lays and summons, where that states none
    divided: bool = False  # its targets share that duration evenly
    choices: Annotated[tuple[Variant, ...], Field(max_length=MAX_PARTS)] = ()
    at_random: bool = False  # each target rolls for one of the choices
    again: Again | None = None

    casting: Casting = "known"
    caster: Typed = ""  # the key of the class that casts it, which matters where several do
    caster_level: Annotated[int, Field(ge=1, le=99)] | None = None  # None: its user's
    ability: Ability | None = None  # for its DC; None: its user's casting ability
    dc_adjustment: Bonus | None = None  # keeps a stat block's printed DC; None: none was printed
    arcane: bool = False  # armor can spoil it
    lengthy: bool = False  # it takes too long to cast in a fight
    dismissible: bool = False
    dispellable: bool = True
    metamagic: tuple[Metamagic, ...] = ()
    icon: str = ""

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def slot_level(self) -> int | None:
        if self.spell_level is None or not self.metamagic or self.casting == "innate":
            return self.spell_level
        return self.spell_level + sum(METAMAGIC_LEVELS[feat] for feat in self.metamagic)

    @property
    def is_prepared(self) -> bool:
        return self.casting in ("prepared", "domain")

    @property
    def uses_key(self) -> str:
        """One spell may be on a sheet in several ways, each with its own uses."""
        if self.pool or self.casting == "known":
            return key_of(self.pool or self.name)
        parts = (self.casting, self.key, str(self.slot_level), *self.metamagic, self.caster)
        return ":".join(filter(None, parts))

    @property
    def allows_save(self) -> bool:
        """At once, or against what it leaves behind."""
        return any(map(_allows_save, (self, *self.choices)))

    @property
    def play(self) -> Play:
        parts: list[Payload] = [self, *self.choices, *self.instead]
        if all(part.is_empty for part in parts):
            return "prompt" if self.save or self.spell_level is None else "text"
        return "prompt" if any(part.narrated for part in parts) else "rules"


class Stomach(Frozen):
    """Of a creature that swallows whole. What it does to its prey is a trigger."""

    ac: Amount = 10  # as printed: what is over 10 splits into AC and DR, as armor does
    hp: Points = 10
    largest: Size | None = None  # None: one size smaller than itself


class NaturalAttack(Frozen):
    name: Text = ""
    dice: DiceText = "1d6"  # at a form's size; with no form, for a Medium creature
    count: Annotated[int, Field(ge=1, le=99)] = 1
    damage_types: Annotated[tuple[DamageType, ...], Field(min_length=1)] = ("physical",)
    rake: bool = False
    limb: Limb = "other"

    @property
    def weapon(self) -> Weapon:
        return Weapon(id=key_of(self.name), natural="primary", heft="light", **vars(self))


class Form(Frozen):
    """A body taken for a while. Its owner's gear melds into it."""

    size: Size = "medium"
    quadruped: bool = True
    speed: Feet = 30  # on land
    attacks: Annotated[tuple[NaturalAttack, ...], Field(max_length=MAX_PARTS)] = ()


class Feature(Grants):
    """A feat or an ability that is not used as an action."""

    name: Text
    text: Text = ""
    use: Literal["always", "switch"] = "always"  # a switch, such as a rage, is off until it is needed
    starts_on: bool = False  # a switch that is already on when its owner arrives
    daily_uses: Amount = 0  # of a switch, one each time
    cost: Cost = "free"  # of switching it on
    pool: Typed = ""  # as a power's. Of the switches that share one, a single one is on
    by_round: bool = False  # a switch that takes a use each round, and ends when they do
    tiring: bool = False  # afterwards, two rounds of fatigue for each use; nobody tired can switch it on
    when_hurt: bool = False  # only a wound lets it switch this on
    admits: tuple[str, ...] = ()  # the keys of the spells that get past its immunity to magic
    # The key of a switch that must be on. Its powers that name no pool have their uses anew each time.
    during: str = ""
    attacks: Annotated[tuple[NaturalAttack, ...], Field(max_length=MAX_PARTS)] = ()  # besides its own
    fists: DiceText | None = None  # the dice of its unarmed strike, for a Medium creature
    form: Form | None = None
    # Its numbers are already in the sheet's, as a printed Weapon Focus is. An effect of its name replaces it.
    counted: bool = False
    stomach: Stomach | None = None
    split_by: tuple[DamageType, ...] = ()  # these part it in two instead of hurting it
    split_above: Amount = 10  # only while it has more hit points than this
    powers: Annotated[tuple[Power, ...], Field(max_length=MAX_PARTS)] = ()  # that come and go with it

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def uses_key(self) -> str:
        return key_of(self.pool or self.name)

    @property
    def play(self) -> Play:
        if any(trigger.narrated or not trigger.outcomes for trigger in self.triggers):
            return "prompt"
        if self.during and any(power.play == "prompt" for power in self.powers):
            return "prompt"
        bodily = self.stomach or self.fists or self.form or self.attacks or self.split_by
        return "rules" if self.grants or self.counted or self.powers or bodily else "text"
