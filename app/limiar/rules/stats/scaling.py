"""Fixing an ability's numbers for whoever uses it, so that what it leaves behind outlives its author."""

from math import floor
from typing import TypeVar

from limiar.model.amounts import Duration, Formula, Number
from limiar.model.breakdown import Breakdown, Term
from limiar.model.dice import MAX_DICE, Dice, parse_dice
from limiar.model.payloads import EffectSpec, Outcome, Payload, SavingThrow
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import ability_term
from limiar.rules.stats.stacking import fixed, stack

_Payload = TypeVar("_Payload", bound=Payload)
_Formula = TypeVar("_Formula", bound=Formula)


def number(value: Number, p: Profile | None) -> int:
    """With no user, whatever grows is at its base."""
    if isinstance(value, int):
        return value
    if p is None:
        return value.base
    if value.of == "caster_level":
        measure = p.sheet.caster_level
    elif value.of in ("hit_dice", "bab"):
        measure = p.sheet.level if value.of == "hit_dice" else p.sheet.bab
    else:
        measure = ability_term(p, value.of).value
    past = max(0, measure - value.after) if value.after else measure
    total = value.base + floor(value.times * (past // value.every))
    return total if value.most is None else min(total, value.most)


def dice(formula: Formula, p: Profile | None = None) -> Dice:
    base = parse_dice(formula.dice)
    most = MAX_DICE // max(1, sum(abs(count) for count, _ in base.groups))
    return base.times(max(1, min(most, number(formula.count, p)))).plus(Dice(flat=number(formula.plus, p)))


def save_dc(save: SavingThrow, p: Profile | None, spell_level: int | None = None) -> Breakdown:
    if isinstance(save.dc, int) or p is None:
        return fixed(save.dc if isinstance(save.dc, int) else 10)
    rank = Term("level", p.sheet.level // 2) if spell_level is None else Term("spell_level", spell_level)
    raised = p.terms("spell_dc") if save.dc is None else []
    return stack([Term("base", 10), rank, ability_term(p, save.dc or p.sheet.casting_ability), *raised])


def fix(payload: _Payload, p: Profile | None, spell_level: int | None = None) -> _Payload:
    """With plain numbers throughout."""

    def formula(amount: _Formula) -> _Formula:
        return amount.but(count=number(amount.count, p), plus=number(amount.plus, p))

    def outcome(each: Outcome) -> Outcome:
        if isinstance(each, EffectSpec):
            return each.but(
                rounds=formula(each.rounds) if isinstance(each.rounds, Duration) else each.rounds,
                triggers=tuple(fix(trigger, p, spell_level) for trigger in each.triggers),
            )
        return formula(each) if isinstance(each, Formula) else each

    save, course = payload.save, payload.course
    return payload.but(
        save=save and save.but(dc=save_dc(save, p, spell_level).total),
        outcomes=tuple(map(outcome, payload.outcomes)),
        if_saved=tuple(map(outcome, payload.if_saved)),
        course=course and course.but(onset=course.onset and formula(course.onset)),
    )
