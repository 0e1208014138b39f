"""The names of what a creature is and knows."""

from limiar.model.creature import Reactions
from limiar.model.vocabulary import (
    Ability,
    CreatureType,
    Life,
    Movement,
    Role,
    Save,
    Side,
    Size,
    Skill,
    Talent,
)
from limiar.text.language import translate
from limiar.text.name_table import name_table


@name_table
def ability_name() -> dict[Ability, str]:
    return {
        "str": translate("AbilityName", "Strength"),
        "dex": translate("AbilityName", "Dexterity"),
        "con": translate("AbilityName", "Constitution"),
        "int": translate("AbilityName", "Intelligence"),
        "wis": translate("AbilityName", "Wisdom"),
        "cha": translate("AbilityName", "Charisma"),
    }


@name_table
def ability_abbreviation() -> dict[Ability, str]:
    return {
        "str": translate("AbilityName", "Str"),
        "dex": translate("AbilityName", "Dex"),
        "con": translate("AbilityName", "Con"),
        "int": translate("AbilityName", "Int"),
        "wis": translate("AbilityName", "Wis"),
        "cha": translate("AbilityName", "Cha"),
    }


@name_table
def save_name() -> dict[Save, str]:
    return {
        "fort": translate("SaveName", "Fortitude"),
        "ref": translate("SaveName", "Reflex"),
        "will": translate("SaveName", "Will"),
    }


@name_table
def size_name() -> dict[Size, str]:
    return {
        "fine": translate("SizeName", "Fine"),
        "diminutive": translate("SizeName", "Diminutive"),
        "tiny": translate("SizeName", "Tiny"),
        "small": translate("SizeName", "Small"),
        "medium": translate("SizeName", "Medium"),
        "large": translate("SizeName", "Large"),
        "huge": translate("SizeName", "Huge"),
        "gargantuan": translate("SizeName", "Gargantuan"),
        "colossal": translate("SizeName", "Colossal"),
    }


@name_table
def role_name() -> dict[Role, str]:
    return {
        "pc": translate("RoleName", "Player character"),
        "companion": translate("RoleName", "Companion"),
        "npc": translate("RoleName", "NPC"),
        "monster": translate("RoleName", "Monster"),
    }


@name_table
def side_name() -> dict[Side, str]:
    return {
        "party": translate("SideName", "Party"),
        "foes": translate("SideName", "Foes"),
        "neutral": translate("SideName", "Neutral"),
    }


@name_table
def type_name() -> dict[CreatureType, str]:
    return {
        "aberration": translate("TypeName", "Aberration"),
        "animal": translate("TypeName", "Animal"),
        "construct": translate("TypeName", "Construct"),
        "dragon": translate("TypeName", "Dragon"),
        "fey": translate("TypeName", "Fey"),
        "humanoid": translate("TypeName", "Humanoid"),
        "magical_beast": translate("TypeName", "Magical beast"),
        "monstrous_humanoid": translate("TypeName", "Monstrous humanoid"),
        "ooze": translate("TypeName", "Ooze"),
        "outsider": translate("TypeName", "Outsider"),
        "plant": translate("TypeName", "Plant"),
        "undead": translate("TypeName", "Undead"),
        "vermin": translate("TypeName", "Vermin"),
    }


@name_table
def movement_name() -> dict[Movement, str]:
    return {
        "land": translate("MovementName", "Land"),
        "fly": translate("MovementName", "Fly"),
        "swim": translate("MovementName", "Swim"),
        "climb": translate("MovementName", "Climb"),
        "burrow": translate("MovementName", "Burrow"),
    }


@name_table
def life_name() -> dict[Life, str]:
    return {
        "standing": translate("LifeName", "Standing"),
        "disabled": translate("LifeName", "Disabled"),
        "unconscious": translate("LifeName", "Unconscious"),
        "stable": translate("LifeName", "Stable"),
        "dying": translate("LifeName", "Dying"),
        "dead": translate("LifeName", "Dead"),
    }


@name_table
def reactions_name() -> dict[Reactions, str]:
    return {
        "ask": translate("ReactionsName", "Ask"),
        "brief": translate("ReactionsName", "Ask, except second wind"),
        "automatic": translate("ReactionsName", "Automatic"),
        "never": translate("ReactionsName", "Never"),
    }


