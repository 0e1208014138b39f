"""The reference's entries as plain text in the current language and units, for the window, print and docs."""

import re
from typing import NamedTuple

from limiar.content.reference import Chapter, entries
from limiar.model.base import Bilingual
from limiar.model.vocabulary import CONDITIONS, Condition
from limiar.text.language import say, sort_key
from limiar.text.names import effect_name, effect_summary
from limiar.text.units import distance_text, weight_text

_MEASURE = re.compile(r"\{(\d+) (ft|lb)\}")
_CONDITIONS: dict[str, Condition] = {condition: condition for condition in CONDITIONS}


class Article(NamedTuple):
    id: str
    title: str
    summary: str
    table: tuple[tuple[str, ...], ...]  # the heading first
    paragraphs: tuple[str, ...]
    rulings: tuple[str, ...]
    related: tuple[str, ...]
    on_screen: bool
    condition: Condition | None


def title_of(entry_id: str) -> str:
    condition = _CONDITIONS.get(entry_id)
    return effect_name(condition) if condition else _worded(entries()[entry_id].title)


def article(entry_id: str) -> Article:
    entry, condition = entries()[entry_id], _CONDITIONS.get(entry_id)
    return Article(
        entry.id,
        title_of(entry_id),
        effect_summary(condition) if condition else _worded(entry.summary),
        tuple(tuple(_worded(row).split(" | ")) for row in entry.table),
        tuple(map(_worded, entry.paragraphs)),
        tuple(map(_worded, entry.rulings)),
        entry.related,
        entry.on_screen,
        condition,
    )


def articles_of(chapter: Chapter) -> list[Article]:
    """In the order written, but for the conditions, which follow in alphabetical order."""
    found = (article(entry.id) for entry in chapter.entries)
    return sorted(found, key=lambda each: sort_key(each.title if each.condition else ""))


def _worded(text: Bilingual | None) -> str:
    return _MEASURE.sub(_in_units, say(text or ""))


def _in_units(measure: re.Match[str]) -> str:
    return (distance_text if measure[2] == "ft" else weight_text)(int(measure[1]))
