"""The names of actions, damage, weapons and the numbers that bonuses move."""

from typing import get_args

from limiar.model.breakdown import BonusType, Stat
from limiar.model.items import Burden, Grip, Heft, Limb, Place, Vessel
from limiar.model.maps import Ambient
from limiar.model.sheet import Coin
from limiar.model.vocabulary import ABILITIES, SAVES, Bypass, Cost, DamageType, Descriptor, Maneuver, Veil
from limiar.text.language import translate
from limiar.text.name_table import name_table
from limiar.text.names.creatures import ability_name, save_name
from limiar.text.names.sheets import part_name


@name_table
def ambient_name() -> dict[Ambient, str]:
    return {
        "sunlit": translate("Lights", "Sunlit"),
        "bright": translate("Lights", "Well lit"),
        "dim": translate("Lights", "Dimly lit"),
        "dark": translate("Lights", "Unlit"),
    }


@name_table
def veil_name() -> dict[Veil, str]:
    """Why an attacker does not see well, to go beside its miss chance."""
    return {
        "blinded": translate("VeilName", "attacker is blind"),
        "invisible": translate("VeilName", "invisible target"),
        "fog": translate("VeilName", "fog or smoke"),
        "dim": translate("VeilName", "dim light"),
        "dark": translate("VeilName", "in darkness"),
    }


@name_table
def cost_name() -> dict[Cost, str]:
    return {
        "free": translate("CostName", "Free"),
        "swift": translate("CostName", "Swift"),
        "move": translate("CostName", "Move"),
        "standard": translate("CostName", "Standard"),
        "full_round": translate("CostName", "Full round"),
        "immediate": translate("CostName", "Immediate"),
    }


@name_table
def maneuver_name() -> dict[Maneuver, str]:
    return {
        "grapple": translate("ManeuverName", "Grapple"),
        "trip": translate("ManeuverName", "Trip"),
        "disarm": translate("ManeuverName", "Disarm"),
        "sunder": translate("ManeuverName", "Sunder"),
        "bull_rush": translate("ManeuverName", "Bull rush"),
    }


@name_table
def damage_name() -> dict[DamageType, str]:
    return {
        "physical": translate("DamageName", "Physical"),
        "bludgeoning": translate("DamageName", "Bludgeoning"),
        "piercing": translate("DamageName", "Piercing"),
        "slashing": translate("DamageName", "Slashing"),
        "acid": translate("DamageName", "Acid"),
        "cold": translate("DamageName", "Cold"),
        "electricity": translate("DamageName", "Electricity"),
        "fire": translate("DamageName", "Fire"),
        "sonic": translate("DamageName", "Sonic"),
        "force": translate("DamageName", "Force"),
        "negative": translate("DamageName", "Negative energy"),
        "positive": translate("DamageName", "Positive energy"),
        "untyped": translate("DamageName", "Untyped"),
    }


@name_table
def descriptor_name() -> dict[Descriptor, str]:
    return {
        "mind_affecting": translate("DamageName", "Mind-affecting effects"),
        "fear": translate("DamageName", "Fear"),
        "poison": translate("DamageName", "Poison"),
        "disease": translate("DamageName", "Disease"),
        "sleep": translate("DamageName", "Sleep"),
        "channel": translate("DamageName", "Channeled energy"),
        "death": translate("DamageName", "Death effects"),
        "curse": translate("DamageName", "Curses"),
        "control": translate("DamageName", "Mind control"),
    }


@name_table
def bypass_name() -> dict[Bypass, str]:
    return {
        "bludgeoning": damage_name("bludgeoning"),
        "piercing": damage_name("piercing"),
        "slashing": damage_name("slashing"),
        "magic": translate("DamageName", "Magic"),
        "epic": translate("DamageName", "Epic"),
        "silver": translate("DamageName", "Silver"),
        "cold_iron": translate("DamageName", "Cold iron"),
        "adamantine": translate("DamageName", "Adamantine"),
        "smite": translate("DamageName", "Smite"),
        "good": translate("DamageName", "Good"),
        "evil": translate("DamageName", "Evil"),
        "lawful": translate("DamageName", "Lawful"),
        "chaotic": translate("DamageName", "Chaotic"),
    }


@name_table
def stopper_name() -> dict[DamageType | Bypass, str]:
    """What can stop a creature's regeneration."""
    return {
        **{damage: damage_name(damage) for damage in get_args(DamageType)},
        **{bypass: bypass_name(bypass) for bypass in get_args(Bypass)},
    }


@name_table
def heft_name() -> dict[Heft, str]:
    return {
        "light": translate("ItemName", "Light"),
        "one_handed": translate("ItemName", "One-handed"),
        "two_handed": translate("ItemName", "Two-handed"),
    }


@name_table
def burden_name() -> dict[Burden, str]:
    return {"medium": translate("ItemName", "Medium armor"), "heavy": translate("ItemName", "Heavy armor")}


@name_table
def grip_name() -> dict[Grip, str]:
    return {
        "main": translate("ItemName", "Main hand"),
        "off": translate("ItemName", "Off hand"),
        "both": translate("ItemName", "Both hands"),
    }


