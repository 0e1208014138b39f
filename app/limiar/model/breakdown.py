"""Modifiers going in, and derived numbers with their reasons coming out."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from limiar.model.amounts import Number
from limiar.model.base import Frozen, Text
from limiar.model.vocabulary import (
    Ability,
    Alignment,
    Descriptor,
    EffectType,
    Maneuver,
    Movement,
    Save,
    Skill,
)

# fmt: off
BonusType: TypeAlias = Literal[
    "untyped", "alchemical", "armor", "circumstance", "competence", "deflection", "dodge", "enhancement",
    "insight", "luck", "morale", "natural", "profane", "racial", "resistance", "sacred", "shield", "size",
    "training", "favored",  # of weapon groups and favored enemies, which overlap
    # These two move the one number that they name and nothing derived from it.
    "adjustment", "printed",
]
Stat: TypeAlias = Literal[
    Ability, Save, "saves", "ac", "touch_ac", "armor_dr", "attack", "damage", "maneuver", "discipline",
    "parry", "initiative", "skills", "concentration", "speed", "max_hp", "threshold", "surges",
    "surge_value", "option_step", "spell_dc", "extra_attacks", "size", "ability_checks",
    "natural_armor", "weapon_size", "penetration", "spell_failure", "daily_uses", "easy_squares",
    "base_attack",  # for attack rolls and their number alone, as in a flurry
    "spell_damage",  # once a spell, however many its rays or missiles
    "channel_damage",  # of the positive energy that it channels
    "spell_die_damage",  # for each die of a spell's damage, of the energy that `weapon` names
    "extra_iteratives",  # the second blow comes twice; with 2, so does the third
    "armor_training",  # more Dexterity, less check penalty, and full speed in medium armor; with 2, in heavy
    # Of these only the highest counts. The first gives the speed that `only` names.
    "new_speed", "miss_chance", "spell_resistance", "fast_healing", "darkvision",
    "vital_dice", "threat_range",
    "light",  # the feet that it lights brightly
    # A chance in 100; the feet to which its touch spells go; and those within which its giver takes half.
    "lost_turns", "touch_range", "shared_damage", "caster_level",
]
When: TypeAlias = Literal[
    # Of the roll
    "within_30_feet", "marked", "full_attack", "charge", "flanking", "confirming", "provoked_by_moving",
    "casting_defensively", "armed", "on_the_move", "ten_ranks", "against_spells",
    # Of what it wears and holds. The second is no armor or light armor.
    "unarmored", "lightly_armored", "without_heavy_armor", "with_shield", "two_weapons", "defending",
]
# Where a term comes from. With "item", "feature" and "custom", the term's name says which.
Source: TypeAlias = Literal[
    Ability, EffectType, "base", "bab", "level", "size", "track", "item", "feature", "adjustment", "printed",
    "score", "ability_damage", "ability_drain", "armor", "natural_armor", "shield", "defense_bonus",
    "check_penalty", "enhancement", "weapon_attack", "parry_quality", "larger_attacker", "against_charge",
    "against_touch", "iterative", "secondary", "two_weapons", "flanking", "cover", "range", "into_melee",
    "circumstance", "hero_point", "improved_maneuver", "caster_level", "spell_level", "grappler",
    "sense_motive", "charge", "holding", "unarmed", "grab", "wounded", "still", "hands_full", "load",
    # The steps from damage rolled to damage taken.
    "rolled", "immunity", "vulnerability", "save", "evasion", "dr", "resistance", "temporary_hp", "halved",
    "hardness", "absorbed", "dose", "last_point", "later_target",
]
# fmt: on


class Modifier(Frozen):
    """A bonus or penalty to one number. An "armor" or "natural" bonus to AC splits into AC and DR."""

    stat: Stat
    value: Number
    type: BonusType = "untyped"
    # An alignment is the opponent's.
    only: Literal["melee", "ranged", Maneuver, Skill, Descriptor, Alignment, Movement] | None = None
    when: tuple[When, ...] = ()  # all of these
    weapon: str = ""  # the key of a kind or a group of weapons, a school of magic or an ability
    foe: str = ""  # the opponent's type or subtype, or both, as in "outsider evil"

    @property
    def needs(self) -> frozenset[str]:
        """The scopes that must all hold."""
        return _needs(self.only, self.weapon, self.foe, self.when)


@lru_cache(maxsize=1024)
def _needs(only: str | None, weapon: str, foe: str, when: tuple[When, ...]) -> frozenset[str]:
    named = (only, weapon and f"weapon:{weapon}", *(f"foe:{kind}" for kind in foe.split()))
    return frozenset((*filter(None, named), *when))


class Term(NamedTuple):
    source: Source
    value: int
    type: BonusType = "untyped"
    counted: bool = True  # False: shown struck out, because it does not stack or is denied
    name: Text | None = None


class Breakdown(NamedTuple):
    total: int
    terms: tuple[Term, ...] = ()
