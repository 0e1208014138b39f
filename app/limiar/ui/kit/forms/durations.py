"""A length of time as it is typed: "3", "10 minutes", "1d4+1 rounds"."""

import re

from limiar.model.amounts import MAX_ROUNDS, ROUNDS_IN, Duration, TimeUnit
from limiar.model.dice import DiceError, parse_dice

# Either language's, whichever the window is in.
_UNITS: dict[TimeUnit, tuple[str, ...]] = {
    "rounds": ("rounds", "rodadas"),
    "minutes": ("minutes", "minutos", "mins"),
    "hours": ("hours", "horas"),
    "days": ("days", "dias"),
}
_TYPED = re.compile(r"(.*\d)(\s*[a-z]*)\.?")


def is_plain(duration: Duration) -> bool:
    """Whether dice and a unit say all of it."""
    return (duration.count, duration.plus) == (1, 0)


def parse_time(text: str) -> Duration | None:
    """None if it is no time, or too long a one. With no unit it is in rounds."""
    typed = _TYPED.fullmatch(text.lower())
    if typed is None or typed[2] == "d":  # "1d" is half a die, and "1 d" a day
        return None
    word = typed[2].strip()
    unit = next((unit for unit, names in _UNITS.items() if any(n.startswith(word) for n in names)), None)
    try:
        dice = parse_dice(typed[1])
    except DiceError:
        return None
    if unit is None or not (dice.groups or 1 <= dice.flat * ROUNDS_IN[unit] <= MAX_ROUNDS):
        return None
    return Duration(dice=str(dice), unit=unit)
