"""Telling other games and other formats by name, so that they are refused rather than misread."""

import re

from limiar.importing.outcome import Problem

_FORMATS = {
    "JSON": (".json",),
    "PDF": (".pdf",),
    "RTF": (".rtf",),
    "ZIP": (".zip",),
    "Word": (".doc", ".docx"),
    "Excel 97-2003": (".xls",),
    "OpenDocument Text": (".odt",),
}
_OPENINGS = {"{\\rtf": "RTF", "%pdf": "PDF"}
# Every mark of a game must be present; the rarest comes first. "|" parts whole spellings.
_GAMES = {
    "Tormenta20": (r"Defesa:? \d+, Fort", r"Pontos de Vida"),
    "Starfinder": (r"EAC:? \d", r"KAC:? \d"),
    "D&D 5e": (
        r"Proficiency Bonus|Passive Perception \d|passive Perception \d",
        r"Armor Class|AC \d",
        r"Hit Points \d|HP \d",
    ),
    "Pathfinder 2e": (r"Str [-+–]\d{1,2}, Dex [-+–]\d", r"HP \d", r"Perception \+"),
    "D&D 3.5": (r"Base Attack/Grapple|; Grp:? [-+–]", r"Fort"),
}


def file_format(suffix: str) -> str | None:
    return next((name for name, suffixes in _FORMATS.items() if suffix.lower() in suffixes), None)


def markup(text: str) -> str | None:
    start = text.lstrip()[:20].lower()
    return next((name for opening, name in _OPENINGS.items() if start.startswith(opening)), None)


def recognize(text: str, source: str) -> Problem | None:
    for game, marks in _GAMES.items():
        # Apart, each spelling starts with plain letters, which lets the search skip ahead.
        if all(any(re.search(spelling, text) for spelling in mark.split("|")) for mark in marks):
            return Problem(source, "other_game", game)
    return None