@name_table
def limb_name() -> dict[Limb, str]:
    return {
        "arms": translate("ItemName", "Arms"),
        "head": translate("ItemName", "Head"),
        "legs": translate("ItemName", "Legs"),
        "tail": translate("ItemName", "Tail"),
        "wings": translate("ItemName", "Wings"),
        "other": translate("ItemName", "Other"),
    }


@name_table
def vessel_name() -> dict[Vessel, str]:
    return {
        "potion": translate("ItemName", "Potion"),
        "oil": translate("ItemName", "Oil"),
        "scroll": translate("ItemName", "Scroll"),
        "wand": translate("ItemName", "Wand"),
    }


@name_table
def place_name() -> dict[Place, str]:
    return {
        "ready": translate("ItemName", "In use"),
        "stowed": translate("ItemName", "Stowed"),
        "dropped": translate("ItemName", "Dropped"),
    }


@name_table
def bonus_type_name() -> dict[BonusType, str]:
    return {
        "untyped": translate("BonusName", "Untyped"),
        "alchemical": translate("BonusName", "Alchemical"),
        "armor": translate("BonusName", "Armor"),
        "circumstance": translate("BonusName", "Circumstance"),
        "competence": translate("BonusName", "Competence"),
        "deflection": translate("BonusName", "Deflection"),
        "dodge": translate("BonusName", "Dodge"),
        "enhancement": translate("BonusName", "Enhancement"),
        "insight": translate("BonusName", "Insight"),
        "luck": translate("BonusName", "Luck"),
        "morale": translate("BonusName", "Morale"),
        "natural": translate("BonusName", "Natural armor"),
        "profane": translate("BonusName", "Profane"),
        "racial": translate("BonusName", "Racial"),
        "resistance": translate("BonusName", "Resistance"),
        "training": translate("BonusName", "Training"),
        "favored": translate("BonusName", "Favored enemy"),
        "sacred": translate("BonusName", "Sacred"),
        "shield": translate("BonusName", "Shield"),
        "size": translate("BonusName", "Size"),
        "adjustment": translate("BonusName", "GM's adjustment"),
        "printed": translate("BonusName", "To match the stat block"),
    }


@name_table
def stat_name() -> dict[Stat, str]:
    return {
        **{ability: ability_name(ability) for ability in ABILITIES},
        **{save: save_name(save) for save in SAVES},
        "saves": translate("BonusName", "Saving throws"),
        "ac": translate("BonusName", "AC"),
        "touch_ac": translate("BonusName", "Touch AC"),
        "armor_dr": translate("BonusName", "Armor DR"),
        "attack": translate("BonusName", "Attack"),
        "damage": translate("BonusName", "Damage"),
        "maneuver": translate("BonusName", "Maneuver"),
        "discipline": translate("BonusName", "Discipline"),
        "parry": translate("BonusName", "Parry"),
        "initiative": translate("BonusName", "Initiative"),
        "skills": translate("BonusName", "Skills"),
        "concentration": translate("BonusName", "Concentration"),
        "speed": translate("BonusName", "Speed"),
        "max_hp": translate("BonusName", "Maximum hit points"),
        "threshold": translate("BonusName", "Damage threshold"),
        "surges": translate("BonusName", "Healing surges"),
        "option_step": translate("BonusName", "Power attack and defensive fighting value"),
        "channel_damage": translate("BonusName", "Channel damage"),
        "spell_damage": translate("BonusName", "Spell damage"),
        "spell_die_damage": translate("BonusName", "Spell damage per die"),
        "spell_dc": translate("BonusName", "Spell DC"),
        "surge_value": translate("BonusName", "Surge value"),
        "extra_attacks": translate("BonusName", "Extra attacks"),
        "size": translate("BonusName", "Size category"),
        "ability_checks": translate("BonusName", "Ability checks"),
        "base_attack": translate("BonusName", "Base attack of its blows"),
        "extra_iteratives": translate("BonusName", "Later blows that come twice"),
        "armor_training": translate("BonusName", "Armor training"),
        "new_speed": translate("BonusName", "New speed"),
        "miss_chance": translate("BonusName", "Miss chance"),
        "natural_armor": translate("BonusName", "Natural armor"),
        "weapon_size": translate("BonusName", "Weapon size, for damage"),
        "penetration": translate("BonusName", "Checks against spell resistance"),
        "spell_failure": translate("BonusName", "Spell failure, for a swift action"),
        "daily_uses": translate("BonusName", "Uses a day"),
        "easy_squares": translate("BonusName", "Difficult squares ignored"),
        "vital_dice": translate("BonusName", "Weapon dice on a single attack"),
        "threat_range": translate("BonusName", "Threat range"),
        "lost_turns": translate("BonusName", "Chance of losing each turn"),
        "touch_range": translate("BonusName", "Range of touch spells"),
        "shared_damage": translate("BonusName", "Caster takes half its damage within"),
        "caster_level": translate("BonusName", "Caster level"),
        "darkvision": translate("BonusName", "Darkvision"),
        "light": translate("BonusName", "Light shed"),
        "spell_resistance": part_name("spell_resistance"),
        "fast_healing": part_name("fast_healing"),
    }


@name_table
def coin_name() -> dict[Coin, str]:
    return {
        "platinum": translate("CoinName", "Platinum"),
        "gold": translate("CoinName", "Gold"),
        "silver": translate("CoinName", "Silver"),
        "copper": translate("CoinName", "Copper"),
    }
