"""Cutting one block into its labelled fields, wherever its lines happen to wrap."""

import re
from typing import NamedTuple

LONGEST_BLOCK = 30_000
LONGEST_FIELD = 2000
_STRENGTH = re.compile(
    r"^(?:statistics |abilities )?(?=Str:? ?(?:\d+|-+|Ø)[^\n]{0,12}?Dex)", re.IGNORECASE | re.MULTILINE
)
_TACTICS = re.compile(r"^(?:TACTICS|Tactics$|Before Combat|During Combat|Base Statistics)", re.MULTILINE)
_HEADING = re.compile(r"^(?:defen[sc]es?|offen[sc]e|statistics|ecology)$", re.IGNORECASE | re.MULTILINE)
_DESCRIPTIONS = re.compile(r"^special abilities$", re.IGNORECASE | re.MULTILINE)
KIND_OF_ABILITY = re.compile(r"\((?:Ex|Su|Sp|Ext|Sob|S[Mm])\.?(?:(?:,| or| and| ou|/) ?\w\w\w?)?\)")
_PARAGRAPH = re.compile(rf"^[^\n(),;]{{2,50}}{KIND_OF_ABILITY.pattern}.? ?[A-Z]", re.MULTILINE)
_SPELLS = re.compile(
    r"^(?:[A-Z][\w' ()]{0,50})?"
    r"(?i:Spell[- ]Like Abilit|Spells? (?:Known|Prepared|\(CL)|Extracts|Psychic Magic)",
    re.MULTILINE,
)
_BROKEN = re.compile(r"\n(?:(?<=/\n)|(?<=\w[-+]\n)|(?=/))")
_ALIASES = {
    "spd": "speed",
    "immunities": "immune",
    "resistances": "resist",
    "weakness": "weaknesses",
    "vulnerable": "weaknesses",
    "special attack": "special attacks",
    "defensive ability": "defensive abilities",
}
# These labels only end the field before them.
_UNREAD = re.compile("ac|fort|space|racial modifiers?|languages?|traits|environment|organization")


def _labels(anywhere: str, leading: str) -> re.Pattern[str]:
    """Labels as books capitalize them, or in capitals. The `leading` ones only count after a break."""

    def either(words: str) -> str:
        return f"{words}|{words.upper()}".replace(" ", r"\s")

    return re.compile(
        rf"(?=[A-Z])(?:\b({either(anywhere)})|(?:^|(?<=[;,.)] ))({either(leading)})):?", re.MULTILINE
    )


_UPPER = _labels(
    "Senses|Defensive Abilities|Defensive Ability|Special Attacks?|Weaknesses|Immunities|Immune",
    "Aura|Resistances|Resist(?!ance)|Weakness|Vulnerable|Speed|Spd|Melee|Ranged"
    "|(?:AC|DR|SR|Space|Reach)(?=:? ?[0-9])|Fort(?=:? ?[-+])",
)
_LOWER = _labels(
    "Feats|Skills|Racial Modifiers?|Languages?|Combat Gear|Other Gear",
    "SQ|Traits|Gear|Environment|Organization|Treasure",
)


class Fields(NamedTuple):
    upper: str  # on one line, everything above the tactics and the ability scores
    lower: str  # on one line, from the ability scores down to the descriptions
    tactics: str
    labelled: dict[str, str]
    wrapped: dict[str, str]  # the same, with their line breaks
    spells: str

    def get(self, *labels: str) -> str:
        return "; ".join(self.labelled[label] for label in labels if label in self.labelled)


def cut(lines: list[str]) -> Fields:
    text = "\n".join(lines)[:LONGEST_BLOCK]
    upper, lower = _around(_STRENGTH, text)
    # Tactics restate numbers "without" some spell, which must not be taken for the creature's own.
    upper, tactics = _around(_TACTICS, upper)
    lower = _around(_PARAGRAPH, _around(_DESCRIPTIONS, lower)[0])[0]
    wrapped = _labelled(_LOWER, lower) | _labelled(_UPPER, upper)
    labelled = {label: _one_line(value) for label, value in wrapped.items()}
    spells = _around(_HEADING, _around(_SPELLS, upper)[1])[0].strip()
    return Fields(_one_line(upper), _one_line(lower), _one_line(tactics), labelled, wrapped, spells)


def masked(text: str) -> str:
    """The text with whatever is inside parentheses blanked, so that positions still match."""
    depth, pieces = 0, []
    for piece in re.split(r"([()])", text):
        depth -= piece == ")" and depth > 0
        pieces.append("_" * len(piece) if depth else piece)
        depth += piece == "("
    return "".join(pieces)


def _around(mark: re.Pattern[str], text: str) -> tuple[str, str]:
    found = mark.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def _labelled(labels: re.Pattern[str], text: str) -> dict[str, str]:
    # The AC of a stomach is no label.
    found = [
        label
        for label in labels.finditer(text)
        if label[2] != "AC"
        or not re.search(r"\([^()]*[,;]\s$", text[max(0, label.start() - 90) : label.start()])
    ]
    fields: dict[str, str] = {}
    for label, end in zip(found, [*(later.start() for later in found[1:]), len(text)], strict=False):
        name = _one_line(label[1] or label[2]).lower()
        if _UNREAD.fullmatch(name):
            continue
        value = text[label.end() : end][:LONGEST_FIELD].rstrip()
        if "\n" in value:
            value = _around(_HEADING, _around(_SPELLS, value)[0])[0]
        name, value = _ALIASES.get(name, name), value.strip(" ;,\n")
        if name in ("melee", "ranged") and name in fields:
            fields[name] = f"{fields[name]} or {value}"[:LONGEST_FIELD]
        else:
            fields.setdefault(name, value)
    return fields


def _one_line(text: str) -> str:
    """A line that ends in a slash or a dash was broken inside a number or a word."""
    return _BROKEN.sub("", text).replace("\n", " ") if "\n" in text else text
