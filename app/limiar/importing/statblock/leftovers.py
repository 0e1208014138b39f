"""What is left of the lines of numbers once everything that the reader uses is taken out."""

import re
from collections.abc import Iterator
from functools import lru_cache

from limiar.importing.printed import Caveat
from limiar.importing.statblock.defenses import AC_PART, HEALING
from limiar.importing.statblock.fields import Fields, has_words
from limiar.importing.statblock.movement import after_length
from limiar.importing.statblock.statistics import MANEUVER, SCORE

_SHAPE = str.maketrans("0123456789", "1" * 10)
_NUMBER = r":? ?[-+]? ?\d++"
_INITIATIVE = re.compile(
    rf"\binit(?:iative)?{_NUMBER}(.{{0,200}}?)(?:senses|perception|aura|defense|\bac\b|$)"
)
_PERCEPTION = re.compile(rf"perception{_NUMBER}(?: \([^()]*\))?(.*)")
_DEFENSES = re.compile(
    rf"^\d++|(?:touch|flat[- ]{{0,2}}footed){_NUMBER}|hp:? ?\d[\d,]*+(?: each)? ?(?:\([^)]{{0,100}}\)?)?"
    rf"|{HEALING.pattern}|(?:fort(?:itude)?|ref(?:lex)?|will){_NUMBER}.*|hardness{_NUMBER}|{AC_PART.pattern}"
)
_STATISTICS = re.compile(
    rf"statistics|abilities|{SCORE.pattern}|(?:base at(?:k|tack)(?: bonus)?\.?|bab){_NUMBER}(?:/[-+]\d++)*+"
    rf"|{MANEUVER.pattern}"
)


@lru_cache(maxsize=1024)
def _rest(used: re.Pattern[str], shape: str) -> bool:
    return has_words(used.sub("|", shape))


def _unused(used: re.Pattern[str], text: str) -> str:
    """Most lines differ only in their numbers, so it is enough to have tried one of each shape."""
    return used.sub("|", text) if _rest(used, text.translate(_SHAPE)) else ""


def leftovers(fields: Fields, head: str) -> Iterator[Caveat]:
    """`head` is what comes before the AC, in lower case."""
    initiative, senses = _INITIATIVE.search(head), _PERCEPTION.search(fields.get("senses").lower())
    rests = (
        initiative[1] if initiative else "",
        senses[1] if senses else "",
        _unused(_DEFENSES, fields.get("ac").lower()),
        _unused(_STATISTICS, fields.get("scores").lower()),
        after_length(fields.get("space").lower()),
    )
    for rest in filter(has_words, rests):
        for piece in filter(has_words, rest.split("|")):
            yield Caveat("unread", piece.strip(" ,;.()")[:200])