@name_table
def skill_name() -> dict[Skill, str]:
    return {
        "acrobatics": translate("SkillName", "Acrobatics"),
        "appraise": translate("SkillName", "Appraise"),
        "bluff": translate("SkillName", "Bluff"),
        "climb": translate("SkillName", "Climb"),
        "craft": translate("SkillName", "Craft"),
        "diplomacy": translate("SkillName", "Diplomacy"),
        "disable_device": translate("SkillName", "Disable Device"),
        "disguise": translate("SkillName", "Disguise"),
        "escape_artist": translate("SkillName", "Escape Artist"),
        "fly": translate("SkillName", "Fly"),
        "handle_animal": translate("SkillName", "Handle Animal"),
        "heal": translate("SkillName", "Heal"),
        "intimidate": translate("SkillName", "Intimidate"),
        "knowledge_arcana": translate("SkillName", "Knowledge (arcana)"),
        "knowledge_dungeoneering": translate("SkillName", "Knowledge (dungeoneering)"),
        "knowledge_engineering": translate("SkillName", "Knowledge (engineering)"),
        "knowledge_geography": translate("SkillName", "Knowledge (geography)"),
        "knowledge_history": translate("SkillName", "Knowledge (history)"),
        "knowledge_local": translate("SkillName", "Knowledge (local)"),
        "knowledge_nature": translate("SkillName", "Knowledge (nature)"),
        "knowledge_nobility": translate("SkillName", "Knowledge (nobility)"),
        "knowledge_planes": translate("SkillName", "Knowledge (planes)"),
        "knowledge_religion": translate("SkillName", "Knowledge (religion)"),
        "linguistics": translate("SkillName", "Linguistics"),
        "perception": translate("SkillName", "Perception"),
        "perform": translate("SkillName", "Perform"),
        "profession": translate("SkillName", "Profession"),
        "ride": translate("SkillName", "Ride"),
        "sense_motive": translate("SkillName", "Sense Motive"),
        "sleight_of_hand": translate("SkillName", "Sleight of Hand"),
        "spellcraft": translate("SkillName", "Spellcraft"),
        "stealth": translate("SkillName", "Stealth"),
        "survival": translate("SkillName", "Survival"),
        "swim": translate("SkillName", "Swim"),
        "use_magic_device": translate("SkillName", "Use Magic Device"),
    }


