"""Outcomes and grants, which hold one another. Their numbers are those that `scaling.fix` has left."""

from collections.abc import Iterator

from limiar.model.effects import Affliction, Effect
from limiar.model.payloads import Cure, EffectSpec, Grants, Outcome, Outcomes, Payload, Resistance, Trigger
from limiar.rules.stats import scaling
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.language import translate
from limiar.text.summaries.basics import (
    dotted,
    duration_text,
    formula_text,
    modifier_text,
    reduction_text,
    written_dice,
)
from limiar.text.summaries.gates import course_text, limits, moment_text, save_text
from limiar.text.units import distance_text


def outcome_text(outcome: Outcome) -> str:
    if outcome.do == "hurt":
        kinds = [names.damage_name(outcome.type), *map(names.bypass_name, outcome.counts_as)]
        kinds += [translate("Gist", "nonlethal")] * outcome.nonlethal
        text = f"{formula_text(outcome)} ({', '.join(kinds).lower()})"
    elif outcome.do == "heal":
        text = _cure_text(outcome)
    elif outcome.do == "sap":
        text = (
            translate("Gist", "{dice} {ability} drain")
            if outcome.drain
            else translate("Gist", "{dice} {ability} damage")
        ).format(dice=formula_text(outcome), ability=names.ability_abbreviation(outcome.ability))
    elif outcome.do == "give":
        text = spec_summary(outcome)
    elif outcome.do == "try":
        far = f" {distance_text(outcome.feet)}" if outcome.maneuver in ("push", "pull") else ""
        text = names.free_move_name(outcome.maneuver) + far
    elif outcome.do == "mishap":
        dice = "" if outcome.what in ("drop_weapon", "provoke") else f": {formula_text(outcome)}"
        text = names.mishap_name(outcome.what) + dice
    else:
        text = names.outcome_name(outcome.do)
    return text


def _cure_text(cure: Cure) -> str:
    if cure.temporary:
        text = translate("Gist", "{dice} temporary hp")
    elif cure.energy == "negative":
        text = translate("Gist", "heals the undead {dice}")
    else:
        text = translate("Gist", "heals {dice}")
    payer = translate("Gist", "the healer spends the surge") if cure.healer_pays else ""
    return dotted((text.format(dice=formula_text(cure)), payer))


def _listed(outcomes: Outcomes) -> str:
    damage = " + ".join(outcome_text(one) for one in outcomes if one.do == "hurt")
    return dotted((damage, *(outcome_text(one) for one in outcomes if one.do != "hurt")))


def payload_summary(payload: Payload, shape: str = "") -> str:
    """`shape` is its area, which reads best between what it does and what stops it."""
    touches = {"melee": translate("Gist", "melee touch"), "ranged": translate("Gist", "ranged touch")}
    lesser = _listed(payload.if_saved)
    return dotted(
        (
            _listed(payload.outcomes),
            shape,
            touches.get(payload.touch or "", ""),
            save_text(payload),
            lesser and translate("Gist", "on a save: {outcomes}").format(outcomes=lesser),
            course_text(payload.course) if payload.course else "",
            *limits(payload),
        )
    )


def trigger_summary(trigger: Trigger, numbers: Numbers | None = None) -> str:
    """`numbers` are its owner's."""
    fixed = scaling.fix(trigger, numbers.profile) if numbers else trigger
    once = translate("Gist", "a save protects until a rest") if trigger.once == "a_target" else ""
    moment = moment_text(trigger, numbers.sheet if numbers else None)
    return ": ".join(filter(None, (moment, dotted((payload_summary(fixed), once)))))


def grant_phrases(grants: Grants, numbers: Numbers | None = None) -> Iterator[str]:
    yield from map(modifier_text, grants.modifiers)
    yield from map(names.talent_name, grants.talents)
    yield from map(names.effect_name, grants.conditions)
    if grants.immunities:
        immune = ", ".join(map(names.immunity_name, grants.immunities)).lower()
        yield translate("Gist", "immune to {kinds}").format(kinds=immune)
    yield from map(_resistance_text, grants.resistances)
    yield from (f"{names.part_name('dr')} {reduction_text(dr)}" for dr in grants.reductions)
    yield from (trigger_summary(trigger, numbers) for trigger in grants.triggers)


def _resistance_text(ward: Resistance) -> str:
    text = (
        translate("Gist", "absorbs {amount} points of {energy}")
        if ward.absorbs
        else translate("Gist", "resists {energy} {amount}")
    )
    return text.format(amount=ward.amount, energy=names.damage_name(ward.type).lower())


def effect_details(effect: Effect | EffectSpec) -> Iterator[str]:
    if effect.kind and (effect.steps or effect.kind == "persistent"):
        yield names.kind_name(effect.kind).lower()
    if effect.steps:
        yield translate("Gist", "%n step(s)", None, effect.steps)
    if effect.bleed:
        yield translate("Gist", "{dice} a turn").format(dice=written_dice(effect.bleed))
    yield from grant_phrases(effect)
    if effect.escapable:
        dc = translate("Gist", "DC {dc} to break free").format(dc=effect.dc)
        yield dc if effect.dc else translate("Gist", "can break free")
    if isinstance(effect, Effect) and effect.affliction:
        yield next_save_text(effect.affliction)
        yield _listed(effect.affliction.payload.outcomes)
        yield from _progress(effect.affliction)
    if effect.rounds:
        yield duration_text(effect.rounds)


def next_save_text(affliction: Affliction) -> str:
    """Such as "Fortitude DC 14 in 1 round"."""
    payload, time = affliction.payload, duration_text(max(1, affliction.due))
    if affliction.dormant or not (payload.save and payload.course and payload.course.saves):
        return translate("Gist", "strikes in {time}").format(time=time)
    return translate("Gist", "{save} in {time}").format(save=save_text(payload.but(outcomes=())), time=time)


def _progress(affliction: Affliction) -> Iterator[str]:
    course = affliction.payload.course
    if affliction.left:
        yield translate("Gist", "%n more time(s)", None, affliction.left)
    if course and course.saves and course.cure:
        yield translate("Gist", "cured by %n save(s)", None, max(1, course.cure - affliction.saved))


def spec_summary(spec: EffectSpec) -> str:
    """Such as "Shaken, 2 rounds". An effect with no name of its own is just what it does."""
    nameless = spec.what in ("custom", "steps") and not spec.name and (spec.steps or spec.grants)
    name = [] if nameless else [names.effect_name(spec.what, spec.name)]
    return ", ".join((*name, *effect_details(spec)))
