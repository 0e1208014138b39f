"""The captions of outcomes and amounts."""

from typing import Any, get_args

from limiar.model.amounts import Duration, Formula, Scale
from limiar.model.payloads import (
    AbilityLoss,
    Cure,
    EffectSpec,
    FreeManeuver,
    Hurt,
    Mishap,
    Restore,
    Slay,
)
from limiar.model.vocabulary import CONDITIONS, State
from limiar.text import names
from limiar.text.language import by_name, translate
from limiar.ui.parts.abilities.caption import At, Caption, Captions, always, among
from limiar.ui.parts.abilities.grant_captions import grants


def outcome_captions() -> Captions:
    harms_an_item = among("what", "damage_weapon", "damage_armor", "damage_shield")
    return {
        Hurt: {
            **_formula(),
            "type": Caption(translate("Sheets", "Damage type"), names.damage_name, always),
            "counts_as": Caption(translate("Tools", "Counts as"), names.bypass_name),
            "nonlethal": Caption(translate("Sheets", "Nonlethal")),
            "feeds": Caption(translate("Abilities", "Its user gains as many temporary hp")),
            "leaves_one": Caption(translate("Abilities", "It leaves at least 1 hp")),
        },
        Cure: {
            **_formula(),
            "energy": Caption(translate("Powers", "It heals with"), names.damage_name, always),
            "temporary": Caption(translate("Powers", "Temporary hit points")),
            "healer_pays": Caption(translate("Powers", "The healer pays the surge")),
            "leaves_one": Caption(translate("Abilities", "It leaves at least 1 hp")),
            "revives": Caption(translate("Abilities", "It works on the newly dead")),
        },
        AbilityLoss: {
            **_formula(),
            "ability": Caption(translate("Abilities", "Ability score"), names.ability_name, always),
            "drain": Caption(translate("Abilities", "Drain"), usual=always),
            "kills": Caption(translate("Abilities", "Losing the whole score kills")),
            "penalty": Caption(translate("Abilities", "Only while the spell lasts")),
        },
        Restore: {
            **_formula(),
            "every": Caption(translate("Abilities", "All ability damage"), usual=always),
            "drain": Caption(translate("Abilities", "And one ability's drain"), usual=always),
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
        Formula: _formula(),
        Scale: {
            "of": Caption(translate("Abilities", "Grows with"), names.measure_name, always),
            "times": Caption(translate("Abilities", "Gains"), usual=always),
            "every": Caption(translate("Abilities", "For every"), usual=always),
            "most": Caption(translate("Abilities", "At most"), usual=always),
            "base": Caption(translate("Abilities", "Starts at")),
            "after": Caption(translate("Abilities", "Counting beyond")),
        },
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
        "share": Caption(translate("Abilities", "Result multiplied by")),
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
        "loose": Caption(translate("Abilities", "With a move action"), fits=lambda at: at.value.escapable),
        "outlasts": Caption(
            translate("Abilities", "Adds the duration of the effect before it"),
            fits=lambda at: not stands_alone(at),
        ),
        "per_hit_die": Caption(
            translate("Abilities", "Duration for each of the target's Hit Dice"),
            fits=lambda at: not stands_alone(at),
        ),
        "lingers": Caption(
            translate("Abilities", "Counted only once out of the zone"), fits=lambda at: not stands_alone(at)
        ),
        "saves_again": Caption(translate("Abilities", "A new save each turn"), names.save_name),
        "ends_on": Caption(translate("Abilities", "Lasts only"), names.ending_name),
        "becomes": Caption(translate("Abilities", "New size"), names.size_name, fits=is_named),
        "temporary_hp": Caption(translate("Powers", "Temporary hit points"), fits=is_named),
        "images": Caption(translate("Abilities", "Mirror images"), fits=is_named),
        "marks": Caption(
            translate("Abilities", "It goes on its user and marks the target"),
            fits=lambda at: is_named(at) and not stands_alone(at),
        ),
        "dominates": Caption(
            translate("Abilities", "The target changes sides"), fits=lambda at: not stands_alone(at)
        ),
        "by_user": Caption(
            translate("Abilities", "Its user is the one who holds"),
            fits=lambda at: at.value.what in ("grappled", "pinned", "clung_to") and not stands_alone(at),
        ),
        **{field: caption._replace(fits=is_named) for field, caption in grants().items()},
    }
