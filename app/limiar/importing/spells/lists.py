"""The lines of spells in a block, in either language, as headings and their entries."""

import re
from collections.abc import Iterator
from functools import lru_cache

from limiar.importing.portuguese.words import unaccented
from limiar.importing.printed import Magic, PrintedSpell, SpellList
from limiar.importing.spells.names import is_known
from limiar.importing.statblock.fields import masked

_PERIODS = {"dia": "day", "semana": "week", "mes": "month", "ano": "year", "hora": "hour"}
_HOW_OFTEN = (
    r"(?P<uses>\d{1,3}) ?(?:/|x/|(?:vezes |vez )?(?:por|ao) )"
    rf"(?P<period>{'|'.join((*_PERIODS, *_PERIODS.values()))})\b"
    r"|at[- ]will|a vontade|sem limite|(?P<constant>constante?)"
)
_OFTEN = re.compile(_HOW_OFTEN, re.IGNORECASE)
# These run on text without accents, in which whatever is in brackets is blanked.
_BRACKETS = r"(?: ?\(_*\))"
_MARK = re.compile(
    r"(?P<heading>(?:^(?:[A-Z][\w' ()-]{0,50}?)?)?(?:Spell[- ][Ll]ike Abilit\w+|(?:Spells?|Extracts)"
    r"(?: [Kk]nown| [Pp]repared|(?= ?\())|Psychic Magic|(?:Magias|Extratos|Habilidades?) [^\n(:\d]{0,40}?"
    rf"(?i:conhecid\w+|preparad\w+|a magias?)(?: d[aeo] \w+)?){_BRACKETS}?[:;]?)"
    rf"|(?<![^\s;:,)])(?P<row>(?:(?P<level>\d)(?:st|nd|rd|th|\.?[o°])?(?: (?i:nivel|circulo|level))?"
    rf"|(?P<cantrips>(?i:cantrips|orisons|truques|oracoes))|(?i:{_HOW_OFTEN}))"
    rf"(?:{_BRACKETS}{{0,2}} ?[-:]+\s?|{_BRACKETS} )(?=[^\W\d]))"
    r"|(?P<other>(?:^|(?<=[;\w)] ))(?:[DSB] (?i:domain|school|bloodline|magias?|bonus)\b"
    r"|(?:Domains?|Dominios?|Bloodline|Linhagem|Patrono?|Mystery|Misterio|Opposition|Prohibited|Escolas?"
    r"|Thassilonian|Special Attacks|Ataques Especiais|Melee|Ranged|Statistics|Space)\b(?! Spell| Mag)))",
    re.MULTILINE,
)
_MORE = re.compile(r"\d+ (?:more|others?|outr[ao]s|a mais)|mais \d+", re.IGNORECASE)
# What belongs to the entry before it, though a comma parts them.
_TRAILING = re.compile(r"(?:(?i:greater|lesser|mass|communal|maior|menor|em massa)|[A-Z]{1,4})\s?(?:\(|$)")
_WITHOUT = re.compile(r"\b(?:[Ww]ithout|[Ss]em) ([^.]{0,300}?)(?:\bstat(?:istic)?s\b|\bestat[ií]sticas\b)")
_BEFORE = re.compile(r"Before Combat:? (?:The (?:\w+ ){1,3}?|S?[Hh]e |It )casts ([^.]{0,300})")
_UNSURE = re.compile(r"\b(?:if|when|unless|or|on (?!(?:him|her|it)self))\b")
_COMMA = re.compile(r"[,;]| (?<=\) )(?=[a-z]{3})|$")
_INSIDE = re.compile(r"\((_+)")
_BLANKED = re.compile(r"\(_*\)?")
_WORD = re.compile(r"[^\W\d]{2}")
_MOST = 300


