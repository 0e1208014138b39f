"""A sheet's notes, which for an imported creature hold its original text."""

import re
from itertools import dropwhile, takewhile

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
# What can close a block. The sentences below the last of these describe the creature.
_LAST_FIELDS = re.compile(
    r"Base Atk|Feats|Skills|Languages|SQ|(?:Combat |Other )?Gear|Environment|Organization|Treasure"
    r"|(?:Before|During) Combat|Morale|Base Statistics|Idiomas|Perícias|Talentos|Tesouro|Equipamento"
    r"|.{1,60}? \((?:Ex|Su|Sp|Sob|SM)\)"
)
_SENTENCE = re.compile(r"[A-ZÀ-Ý][^\s;:(]*(?: [^\s;:(]+){7}")
_RULE = re.compile(r"\dd\d|\b(?:DC|CD) ?\d")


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
        lore = _lore(sheet)
        lines = [line for line in lines if not (line in lore or _is_above(line, sheet))]
    return title, dotted(lines)


def _letters(text: str) -> str:
    """The import straightens quotes and dashes."""
    return re.sub(r"\W", "", text)


def _told(sheet: Sheet) -> list[str]:
    own = [one.text for one in sheet.powers if one.spell_level is None]
    return [_letters(say(text)) for text in [one.text for one in sheet.features] + own]


def _lore(sheet: Sheet) -> set[str]:
    """The lines of its source that only describe it."""
    lines = [line.strip() for line in sheet.source.text.splitlines()] if sheet.source else []
    below = list(takewhile(lambda line: not _LAST_FIELDS.match(line), reversed(lines)))[::-1]
    if len(below) == len(lines):
        return set()
    described = dropwhile(lambda line: not _SENTENCE.match(line), below)
    return {line for line in described if not _RULE.search(line)}


def _is_above(line: str, sheet: Sheet) -> bool:
    name, rating = say(sheet.name), f"CR {sheet.challenge}"
    if _CONVERTED.fullmatch(line) or line in (name, rating, f"{name} {rating}"):
        return True
    if paragraph := _PARAGRAPH.fullmatch(line):
        return any(_letters(paragraph[1]) in text for text in _told(sheet))
    return bool(sheet.source and line in sheet.source.text and _READ.fullmatch(line))


def _notes_title(sheet: Sheet) -> str:
    if _PATHFINDER.search(say(sheet.notes)):
        return translate("Print", "Original Pathfinder text: its numbers do not apply")
    return part_name("notes")
