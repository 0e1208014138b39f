"""The captions of outcomes, grants and amounts."""

from typing import Any, get_args

from limiar.model.amounts import Duration, Scale
from limiar.model.breakdown import BonusType, Modifier, Stat
from limiar.model.payloads import (
    AbilityLoss,
    Cure,
    EffectSpec,
    FreeManeuver,
    Hurt,
    Mishap,
    Reduction,
    Resistance,
    Slay,
)
from limiar.model.vocabulary import CONDITIONS, MANEUVERS, SAVES, SKILLS, Descriptor, State
from limiar.text import names
from limiar.text.language import by_name, translate
from limiar.ui.kit.forms.paths import modifier_shape
from limiar.ui.parts.abilities.caption import At, Caption, Captions, always, among


def outcome_captions() -> Captions:
    harms_an_item = among("what", "damage_weapon", "damage_armor", "damage_shield")
    return {
        Hurt: {
            **_formula(),
            "type": Caption(translate("Sheets", "Damage type"), names.damage_name, always),
            "counts_as": Caption(translate("Tools", "Counts as"), names.bypass_name),
            "nonlethal": Caption(translate("Sheets", "Nonlethal")),
        },
        Cure: {
            **_formula(),
            "energy": Caption(translate("Powers", "It heals with"), names.damage_name, always),
            "temporary": Caption(translate("Powers", "Temporary hit points")),
            "healer_pays": Caption(translate("Powers", "The healer pays the surge")),
        },
        AbilityLoss: {
            **_formula(),
            "ability": Caption(translate("Abilities", "Ability score"), names.ability_name, always),
            "drain": Caption(translate("Abilities", "Drain"), usual=always),
        },
        EffectSpec: _effect(),
        FreeManeuver: {
            "maneuver": Caption(names.stat_name("maneuver"), names.free_move_name, always),
            "feet": Caption(
                translate("Abilities", "How far"), usual=always, fits=among("maneuver", "push", "pull")
            ),
        },
        Mishap: {
            "what": Caption(names.outcome_name("mishap"), names.mishap_name, always),
            **{field: caption._replace(fits=harms_an_item) for field, caption in _formula().items()},
        },
        Slay: {},
        Duration: {
            **_formula(),
            "unit": Caption(translate("Abilities", "Unit"), names.time_unit_name, always),
        },
        **_parts(),
    }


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
        "triggers": Caption(translate("Abilities", "Triggers"), adds=translate("Abilities", "Add a trigger")),
    }


def effect_choices(spec: EffectSpec) -> list[tuple[Any, str]]:
    listed = {*CONDITIONS, *get_args(State), spec.what} - {"steps", "custom"}
    return [
        *by_name((what, names.effect_name(what)) for what in listed),
        ("steps", names.effect_name("steps")),
        ("custom", translate("Editor", "A named effect…")),
    ]


def _formula() -> dict[str, Caption]:
    return {
        "dice": Caption(translate("Sheets", "Dice"), usual=always),
        "count": Caption(translate("Abilities", "Times rolled")),
        "plus": Caption(translate("Abilities", "Added to the roll")),
    }


def _effect() -> dict[str, Caption]:
    def stands_alone(at: At) -> bool:
        return at.value is at.root

    is_named = among("what", "custom")
    return {
        "what": Caption(
            translate("Editor", "Effect"), usual=always, choices=lambda at: effect_choices(at.value)
        ),
        "name": Caption(names.part_name("name"), usual=always, fits=is_named),
        "rounds": Caption(
            translate("Editor", "Duration"), usual=always, unset=translate("Editor", "no limit")
        ),
        "steps": Caption(
            translate("Editor", "Steps"), usual=always, fits=among("what", "custom", "drained", "steps")
        ),
        "bleed": Caption(translate("Editor", "Damage a turn"), usual=always, fits=among("what", "bleeding")),
        "kind": Caption(
            translate("Editor", "Kind"), names.kind_name, stands_alone, unset=translate("Editor", "As usual")
        ),
        "dc": Caption(translate("Abilities", "DC to end it")),
        "escapable": Caption(translate("Abilities", "The target can break free")),
        "by_user": Caption(
            translate("Abilities", "Its user is the one who holds"),
            fits=lambda at: at.value.what in ("grappled", "pinned", "clung_to") and not stands_alone(at),
        ),
        **{field: caption._replace(fits=is_named) for field, caption in grants().items()},
    }


def _parts() -> Captions:
    stats = [(stat, names.stat_name(stat)) for stat in sorted(get_args(Stat), key="attack".__ne__)]
    return {
        Modifier: {
            "value": Caption(
                translate("Editor", "Bonus or penalty"),
                shape=lambda modifier: modifier_shape(modifier.stat)._replace(signed=True),
            ),
            "stat": Caption(translate("Editor", "Number changed"), choices=lambda _: stats),
            "type": Caption(translate("Editor", "Bonus type"), choices=_bonus_types),
            "only": Caption(
                translate("Editor", "Only for"), choices=_scopes, unset=translate("Editor", "Always")
            ),
        },
        Resistance: {
            "amount": Caption(translate("Abilities", "Resistance")),
            "type": Caption(translate("Sheets", "Damage type"), names.damage_name),
            "absorbs": Caption(translate("Abilities", "Absorbs until used up")),
        },
        Reduction: {
            "amount": Caption(names.part_name("dr")),
            "bypass": Caption(translate("Sheets", "Bypassed by"), names.bypass_name),
            "needs_all": Caption(translate("Sheets", "Needs all of them")),
        },
        Scale: {
            "of": Caption(translate("Abilities", "Grows with"), names.measure_name, always),
            "times": Caption(translate("Abilities", "Gains"), usual=always),
            "every": Caption(translate("Abilities", "For every"), usual=always),
            "most": Caption(translate("Abilities", "At most"), usual=always),
            "base": Caption(translate("Abilities", "Starts at")),
            "after": Caption(translate("Abilities", "Counting beyond")),
        },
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
    if stat in ("saves", *SAVES):
        return [(kind, names.descriptor_name(kind)) for kind in get_args(Descriptor)]
    if stat in ("attack", "damage", "ac"):
        return [("melee", names.suit_name("melee")), ("ranged", names.suit_name("ranged"))]
    return []
