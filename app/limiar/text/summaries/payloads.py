"""Outcomes and grants, which hold one another. Their numbers are those that `scaling.fix` has left."""

from collections.abc import Iterator

from limiar.model.amounts import ROUNDS_A_DAY, Formula, plain
from limiar.model.effects import Affliction, Effect
from limiar.model.payloads import EffectSpec, Grants, Ground, Outcome, Outcomes, Payload, Trigger, Variant
from limiar.rules.stats import scaling
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.text.summaries.basics import (
    dotted,
    duration_text,
    formula_text,
    noted,
    reduction_text,
    time_left_text,
    written_dice,
)
from limiar.text.summaries.gates import course_text, healing_texts, limits, moment_text, save_text
from limiar.text.summaries.keys import kinds_text, spells_text
from limiar.text.summaries.modifiers import enchantment_text, modifier_text, resistance_text
from limiar.text.summaries.outcomes import ground_phrases, simple_text

_DEEDS = ("outcomes", "if_saved", "save", "course", "instead", "then")


def outcome_text(outcome: Outcome) -> str:
    if outcome.do == "give":
        return spec_summary(outcome)
    return ground_summary(outcome) if outcome.do == "zone" else simple_text(outcome)


def ground_summary(ground: Ground) -> str:
    parts = (", ".join(ground_phrases(ground)), *map(trigger_summary, ground.triggers))
    return "; ".join(filter(None, parts)) or names.outcome_name("zone")


def _listed(outcomes: Outcomes) -> str:
    damage = " + ".join(outcome_text(one) for one in outcomes if one.do == "hurt")
    rest = sorted((one for one in outcomes if one.do != "hurt"), key=lambda one: one.do == "end")
    return dotted((damage, *dict.fromkeys(map(outcome_text, rest))))


def payload_summary(payload: Payload, shape: str = "") -> str:
    """`shape` is its area, which reads best between what it does and what stops it."""
    touches = {
        "melee": translate("Gist", "melee touch"),
        "ranged": translate("Gist", "ranged touch"),
        "flung": translate("Gist", "its melee weapon, flung with the casting ability"),
        "conjured": translate("Gist", "attack with the casting ability"),
    }
    lesser, then = _listed(payload.if_saved), translate("Gist", "then: {outcomes}")
    return dotted(
        (
            _listed(payload.outcomes),
            shape,
            "" if payload.harmless else touches.get(payload.touch or "", ""),
            ""
            if payload.maneuver is None
            else f"{names.stat_name('maneuver')} {signed(plain(payload.maneuver))}",
            translate("Gist", "{bonus} against metal").format(bonus=signed(payload.against_metal))
            if payload.against_metal
            else "",
            translate("Gist", "or in melee") if payload.in_hand else "",
            save_text(payload),
            lesser and translate("Gist", "on a save: {outcomes}").format(outcomes=lesser),
            course_text(payload.course) if payload.course else "",
            then.format(outcomes=_listed(payload.course.later))
            if payload.course and payload.course.later
            else "",
            *limits(payload),
            *(_variant_text(one) for one in payload.instead if _can_fit(one)),
            then.format(outcomes=payload_summary(payload.then)) if payload.then else "",
        )
    )


def _can_fit(variant: Variant) -> bool:
    return variant.most_hit_dice is None or plain(variant.most_hit_dice) > 0


def _variant_text(variant: Variant) -> str:
    """Whom it fits, then what it does to them."""
    whom = say(variant.name) or ", ".join(filter(None, limits(variant))) or translate("Gist", "otherwise")
    does = payload_summary(Payload().but(**{name: getattr(variant, name) for name in _DEEDS}))
    nothing = translate("Gist", "no effect")
    return f"[{whom}: {does or nothing}]"


def once_text(once: str | None) -> str:
    return {
        "a_target": translate("Gist", "a save protects until a rest"),
        "an_exposure": translate("Gist", "once a target until a rest"),
    }.get(once or "", "")


def trigger_summary(trigger: Trigger, numbers: Numbers | None = None) -> str:
    """`numbers` are its owner's."""
    fixed = scaling.fix(trigger, numbers.profile) if numbers else trigger
    moment = moment_text(trigger, numbers.sheet if numbers else None)
    fed = translate("Gist", "its owner gains {points} temporary hp").format(points=trigger.feeds)
    parts = (payload_summary(fixed), fed if trigger.feeds else "", once_text(trigger.once))
    return ": ".join(filter(None, (moment, dotted(parts))))


def grant_phrases(grants: Grants, numbers: Numbers | None = None) -> Iterator[str]:
    yield from (modifier_text(modifier, numbers) for modifier in grants.modifiers)
    yield from map(names.talent_name, grants.talents)
    yield from map(names.effect_name, grants.conditions)
    if grants.immunities:
        immune = ", ".join(map(names.immunity_name, grants.immunities)).lower()
        yield translate("Gist", "immune to {kinds}").format(kinds=immune)
    yield from (resistance_text(ward, numbers) for ward in grants.resistances)
    yield from (f"{names.part_name('dr')} {reduction_text(dr)}" for dr in grants.reductions)
    yield from (enchantment_text(gain, numbers) for gain in grants.enchantments)
    if grants.wards:
        yield translate("Gist", "immune to {kinds}").format(kinds=spells_text(grants.wards))
    if grants.hedges:
        hedge = translate("Gist", "bars control and summoned creatures")
        yield noted(hedge, (kinds_text(grants.hedges),))
    yield from (trigger_summary(trigger, numbers) for trigger in grants.triggers)


