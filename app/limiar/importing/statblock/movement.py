"""The Speed, Space and Reach fields."""

import re
from functools import lru_cache
from typing import NamedTuple

from limiar.importing.statblock.fields import entries, has_words
from limiar.model.vocabulary import MOVEMENTS, Movement

_UNIT = r"(?: ?(?:ft\b\.?|feet|foot|['′])|(?! ?[a-z\d/]))"
_SPEED = re.compile(
    r"(?:\b(?P<how>fl|sw|climb|burrow|land|walk|base|ground)(?:y|ight|imm?)?(?:ing)?[.:]? ?(?:speed )?"
    r"(?P<note>\([^()\d]{0,80}\) ?)?\(?|(?:^|(?<=[,;(])) ?)"
    rf"(?P<feet>\d{{1,5}}+){_UNIT}(?: (?P<after>fly|swim|climb|burrow)(?=[,;]|$))?"
)
_ARMORED = re.compile(r"\b(?:in|with|em|de) (?:[a-z-]+ ){0,2}[a-z-]*?(?:armou?r|mail|plate|barding)\b")
_UNDERSTOOD = re.compile(
    r"\b(?:clum(?:sy)?|poor|average|good|perfect|maneuverability|base(?: speed)?|(?:without|sem) armou?r"
    r"|unarmored|squares?|quadrados?|desajeitad[oa]|ruim|m[eé]di[oa]|bo[ma]|perfeit[oa]|and)\b"
)
_QUALITY = re.compile(r"(?!.*\b(?:ft|feet|fly|swim|burrow)\b)(?:[^\W\d]|[-' ]){3,40}", re.IGNORECASE)
_LENGTH = re.compile(r"(?P<whole>\d{1,5}+(?!/))?[- ]?(?P<part>1/2|[.,]5)? ?(?:ft\b\.?|feet|foot|['′])?")
_DISTANCE = re.compile(r"(?<![\d/])(\d{1,5}+)(?: ?(?:ft\b\.?|feet|['′]))?")


class Reach(NamedTuple):
    usual: int | None
    longer: dict[str, int]  # by the words that name the attacks


@lru_cache(maxsize=1024)  # Most creatures move alike.
def read_speeds(text: str, armored: bool) -> tuple[dict[Movement, int], list[str]]:
    """The speeds, and what else the line says. A movement named again starts those that hold in armor."""
    speeds: dict[Movement, int] = {}
    others: dict[Movement, int] = {}
    in_armor = _ARMORED.search(text)
    for found in _SPEED.finditer(text):
        word = found["how"] or found["after"] or "land"
        how: Movement = next((how for how in MOVEMENTS if how.startswith(word)), "land")
        if how in speeds and in_armor and found.start() < in_armor.start():
            others.setdefault(how, int(found["feet"]))
        elif word != "land" or found["how"] or not speeds or text[found.start() - 1] != "(":
            speeds.setdefault(how, int(found["feet"]))

    def rest(entry: str) -> str:
        return _UNDERSTOOD.sub("", _ARMORED.sub("", _SPEED.sub(lambda found: found["note"] or "", entry)))

    unread = [one for one in entries(text) if has_words(rest(one)) and one not in qualities(text)]
    return speeds | others if armored else speeds, unread


@lru_cache(maxsize=1024)
def qualities(text: str) -> list[str]:
    """What the Speed field lists with no distance, such as "earth glide"."""
    return [one for one in entries(text)[1:] if _QUALITY.fullmatch(one) and not _ARMORED.search(one)]


def read_length(text: str) -> float | None:
    """The feet that a field starts with: `10 ft.`, `2-1/2 ft.` or a table's bare `10`."""
    found = _LENGTH.match(text)
    return int(found["whole"] or 0) + bool(found["part"]) / 2 if found and any(found.groups()) else None


def after_length(text: str) -> str:
    return _LENGTH.sub("", text, count=1).strip(" ,;.")


def read_reach(text: str) -> Reach:
    """From `5 ft. (10 ft. with bite)`, and from `10 ft. with claws`, which leaves the usual one unsaid."""
    rest, longer = after_length(text), {}
    own = not re.match(r"\(?(?:with\b|w/)", rest)
    feet = read_length(text) if own else None
    # A distance that names no attack is kept under its own words, so that it is warned of.
    pending, last = "", 0
    for piece in re.split(r"[,;()]", rest if own else text):
        found = _DISTANCE.search(piece)
        words = re.sub(r"\b(?:with|for|using)\b|w/", "", _DISTANCE.sub("", piece)).strip(" .")
        last = int(found[1]) if found else last
        if words:
            longer[words] = last or int(feet or 0)
        pending = piece.strip() if found and not words else "" if words else pending
    return Reach(None if feet is None else int(feet), longer | ({pending: last} if pending else {}))
