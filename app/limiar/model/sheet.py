"""A character sheet: the base numbers that the GM types. The rules derive the rest."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from limiar.model.amounts import Bonus
from limiar.model.base import Frozen, Text, Typed
from limiar.model.breakdown import Modifier
from limiar.model.builds import Build
from limiar.model.items import Amount, Feet, Item, Pounds, Weapon
from limiar.model.payloads import Reduction
from limiar.model.powers import Feature, Power
from limiar.model.vocabulary import (
    Ability,
    Alignment,
    Bypass,
    CreatureType,
    DamageType,
    Immunity,
    Movement,
    Role,
    Save,
    Size,
    Skill,
    Talent,
)

Score: TypeAlias = Annotated[int, Field(ge=0, le=99)]
Level: TypeAlias = Annotated[int, Field(ge=1, le=99)]
MAX_TALLY = 999_999_999
Tally: TypeAlias = Annotated[int, Field(ge=0, le=MAX_TALLY)]

Coin: TypeAlias = Literal["platinum", "gold", "silver", "copper"]
SlotsADay: TypeAlias = Annotated[tuple[Amount, ...], Field(max_length=10)]  # from level 0; 0: not counted


class OtherSlots(Frozen):
    """Those of a second class that casts."""

    name: Text
    daily: SlotsADay = ()
    domain: bool = False


READER = 1  # Raised by a release that reads blocks better, which then offers to read stored ones again.
_STAT_BLOCK = re.compile(
    r"\b(?:AC|CA|Armadura)\W{0,4}\d.{0,1000}?\bFort\w{0,5}\W{1,5}\d", re.DOTALL | re.IGNORECASE
)


def holds_stat_block(notes: str) -> bool:
    return bool(_STAT_BLOCK.search(notes, 0, 10_000))


class Source(Frozen):
    """The stat block that a sheet was made from, kept so that a better reader can read it again."""

    text: Typed
    reader: Score  # the edition of the readers that made it
    gave: tuple[str, ...] = ()  # the keys of its abilities, so that one the GM deletes does not come back


class Sheet(Frozen):
    name: Text
    role: Role = "monster"
    player: Typed = ""
    icon: str = ""  # a token icon's name; empty for its type's
    portrait: Typed = ""  # a small picture in base64, so that it goes wherever the sheet does
    ancestry: Text = ""
    classes: Text = ""
    build: Build | None = None  # None: every number was typed or imported
    level: Level = 1  # Hit Dice, for a monster
    size: Size = "medium"
    type: CreatureType = "humanoid"
    subtypes: tuple[str, ...] = ()
    alignment: tuple[Alignment, ...] = ()  # none: neutral
    quadruped: bool = False  # so long rather than tall, and able to carry more
    reach: Feet | None = None  # None: what its size gives
    weight: Pounds | None = None  # None: typical of its size
    speeds: Mapping[Movement, Feet] = {"land": 30}
    senses: Text = ""
    challenge: Typed = ""  # its CR as printed, such as "1/3"
    xp_award: Tally = 0  # for defeating it
    xp: Tally = 0  # its own

    abilities: Mapping[Ability, Score | None] = {}  # left out: 10; None: it has no such score
    max_hp: Annotated[int, Field(ge=1, le=99_999)] = 8
    bab: Score = 0
    saves: Mapping[Save, Bonus] = {}  # saves and skills are given without their ability's modifier
    skills: Mapping[Skill, Bonus] = {}

    natural_armor: Amount = 0
    hardness: Amount = 0
    reductions: tuple[Reduction, ...] = ()
    resistances: Mapping[DamageType, Amount] = {}
    immunities: tuple[Immunity, ...] = ()
    not_immune: tuple[Immunity, ...] = ()  # though its type is
    vulnerabilities: tuple[DamageType, ...] = ()
    spell_resistance: Amount = 0
    fast_healing: Amount = 0
    regeneration: Amount = 0
    regeneration_stopped_by: tuple[DamageType | Bypass, ...] = ()

    items: tuple[Item, ...] = ()
    coins: Mapping[Coin, Tally] = {}
    free_load: Pounds = 0.0  # never slows it: a stat block's numbers already allow for its gear
    sneak_dice: Score = 0
    talents: tuple[Talent, ...] = ()
    features: tuple[Feature, ...] = ()
    powers: tuple[Power, ...] = ()
    caster_level: Score = 0
    casting_ability: Ability = "int"
    spell_slots: SlotsADay = ()
    domain_slots: bool = False  # one more at each level but 0, for a domain's or a school's spell
    other_slots: Mapping[str, OtherSlots] = {}  # by the key that their spells give as `caster`
    adjustments: tuple[Modifier, ...] = ()  # the GM's, and those that keep a stat block's printed totals
    lacks: tuple[Literal["threshold", "maneuver", "discipline"], ...] = ()
    notes: Text = ""
    source: Source | None = None

    @model_validator(mode="after")
    def _item_ids_differ(self) -> Self:
        if len({item.id for item in self.items}) < len(self.items):
            raise ValueError("two items share an id")
        return self

    @property
    def source_text(self) -> str:
        """Empty for a sheet that was not imported. Limiar 0.2 kept the text only in the notes."""
        if self.source:
            return self.source.text
        return self.notes if isinstance(self.notes, str) and holds_stat_block(self.notes) else ""

    @property
    def outdated(self) -> bool:
        return self.source.reader < READER if self.source else bool(self.source_text)

    @property
    def weapons(self) -> list[Weapon]:
        return [item for item in self.items if item.kind == "weapon"]

    @property
    def features_and_powers(self) -> tuple[Feature | Power, ...]:
        return (*self.features, *self.powers)

    @property
    def starting_switches(self) -> tuple[str, ...]:
        return tuple(one.key for one in self.features if one.use == "switch" and one.starts_on)

    def caster_of(self, power: Power) -> str:
        """The key of the `other_slots` that it takes; empty for `spell_slots`."""
        return power.caster if power.caster in self.other_slots else ""

    def slots_of(self, caster: str) -> tuple[int, ...]:
        return self.other_slots[caster].daily if caster in self.other_slots else self.spell_slots

    def item(self, item_id: str | None) -> Item | None:
        for item in self.items if item_id is not None else ():
            if item.id == item_id:
                return item
        return None

    def with_item(self, changed: Item) -> Self:
        return self.but(items=tuple(changed if item.id == changed.id else item for item in self.items))
