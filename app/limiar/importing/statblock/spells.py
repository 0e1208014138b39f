"""The spells and spell-like abilities that a block lists."""

import re
from collections.abc import Iterator

from limiar.importing.printed import PrintedSpell
from limiar.importing.statblock.fields import masked

_ROW = re.compile(
    r"(?:^|(?<=\s))(?:(?P<level>\d)(?:st|nd|rd|th|[ºo°])?(?: ?\([^()]{0,40}\))?|(?P<uses>\d+)/(?P<per>\w+)"
    r"|at will|constant|[àa] vontade|constante) ?-+ ?(?=[^\W\d])",
    re.IGNORECASE,
)
_END = re.compile(r"\n(?:[A-Z][a-z]*[ :]|[A-Z]{4}|Statistics)")


def read_spells(text: str) -> Iterator[PrintedSpell]:
    """From the lines that run from the first heading of spells."""
    rows = list(_ROW.finditer(text))
    for row, end in zip(rows, [*(later.start() for later in rows[1:]), len(text)], strict=False):
        listed, position = _END.split(text[row.end() : end])[0], 0
        for comma in re.finditer(r"[,;]|(?<=\))\n|$", masked(listed)):
            entry, position = " ".join(listed[position : comma.start()].split()), comma.end()
            dc, copies = re.search(r"(?:DC|CD) (\d+)", entry), re.search(r"\((\d)[,;)]", entry)
            name = re.sub(r"(?<=[a-z])[A-Z]+$", "", entry.partition("(")[0].strip())
            prepared = row["level"] not in (None, "0") and "/" not in row[0]
            uses = int(row["uses"]) if row["uses"] else int(copies[1] if copies else 1) if prepared else None
            if name:
                level = int(row["level"]) if row["level"] else None
                yield PrintedSpell(name, level, int(dc[1]) if dc else None, uses)
