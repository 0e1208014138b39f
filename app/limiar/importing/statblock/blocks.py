"""Finding each stat block in a text, and the name above it."""

import html
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from limiar.importing.portuguese import words
from limiar.importing.printed import Caveat
from limiar.model.vocabulary import SIZES

_TYPES = (
    "aberration|animal|construct|dragon|fey|magical beast|monstrous humanoid|humanoid|ooze|outsider|plant"
    "|undead|vermin"
)
DESCRIPTOR = re.compile(rf"\b({'|'.join(SIZES)}) ({_TYPES})\b(?: ?\(([^()]{{0,200}})\))?", re.IGNORECASE)
HIT_DICE = re.compile(r"Dados de Vida ?:", re.IGNORECASE)  # opens a Brazilian D&D 3.5 block
_SIZE = re.compile("|".join(SIZES))
_ALIGNMENT = re.compile(r"(?:[LNC][GNE]?|Any|Always|Usually) ")
_OPENING = re.compile(
    rf"(?P<dice>{HIT_DICE.pattern})|(?P<init>Init(?:iative)?:? ?[-+]? ?\d)|(?P<ac>(?:defenses? )?AC:? ?\d)",
    re.IGNORECASE,
)
_HP = re.compile(r"\bhp:? ?\d+ ?\(", re.IGNORECASE)
_CHALLENGE = re.compile(r"\(?\bCR:? ?(\d+(?:/\d+)?|-+)\)?(?: ?/ ?MR ?\d+)?(?= ?\(?XP|$)")
_XP = re.compile(r"\bXP:? ?(\d[\d,.]{0,11})")
_CLASSES = re.compile(r"^(?:fe)?male |\b[a-z]+\)? \d{1,2}(?:/| \(|$)")
_NAME = re.compile(r"[^\W\d_a-z][^;:]{0,78}[^;:.,!?]")
_FIELD = re.compile(r"(?:SQ|Languages|Skills|Feats|Treasure|Gear|Environment|Organization)\b")
_SIGNPOST = re.compile(
    r"ND|CA|PV|pv|Pv|Inic|INIC|Classe|Pontos|Sentidos|Percep|Idioma|Per[ií]cia|Talento|Tesouro|Equipamento|QE"
)
_ENTITY = re.compile(r"&(?:#\d{2,5};|[mn]dash;?)")
# A PDF breaks a word after its ligature. No word ends in these letters, while many end in "ff".
_SPLIT_WORD = re.compile(r"f(?:[il]|f(?= (?:ect|ens|er)))(?= [a-z]) |(?:(?<![^ ])f|Ref) (?=l[aeoy]|i[a-z])")
# Old Hero Lab files write dashes and apostrophes as the control characters 150, 151 and 146.
_PLAIN = str.maketrans("\x96\x97\x92\u2010\u2011\u2012–—―−×’‘\u2044", "--'-------x''/", "\u00ad\u200b\ufeff*")
_UNPLAIN = re.compile(f"[{re.escape(''.join(map(chr, _PLAIN)))}]")
_HEAD_LINES = 8
_LONGEST_LINE = 5000


class Block(NamedTuple):
    name: str
    classes: str
    challenge: str
    xp: int
    lines: list[str]  # cleaned, from its size and type on
    text: str  # as it was written
    line: int
    portuguese: bool = False
    caveats: tuple[Caveat, ...] = ()  # from putting it into this form
    described: list[str] | None = None  # its abilities' paragraphs, where they are not among its lines


class _Head(NamedTuple):
    start: int
    name: str = ""
    classes: str = ""
    challenge: str = ""


def find_blocks(text: str) -> list[Block]:
    written = text.splitlines()
    numbered = [(n, plain) for n, line in enumerate(written) if (plain := clean(line))]
    numbers, cleaned = [n for n, _ in numbered], [line for _, line in numbered]
    portuguese = words.is_portuguese("\n".join(cleaned))
    lines = _signposted(cleaned) if portuguese else cleaned
    starts = _starts(lines)
    floors = [0, *(start + 1 for start in starts)]
    heads = [_head(lines, numbers, start, floor) for start, floor in zip(starts, floors, strict=False)]
    ends = [*(head.start for head in heads[1:]), len(lines)]
    blocks: list[Block] = []
    for start, head, end in zip(starts, heads, ends, strict=False):
        xp = _XP.search(" ".join(lines[head.start : start + 1]))
        first, last = numbers[head.start], numbers[end - 1]
        # Prose above the first block is its description.
        top = first if blocks else max(0, first - _HEAD_LINES)
        original = _unescaped("\n".join(written[top : last + 1]).strip())
        award = int(re.sub(r"\D", "", xp[1])) if xp else 0
        block = Block(head.name, head.classes, head.challenge, award, cleaned[start:end], original, first + 1)
        blocks.append(block._replace(portuguese=portuguese and words.is_portuguese("\n".join(block.lines))))
    return blocks


