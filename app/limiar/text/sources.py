"""What each term of a number is called, and the house rule behind it."""

from typing import get_args

from limiar.model.breakdown import Source
from limiar.model.vocabulary import ABILITIES, EffectType
from limiar.text.language import translate
from limiar.text.name_table import name_table
from limiar.text.names import (
    ability_abbreviation,
    bonus_type_name,
    effect_name,
    part_name,
    skill_name,
    talent_name,
)


@name_table
def source_name() -> dict[Source, str]:
    return {
        **{ability: ability_abbreviation(ability) for ability in ABILITIES},
        **{what: effect_name(what) for what in get_args(EffectType)},
        "size": bonus_type_name("size"),
        "adjustment": bonus_type_name("adjustment"),
        "printed": bonus_type_name("printed"),
        "armor": bonus_type_name("armor"),
        "natural_armor": bonus_type_name("natural"),
        "shield": bonus_type_name("shield"),
        "enhancement": bonus_type_name("enhancement"),
        "circumstance": bonus_type_name("circumstance"),
        "resistance": bonus_type_name("resistance"),
        "sense_motive": skill_name("sense_motive"),
        "evasion": talent_name("evasion"),
        "base": translate("Source", "Base"),
        "bab": translate("Source", "BAB"),
        "level": translate("Source", "Level"),
        "track": translate("Source", "Condition track"),
        "item": translate("Source", "Item"),
        "feature": translate("Source", "Feat or ability"),
        "score": translate("Source", "Ability score"),
        "ability_damage": translate("Source", "Ability damage"),
        "ability_drain": translate("Source", "Ability drain"),
        "defense_bonus": translate("Source", "Defense bonus"),
        "check_penalty": translate("Source", "Armor check penalty"),
        "weapon_attack": translate("Source", "Attack with the weapon"),
        "parry_quality": translate("Source", "Parry quality"),
        "larger_attacker": translate("Source", "Larger attacker"),
        "against_charge": translate("Source", "Against a charge"),
        "against_touch": translate("Source", "Against a touch attack"),
        "iterative": translate("Source", "Iterative attack"),
        "secondary": translate("Source", "Secondary weapon"),
        "two_weapons": translate("Source", "Two weapons"),
        "flanking": translate("Source", "Flanking"),
        "cover": translate("Source", "Cover"),
        "range": translate("Source", "Range"),
        "into_melee": translate("Source", "Shooting into melee"),
        "hero_point": translate("Source", "Hero point"),
        "improved_maneuver": translate("Source", "Improved maneuver"),
        "caster_level": translate("Source", "Caster level"),
        "spell_level": translate("Source", "Spell level"),
        "grappler": translate("Source", "Grappler's Maneuver"),
        "charge": effect_name("charging"),
        "holding": translate("Source", "Already holding"),
        "unarmed": translate("Source", "Unarmed"),
        "grab": translate("Source", "Grab"),
        "wounded": translate("Source", "Damage just taken"),
        "still": translate("Source", "Keeping still"),
        "hands_full": translate("Source", "Without two free hands"),
        "load": part_name("load"),
        "rolled": translate("Source", "Rolled"),
        "immunity": translate("Source", "Immunity"),
        "vulnerability": translate("Source", "Vulnerability"),
        "save": translate("Source", "Saving throw"),
        "dr": translate("Source", "DR"),
        "temporary_hp": translate("Source", "Temporary hp"),
        "halved": translate("Source", "Half"),
        "absorbed": translate("Source", "Absorbed"),
        "dose": translate("Source", "Further doses"),
        "hardness": translate("Source", "Hardness"),
        "last_point": translate("Source", "Spares the last hit point"),
        "later_target": translate("Source", "Secondary target"),
    }


def source_rule(source: Source) -> str:
    """Why a term is worth what it is, where that differs from Pathfinder; otherwise nothing."""
    match source:
        case "armor" | "natural_armor":
            return translate("Source", "Armor gives half its value to AC, rounded up, and the rest as DR.")
        case "defense_bonus":
            return translate("Source", "The defense bonus is half of BAB, and counts as an armor bonus.")
        case "track":
            return translate(
                "Source",
                "Steps 1 to 4 of the track give −1, −2, −5 and −10 on every d20; step 4 also halves speed.",
            )
        case "larger_attacker":
            return translate("Source", "A parry takes −2 for each size that the attacker is larger.")
        case "dr":
            return translate("Source", "DR comes off physical damage before the threshold is checked.")
        case "temporary_hp":
            return translate(
                "Source", "What temporary hit points absorb does not count toward the threshold."
            )
        case "hero_point":
            return translate("Source", "A hero point is worth +8 before the roll, or +4 after it.")
        case _:
            return ""
