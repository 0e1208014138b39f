"""A poison's or a disease's line: "save Fort DC 14; frequency 1/round for 4 rounds; effect...; cure..."."""

import re
from typing import cast

from limiar.importing.specials.facts import DC, SAVE, Facts
from limiar.importing.specials.outcomes import AMOUNT, DURATION, duration, read_outcomes
from limiar.model.amounts import ROUNDS_IN, TimeUnit
from limiar.model.payloads import Course
from limiar.model.vocabulary import Save

_START = re.compile(r"\bsave:? ?(?=(?:fort|ref|will|dc)[^.]{0,90}?\.?[;,]? ?(?:onset|frequency|effect))")
_PART = re.compile(r"(?<![a-z])(onset|frequency|(?:initial |secondary )?effect|cure):? ?")
_FREQUENCY = re.compile(
    rf"(?:1|once)(?: ?/ ?| per | )(round|minute|hour|day)s?"
    rf"(?: for (?:({AMOUNT}) ?(round|minute|hour|day)s?))?"
)
_HEALING = re.compile(r"\(healing\) spell[^.]{0,60}? dc (\d\d?) caster level check")


def carrier(text: str) -> str:
    """The words before its numbers, which name the attack."""
    start = _START.search(text)
    return text[: start.start()] if start else text


def read_affliction(text: str) -> Facts | None:
    start = _START.search(text)
    if not start:
        return None
    head, *rest = _PART.split(re.split(r"\.(?: |$)(?![;,])", text[start.end() :])[0])
    parts = {
        label: value.strip(" ;,.") for label, value in reversed(list(zip(rest[::2], rest[1::2], strict=True)))
    }
    save, dc = SAVE.search(head), DC.search(head)
    outcomes, left = read_outcomes(parts.get("effect") or parts.get("initial effect", ""))
    course, doubt = _course(parts)
    later, unread = read_outcomes(parts.get("secondary effect", ""))
    if "secondary effect" in parts:
        read = course and course.saves and later and not unread
        course, doubt = (course.but(later=later), doubt) if course and read else (None, True)
    if course and (healing := _HEALING.search(text)):
        course = course.but(healing_dc=int(healing[1]))
    # A condition that is given no duration is left for the GM to end.
    open_ended = any(
        o.do == "give" and o.rounds is None and o.what not in ("drained", "prone")
        for o in (*outcomes, *later)
    )
    return Facts(
        save=cast("Save", save[1]) if save else None,
        dc=int(dc[1]) if dc else None,
        half=False,
        outcomes=() if doubt and "onset" in parts else outcomes,
        course=course,
        unread=bool(left) or doubt or open_ended or not outcomes,
    )


def _course(parts: dict[str, str]) -> tuple[Course | None, bool]:
    """And whether any of it is in doubt."""
    waits, frequency = re.match(DURATION, parts.get("onset", "")), parts.get("frequency", "once")
    onset = duration(waits) if waits else None
    if frequency in ("once", "-", ""):
        return Course(onset=onset, times="1", saves=False, cure=0) if onset else None, False
    # Some blocks give only how long it lasts, and it acts once in each of those units.
    frequency = re.sub(r"^(\d+ (round|minute|hour|day)s)$", r"1/\2 for \1", frequency)
    found = _FREQUENCY.match(frequency)
    if not found:
        return None, True
    every, times = ROUNDS_IN[cast("TimeUnit", f"{found[1]}s")], found[2]
    if times and found[3] != found[1]:
        if not times.isdigit():
            return None, True
        times = str(max(1, int(times) * ROUNDS_IN[cast("TimeUnit", f"{found[3]}s")] // every))
    cure = re.match(r"(\d+|one|two|three) ?(?:consecutive )?sav", parts.get("cure", ""))
    saves = ({"one": 1, "two": 2, "three": 3}.get(cure[1]) or int(cure[1])) if cure else 0
    return Course(onset=onset, every=every, times=times, cure=saves), found.end() < len(frequency)
