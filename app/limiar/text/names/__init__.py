"""Every name in the game's vocabulary, in the current language. Import them from here."""

from typing import get_args

from limiar.model.creature import Who
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import CONDITIONS, Descriptor, Energy, Immunity, Physical
from limiar.text.language import say, translate
from limiar.text.name_table import name_table
from limiar.text.names.abilities import (
    free_move_name,
    measure_name,
    moment_name,
    outcome_name,
    play_name,
    time_unit_name,
    whom_name,
)
from limiar.text.names.acts import (
    action_name,
    check_name,
    component_name,
    goal_name,
    hero_use_name,
    merit_name,
    mishap_name,
    shape_name,
    suit_name,
    surge_use_name,
)
from limiar.text.names.callings import ancestry_text, classes_text
from limiar.text.names.combat import (
    ambient_name,
    bonus_type_name,
    burden_name,
    bypass_name,
    coin_name,
    cost_name,
    damage_name,
    descriptor_name,
    grip_name,
    heft_name,
    limb_name,
    maneuver_name,
    place_name,
    stat_name,
    stopper_name,
    veil_name,
    vessel_name,
)
from limiar.text.names.creatures import (
    ability_abbreviation,
    ability_name,
    life_name,
    movement_name,
    reactions_name,
    role_name,
    save_name,
    side_name,
    size_name,
    skill_name,
    talent_name,
    type_name,
)
from limiar.text.names.effect_summaries import effect_summary
from limiar.text.names.effects import effect_name, kind_name, step_label
from limiar.text.names.sheets import part_name
from limiar.text.names.spells import casting_name, ending_name, metamagic_name, school_name, when_name

# fmt: off
__all__ = [
    "ability_abbreviation",
    "ability_name",
    "action_name",
    "ambient_name", "bonus_type_name",
    "burden_name",
    "bypass_name",
    "casting_name",
    "check_name",
    "coin_name",
    "component_name",
    "cost_name",
    "damage_name",
    "describe_sheet",
    "descriptor_name",
    "effect_name",
    "effect_summary",
    "ending_name",
    "free_move_name",
    "goal_name",
    "grip_name",
    "heft_name",
    "hero_use_name",
    "immunity_name",
    "kind_name",
    "life_name",
    "limb_name",
    "maneuver_name",
    "measure_name",
    "merit_name",
    "metamagic_name",
    "mishap_name",
    "moment_name",
    "movement_name",
    "outcome_name",
    "part_name",
    "place_name",
    "play_name",
    "reactions_name",
    "role_name",
    "save_name",
    "school_name",
    "shape_name",
    "side_name",
    "size_name",
    "skill_name",
    "stat_name",
    "step_label",
    "stopper_name",
    "suit_name",
    "surge_use_name",
    "talent_name",
    "time_unit_name",
    "type_name",
    "veil_name",
    "vessel_name",
    "when_name",
    "who_name",
    "whom_name",
]
# fmt: on


def who_name(who: Who) -> str:
    name = say(who.name) or translate("Names", "Unnamed")
    return f"{name} {who.number}" if who.number else name


def describe_sheet(sheet: Sheet) -> str:
    """Such as "Human · Fighter 8 · Medium", or "Humanoid · 4 HD · Large"."""
    calling = classes_text(sheet)
    if not calling:
        level = (
            translate("Names", "{level} HD")
            if sheet.role == "monster"
            else translate("Names", "Level {level}")
        )
        calling = level.format(level=sheet.level)
    elif not any(letter.isdigit() for letter in calling):
        calling = f"{calling} {sheet.level}"
    return " · ".join((ancestry_text(sheet) or type_name(sheet.type), calling, size_name(sheet.size)))


@name_table
def immunity_name() -> dict[Immunity, str]:
    return {
        **{condition: effect_name(condition) for condition in CONDITIONS},
        **{damage: damage_name(damage) for damage in get_args(Physical) + get_args(Energy)},
        **{kind: descriptor_name(kind) for kind in get_args(Descriptor)},
        "critical_hits": translate("Names", "Critical hits"),
        "precision": translate("Names", "Precision damage"),
        "nonlethal": translate("Names", "Nonlethal damage"),
        "ability_damage": translate("Names", "Ability damage"),
        "flanking": translate("Names", "Flanking"),
        "magic": translate("Names", "Magic", "an immunity"),
        "trip": maneuver_name("trip"),
        "disarm": maneuver_name("disarm"),
        "bull_rush": maneuver_name("bull_rush"),
    }
