"""Durations, as they are typed and read."""

from limiar.model.effects import MAX_ROUNDS
from limiar.ui.text.language import translate

ROUND, MINUTE, HOUR = 1, 10, 600  # in rounds


def unit_names() -> dict[int, str]:
    return {
        ROUND: translate("Duration", "rounds"),
        MINUTE: translate("Duration", "minutes"),
        HOUR: translate("Duration", "hours"),
    }


def in_units(rounds: int) -> tuple[int, int]:
    """The count and the largest unit that says it exactly."""
    unit = next(unit for unit in (HOUR, MINUTE, ROUND) if rounds % unit == 0) if rounds else ROUND
    return rounds // unit, unit


def parse_duration(text: str, unit: int) -> int | None:
    """In rounds; None for an empty text. The ValueError's message is for the GM."""
    text, most = text.strip(), MAX_ROUNDS // unit
    if not text:
        return None
    if not text.isdecimal() or len(text) > len(str(MAX_ROUNDS)) or not 1 <= int(text) <= most:
        problem = translate("Duration", "Type a whole number from 1 to {most}, or nothing for no limit.")
        raise ValueError(problem.format(most=most))
    return int(text) * unit
