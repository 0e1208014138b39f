"""How a character was built. The sheet keeps the resulting numbers, and the rules read only those."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from limiar.model.amounts import Bonus
from limiar.model.base import Frozen, Text, Typed
from limiar.model.items import Amount
from limiar.model.vocabulary import Ability, Save, Skill

MAX_LEVELS = 99
Count: TypeAlias = Annotated[int, Field(ge=0, le=99)]
# Each table of spells a day is named after a class that has it.
SpellTable: TypeAlias = Literal["wizard", "sorcerer", "bard", "magus", "paladin", "adept"]


class Spellcasting(Frozen):
    ability: Ability = "int"
    table: SpellTable | None = None  # None: its slots are typed
    prepares: Literal["book", "list"] | None = None  # None: it casts what it knows
    arcane: bool = False
    domain: bool = False  # one more slot at each level but 0
    spells: Typed = ""  # the key of the class whose list it uses; empty for its own
    first: Count = 1  # the class level of its first spell
    behind: Count = 0  # how far its caster level trails its class level

    def caster_level(self, level: int) -> int:
        return max(0, level - self.behind) if level >= self.first else 0


class Progression(Frozen):
    """What each level of a class gives."""

    hit_die: Literal[4, 6, 8, 10, 12] = 8
    bab: Literal["full", "three_quarters", "half"] = "three_quarters"
    good_saves: tuple[Save, ...] = ()
    prestige: bool = False  # its saves follow the slower tables of a prestige class
    skill_points: Count = 2
    class_skills: tuple[Skill, ...] = ()


class OwnClass(Progression):
    """One of the GM's. It takes the place of any class of the same name."""

    name: Annotated[str, Field(pattern=r"^[^\d()]*[^\W\d_][^\d()]*$", max_length=100)]
    casting: Spellcasting | None = None


class ClassLevel(Frozen):
    of: Typed  # a class's key
    # None: the die's most at first level, then its mean rounded up.
    roll: Annotated[int, Field(ge=1, le=99)] | None = None


class Build(Frozen):
    ancestry: Typed = ""  # a key; empty for one that is only text
    hit_dice: Count = 0  # a monster's own, beneath its class levels
    levels: Annotated[tuple[ClassLevel, ...], Field(max_length=MAX_LEVELS)] = ()  # in the order taken
    ranks: Mapping[Skill, Count] = {}
    choices: Mapping[str, tuple[Text, ...]] = {}  # by the choice's key: options' keys, or as typed
    own_classes: tuple[OwnClass, ...] = ()
    # By the level that brought each; None until it is chosen. Scores typed outright hold theirs already.
    increases: Mapping[Count, Ability | None] = {}
    copied: Mapping[str, Amount] = {}  # by class: the spells in its book that no level gave

    # As they were when the sheet's numbers were last moved.
    scores: Mapping[Ability, Count] = {}
    boosts: Mapping[Ability, Bonus] = {}  # lasting bonuses to them, such as a headband's
    granted: tuple[str, ...] = ()  # the sheet's features and powers that came from here

    @property
    def classes(self) -> dict[str, int]:
        """The level in each, the first taken first."""
        keys = [level.of for level in self.levels]
        return {key: keys.count(key) for key in dict.fromkeys(keys)}

    @property
    def level(self) -> int:
        return self.hit_dice + len(self.levels)

    def modifier(self, ability: Ability) -> int:
        return (self.scores.get(ability, 10) + self.boosts.get(ability, 0) - 10) // 2
