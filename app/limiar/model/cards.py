"""Critical and fumble cards."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen, Text
from limiar.model.dice import DiceText
from limiar.model.effects import EffectSpec
from limiar.model.vocabulary import Ability, Physical, Save

Deck: TypeAlias = Literal["critical", "fumble"]
# A critical is drawn by its kind of damage, and a fumble by its kind of attack. "magic" is in both.
Suit: TypeAlias = Literal[Physical, "magic", "melee", "ranged", "natural"]
Mishap: TypeAlias = Literal["drop_weapon", "damage_weapon", "damage_armor", "damage_shield", "provoke"]
MAX_MULTIPLIER = 5


class Card(Frozen):
    """Its effects fall on the target of a critical, or on whoever fumbled."""

    deck: Deck
    suits: tuple[Suit, ...]
    name: Text
    text: Text = ""
    multiplier: Annotated[int, Field(ge=1, le=MAX_MULTIPLIER)] = 2  # of a critical's damage
    save: Save | None = None  # negates the effects; its DC is a critical's confirmation, or the AC missed
    effects: tuple[EffectSpec, ...] = ()
    ability: Ability | None = None  # takes `dice` of ability damage
    mishap: Mishap | None = None  # a damaged item takes `dice`, whatever its hardness
    dice: DiceText = "1"
