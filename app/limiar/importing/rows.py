"""A row of the d20pfsrd monster database, from XML or a spreadsheet, written out as a stat block."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from limiar.importing.printed import Caveat
from limiar.importing.statblock.blocks import Block, clean
from limiar.model.vocabulary import ABILITIES, SAVES
from limiar.rules.campaign.awards import XP_AWARDS

_SPELLINGS = {"abilitiyscores": "abilityscores", "bab": "baseatk", "vulnerability": "vulnerable"}
# The columns that a creature cannot do without, and the one that may stand for each.
_NEEDED = {
    "AC": "",
    "HP": "",
    "Fort": "saves",
    "Ref": "saves",
    "Will": "saves",
    "AbilityScores": "str",
    "BaseAtk": "hd",
}
_NUMBERS = ("hp", "init", "baseatk", "cmb", "cmd", "sr", *SAVES, *ABILITIES)
_DEFENSES = ("Defensive Abilities", "DR", "Immune", "Resist", "SR", "Weaknesses", "Vulnerable")
_OFFENSE = ("Melee", "Ranged", "Space", "Reach", "Special Attacks")
_STATISTICS = (
    "Base Atk",
    "CMB",
    "CMD",
    "Feats",
    "Skills",
    "Languages",
    "SQ",
    "Combat Gear",
    "Gear",
    "Other Gear",
)
_ECOLOGY = ("Environment", "Organization", "Treasure")
_SPELLS = ("spelllikeabilities", "spellsknown", "spellsprepared")
_PROSE = (
    "specialabilities",
    "descriptionvisual",
    "description",
    "beforecombat",
    "duringcombat",
    "morale",
    "note",
    "source",
)
_DATE = re.compile(
    r"\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b|\d\d?[-/ ](?!ft|fee|foo)[a-z]{3}|[a-z]{3}[-/ ]\d|\d{5}$|0\d/\d",
    re.IGNORECASE,
)
_XP = re.compile(r"'?(\d{1,3}(?:[.,' ]?\d{3}){0,3})(?:[.,]0{1,2})?")
_FRACTIONS = {
    "0.5": "1/2",
    "0.3": "1/3",
    "0.25": "1/4",
    "0.16": "1/6",
    "0.17": "1/6",
    "0.12": "1/8",
    "0.13": "1/8",
}
_CHALLENGE_BY_XP = {award: rating for rating, award in XP_AWARDS if "/" in rating}


class Row(NamedTuple):
    cells: Mapping[str, str]  # by `column_key`
    line: int


class _Cells(dict[str, str]):
    def __missing__(self, column: str) -> str:
        return ""

    def labelled(self, *labels: str) -> list[str]:
        return [f"{label} {value}" for label in labels if (value := self[label.replace(" ", "").lower()])]


@lru_cache(maxsize=512)
def column_key(heading: str) -> str:
    key = re.sub(r"[\W_]", "", heading.lower())
    return _SPELLINGS.get(key, key)


def missing_columns(keys: Iterable[str]) -> list[str]:
    present = set(keys) - {""}
    return [name for name, other in _NEEDED.items() if not present & {name.lower(), other}]


def row_block(source: Row) -> Block:
    cells, line = source
    row = _Cells({key: _cell(key, value) for key, value in cells.items() if value and key != "fulltext"})
    dated = [column for column in ("Space", "Reach", "CR") if _DATE.match(row[column.lower()])]
    caveats = [Caveat("date", column, row.pop(column.lower())) for column in dated]
    award = _XP.fullmatch(row["xp"])
    xp = int(re.sub(r"\D", "", award[1])) if award else 0
    if row["xp"].strip("-") and not award:
        caveats.append(Caveat("unread", f"XP {row['xp']}"))
    name = " ".join(cells.get("name", "").split()) if row["name"] else ""
    challenge = _challenge(row["cr"]) or _CHALLENGE_BY_XP.get(xp, "")
    levels = (f"{row[f'class{n}']} {row[f'class{n}lvl']}" for n in (1, 2) if row[f"class{n}"])
    classes = f"{row['race']} {row['class'] or '/'.join(levels)}".strip()
    if "baseatk" not in cells and (bab := _base_attack(row["hd"])) is not None:
        row["baseatk"] = f"{bab:+}"
        caveats.append(Caveat("bab", row["baseatk"]))
    lines = _lines(row)
    head = [f"{name} CR {challenge or '-'}", *row.labelled("XP"), classes]
    prose = [text for column in _PROSE if (text := cells.get(column, "").strip()) and row[column]]
    text = "\n".join(filter(None, [*head, *lines, *prose]))
    described = [clean(part) for part in cells.get("specialabilities", "").splitlines()]
    return Block(name, classes, challenge, xp, lines, text, line, caveats=tuple(caveats), described=described)


@lru_cache(maxsize=2048)  # most cells repeat from row to row
def _cell(key: str, value: str) -> str:
    text = "-" if value.strip() == "-" else clean(value)
    if key in ("alignment", "size", "type"):
        text = text.rstrip(".")
    elif key in _NUMBERS:
        text = re.sub(r"^'|[.,]0{1,2}$", "", text)
        # A fraction, a date or an exponent must not pass for its first digits.
        text = "" if re.match(r"[-+]?\d++(?:[-/.,]\w|-$|[eE][-+]?\d)", text) else text
    return "" if text == "NULL" else text


def _base_attack(hit_dice: str) -> int | None:
    """Every type's and class's Hit Die goes with its progression: d6 with a half, d8 with three quarters."""
    dice = re.findall(r"(\d{1,3})d(\d{1,2})", hit_dice.partition("plus")[0])
    return sum(int(count) * min(4, int(faces) // 2 - 1) // 4 for count, faces in dice) if dice else None


def _challenge(text: str) -> str:
    plain = re.sub(r"^'|\.0+$", "", text.replace(",", ".")).strip("-")
    return next((cr for start, cr in _FRACTIONS.items() if plain.startswith(start)), plain)


def _enclosed(text: str) -> str:
    return f"({text})" if text and not text.startswith("(") else text


def _lines(row: _Cells) -> list[str]:
    subtypes = row["subtype"] or ", ".join(filter(None, (row[f"subtype{n}"] for n in range(1, 7))))
    others = {"touch": row["actouch"], "flat-footed": row["acflatfooted"]}
    ac = ", ".join([row["ac"], *(f"{name} {total}" for name, total in others.items() if total)])
    saves = [f"{save.title()} {re.sub(r'^(?=[0-9])', '+', row[save])}" for save in SAVES if row[save]]
    scores = ", ".join(row.labelled(*(ability.title() for ability in ABILITIES)))
    lines = [
        f"{row['alignment']} {row['size']} {row['type']} {_enclosed(subtypes)}",
        "; ".join(row.labelled("Init", "Senses")),
        *row.labelled("Aura"),
        f"AC {ac} {_enclosed(row['acmods'])}",
        f"hp {row['hp']} {_enclosed(row['hd'])}; {row['hpmods']}",
        f"{', '.join(saves)}; {row['savemods']}"
        if len(saves) == len(SAVES) or not row["saves"]
        else row["saves"],
        *row.labelled(*_DEFENSES),
        f"Speed {row['speed']}; {row['speedmod']}" if row["speed"] else "",
        *row.labelled(*_OFFENSE),
        *(row[column] for column in _SPELLS),
        *row.labelled("Base Statistics"),
        row["abilityscores"] or scores,
        *row.labelled(*_STATISTICS),
        f"Racial Modifiers {row['racialmods']}" if row["racialmods"] else "",
        *row.labelled(*_ECOLOGY),
    ]
    return [line.strip(" ;") for line in lines if line]