@name_table
def talent_name() -> dict[Talent, str]:
    return {
        "weapon_finesse": translate("TalentName", "Weapon Finesse"),
        "multiattack": translate("TalentName", "Multiattack"),
        "combat_reflexes": translate("TalentName", "Combat Reflexes"),
        "two_weapon_fighting": translate("TalentName", "Two-Weapon Fighting"),
        "improved_two_weapon_fighting": translate("TalentName", "Improved Two-Weapon Fighting"),
        "greater_two_weapon_fighting": translate("TalentName", "Greater Two-Weapon Fighting"),
        "precise_shot": translate("TalentName", "Precise Shot"),
        "improved_grapple": translate("TalentName", "Improved Grapple"),
        "improved_trip": translate("TalentName", "Improved Trip"),
        "improved_disarm": translate("TalentName", "Improved Disarm"),
        "improved_sunder": translate("TalentName", "Improved Sunder"),
        "improved_bull_rush": translate("TalentName", "Improved Bull Rush"),
        "evasion": translate("TalentName", "Evasion"),
        "improved_evasion": translate("TalentName", "Improved Evasion"),
        "uncanny_dodge": translate("TalentName", "Uncanny Dodge"),
        "see_invisible": translate("TalentName", "See Invisibility"),
        "improved_unarmed_strike": translate("TalentName", "Improved Unarmed Strike"),
        "agile_maneuvers": translate("TalentName", "Agile Maneuvers"),
        "double_slice": translate("TalentName", "Double Slice"),
        "defensive_combat_training": translate("TalentName", "Defensive Combat Training"),
        "silent_spell": translate("TalentName", "Silent Spell"),
        "still_spell": translate("TalentName", "Still Spell"),
        "arcane_strike": translate("TalentName", "Arcane Strike"),
        "augment_summoning": translate("TalentName", "Augment Summoning"),
        "blind_fight": translate("TalentName", "Blind-Fight"),
        "channel_smite": translate("TalentName", "Channel Smite"),
        "cleave": translate("TalentName", "Cleave"),
        "deflect_arrows": translate("TalentName", "Deflect Arrows"),
        "diehard": translate("TalentName", "Diehard"),
        "disruptive": translate("TalentName", "Disruptive"),
        "empower_spell_like_ability": translate("TalentName", "Empower Spell-Like Ability"),
        "far_shot": translate("TalentName", "Far Shot"),
        "flyby_attack": translate("TalentName", "Flyby Attack"),
        "great_cleave": translate("TalentName", "Great Cleave"),
        "greater_bull_rush": translate("TalentName", "Greater Bull Rush"),
        "greater_grapple": translate("TalentName", "Greater Grapple"),
        "greater_sunder": translate("TalentName", "Greater Sunder"),
        "greater_disarm": translate("TalentName", "Greater Disarm"),
        "greater_trip": translate("TalentName", "Greater Trip"),
        "improved_feint": translate("TalentName", "Improved Feint"),
        "improved_great_fortitude": translate("TalentName", "Improved Great Fortitude"),
        "improved_iron_will": translate("TalentName", "Improved Iron Will"),
        "improved_lightning_reflexes": translate("TalentName", "Improved Lightning Reflexes"),
        "improved_precise_shot": translate("TalentName", "Improved Precise Shot"),
        "lunge": translate("TalentName", "Lunge"),
        "manyshot": translate("TalentName", "Manyshot"),
        "natural_spell": translate("TalentName", "Natural Spell"),
        "quick_draw": translate("TalentName", "Quick Draw"),
        "quicken_spell_like_ability": translate("TalentName", "Quicken Spell-Like Ability"),
        "run": translate("TalentName", "Run"),
        "selective_channeling": translate("TalentName", "Selective Channeling"),
        "shatter_defenses": translate("TalentName", "Shatter Defenses"),
        "shot_on_the_run": translate("TalentName", "Shot on the Run"),
        "spring_attack": translate("TalentName", "Spring Attack"),
        "stand_still": translate("TalentName", "Stand Still"),
        "step_up": translate("TalentName", "Step Up"),
        "whirlwind_attack": translate("TalentName", "Whirlwind Attack"),
        "hobbled": translate("TalentName", "Moves one square at most"),
        "pounce": translate("TalentName", "Pounce"),
        "ferocity": translate("TalentName", "Ferocity"),
        "light_sensitivity": translate("TalentName", "Dazzled by sunlight and daylight"),
        "light_blindness": translate("TalentName", "Blinded for a round by sudden daylight"),
        "orc_ferocity": translate("TalentName", "Fights one more round below 0 hit points"),
        "negative_affinity": translate("TalentName", "Negative energy heals it, and positive harms it"),
        "deaths_embrace": translate("TalentName", "Channeled negative energy heals it"),
        "sunlight_powerlessness": translate("TalentName", "Powerless in sunlight"),
        "powerless": translate("TalentName", "Cannot attack"),
        "rock_catching": translate("TalentName", "Rock catching"),
        "strangle": translate("TalentName", "Whoever it holds cannot speak"),
        "fast_swallow": translate("TalentName", "Fast swallow"),
        "natural_invisibility": translate("TalentName", "Natural invisibility"),
        "true_seeing": translate("TalentName", "True seeing"),
        "true_aim": translate("TalentName", "Ignores concealment"),
        "outlined": translate("TalentName", "Outlined"),
        "sure_footed": translate("TalentName", "Ignores difficult terrain"),
        "slowed": translate("TalentName", "Half speed"),
        "anchored": translate("TalentName", "Cannot teleport"),
        "air_walking": translate("TalentName", "Walks on air"),
        "blinking": translate("TalentName", "Blinks between planes"),
        "ethereal": translate("TalentName", "On the Ethereal Plane"),
        "gaseous": translate("TalentName", "Gaseous: no armor or attacks"),
        "sealed": translate("TalentName", "Sealed in force"),
        "sanctuary": translate("TalentName", "Attackers need a Will save"),
        "armored_casting": translate("TalentName", "Casts in light armor"),
        "empower_spell": translate("TalentName", "Empower Spell"),
        "extend_spell": translate("TalentName", "Extend Spell"),
        "maximize_spell": translate("TalentName", "Maximize Spell"),
        "quicken_spell": translate("TalentName", "Quicken Spell"),
        "empowered_cures": translate("TalentName", "Cure spells heal half as much again"),
        "piercing_channel": translate("TalentName", "Ignores channel resistance"),
        "smiting": translate("TalentName", "Passes the marked foe's own DR, not its armor"),
        "spellless": translate("TalentName", "Cannot cast spells"),
    }