def read_magic(text: str, tactics: str) -> Magic:
    """`text` runs from the first heading of spells."""
    in_effect = ", ".join(_WITHOUT.findall(tactics))
    if not text:
        return Magic(in_effect=in_effect)
    marks = list(_MARK.finditer(masked(unaccented(text))))
    lists: list[tuple[str, list[PrintedSpell]]] = []
    unread = [(0, marks[0].start() if marks else len(text))]
    for mark, end in zip(marks, [*(later.start() for later in marks[1:]), len(text)], strict=False):
        label, listed = unaccented(text[mark.start() : mark.end()]), text[mark.end() : end]
        if mark["heading"]:
            lists.append((label.lower(), []))
        level = int(mark["level"]) if mark["level"] else 0 if mark["cantrips"] else None
        found = [_spell(entry, label, level) for entry in _entries(listed)] if not mark["other"] else []
        # Hero Lab lists abilities straight after their heading, each with its own uses.
        read = [one for one in found if one and (mark["row"] or _OFTEN.search(one.note))]
        room = _MOST - sum(len(spells) for _, spells in lists) if lists else 0
        if mark["other"] or len(read[:room]) < len(found) or not lists:
            unread.append((mark.start(), end))
        if lists:
            lists[-1][1].extend(read[:room])
    beforehand = ", ".join(said for said in _BEFORE.findall(tactics) if not _UNSURE.search(said))
    return Magic(tuple(_list(*one) for one in lists), frozenset(_lines(text, unread)), in_effect, beforehand)


def _lines(text: str, unread: list[tuple[int, int]]) -> Iterator[str]:
    for line in re.finditer(".+", text):
        if not any(start < line.end() and line.start() < end for start, end in unread):
            yield line[0]


def _list(heading: str, spells: list[PrintedSpell]) -> SpellList:
    level = re.search(r"\b(?:cl|nc|caster level|nivel de conjurador):? ?(\d{1,3})", heading)
    concentration = re.search(r"concentra\w+:?\s([-+]\d{1,3})", heading)
    return SpellList(
        heading,
        int(level[1]) if level else 0,
        int(concentration[1]) if concentration else None,
        tuple(spells),
    )


@lru_cache(maxsize=4096)  # The same spells come up in every book.
def _spell(entry: str, label: str, level: int | None) -> PrintedSpell | None:
    outside = masked(entry)
    notes = [entry[found.start(1) : found.end(1)] for found in _INSIDE.finditer(outside)]
    if level is None and "cl " not in label.lower().replace("(", " ") and "/" not in label.partition("(")[2]:
        notes += re.findall(r"\(([^()]*)\)", label)  # "1/day (self only)"
    name = " ".join(_BLANKED.sub(" ", outside).split())
    if _MORE.fullmatch(name) or not _WORD.search(name) or len(name) > 80:
        return None
    often = _OFTEN.search(label) or (_OFTEN.search(unaccented(entry)) if level is None else None)
    uses = int(often["uses"] or 0) if often else 0
    period = "constant" if often and often["constant"] else (often and often["period"]) or "day"
    return PrintedSpell(name, "; ".join(notes), level, uses, _PERIODS.get(period.lower(), period.lower()))


def _entries(listed: str) -> list[str]:
    entries: list[str] = []
    position = 0
    for comma in _COMMA.finditer(masked(listed)):
        for entry in _unwrapped(listed[position : comma.start()].strip(" .\n")):
            if entries and _TRAILING.match(entry):
                entries[-1] += f" {entry}"
            elif entry:
                entries.append(entry)
        position = comma.end()
    return entries


def _unwrapped(text: str) -> list[str]:
    """Text from a PDF has lost the commas that ended its lines, so only the names tell where one ends."""
    if "\n" not in text:
        return [text]
    breaks = [found.start() for found in re.finditer(r"\n(?!\()", masked(text))][:20]
    pieces = [" ".join(text[a:b].split()) for a, b in zip([0, *breaks], [*breaks, None], strict=True)]

    def known(entry: str) -> bool:
        return is_known(entry.partition("(")[0].strip()) or bool(_MORE.fullmatch(entry))

    entries: list[str] = []
    while pieces:
        spans = (n for n in (3, 2) if not any("(" in piece for piece in pieces[: n - 1]))
        length = next((n for n in spans if known(" ".join(pieces[:n]))), 1)
        entry, pieces = " ".join(pieces[:length]), pieces[length:]
        if entries and not (known(entry) or known(entries[-1]) or entries[-1].endswith(")")):
            entries[-1] += f" {entry}"
        else:
            entries.append(entry)
    return entries
