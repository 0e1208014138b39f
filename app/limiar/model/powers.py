"""What a sheet lists of feats, abilities and spells: features hold, and powers are used."""

import re
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.base import Frozen, Text, Typed
from limiar.model.dice import DiceText
from limiar.model.items import Amount, Feet, Points
from limiar.model.payloads import Grants, Payload
from limiar.model.vocabulary import Cost, Size

Component: TypeAlias = Literal["verbal", "somatic", "material", "focus"]
SpellLevel: TypeAlias = Annotated[int, Field(ge=0, le=9)]
# How much of an ability the program plays: all its numbers; its moment, uses and save; or none.
Play: TypeAlias = Literal["rules", "prompt", "text"]


@lru_cache(maxsize=4096)
def key_of(name: Text) -> str:
    """The English name in lower case with underscores. What a creature has spent is kept under it."""
    english = name if isinstance(name, str) else name.en
    return "_".join(re.findall(r"\w+", re.sub(r"['’]", "", english.lower())))


def slot_key(level: int) -> str:
    return f"slot:{level}"


class Area(Frozen):
    shape: Literal["burst", "cone", "line"] = "burst"
    feet: Feet = 20
    centered: bool = False  # a burst around its user


class Power(Payload):
    name: Text
    text: Text = ""
    cost: Cost = "standard"
    spell_level: SpellLevel | None = None  # None: not a spell, so no concentration and no provoking
    components: tuple[Component, ...] = ("verbal", "somatic")
    daily_uses: Amount = 0  # 0: no limit
    pool: Typed = ""  # powers that name the same one share their daily uses and their recharge
    recharge: DiceText | None = None  # rounds until it can be used again
    range: Feet | None = None  # None: not checked
    area: Area | None = None
    overruns: bool = False  # its user moves over its targets, who may strike at it instead of saving

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def uses_key(self) -> str:
        return key_of(self.pool or self.name)

    @property
    def play(self) -> Play:
        return "rules" if self.outcomes and not self.narrated else "prompt"


class Stomach(Frozen):
    """Of a creature that swallows whole. What it does to its prey is a trigger."""

    ac: Amount = 10  # as printed: what is over 10 splits into AC and DR, as armor does
    hp: Points = 10
    largest: Size | None = None  # None: one size smaller than itself


class Feature(Grants):
    """A feat or an ability that is not used as an action."""

    name: Text
    text: Text = ""
    use: Literal["always", "switch"] = "always"  # a switch, such as a rage, is off until it is needed
    daily_uses: Amount = 0  # of a switch, one each time
    counted: bool = False  # its numbers are already in the sheet's, as a printed Weapon Focus is
    stomach: Stomach | None = None

    @property
    def key(self) -> str:
        return key_of(self.name)

    @property
    def play(self) -> Play:
        if any(trigger.narrated or not trigger.outcomes for trigger in self.triggers):
            return "prompt"
        return "rules" if self.grants or self.counted or self.stomach else "text"
