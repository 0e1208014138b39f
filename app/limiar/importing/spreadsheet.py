"""CSV and TSV under the d20pfsrd column names."""

import csv
import io
import re
from itertools import islice
from typing import NamedTuple

from limiar.importing.outcome import MAX_CREATURES, MAX_LINES, Problem, RefusedError
from limiar.importing.rows import Row, column_key, missing_columns

_SEPARATORS = ",;\t|"
_TITLE_LINES = 30
_TELLING = {"cr", "ac", "hp", "hd", "size", "type"}


class Header(NamedTuple):
    line: int
    separator: str
    keys: list[str]


def find_header(text: str) -> Header | None:
    for number, line in enumerate(islice(io.StringIO(text[:100_000], newline=""), _TITLE_LINES), 1):
        for separator in _SEPARATORS if "name" in line.lower() else ():
            keys = [column_key(cell) for cell in line.split(separator)]
            if "name" in keys and len(_TELLING.intersection(keys)) > 1:
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
                return Header(number, separator, [column_key(cell) for cell in cells])
    return None


def read_rows(text: str, header: Header, source: str) -> list[Row | Problem]:
    if missing := missing_columns(header.keys):
        raise RefusedError("no_columns", ", ".join(missing))
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise RefusedError("too_many")
    lines = io.StringIO(text, newline="").readlines()
    rows: list[Row | Problem] = []
    start = header.line
    while start < len(lines) and len(rows) <= MAX_CREATURES:
        # A reader for each row, so that a stray quote costs only its own line.
        rest = map(lines.__getitem__, range(start, len(lines)))
        reader = csv.reader(rest, delimiter=header.separator, skipinitialspace=True, strict=True)
        try:
            cells = next(reader)
        except csv.Error:
            name = re.split(f"[{_SEPARATORS}]", lines[start][:80])[0] if header.keys[0] == "name" else ""
            rows.append(Problem(source, "bad_row", line=start + 1, name=name.strip(' "\r\n')))
            start += 1
            continue
        row = dict(zip(header.keys, cells, strict=False))
        if any(map(str.strip, cells[len(header.keys) :])):
            rows.append(Problem(source, "bad_row", line=start + 1, name=row["name"]))
        elif any(map(str.strip, cells)) and column_key(row.get("name", "")) != "name":
            rows.append(Row(row, start + 1))
        start += reader.line_num
    return rows
