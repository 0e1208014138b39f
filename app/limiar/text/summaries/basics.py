"""Durations, dice and modifiers in words."""

from collections.abc import Iterable
from typing import cast, get_args

from limiar.model.amounts import ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, ROUNDS_IN, Duration, Formula
from limiar.model.breakdown import Modifier
from limiar.model.dice import parse_dice
from limiar.model.items import Heft
from limiar.model.payloads import Reduction
from limiar.model.vocabulary import MANEUVERS, Descriptor, Skill
from limiar.rules.stats import scaling
from limiar.text import names
from limiar.text.figures import NOTHING, dice_text, signed
from limiar.text.language import translate
from limiar.text.units import distance_text


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def duration_text(rounds: int | Duration | None) -> str:
    """In the largest unit that divides it."""
    if rounds is None:
        return translate("Gist", "no time limit")
    if isinstance(rounds, Duration):
        if (dice := scaling.dice(rounds)).groups:
            return f"{dice_text(dice)} {names.time_unit_name(rounds.unit)}"
        rounds = max(1, dice.flat) * ROUNDS_IN[rounds.unit]
    if rounds == 0 or rounds % ROUNDS_A_MINUTE:
        return translate("Gist", "%n round(s)", None, rounds)
    if rounds % ROUNDS_AN_HOUR:
        return translate("Gist", "%n minute(s)", None, rounds // ROUNDS_A_MINUTE)
    if rounds % ROUNDS_A_DAY:
        return translate("Gist", "%n hour(s)", None, rounds // ROUNDS_AN_HOUR)
    return translate("Gist", "%n day(s)", None, rounds // ROUNDS_A_DAY)


def modifier_amount(modifier: Modifier) -> str:
    """Such as "+2" or, for speed, "+3 m"."""
    value = signed(modifier.value)
    return value[0] + distance_text(abs(modifier.value)) if modifier.stat == "speed" else value


def modifier_text(modifier: Modifier) -> str:
    """Such as "+2 Attack (morale, melee)"."""
    value, only = modifier_amount(modifier), modifier.only
    notes = [] if modifier.type == "untyped" else [names.bonus_type_name(modifier.type).lower()]
    stat = names.stat_name(modifier.stat)
    if only == "melee" or only == "ranged":
        notes.append(names.suit_name(only).lower())
    elif only in MANEUVERS:
        notes.append(names.maneuver_name(only))
    elif only in get_args(Descriptor):
        kind = names.descriptor_name(cast("Descriptor", only)).lower()
        notes.append(translate("Gist", "against {kind}").format(kind=kind))
    elif only in get_args(Heft):
        notes.append(names.heft_name(cast("Heft", only)).lower())
    elif only:
        stat = names.skill_name(cast("Skill", only))
    text = translate("Gist", "{value} {stat}").format(value=value, stat=stat)
    return f"{text} ({', '.join(notes)})" if notes else text


def reduction_text(reduction: Reduction) -> str:
    joint = translate("Traits", "and") if reduction.needs_all else translate("Traits", "or")
    bypass = f" {joint} ".join(map(names.bypass_name, reduction.bypass)).lower()
    return f"{reduction.amount}/{bypass or NOTHING}"


def formula_text(formula: Formula) -> str:
    return dice_text(scaling.dice(formula))


def written_dice(text: str) -> str:
    return dice_text(parse_dice(text))
