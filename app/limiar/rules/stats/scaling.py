"""Fixing an ability's numbers for whoever uses it, so that what it leaves behind outlives its author."""

from functools import lru_cache
from operator import is_
from typing import Any, TypeVar

from limiar.model.amounts import Formula, Number, Scale, plain
from limiar.model.base import Bilingual, Frozen
from limiar.model.breakdown import Breakdown, Term
from limiar.model.dice import MAX_DICE, Dice, parse_dice
from limiar.model.payloads import EffectSpec, Payload, SavingThrow
from limiar.model.powers import Power, key_of
from limiar.model.vocabulary import ABILITIES
from limiar.rules.caching import Cache
from limiar.rules.stats.derivation import steady
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import ability_term
from limiar.rules.stats.stacking import fixed, plus, stack

_Payload = TypeVar("_Payload", bound=Payload)
_measured = Cache[object](4096)
_known = Cache[tuple[Payload, Any]](4096)


def caster_level(power: Power | None, p: Profile | None) -> int:
    level = (power.caster_level if power else None) or (p.sheet.caster_level if p else 0)
    return level + p.highest("caster_level") if p and power and power.spell_level is not None else level


def number(value: Number, p: Profile | None, power: Power | None = None) -> int:
    """With no user, all that is known is the power's own caster level."""
    if isinstance(value, int):
        return value
    if value.of == "caster_level":
        return value.at(caster_level(power, p))
    if p is None:
        return value.base
    if value.of in ("hit_dice", "bab"):
        return value.at(p.sheet.level if value.of == "hit_dice" else p.sheet.bab)
    return value.at(ability_term(p, value.of).value)


def dice(formula: Formula) -> Dice:
    """Of a formula that has been fixed, before its share is taken."""
    return _dice(formula.dice, plain(formula.count), plain(formula.plus))


@lru_cache(maxsize=1024)
def _dice(text: str, times: int, more: int) -> Dice:
    base = parse_dice(text)
    most = MAX_DICE // max(1, sum(abs(count) for count, _ in base.groups))
    return base.times(max(1, min(most, times))).plus(Dice(flat=more))


def save_dc(save: SavingThrow, p: Profile | None, power: Power | None = None) -> Breakdown:
    focus = _focus(save, p, power) if p and p.heeds and not isinstance(save.dc, int) else []
    if isinstance(save.dc, int | Scale):
        return plus(fixed(number(save.dc, p, power)), *focus)
    if p is None:
        return fixed(10)
    level = power.spell_level if power else None
    rank = Term("level", p.sheet.level // 2) if level is None else Term("spell_level", level)
    ability = save.dc or (power.ability if power else None) or p.sheet.casting_ability
    raised = p.terms("spell_dc") if save.dc is None else []
    printed = Term("printed", (power.dc_adjustment if power else 0) or 0, "printed")
    return stack([Term("base", 10), rank, ability_term(p, ability), *raised, *focus, printed])


def _focus(save: SavingThrow, p: Profile, power: Power | None) -> list[Term]:
    """The bonuses to the DCs of one school, one kind of ability or one ability. An icon names a school."""
    armed = (one for listed in p.triggers.values() for one in listed if one.trigger.save is save)
    names = [power.name, power.pool, power.icon] if power else [one.name for one in armed]
    scopes = (*(power.descriptors if power else ()), *(f"weapon:{key_of(name)}" for name in names))
    return [term for needs, term in p.every_term("spell_dc") if needs and needs.issubset(scopes)]


@steady
def measures(p: Profile) -> object:
    """All that fixing reads. Equal ones are one object, which is quick to hash."""
    sheet = p.sheet
    scores = (ability_term(p, ability).value for ability in ABILITIES)
    read = (
        sheet.caster_level,
        sheet.level,
        sheet.bab,
        sheet.casting_ability,
        p.every_term("spell_dc"),
        p.highest("caster_level"),
        *scores,
    )
    return _measured.get(read) or _measured.keep(read, object())


def _is_saved_later(spec: EffectSpec, power: Power) -> bool:
    """Levels that a spell drains for good allow a save the next day, at the spell's DC."""
    return (
        spec.what == "drained"
        and power.spell_level is not None
        and not (spec.dc or spec.rounds or power.save)
    )


def _settled(p: Profile | None, power: Power | None, value: Any) -> Any:
    if isinstance(value, Scale):
        return number(value, p, power)
    if isinstance(value, SavingThrow):
        return value.but(dc=save_dc(value, p, power).total)
    if isinstance(value, EffectSpec) and power and _is_saved_later(value, power):
        value = value.but(dc=save_dc(SavingThrow(save="fort"), p, power).total)
    # What has no such number stays the same object, by which its effects' numbers are known.
    if isinstance(value, tuple):
        parts = tuple([_settled(p, power, part) for part in value])
        return value if all(map(is_, parts, value)) else parts
    if isinstance(value, Frozen) and not isinstance(value, Bilingual):
        fields = vars(value).items()
        changes = {
            name: new for name, part in fields if part and (new := _settled(p, power, part)) is not part
        }
        return value.changed(changes) if changes else value
    return value


def fix(payload: _Payload, p: Profile | None) -> _Payload:
    """With plain numbers throughout."""
    key = (id(payload), p and measures(p))
    known = _known.get(key)
    if known is None:
        power = payload if isinstance(payload, Power) else None
        known = _known.keep(key, (payload, _settled(p, power, payload)))
    found: _Payload = known[1]
    return found
