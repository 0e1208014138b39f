"""A sheet's notes, which for an imported creature hold its original text."""

import re

from limiar.model.sheet import Sheet
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import say, translate
from limiar.text.names import part_name
from limiar.text.summaries import dotted
from limiar.ui.printing.blocks import ruled_lines, section
from limiar.ui.printing.flow import Strip
from limiar.ui.printing.lettering import SMALL_PRINT, prose

_RULED_LINES = 6
# Defenses that the house rules do not have, and so the sign of a stat block kept in the notes by its import.
_PATHFINDER = re.compile(r"\b(?:CMD|DMC|flat.?footed|desprevenido|Base/Agarrar)\W{1,3}\d", re.IGNORECASE)
# Lines of such a block that hold nothing but a heading, or numbers that the page has already converted.
_CONVERTED = re.compile(
    r"-+|defen[sc]e|offen[sc]e|statistics|tactics|ecology|special abilities"
    r"|hp \d+ \([^()]*\)|Fort \W\d+, Ref \W\d+, Will \W\d+|Speed \d+ ft\."
    r"|(?:AC|CA|XP|Str|Base Atk|Space|Classe de Armadura|Ataque Base/Agarrar)\W{1,3}\d.{0,130}",
    re.IGNORECASE,
)
# What today's import has read whole. An attack with a rider, and a skill with a remark, may hold more.
_READ = re.compile(
    r"Feats .*|Init \W\d+; Senses [^;]*(?:; Perception \W\d+)?|(?:Melee|Ranged) (?:(?!plus| and ).)*"
    r"|Skills (?:[^();]|\([a-z ,]+\))*|(?:Environment|Organization) .*"
)
_PARAGRAPH = re.compile(r".{1,60}? \((?:Ex|Su|Sp)\):? (.+)")


def full_notes(numbers: Numbers, width: float) -> list[Strip]:
    strips = [*prose(say(numbers.sheet.notes), width), *ruled_lines(_RULED_LINES, width)]
    return section(_notes_title(numbers.sheet), width, strips)


def condensed_notes(numbers: Numbers, width: float) -> list[Strip]:
    """Small, with the lines run together: notes such as an imported stat block are many short lines."""
    lines = filter(None, map(str.strip, say(numbers.sheet.notes).splitlines()))
    return section(_notes_title(numbers.sheet), width, prose(" · ".join(lines), width, SMALL_PRINT))


def brief_notes(sheet: Sheet, width: float) -> list[Strip]:
    title, text = _running_notes(sheet)
    lines = prose(text, width, SMALL_PRINT, f"{title}.") if text else []
    return [line._replace(gap=0 if n else 6) for n, line in enumerate(lines)]


def _running_notes(sheet: Sheet) -> tuple[str, str]:
    """A title, and what the rules do not play, such as a poison's effect."""
    title, text = part_name("notes"), say(sheet.notes)
    lines = [line.strip() for line in text.splitlines()]
    if _PATHFINDER.search(text):
        title = translate("Print", "From the original text (the numbers above prevail)")
        lines = [line for line in lines if not _is_above(line, sheet)]
    return title, dotted(lines)


def _is_above(line: str, sheet: Sheet) -> bool:
    if _CONVERTED.fullmatch(line) or line == f"{say(sheet.name)} CR {sheet.challenge}":
        return True
    if paragraph := _PARAGRAPH.fullmatch(line):
        texts = [one.text for one in sheet.features] + [
            one.text for one in sheet.powers if one.spell_level is None
        ]
        return any(paragraph[1] in say(text) for text in texts)
    return bool(sheet.source and line in sheet.source.text and _READ.fullmatch(line))


def _notes_title(sheet: Sheet) -> str:
    if _PATHFINDER.search(say(sheet.notes)):
        return translate("Print", "Original Pathfinder text: its numbers do not apply")
    return part_name("notes")
