"""The names of an ability's parts."""

from limiar.model.amounts import Measure, TimeUnit
from limiar.model.payloads import FreeMove, Moment, Whom
from limiar.model.powers import Play
from limiar.model.vocabulary import ABILITIES
from limiar.text.language import translate
from limiar.text.name_table import name_table
from limiar.text.names.combat import maneuver_name
from limiar.text.names.creatures import ability_name
from limiar.text.names.sheets import part_name


@name_table
def moment_name() -> dict[Moment, str]:
    return {
        "hit": translate("AbilityPart", "On a hit"),
        "wound": translate("AbilityPart", "On a wound"),
        "critical": translate("AbilityPart", "On a critical hit"),
        "second_hit": translate("AbilityPart", "On the second hit"),
        "single_wound": translate("AbilityPart", "On a single attack's wound"),
        "sneak": translate("AbilityPart", "On a sneak attack"),
        "both_hands": translate("AbilityPart", "When both weapons hit"),
        "slays": translate("AbilityPart", "On a killing blow"),
        "hold": translate("AbilityPart", "On a won grapple check"),
        "holding": translate("AbilityPart", "Each turn that it holds on"),
        "still_holding": translate("AbilityPart", "If it starts its turn holding on"),
        "swallowed": translate("AbilityPart", "On the swallowed, each turn"),
        "struck": translate("AbilityPart", "When hit in melee"),
        "touched": translate("AbilityPart", "When touched"),
        "attacks": translate("AbilityPart", "When it attacks"),
        "nearby": translate("AbilityPart", "On those nearby"),
        "saving": translate("AbilityPart", "On the saves of those nearby"),
        "kept_up": translate("AbilityPart", "While it is kept up"),
        "turn_start": translate("AbilityPart", "As its turn starts"),
        "enter": translate("AbilityPart", "On entering"),
        "step": translate("AbilityPart", "On each step"),
        "laid": translate("AbilityPart", "As it appears"),
        "move": translate("AbilityPart", "On moving through"),
        "slip": translate("AbilityPart", "On slipping"),
        "each_round": translate("AbilityPart", "Each round"),
        "death": translate("AbilityPart", "When it dies"),
    }


@name_table
def outcome_name() -> dict[str, str]:
    return {
        "hurt": translate("AbilityPart", "Damage"),
        "heal": translate("AbilityPart", "Healing"),
        "sap": translate("AbilityPart", "Ability damage"),
        "give": translate("AbilityPart", "Condition or effect"),
        "try": translate("AbilityPart", "Free maneuver"),
        "mishap": translate("AbilityPart", "Mishap"),
        "restore": translate("AbilityPart", "Restoration"),
        "end": translate("AbilityPart", "End of effects"),
        "dispel": translate("AbilityPart", "Dispelling"),
        "teleport": translate("AbilityPart", "Teleportation"),
        "summon": translate("AbilityPart", "Summoning"),
        "zone": translate("AbilityPart", "Zone or wall"),
        "slay": translate("AbilityPart", "Death"),
    }


@name_table
def free_move_name() -> dict[FreeMove, str]:
    return {
        "grab": translate("AbilityPart", "Grab"),
        "trip": maneuver_name("trip"),
        "push": translate("AbilityPart", "Push"),
        "pull": translate("AbilityPart", "Pull"),
        "attach": translate("AbilityPart", "Attach"),
        "hurl": translate("AbilityPart", "Wound and hurl"),
        "demoralize": translate("AbilityPart", "Demoralize"),
    }


@name_table
def whom_name() -> dict[Whom, str]:
    return {
        "all": translate("AbilityPart", "Everyone"),
        "foes": translate("AbilityPart", "Only foes"),
        "allies": translate("AbilityPart", "Only allies"),
    }


@name_table
def play_name() -> dict[Play, str]:
    return {
        "rules": translate("AbilityPart", "Played"),
        "prompt": translate("AbilityPart", "Partly played"),
        "text": translate("AbilityPart", "Not played"),
    }


@name_table
def time_unit_name() -> dict[TimeUnit, str]:
    return {
        "rounds": translate("AbilityPart", "rounds"),
        "minutes": translate("AbilityPart", "minutes"),
        "hours": translate("AbilityPart", "hours"),
        "days": translate("AbilityPart", "days"),
    }


@name_table
def measure_name() -> dict[Measure, str]:
    return {
        "caster_level": part_name("caster_level"),
        "hit_dice": translate("AbilityPart", "Hit Dice"),
        "bab": part_name("bab"),
        **{ability: ability_name(ability) for ability in ABILITIES},
    }
