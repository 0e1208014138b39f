"""Cutting one block into its labelled fields, wherever its lines happen to wrap."""

import re
from itertools import pairwise
from typing import NamedTuple

LONGEST_BLOCK = 30_000
LONGEST_FIELD = 2000
_STRENGTH = re.compile(
    r"\n(?=(?:statistics |abilities )?Str[:.]? ?(?:\d|-|Ø)[^\n]{0,100}?\n?[^\n]{0,60}?Dex)", re.IGNORECASE
)
# Where the statistics start in a block whose Strength cannot be read.
_STATISTICS = re.compile(
    r"\n(?=(?i:statistics$|(?:Str|Dex|Con|Int|Wis|Cha)\b[:.]? ?[-\d?]|Base At))", re.MULTILINE
)
_TACTICS = re.compile(r"\n(?:TACTICS|Tactics$|Before Combat|During Combat|Base Statistics)", re.MULTILINE)
_HEADING = re.compile(r"\n(?:defen[sc]es?|offen[sc]e|statistics|ecology)$", re.IGNORECASE | re.MULTILINE)
_DESCRIPTIONS = re.compile(r"\nspecial abilities$", re.IGNORECASE | re.MULTILINE)
KIND_OF_ABILITY = re.compile(r"\((?:Ex|Su|Sp|Ext|Sob|S[Mm])\.?(?:(?:,| or| and| ou|/) ?\w\w\w?)?\)")
_PARAGRAPH = re.compile(rf"\n[^\n(),;]{{2,50}}+{KIND_OF_ABILITY.pattern}.? ?[A-Z]")
_SPELLS = re.compile(
    r"\n(?:[A-Z][\w' ()]{0,50})?"
    r"(?i:Spell[- ]Like Abilit|Spells? (?:Known|Prepared|\(CL)|Extracts|Psychic Magic)"
)
_MAGIC = re.compile("pell|PELL|xtracts|XTRACTS|sychic|SYCHIC")  # spares most blocks the slower search
_WORD = re.compile(r"[^\W\d_]{2}")
_COMMA = re.compile("[,;]")
_PARENTHESIS = re.compile("([()])")
_BROKEN = re.compile(r"\n(?:(?<=/\n)|(?<=\w[-+]\n)|(?=/))")
_ALIASES = {
    "spd": "speed",
    "immunities": "immune",
    "resistances": "resist",
    "weakness": "weaknesses",
    "vulnerability": "weaknesses",
    "vulnerabilities": "weaknesses",
    "equipment": "gear",
    "possessions": "gear",
    "vulnerable": "weaknesses",
    "special attack": "special attacks",
    "defensive ability": "defensive abilities",
}
# These labels only end the field before them.
_UNREAD = {
    "racial modifier",
    "racial modifiers",
    "language",
    "languages",
    "traits",
    "environment",
    "organization",
}
_LISTS = ("melee", "ranged", "immune", "resist", "weaknesses")  # which may be printed in two parts
_ENERGY = "(?i:acid|cold|electricity|fire|sonic)"


def _labels(*labels: str) -> re.Pattern[str]:
    """As books capitalize them, or in capitals."""
    words = "|".join(labels)
    return re.compile(f"(?:{words}|{words.upper()})".replace(" ", r"\s") + ":?")


_UPPER = _labels(
    "Senses|Defensive Abilities|Defensive Ability|Special Attacks?|Weaknesses|Immunities|Immune",
    "Aura|Resistances|Resist(?!ance)|Weakness|Vulnerable|Vulnerability(?! to)|Vulnerabilities",
    "Speed|Spd|Melee|Ranged",
    *(f"{label}(?=:? ?[0-9])" for label in ("AC", "DR", "SR", "Space", "Reach")),
    "Fort(?=:? ?[-+])",
)
_LOWER = _labels(
    "Feats|Skills|Racial Modifiers?|Languages?|Combat Gear|Other Gear",
    "SQ|Traits|Gear|Equipment|Possessions|Environment|Organization|Treasure",
)
# A label comes after a break, unless its own words or what follows leave no doubt.
_SURE = re.compile(
    r"(?i:senses|defensive|special|weaknesses|immun|feats|skills|racial|language|combat|other)"
    rf"|DR:? ?\d+ ?/|AC:? ?\d+, touch|SR|Space|Reach|Fort|Resist:? {_ENERGY}|Speed:? (?:\d|fly|swim)"
    r"|(?<!\d )(?:Melee|Ranged)|SQ "
)
_CLOSED = re.compile(r"[^()]*+\)")
_SCORES_END = re.compile(r"CMD[^\n(]*+(?:\([^()]*+\))?[^\n]*+")


