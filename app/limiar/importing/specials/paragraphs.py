"""The paragraphs under a block that each describe one ability: "Name (Ex) ..."."""

import re
from itertools import pairwise
from typing import NamedTuple

from limiar.importing.statblock.fields import KIND_OF_ABILITY, LONGEST_BLOCK

_NAME = re.compile(
    r"(?:^|(?<=\. )|(?<=\.)(?=[A-Z]))(?:(?i:special abilities|habilidades especiais):? )?"
    r"([^\W\d_a-z][^\n.:;()]{1,50}?) ?(\([^()\n]{0,60}\))? ?$"
)
# Some books leave the kind out. Under the heading, a name still shows by the capital that follows it.
_HEADING = re.compile(r"(?i)special abilities(?=\n)")
_UNMARKED = re.compile(
    r"(?:^|\.)\n[A-Z][a-z]+(?: [A-Z][a-z]+){0,2}?"
    r"(?= (?:An?|The|This|When(?:ever)?|As|If|Any|Once|All) [a-z])"
)
_ROW = re.compile(r"\d+(?:[-–]\d+)? [A-Z]")
_WRAPPED = 110  # no line of a book's column is longer
_LONGEST = 4000
_MOST = 60


class Paragraph(NamedTuple):
    name: str
    numbers: str  # Hero Lab prints some in the heading
    text: str


def paragraphs(lines: list[str]) -> list[Paragraph]:
    text = "\n".join(lines)[:LONGEST_BLOCK]
    if heading := _HEADING.search(text):
        text = text[: heading.end()] + _UNMARKED.sub(r"\g<0> (Ex)", text[heading.end() :])
    headings = []
    for mark in KIND_OF_ABILITY.finditer(text):
        start = max(text.rfind("\n", 0, mark.start()) + 1, mark.start() - 140)
        if name := _NAME.search(text[start : mark.start()]):
            headings.append((start + name.start(), mark.end(), name))
    ends = [*(start for start, _, _ in headings[1:]), None]
    return [
        Paragraph(name[1].strip(), name[2] or "", _joined(text[after:end] if end else _own(text[after:])))
        for (_, after, name), end in zip(headings[:_MOST], ends, strict=False)
    ]


def _own(rest: str) -> str:
    """The last paragraph, without the description of the creature that follows it."""
    lines = rest.lstrip(" :.\n").split("\n")
    for count, (line, below) in enumerate(pairwise(lines), 1):
        ended = (
            len(line) > _WRAPPED or line.endswith("based.") or (line[-1:] == "." and len(below) > _WRAPPED)
        )
        # A table's last row has no full stop.
        ended = ended or (len(below) > _WRAPPED and bool(_ROW.match(line)))
        if ended and below[:1].isupper() and not re.search(r"; ?(?:save|teste|resist)", below):
            return "\n".join(lines[:count])
    return rest


def _joined(text: str) -> str:
    return " ".join(text.replace("-\n", "-").split()).lstrip(":. ")[:_LONGEST]
