"""Lines found by the words of their names, in either language and blind to case and accents."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from limiar.text.language import fold
from limiar.ui.workspaces.combat.powers.picker import Line

EXACT, BEGINS, HAS_WORDS, HAS_LETTERS = range(4)


def words_of(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text)))


class Findable(NamedTuple):
    line: Line
    names: str  # each after a line break and a space, so that one pass tells how well they match

    @classmethod
    def by(cls, line: Line, names: Iterable[str]) -> "Findable":
        return cls(line, "".join(f"\n {words_of(name)}" for name in dict.fromkeys(names)) + "\n")


def ranked(among: Iterable[Findable], typed: str) -> list[tuple[int, Line]]:
    """Those that have every word, each with how well it matches, in the order given."""
    phrase = words_of(typed)
    words, found = phrase.split(), list(among)
    for word in words:
        found = [one for one in found if word in one.names]

    def rank(names: str) -> int:
        if f"\n {phrase}" in names:
            return EXACT if f"\n {phrase}\n" in names else BEGINS
        return HAS_WORDS if all(f" {word}" in names for word in words) else HAS_LETTERS

    return [(rank(one.names), one.line) for one in found] if words else []
