"""Names cut to fit. A closing number stays, since it tells "Goblin 2" and "Axe +1" from their like."""

import re

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from limiar.model.base import Text
from limiar.model.creature import Who
from limiar.text.language import current_language, say
from limiar.text.names import who_name

_BRIEF, ON_THE_BAR = 22, 40  # letters; the bar has other ways to make room


def _split(name: str) -> tuple[str, str]:
    number = re.search(r" \+?\d{1,4}$", name)
    return (name[: number.start()], number[0]) if number else (name, "")


def short_name(name: Text, letters: int = _BRIEF) -> str:
    """An item's or a power's, short enough for a button."""
    words, number = _split(say(name))
    if aside := re.search(r" \([^()]{1,14}\)$", words):  # it tells "Channel energy (heal)" from its twin
        words, number = words[: aside.start()], aside[0] + number
        letters = max(8, letters - len(aside[0]))
    return (words if len(words) <= letters else words[: letters - 1].rstrip() + "…") + number


def noun_of(name: Text, letters: int) -> str:
    """The whole name if it is that short, or else the word for what it is: "waraxe +1", "Machado +1"."""
    words, number = _split(say(name))
    parts = re.split(r" of | \(|,", words)[0].split()
    if len(words) <= letters or not parts:
        return words + number
    noun = parts[0 if current_language() == "pt_BR" else -1]
    return short_name(noun[0].upper() + noun[1:] + number)


def fitted_name(who: Who, metrics: QFontMetrics, width: int) -> str:
    words, number = _split(who_name(who))
    return (
        metrics.elidedText(words, Qt.TextElideMode.ElideRight, width - metrics.horizontalAdvance(number))
        + number
    )
