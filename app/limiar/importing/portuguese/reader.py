"""One Portuguese block, in Pathfinder's layout or in that of D&D 3.5, into a printed creature."""

import re
from dataclasses import replace

from limiar.importing.portuguese import old_layout
from limiar.importing.portuguese.prose import in_english
from limiar.importing.portuguese.words import alignment, descriptor, english, english_attack, labelled
from limiar.importing.printed import PrintedAttack, PrintedCreature
from limiar.importing.specials.listing import list_specials
from limiar.importing.specials.paragraphs import paragraphs
from limiar.importing.spells.lists import read_magic
from limiar.importing.statblock.attacks import is_touch
from limiar.importing.statblock.blocks import Block
from limiar.importing.statblock.fields import LONGEST_BLOCK, cut
from limiar.importing.statblock.reader import IncompleteBlockError, read_fields

_ATTACK_WORDS = {
    r"\bou\b": "or",
    r"(?<=\)) e\b": ",",
    r"\b(?:duas|dois)\b": "2",
    r"\btr[eê]s\b": "3",
    r"\bquatro\b": "4",
    r"(?<=\d) (?:de )?toque\b": " touch",
    r"(?:(?<=\d)|(?<=touch)) (?:corpo[- ]a[- ]corpo|[àa] dist[aâ]ncia)": "",
    r"\bdano: ?": "",
    r"[,;]? ?\b(?:dec|cr[ií]t)(?:isivo|ico)?\b[.:]? ?": "/",
}
_ATTACK_PATTERNS = [(re.compile(words, re.IGNORECASE), word) for words, word in _ATTACK_WORDS.items()]
_LABELS = {
    "AC": "CA",
    "hp": "PV",
    "Base Atk": "BBA",
    "Will": "Von",
    "Str": "For",
    "Dex": "Des",
    "Wis": "Sab",
    "Cha": "Car",
}


def read_portuguese(block: Block) -> PrintedCreature:
    lines = "\n".join(block.lines)[:LONGEST_BLOCK].split("\n")
    described = paragraphs(block.described or lines)
    if old_layout.fits(lines):
        block = old_layout.rearranged(block._replace(lines=lines))
        lines = block.lines
    first, *rest = labelled("\n".join(lines)).split("\n")
    fields = cut([descriptor(lines[0]) or first, *rest])
    values = {
        label: _attack_line(value) if label in ("melee", "ranged") else english(value)
        for label, value in fields.labelled.items()
    }
    try:
        upper, lower, tactics = map(english, (fields.upper, fields.lower, fields.tactics))
        printed = read_fields(
            block, fields._replace(upper=upper, lower=lower, tactics=tactics, labelled=values)
        )
    except IncompleteBlockError as error:
        missing = (_LABELS.get(label, label) for label in error.missing.split(", "))
        raise IncompleteBlockError(", ".join(missing)) from error
    # Its spells are read as they were written, since a heading's label drops the class.
    text = "\n".join(rest)
    start = 1 + text.count("\n", 0, text.find(fields.spells))
    spells = "\n".join(lines[start : start + len(fields.spells.splitlines())])
    return printed._replace(
        magic=read_magic(spells, fields.tactics),
        alignment=alignment(lines[0]),
        specials=list_specials(fields, printed.attacks, described, in_english),
        portuguese=True,
        attacks=tuple(map(_glossed, printed.attacks)),
        reach_with={
            " ".join(map(english_attack, words.split(" and "))): feet
            for words, feet in printed.reach_with.items()
        },
        # "couro batido +1" is "+1 studded leather".
        gear=re.sub(r"(?:^|(?<=[,;(]))([^,;(+]*+)(\+\d)", r"\2 \1", printed.gear).replace("  ", " "),
    )


def _attack_line(text: str) -> str:
    """In English, but for the attacks' names."""
    for pattern, word in _ATTACK_PATTERNS:
        text = pattern.sub(word, text)
    return re.sub(r"\([^()]*", lambda damage: english(damage[0]), text)


def _glossed(attack: PrintedAttack) -> PrintedAttack:
    name = english_attack(attack.name)
    return replace(attack, english=name or attack.english, touch=attack.touch or is_touch(name))