def effect_details(effect: Effect | EffectSpec) -> Iterator[str]:
    if effect.kind and (effect.steps or effect.kind == "persistent"):
        yield names.kind_name(effect.kind).lower()
    if isinstance(effect.steps, Formula):
        yield translate("Gist", "{dice} steps").format(dice=formula_text(effect.steps))
    elif effect.steps:
        yield translate("Gist", "%n step(s)", None, effect.steps)
    if effect.bleed:
        yield translate("Gist", "{dice} a turn").format(dice=written_dice(effect.bleed))
    if isinstance(effect, EffectSpec):
        yield from (*grant_phrases(effect), *_given(effect))
    else:
        yield from (*remaining(effect), *grant_phrases(effect.but(resistances=(), reductions=())))
    if effect.saves_again:
        again = translate("Gist", "{save} again each turn")
        yield again.format(save=names.save_name(effect.saves_again))
    if level_save := level_save_text(effect):
        yield level_save
    if effect.ends_on:
        yield names.ending_name(effect.ends_on).lower()
    if effect.escapable:
        dc = translate("Gist", "DC {dc} to break free").format(dc=plain(effect.dc or 0))
        yield dc if effect.dc else translate("Gist", "can break free")
    if isinstance(effect, Effect) and effect.affliction:
        yield next_save_text(effect.affliction)
        yield _listed(effect.affliction.coming)
        yield from _progress(effect.affliction)
    yield from _lasting(effect)


def _lasting(effect: Effect | EffectSpec) -> Iterator[str]:
    text, rounds = "{time}", effect.rounds
    if effect.lingers:
        text = translate("Gist", "for {time} after leaving")
        rounds = effect.lingers if isinstance(effect, Effect) else rounds
    elif isinstance(effect, EffectSpec) and effect.outlasts:
        text = translate("Gist", "for {time} more")
    elif isinstance(effect, EffectSpec) and effect.per_hit_die:
        text = translate("Gist", "{time} for each of the target's Hit Dice")
    if rounds:
        yield text.format(time=duration_text(rounds))


def _given(spec: EffectSpec) -> Iterator[str]:
    if spec.becomes:
        yield translate("Gist", "becomes {size}").format(size=names.size_name(spec.becomes))
    if spec.temporary_hp:
        yield translate("Gist", "{dice} temporary hp").format(dice=formula_text(spec.temporary_hp))
    if spec.images and (images := formula_text(spec.images)).isdigit():
        yield translate("Gist", "%n image(s)", None, int(images))
    elif spec.images:
        yield translate("Gist", "{dice} images").format(dice=images)
    if spec.dominates:
        yield translate("Gist", "changes sides")


def remaining(effect: Effect) -> Iterator[str]:
    """What gets used up, and so is worth a glance before its other grants."""
    yield from grant_phrases(Grants().but(resistances=effect.resistances, reductions=effect.reductions))
    if effect.temporary_hp:
        yield translate("Gist", "{dice} temporary hp").format(dice=effect.temporary_hp)
    if effect.images:
        yield translate("Gist", "%n image(s)", None, effect.images)
    if effect.own_side:
        yield translate("Gist", "changes sides")
    if effect.summoned:
        yield translate("Gist", "summoned")
    if effect.power:
        yield translate("Gist", "ready to use: {power}").format(power=payload_summary(effect.power))


def next_save_text(affliction: Affliction) -> str:
    """Such as "Fortitude DC 14 in 1 round"."""
    payload, time = affliction.payload, time_left_text(max(1, affliction.due))
    if affliction.dormant or not (payload.save and payload.course and payload.course.saves):
        return translate("Gist", "strikes in {time}").format(time=time)
    return translate("Gist", "{save} in {time}").format(save=save_text(payload.but(outcomes=())), time=time)


def level_save_text(effect: Effect | EffectSpec) -> str | None:
    """When drained levels may come back."""
    if effect.what != "drained" or effect.rounds:
        return None
    if not effect.dc:
        lost = isinstance(effect, Effect) and effect.origin
        return translate("Gist", "until magic restores the levels") if lost else None
    due = effect.save_due if isinstance(effect, Effect) else ROUNDS_A_DAY
    text = translate("Gist", "Fortitude DC {dc} for each level in {time}")
    return text.format(dc=plain(effect.dc), time=time_left_text(due)) if due else None


def _progress(affliction: Affliction) -> Iterator[str]:
    course = affliction.payload.course
    if affliction.left:
        yield translate("Gist", "%n more time(s)", None, affliction.left)
    if course and course.saves and course.cure:
        yield translate("Gist", "cured by %n save(s)", None, max(1, course.cure - affliction.saved))
    if course:
        yield from healing_texts(course)


def spec_summary(spec: EffectSpec) -> str:
    """Such as "Shaken, 2 rounds". An effect with no name of its own is just what it does."""
    details = [*effect_details(spec)]
    if spec.what not in ("custom", "steps") or spec.name:
        return ", ".join((names.effect_name(spec.what, spec.name), *details))
    return ", ".join(details) or translate("Gist", "a timed mark")
