"""Blocks that are laid out unlike a book's: all on one line, or as PCGen words them."""

import re
from collections.abc import Iterator

from limiar.model.vocabulary import SIZES

_SHORTEST, _LONGEST = 150, 15_000  # characters from a block's start to its ability scores
_IN_ORDER = tuple(
    map(
        re.compile,
        (
            r"Ini(?<!\wIni)[tc]\w*:? ?[-+–—]",
            r"\b(?:AC|CA):? ?\d",
            r"\b(?i:hp|pv):? ?\d",
            r"\b(?:Str|For):? [-–—\d]",
        ),
    )
)
_HEADING = re.compile(
    " (DEFEN[SC]ES?|OFFEN[SC]E|TACTICS|STATISTICS|ECOLOGY|SPECIAL ABILITIES|Special Abilities"
    "|Defen[sc]es?(?= AC)|Offen[sc]e(?= Sp)|Tactics(?= Before| During)|Statistics(?= Str)|Ecology(?= Env)"
    "|DEFESA|ATAQUE|TÁTICAS|ESTATÍSTICAS|ECOLOGIA|HABILIDADES ESPECIAIS)(?= |$)"
)
_CASTING = "Spell-[Ll]ike Abilities|Spells Known|Spells Prepared|Extracts Prepared"
_ALIGNMENT = "[LNC][GNEBM]?"
_USES = r"Constante?|At [Ww]ill|À vontade|\d+/\w+|\d(?:st|nd|rd|th|º)?(?: \([\w/ ]{1,20}\))?"
_FIELDS = (
    rf"(?<! or )(?:{_ALIGNMENT} or )?{_ALIGNMENT} (?:{'|'.join(size.title() for size in SIZES)})\b",
    r"Any (?:alignment|[a-z]+ (?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge))",
    rf"(?<![A-Z] )(?:{'|'.join(size.title() for size in SIZES)}) [^.;]{{3,60}} Init",
    r"[LNC][BNM]? [A-Z][^.;]{3,60} Inic",
    r"XP \d|Ini[tc]\w* [-+–—]|(?:AC|CA) \d+, to|(?i:hp|pv) ?\d+ ?\(|Fort [-+–—]|(?:Str|For) \S+ De[xs]",
    r"Aura [a-z]|Base Atk|BBA|(?:Space|Espaço|DR|SR|RD|RM) \d|Immune|Imune|Resist(?:ances?|ência)? [a-z]",
    "Defensive Abilities|Weaknesses|Speed|Spd|Melee|Ranged|Special Attacks|Feats|Skills|Languages|SQ",
    "Combat Gear|Other Gear|(?<!Combat )(?<!Other )Gear|Environment|Organization|Treasure",
    "Bloodline|Mystery|Patron|Opposition Schools|D [Dd]omain spell",
    "Habilidades (?:Defensivas|Similares)|Fraquezas|Deslocamento|Corpo a corpo|À distância|Ataques Especiais",
    "Talentos|Perícias|Idiomas|QE|Outros Equipamentos|Magias (?:Preparadas|Conhecidas)",
    rf"(?:[A-Z][a-z]+ )?(?:{_CASTING})|(?:{_USES}) ?[—–-] ?[a-z]",
)
# What follows a sign that parts fields is in the middle of its line already.
_FIELD = rf"(?<![;,(]) (?=(?:{'|'.join(_FIELDS)}))"  # compiled only if a block needs it
_CASTER = re.compile(rf"^([A-Z][a-z]+)\n(?={_CASTING})", re.MULTILINE)
_TACTIC = re.compile(" (?=Before Combat|During Combat|Morale|Base Statistics|Estatísticas Base)")
_PARAGRAPH = re.compile(r"(?<=[.)]) (?=[A-Z][^.():;]{1,50} \((?:Ex|Su|Sp|Ext|Sob|SM)\))")
_RATING = r"(?:CR|ND) [\d/]{1,5}"
_AFTER_RATING = re.compile(rf"(\b{_RATING}|\bXP [\d,.]+(?: each)?+) ")
_NAME = re.compile(rf"(?<=[.!?]) (?=[^.!?\n]{{1,80}} {_RATING}$)", re.MULTILINE)
_NEXT_BLOCK = re.compile(rf"(?<=[a-z.)\d]) (?=(?:[A-Z][\w'’-]{{0,30}},? ){{1,5}}{_RATING} XP)")

_HANDS = re.compile(r"\((?:two|one)[\s-]handed\)[ \xa0]?")
_CLOSE_RANGE = re.compile(r",\swithin\s30\sft\.?\s[-+\d/]+\s\([^()]{0,80}\)")
_HIT_DICE = re.compile(r"(hp(?<!\whp)\s\d+)\s\(?((?:\(\d+d\d+\)\+?)+)([-+]?\d*)\)?")


def unfolded(text: str) -> tuple[str, list[int]]:
    """With each block that was on one line on several, and the number that each line had."""
    lines: list[str] = []
    numbers: list[int] = []
    for number, line in enumerate(text.splitlines(), 1):
        parts = [part for block in _blocks(line) for part in _lines(block)] if _is_whole(line) else [line]
        lines += parts
        numbers += [number] * len(parts)
    return "\n".join(lines), numbers


def _is_whole(line: str) -> bool:
    if len(line) < _SHORTEST or line.startswith("Base Statistics"):
        return False
    at = 0
    for label in _IN_ORDER:
        if not (found := label.search(line, at, _LONGEST)):
            return False
        at = found.end()
    return True


def _blocks(line: str) -> list[str]:
    blocks: list[list[str]] = [[]]
    for piece in _NEXT_BLOCK.split(" ".join(re.sub("-{5,}", " ", line).split())):
        # Every word of a name could begin it, and the first does.
        blocks[-1].append(piece)
        if _is_whole(piece):
            blocks.append([])
    return [" ".join(pieces) for pieces in blocks if pieces]


def _lines(block: str) -> Iterator[str]:
    top, *rest = _HEADING.split(block)
    head, *fields = _fields(top).split("\nIni", 1)
    yield from _NAME.sub("\n", _AFTER_RATING.sub("\\1\n", head)).split("\n")
    yield from (line for below in fields for line in f"Ini{below}".split("\n"))
    for heading, body in zip(rest[::2], map(str.strip, rest[1::2]), strict=True):
        yield heading
        if heading.upper() in ("TACTICS", "TÁTICAS"):  # They restate fields, which must not open a block.
            yield from _TACTIC.split(body)
        else:
            yield from _PARAGRAPH.split(body) if " " in heading else _fields(body).split("\n")


def _fields(text: str) -> str:
    return _CASTER.sub(r"\1 ", re.sub(_FIELD, "\n", text))


def without_pcgen_wording(text: str) -> str:
    """It names the grip twice, repeats a shot with Point-Blank Shot, and brackets each class's dice."""
    text = _CLOSE_RANGE.sub("", _HANDS.sub("", text))
    return _HIT_DICE.sub(lambda hp: f"{hp[1]} ({re.sub('[()]', '', hp[2])}{hp[3]})", text)
