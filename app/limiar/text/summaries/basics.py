"""Durations, dice and reductions in words."""

from collections.abc import Iterable

from limiar.model.amounts import (
    ROUNDS_A_DAY,
    ROUNDS_A_MINUTE,
    ROUNDS_AN_HOUR,
    ROUNDS_IN,
    Duration,
    Formula,
    plain,
)
from limiar.model.dice import parse_dice
from limiar.model.payloads import Reduction
from limiar.rules.stats import scaling
from limiar.text import names
from limiar.text.figures import NOTHING, dice_text
from limiar.text.language import translate


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def noted(text: str, notes: Iterable[str]) -> str:
    said = ", ".join(dict.fromkeys(filter(None, notes)))
    return f"{text} ({said})" if said else text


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


def time_left_text(rounds: int | None) -> str:
    """Past ten minutes, the odd rounds are not worth reading; nor, past three hours, the odd minutes."""
    coarse = ((ROUNDS_AN_HOUR, 3), (ROUNDS_A_MINUTE, 10))
    unit = next((unit for unit, least in coarse if (rounds or 0) >= least * unit), 1)
    return duration_text(rounds and round(rounds / unit) * unit)


def reduction_text(reduction: Reduction) -> str:
    joint = translate("Traits", "and") if reduction.needs_all else translate("Traits", "or")
    bypass = f" {joint} ".join(map(names.bypass_name, reduction.bypass)).lower()
    notes = [translate("Gist", "against ranged weapons")] * reduction.ranged_only
    if reduction.limit is not None:
        notes.append(translate("Gist", "up to {amount} points").format(amount=plain(reduction.limit)))
    return noted(f"{reduction.amount}/{bypass or NOTHING}", notes)


def formula_text(formula: Formula) -> str:
    dice = dice_text(scaling.dice(formula))
    if formula.share == 1:
        return dice
    share = {0.5: "½", 0.25: "¼", 2: "2"}.get(formula.share) or f"{formula.share:.0%}"
    return f"{share} × {dice}" if dice.isalnum() else f"{share} × ({dice})"


def written_dice(text: str) -> str:
    return dice_text(parse_dice(text))
