"""CSV, TSV and workbooks under the d20pfsrd column names."""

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
            if _is_header(line.split(separator)):
                cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
                return Header(number, separator, [column_key(cell) for cell in cells])
    return None


def _is_header(cells: list[str]) -> bool:
    keys = [column_key(cell[:100]) for cell in cells]
    return "name" in keys and len(_TELLING.intersection(keys)) > 1


def header_row(rows: list[list[str]]) -> int:
    """From 1, or 0 for none."""
    return next((number for number, cells in enumerate(rows[:_TITLE_LINES], 1) if _is_header(cells)), 0)


def sheet_rows(rows: list[list[str]], source: str) -> list[Row | Problem]:
    """Of one sheet of a workbook. One with no header holds something else, and gives none."""
    top = header_row(rows)
    if not top:
        return []
    keys = [column_key(cell) for cell in rows[top - 1]]
    if missing := missing_columns(keys):
        return [Problem(source, "no_columns", ", ".join(missing))]
    numbered = enumerate(rows[top:], top + 1)
    return [row for number, cells in numbered if (row := _row(keys, cells, number))]


def _row(keys: list[str], cells: list[str], line: int) -> Row | None:
    """None for an empty one, for a header that is repeated, and for Markdown's rules and fences."""
    row = dict(zip(keys, cells, strict=False))
    filled = any(cell.strip().strip("-:`") for cell in cells)
    return Row(row, line) if filled and column_key(row.get("name", "")) != "name" else None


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
        if any(map(str.strip, cells[len(header.keys) :])):
            rows.append(Problem(source, "bad_row", line=start + 1, name=cells[header.keys.index("name")]))
        elif row := _row(header.keys, cells, start + 1):
            rows.append(row)
        start += reader.line_num
    return rows