def _signposted(lines: list[str]) -> list[str]:
    """With enough of their Portuguese in English to tell where blocks start."""
    labelled = [words.labelled(line[:200]) + line[200:] if _SIGNPOST.search(line) else line for line in lines]
    for index, below in enumerate(labelled[1:]):
        if _OPENING.match(below):
            labelled[index] = words.descriptor(lines[index]) or labelled[index]
    return labelled


@lru_cache(maxsize=16_384)  # Headings come up in every block, and a caster's lines are cleaned twice.
def clean(line: str) -> str:
    """One kind of dash and of space, no ligatures, and nothing of a line that only draws a rule."""
    line = _unescaped(line[:_LONGEST_LINE])
    if not line.isascii() or "*" in line:
        line = _UNPLAIN.sub(lambda sign: sign[0].translate(_PLAIN), unicodedata.normalize("NFKC", line))
    if "fi " in line or "fl " in line or "ff " in line or "f l" in line or " f i" in line:
        line = _SPLIT_WORD.sub(lambda letters: letters[0][:-1], line)
    return " ".join(line.split()).lstrip("#> ") if line.strip("-=_ \t") else ""


def _unescaped(text: str) -> str:
    return (
        _ENTITY.sub(lambda entity: html.unescape(entity[0].rstrip(";") + ";"), text) if "&" in text else text
    )


def _starts(lines: list[str]) -> list[int]:
    """A block opens with size and type, hit dice, initiative and AC, in that order; any may be missing."""
    starts: list[int] = []
    latest = 4
    labels = [found and found.lastgroup for found in map(_OPENING.match, lines)]
    for index in range(len(lines)):
        # Most lines are far from any block's opening.
        rank = _opening(lines, labels, index) if any(labels[index : index + _HEAD_LINES]) else None
        if rank is not None:
            if rank <= latest:
                starts.append(index)
            latest = rank
    return starts


def _opening(lines: list[str], labels: list[str | None], index: int) -> int | None:
    line, label = lines[index], labels[index]
    if label == "dice":
        return 1
    if label == "init":
        # Tactics may restate an initiative, but no senses follow it there.
        near = " ".join(lines[index : index + 4])
        return 2 if re.search(r"Senses|Perception|touch", near, re.IGNORECASE) else None
    if label == "ac":
        return 3 if _HP.search(" ".join(lines[index : index + 4])) else None
    # A description may come between, and then only the alignment tells this line from prose.
    under = labels[index + 1 : index + (_HEAD_LINES if _ALIGNMENT.match(line) else 3)]
    if line.endswith(".") or not any(under) or not _SIZE.search(line[:150].lower()):
        return None
    return 0 if DESCRIPTOR.search(line[:150]) else None


def _head(lines: list[str], numbers: list[int], start: int, floor: int) -> _Head:
    """The lines above size and type: name, CR, XP, and race and classes."""
    for at in range(start, max(floor, start - _HEAD_LINES) - 1, -1):
        if "CR" in lines[at] and (rating := _CHALLENGE.search(lines[at][:200])):
            name = lines[at][: rating.start()].strip(" -,")
            if name and at < start and not _NAME.fullmatch(name):
                continue
            between = [line for line in lines[at + 1 : start] if not line.startswith(("XP", "Source"))]
            classes = between[-1] if between and not between[-1].endswith(".") else ""
            if not name and at > floor and _NAME.fullmatch(lines[at - 1]):
                return _Head(at - 1, lines[at - 1], classes, rating[1])
            return _Head(at, name, classes, rating[1])
    at, classes = start, ""
    if at > floor and _CLASSES.search(lines[at - 1][:1].lower() + lines[at - 1][1:200]):
        at -= 1
        classes = lines[at]
    if at > floor and _XP.match(lines[at - 1]):
        at -= 1
    if at > floor + 1 and lines[at - 1].startswith("Source "):
        # A web page or a note puts its title, and perhaps a description, above its source.
        at -= 1 + (at > floor + 2 and lines[at - 2].endswith("."))
    # With no CR beside it, a name must stand apart, or it could be the last line of the block before.
    apart = at == 1 or (at > 1 and (numbers[at - 1] - numbers[at - 2] > 1 or lines[at - 2].endswith(".")))
    if at > floor and apart and _NAME.fullmatch(lines[at - 1]) and not _FIELD.match(lines[at - 1]):
        return _Head(at - 1, lines[at - 1], classes)
    return _Head(at, "", classes)
