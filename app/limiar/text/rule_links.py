"""Which entry of the reference explains a term, an effect, a refusal or an option."""

from limiar.model.breakdown import Source
from limiar.model.refusal import Reason, Refusal
from limiar.model.vocabulary import ABILITIES

# An effect that is not listed has an entry under its own name.
_EFFECTS: dict[str, str] = {
    "charging": "charge",
    "feinted": "feint",
    "aided_attack": "aid_another",
    "aided_defense": "aid_another",
    "ignoring_dr": "spending_hero_points",
    "damage": "threshold",
    "steps": "causes",
    "custom": "stacking",
    "staggered": "conditions",
    "asleep": "conditions",
    "swallowed": "swallow_whole",
    "clung_to": "riders",
    "torch": "light",
    "lantern": "light",
    "averting_eyes": "auras",
    "affliction": "afflictions",
}
# Likewise for sources.
_SOURCES: dict[str, tuple[Source, ...]] = {
    "abilities": (*ABILITIES, "score", "level"),
    "numbers": ("base", "adjustment", "circumstance"),
    "attack": ("bab", "weapon_attack", "enhancement", "unarmed"),
    "stacking": ("item", "feature"),
    "converting": ("printed",),
    "ability_damage": ("ability_drain",),
    "armor": ("check_penalty",),
    "parry": ("parry_quality", "larger_attacker", "against_charge", "against_touch"),
    "parry_damage": ("halved",),
    "full_attack": ("iterative",),
    "natural_weapons": ("secondary",),
    "ranged": ("range", "into_melee"),
    "spending_hero_points": ("hero_point",),
    "maneuvers": ("improved_maneuver",),
    "grapple": ("holding", "grab", "hands_full"),
    "concentration": ("caster_level", "spell_level", "grappler", "wounded"),
    "feint": ("sense_motive",),
    "invisible": ("still",),
    "damage_order": ("rolled", "vulnerability", "dr", "resistance"),
    "immunities": ("immunity",),
    "saves": ("save", "evasion"),
    "objects": ("hardness",),
    "monster_defenses": ("absorbed",),
    "afflictions": ("dose",),
    "spells": ("last_point", "later_target"),
}
_REASONS: dict[str, tuple[Reason, ...]] = {
    "last_word": ("gone", "question_waiting"),
    "initiative": ("nobody_in_fight", "not_started", "already_started"),
    "turn": ("not_its_turn", "no_action_left", "cannot_act"),
    "immediate": ("no_immediate",),
    "immunities": ("immune", "lifeless", "swarm", "unaffected"),
    "broken": ("nothing_to_break",),
    "climbing": ("nothing_to_climb",),
    "causes": ("climb_blocked", "only_temporary"),
    "attack": ("no_weapon", "weapon_unusable", "lies_away", "attacks_itself"),
    "grappled": ("two_handed_in_grapple", "cannot_carry", "held_fast"),
    "aid_another": ("aid_takes_three",),
    "surges": ("no_surges",),
    "life": ("is_dead",),
    "hero_points": ("not_a_hero", "no_hero_points", "roll_stands"),
    "cheat_death": ("already_cheated_death", "not_its_companion", "not_dead"),
    "pinned": ("pinned", "pinned_components"),
    "panicked": ("panicked",),
    "confused": ("confused", "bewildered"),
    "surprised": ("surprised",),
    "opportunity": ("no_opportunity_left",),
    "total_defense": ("total_defense",),
    "fighting_defensively": ("defensive_off_turn",),
    "ranged": ("melee_only", "out_of_ammunition"),
    "natural_weapons": ("secondary_alone",),
    "charge": ("cannot_rush",),
    "movement": ("already_moved", "must_stand"),
    "grid_movement": ("too_far", "no_way"),
    "terrain": ("cannot_step",),
    "light": ("in_the_dark", "powerless"),
    "other_creatures": ("square_taken",),
    "reach": ("out_of_reach", "too_close"),
    "grid_cover": ("total_cover",),
    "charge_line": ("no_charge_line", "cannot_close"),
    "delay": ("has_acted", "not_waiting", "already_acting"),
    "conditions": ("lacks_condition", "already_has", "its_own"),
    "grapple": ("not_in_control", "in_control"),
    "maneuvers": ("no_maneuvers", "maneuver_proof", "too_large", "holds_nothing"),
    "first_aid": ("not_unconscious",),
    "healing": ("unhurt", "not_healed"),
    "recovery": ("nothing_to_recover",),
    "spells": (
        "no_uses_left", "used_up", "fortified", "unseen_target", "no_such_power", "too_tired", "needs_wound",
        "cannot_cast", "takes_too_long", "too_many_targets", "needs_target", "out_of_range",
        "no_line_of_effect", "only_itself", "anchored",
        "cut_off", "deterred", "gaseous", "blinked", "loses_turn",
    ),
    "preparing": ("not_prepared",),
    "metamagic": ("no_such_slot", "beyond_rod", "lacks_feat"),
    "spell_failure": ("silenced", "strangled"),
    "dispelling": ("nothing_to_end",),
    "breath": ("recharging",),
    "swallow_whole": ("swallowed", "cannot_cut", "cannot_swallow"),
    "monster_attacks": ("rake_only",),
    "ability_damage": ("no_such_ability",),
    "rest": ("rest_blocked", "needs_care"),
    "ending_a_fight": ("fight_goes_on",),
}  # fmt: skip
_EXPLAINED_BY_THE_CONDITION = frozenset(("cannot_act", "cannot_rush", "lacks_condition"))


def for_effect(what: str) -> str:
    return _EFFECTS.get(what, what)


def for_source(source: Source) -> str:
    listed = next((entry for entry, sources in _SOURCES.items() if source in sources), None)
    return listed or next((entry for what, entry in _EFFECTS.items() if what == source), source)


def for_refusal(refusal: Refusal) -> str | None:
    if refusal.reason in _EXPLAINED_BY_THE_CONDITION and refusal.what:
        return for_effect(refusal.what)
    if refusal.reason == "cannot_act" and refusal.life:
        return "life"
    return next((entry for entry, reasons in _REASONS.items() if refusal.reason in reasons), None)


def for_option(field_name: str) -> str:
    return f"option_{field_name}"
