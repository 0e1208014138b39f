"""The captions of what holds while a feature or an effect is on."""

from typing import Any, get_args

from limiar.model.breakdown import BonusType, Modifier, Stat
from limiar.model.items import DamageDice
from limiar.model.payloads import Enchantment, Reduction, Resistance
from limiar.model.vocabulary import ALIGNMENTS, MANEUVERS, MOVEMENTS, SAVES, SKILLS, Descriptor
from limiar.text import names
from limiar.text.language import by_name, translate
from limiar.ui.kit.forms.paths import modifier_shape, shape_of
from limiar.ui.parts.abilities.caption import At, Caption, Captions, always, in_line
from limiar.ui.parts.abilities.keys import foe_choices, one_key, spell_names, weapon_choices


def grants() -> dict[str, Caption]:
    return {
        "talents": Caption(translate("Sheets", "Feats applied automatically"), names.talent_name),
        "conditions": Caption(translate("Abilities", "Conditions"), names.effect_name),
        "immunities": Caption(names.part_name("immunities"), names.immunity_name),
        "modifiers": Caption(
            translate("Abilities", "Modifiers"), usual=always, adds=translate("Editor", "Add a modifier")
        ),
        "resistances": Caption(translate("Abilities", "Resistance")),
        "reductions": Caption(names.part_name("dr")),
        "enchantments": Caption(translate("Abilities", "Enchanted weapon or armor")),
        "wards": spell_names(translate("Abilities", "Spells that cannot touch it")),
        "hedges": Caption(translate("Abilities", "Warded against control by"), names.bypass_name),
        "triggers": Caption(translate("Abilities", "Triggers"), adds=translate("Abilities", "Add a trigger")),
    }


def grant_captions() -> Captions:
    stats = [(stat, names.stat_name(stat)) for stat in sorted(get_args(Stat), key="attack".__ne__)]
    return {
        Modifier: in_line(
            {
                "value": Caption(
                    translate("Editor", "Bonus or penalty"),
                    shape=lambda modifier: modifier_shape(modifier.stat)._replace(signed=True),
                ),
                "stat": Caption(translate("Editor", "Number changed"), choices=lambda _: stats),
                "type": Caption(translate("Editor", "Bonus type"), choices=_bonus_types),
                "only": Caption(
                    translate("Editor", "Only for"), choices=_scopes, unset=translate("Editor", "Always")
                ),
            }
        )
        | {
            "when": Caption(translate("Abilities", "Only when"), names.when_name),
            "weapon": Caption(translate("Abilities", "Only with"), choices=weapon_choices, shape=one_key),
            "foe": Caption(translate("Abilities", "Only against"), choices=foe_choices, shape=one_key),
        },
        Resistance: in_line(
            {
                "amount": Caption(translate("Abilities", "Resistance")),
                "type": Caption(translate("Sheets", "Damage type"), names.damage_name),
                "absorbs": Caption(translate("Abilities", "Absorbs until used up")),
            }
        )
        | {"halves": Caption(translate("Abilities", "Halves it instead"))},
        Reduction: in_line(
            {
                "amount": Caption(names.part_name("dr")),
                "bypass": Caption(translate("Sheets", "Bypassed by"), names.bypass_name),
                "needs_all": Caption(translate("Sheets", "Needs all of them")),
            }
        )
        | {
            "ranged_only": Caption(translate("Abilities", "Only against ranged attacks")),
            "limit": Caption(translate("Abilities", "Points that it stops in all")),
        },
        Enchantment: _enchantment(),
        DamageDice: in_line(
            {
                "dice": Caption(translate("Sheets", "Dice")),
                "type": Caption(translate("Sheets", "Damage type"), names.damage_name),
            }
        ),
    }


def _bonus_types(at: At) -> list[tuple[Any, str]]:
    kept_apart = {"adjustment", "printed"} - {at.value.type}
    return [(kind, names.bonus_type_name(kind)) for kind in get_args(BonusType) if kind not in kept_apart]


def _scopes(at: At) -> list[tuple[Any, str]]:
    """What a modifier to that number can be narrowed to."""
    stat = at.value.stat
    if stat == "skills":
        return by_name((skill, names.skill_name(skill)) for skill in SKILLS)
    if stat in ("maneuver", "discipline"):
        return [(maneuver, names.maneuver_name(maneuver)) for maneuver in MANEUVERS]
    if stat in ("speed", "new_speed"):
        return [(way, names.movement_name(way)) for way in MOVEMENTS]
    aligned = [(kind, names.bypass_name(kind)) for kind in ALIGNMENTS]
    if stat in ("saves", *SAVES):
        return [*((kind, names.descriptor_name(kind)) for kind in get_args(Descriptor)), *aligned]
    if stat == "spell_dc":
        return [(kind, names.descriptor_name(kind)) for kind in get_args(Descriptor)]
    if stat in ("attack", "damage", "ac", "miss_chance", "extra_attacks"):
        return [("melee", names.suit_name("melee")), ("ranged", names.suit_name("ranged")), *aligned]
    return aligned if stat == "spell_resistance" else []


def _enchantment() -> dict[str, Caption]:
    items = {
        "held": translate("Abilities", "A weapon in hand"),
        "melee": translate("Abilities", "A melee weapon"),
        "ranged": translate("Abilities", "A ranged weapon"),
        "natural": translate("Abilities", "A natural weapon"),
        "armor": translate("Sheets", "Armor"),
        "shield": translate("Sheets", "Shield"),
    }
    return {
        "of": Caption(translate("Abilities", "Goes on"), items.__getitem__, always),
        "enhancement": Caption(names.bonus_type_name("enhancement"), usual=always),
        "counts_as": Caption(translate("Tools", "Counts as"), names.bypass_name),
        "sizes": Caption(translate("Abilities", "Sizes larger, for damage")),
        "every": Caption(translate("Abilities", "On all of that kind")),
        "kinds": Caption(
            translate("Abilities", "Only these weapons"),
            choices=weapon_choices,
            shape=lambda _: shape_of(Enchantment, "kinds")._replace(holds="choices"),
        ),
        "confirms": Caption(translate("Abilities", "Confirms its threats against"), names.bypass_name),
        "keen": Caption(translate("Abilities", "Doubled threat range")),
        "extra": Caption(translate("Abilities", "Extra damage")),
    }