class Fields(NamedTuple):
    upper: str  # on one line, everything above the tactics and the ability scores
    lower: str  # on one line, from the ability scores down to the descriptions
    tactics: str
    labelled: dict[str, str]
    wrapped: dict[str, str]  # the same, with their line breaks
    spells: str

    def get(self, label: str, *others: str) -> str:
        if not others:
            return self.labelled.get(label, "")
        return "; ".join(self.labelled[one] for one in (label, *others) if one in self.labelled)

    def entries(self, label: str) -> list[str]:
        """In lower case."""
        return entries(self.labelled[label].lower()) if label in self.labelled else []


def cut(lines: list[str]) -> Fields:
    text = "\n".join(lines)[:LONGEST_BLOCK]
    upper, lower = _around(_STRENGTH, text)
    if not lower:
        upper, lower = _around(_STATISTICS, text)
    # Tactics restate numbers "without" some spell, which must not be taken for the creature's own.
    upper, tactics = _around(_TACTICS, upper)
    lower = _around(_PARAGRAPH, _around(_DESCRIPTIONS, lower)[0])[0]
    mundane, magic = _around(_SPELLS, upper) if _MAGIC.search(upper) else (upper, "")
    wrapped = _labelled(_LOWER, lower, len(lower)) | _labelled(_UPPER, upper, len(mundane))
    wrapped["scores"] = _scores(lower)
    labelled = {label: _one_line(value) for label, value in wrapped.items()}
    spells = _around(_HEADING, magic)[0].strip()
    return Fields(_one_line(upper), _one_line(lower), _one_line(tactics), labelled, wrapped, spells)


def has_words(text: str) -> bool:
    return bool(_WORD.search(text))


def entries(text: str) -> list[str]:
    """The parts of a list, whatever commas their parentheses hold."""
    if "(" in text:
        cuts = [-1, *(comma.start() for comma in _COMMA.finditer(masked(text))), len(text)]
        parts = [text[start + 1 : end] for start, end in pairwise(cuts)]
    else:
        parts = _COMMA.split(text)
    return [part for part in map(str.strip, parts) if part]


def masked(text: str) -> str:
    """The text with whatever is inside parentheses blanked, so that positions still match."""
    if "(" not in text:
        return text
    head, _, rest = text.partition("(")
    inside, closing, tail = rest.partition(")")
    if "(" not in rest:  # as is usual
        return f"{head}({'_' * len(inside)}{closing}{tail}"
    depth, pieces = 0, []
    for piece in _PARENTHESIS.split(text):
        depth -= piece == ")" and depth > 0
        pieces.append("_" * len(piece) if depth else piece)
        depth += piece == "("
    return "".join(pieces)


def _around(mark: re.Pattern[str], text: str) -> tuple[str, str]:
    """Each mark starts with a line break, which lets the search skip ahead."""
    found = mark.search(text)
    return (text[: found.start()], text[found.start() + 1 :]) if found else (text, "")


def _scores(lower: str) -> str:
    """The lines from the ability scores to CMD."""
    end = _SCORES_END.search(lower, 0, 600)
    text = lower[: end.end()] if end else lower.partition("\n")[0]
    return text[: label.start()] if (label := _LOWER.search(text)) else text


def _is_label(text: str, start: int, late: bool) -> bool:
    """Among special attacks and spells, "DR" or "Resist Energy" is the name of something else."""
    before = text[max(0, start - 2) : start]
    starts_line = before[-1:] in ("", "\n")
    if before[-1:].isupper():
        return False
    if late and not text.startswith(("Space", "Reach", "Special"), start):
        if not starts_line or text.startswith("Resist E", start):
            return False
    elif not (starts_line or before in ("; ", ", ", ". ", ") ") or _SURE.match(text, start)):
        return False
    # Neither a stomach's AC nor a challenge's DR is the creature's own.
    window = max(0, start - 200)
    opened = text.rfind("(", window, start) > text.rfind(")", window, start)
    return not (opened and _CLOSED.match(text, start, start + 200))


def _labelled(labels: re.Pattern[str], text: str, magic: int) -> dict[str, str]:
    """`magic` is where its spells start."""
    found: list[tuple[str, int, int]] = []
    late = magic
    for label in labels.finditer(text):
        start, end = label.span()
        if _is_label(text, start, start > late):
            name = label[0].rstrip(":").replace("\n", " ").lower()
            found.append((name := _ALIASES.get(name, name), start, end))
            late = start if name == "special attacks" else magic
    fields: dict[str, str] = {}
    for (name, _, start), (_, end, _) in pairwise([*found, ("", len(text), 0)]):
        if name in _UNREAD:
            continue
        value = text[start : magic if start < magic < end else end][:LONGEST_FIELD]
        value = (_around(_HEADING, value)[0] if "\n" in value else value).strip(" ;,\n")
        if name in _LISTS and name in fields:
            fields[name] = f"{fields[name]}{' or' if name in _LISTS[:2] else ';'} {value}"[:LONGEST_FIELD]
        else:
            fields.setdefault(name, value)
    return fields


def _one_line(text: str) -> str:
    """A line that ends in a slash or a dash was broken inside a number or a word."""
    return _BROKEN.sub("", text).replace("\n", " ") if "\n" in text else text
