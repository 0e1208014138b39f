"""Spells and abilities that are played with one click."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen, Text
from limiar.model.dice import DiceText
from limiar.model.effects import EffectSpec
from limiar.model.items import Amount, DamageDice, Feet
from limiar.model.vocabulary import Bypass, Cost, Descriptor, Save

Component: TypeAlias = Literal["verbal", "somatic", "material", "focus"]
SpellLevel: TypeAlias = Annotated[int, Field(ge=0, le=9)]


class SavingThrow(Frozen):
    """A success negates any condition, and halves or negates the damage."""

    save: Save
    dc: Amount | None = None  # None: the user's own, from the spell's level or from Hit Dice
    half: bool = True


class Area(Frozen):
    shape: Literal["burst", "cone", "line"] = "burst"
    feet: Feet = 20


class Power(Frozen):
    name: Text
    text: Text = ""
    cost: Cost = "standard"
    spell_level: SpellLevel | None = None  # None: not a spell, so no concentration and no provoking
    components: tuple[Component, ...] = ("verbal", "somatic")
    daily_uses: Amount = 0  # 0: no limit
    used: Amount = 0

    descriptors: tuple[Descriptor, ...] = ()
    works_on_objects: bool = False  # so undead and constructs feel it, though it calls for a Fortitude save
    area: Area | None = None
    touch: Literal["melee", "ranged"] | None = None  # it needs a touch attack
    resistible: bool = False  # spell resistance applies
    save: SavingThrow | None = None

    damage: tuple[DamageDice, ...] = ()
    counts_as: tuple[Bypass, ...] = ()
    nonlethal: bool = False
    healing: DiceText | None = None
    energy: Literal["positive", "negative"] = "positive"  # of the healing
    healer_pays: bool = False  # the surge is the healer's, not the healed's
    temporary_hp: DiceText | None = None
    effect: EffectSpec | None = None

    @property
    def uses_left(self) -> int:
        return max(0, self.daily_uses - self.used)

    @property
    def helps(self) -> bool:
        """Whether it is meant for friends."""
        return bool(self.healing or self.temporary_hp) or not (self.damage or self.save or self.touch)
