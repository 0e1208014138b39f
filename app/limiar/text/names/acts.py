"""The names of acts, checks, and the parts of cards and spells."""

from typing import Literal

from limiar.model.cards import Suit
from limiar.model.payloads import Accident
from limiar.model.powers import Component
from limiar.model.vocabulary import (
    ABILITIES,
    SAVES,
    SKILLS,
    Action,
    Check,
    GrappleGoal,
    HeroUse,
    Merit,
    SurgeUse,
)
from limiar.text.language import translate
from limiar.text.name_table import name_table
from limiar.text.names.combat import damage_name, stat_name
from limiar.text.names.creatures import ability_name, save_name, skill_name
from limiar.text.names.effects import effect_name


@name_table
def action_name() -> dict[Action, str]:
    return {
        "walk": translate("ActName", "Move"),
        "five_foot_step": translate("ActName", "5-foot step"),
        "run": translate("ActName", "Run"),
        "withdraw": translate("ActName", "Withdraw"),
        "stand_up": translate("ActName", "Stand up"),
        "drop_prone": translate("ActName", "Drop prone"),
        "total_defense": effect_name("total_defense"),
        "let_go": translate("ActName", "Let go"),
        "rouse": translate("ActName", "Rouse an ally"),
        "avert_eyes": translate("ActName", "Avert eyes"),
        "draw": translate("ActName", "Draw"),
        "stow": translate("ActName", "Stow"),
        "drop": translate("ActName", "Drop"),
        "pick_up": translate("ActName", "Pick up"),
        "swift": translate("ActName", "Swift action"),
        "move": translate("ActName", "Move action"),
        "standard": translate("ActName", "Standard action"),
        "full_round": translate("ActName", "Full-round action"),
        "immediate": translate("ActName", "Immediate action"),
    }


@name_table
def check_name() -> dict[Check, str]:
    return {
        **{save: save_name(save) for save in SAVES},
        **{skill: skill_name(skill) for skill in SKILLS},
        **{ability: ability_name(ability) for ability in ABILITIES},
        "concentration": stat_name("concentration"),
        "maneuver": stat_name("maneuver"),
        "caster_level": translate("ActName", "Caster level"),
    }


@name_table
def goal_name() -> dict[GrappleGoal, str]:
    return {
        "swallow": translate("ActName", "Swallow"),
        "hold": translate("ActName", "Keep hold"),
        "pin": translate("ActName", "Pin"),
        "hurt": translate("ActName", "Deal damage"),
        "drag": translate("ActName", "Drag"),
        "escape": translate("ActName", "Break free"),
        "reverse": translate("ActName", "Take control"),
    }


@name_table
def surge_use_name() -> dict[SurgeUse | Literal["first_aid"], str]:
    return {
        "second_wind": translate("ActName", "Second wind"),
        "focus": effect_name("focus"),
        "recovery": translate("ActName", "Recovery"),
        "first_aid": translate("ActName", "First aid"),
    }


@name_table
def hero_use_name() -> dict[HeroUse, str]:
    return {
        "special_action": translate("ActName", "Special action"),
        "act_now": translate("ActName", "Act out of turn"),
        "inspiration": translate("ActName", "Inspiration"),
        "cheat_death": translate("ActName", "Cheat death"),
    }


@name_table
def merit_name() -> dict[Merit, str]:
    return {
        "heroic_act": translate("ActName", "Heroic act"),
        "brilliant": translate("ActName", "Brilliant idea or roleplay"),
        "arc": translate("ActName", "Story arc completed"),
        "returned_to_life": translate("ActName", "Return to life"),
    }


@name_table
def suit_name() -> dict[Suit, str]:
    return {
        "bludgeoning": damage_name("bludgeoning"),
        "piercing": damage_name("piercing"),
        "slashing": damage_name("slashing"),
        "magic": translate("ActName", "Magic"),
        "melee": translate("ActName", "Melee"),
        "ranged": translate("ActName", "Ranged"),
        "natural": translate("ActName", "Natural weapon"),
    }


@name_table
def mishap_name() -> dict[Accident, str]:
    return {
        "drop_weapon": translate("ActName", "Drops the weapon"),
        "damage_weapon": translate("ActName", "Damage to the weapon"),
        "damage_armor": translate("ActName", "Damage to the armor"),
        "damage_shield": translate("ActName", "Damage to the shield"),
        "provoke": translate("ActName", "Provokes attacks of opportunity"),
    }


@name_table
def component_name() -> dict[Component, str]:
    return {
        "verbal": translate("ActName", "Verbal"),
        "somatic": translate("ActName", "Somatic"),
        "material": translate("ActName", "Material"),
        "focus": translate("ActName", "Focus"),
    }


@name_table
def shape_name() -> dict[Literal["burst", "cone", "line", "square", "wall"], str]:
    return {
        "burst": translate("ActName", "Burst"),
        "cone": translate("ActName", "Cone"),
        "line": translate("ActName", "Line"),
        "square": translate("ActName", "Square"),
        "wall": translate("ActName", "Wall"),
    }
