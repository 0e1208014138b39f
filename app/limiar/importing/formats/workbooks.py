"""An Excel or OpenDocument workbook to rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse

from limiar.importing.formats.encodings import legible
from limiar.importing.outcome import MAX_CELLS, MAX_TAGS, MAX_UNPACKED_MEGABYTES, RefusedError

SUFFIXES = (".xlsx", ".xlsm", ".ods")
_MAX_UNPACKED = MAX_UNPACKED_MEGABYTES * 1_000_000
_MAX_PARTS = 5000
_ADDRESS = re.compile(r"([A-Z]+)(\d+)")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_SPACES = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}c"
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    LookupError,
)


def read_workbook(data: bytes) -> list[list[list[str]]]:
    """Each sheet's rows, from its first."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        _check_expansion(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = (book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names)
        sheets = [tab.to_python(skip_empty_area=False) for tab in tabs]
    except (CalamineError, OverflowError, *_DAMAGE) as error:
        raise RefusedError("workbook_damaged") from error
    return [[list(map(_text, row)) for row in rows] for rows in sheets]


def _text(cell: object) -> str:
    return f"{cell:.0f}" if isinstance(cell, float) and cell.is_integer() else legible(str(cell))


def _check_expansion(data: bytes) -> None:
    """The library fills each sheet's whole rectangle, and ends the program if memory runs out."""
    if data.count(b"PK\x01\x02") > _MAX_PARTS:
        raise RefusedError("workbook_too_big")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = [
            entry for entry in archive.infolist() if entry.filename.lower().endswith((".xml", ".rels"))
        ]
        if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNPACKED or any(
            entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for entry in entries
        ):
            raise RefusedError("workbook_too_big")
        entries.sort(key=lambda entry: "sharedstrings" not in entry.filename.lower())
        parts = [archive.open(entry).read(entry.file_size) for entry in entries]
    if sum(part.count(b"<") for part in parts) > MAX_TAGS:
        raise RefusedError("workbook_too_big")
    extent = _Extent()
    for part in filter(None, parts):
        for _, element in iterparse(io.BytesIO(part)):
            extent.count(element)


class _Extent:
    """The cells and the characters that a workbook comes to, with all that it repeats or shares."""

    def __init__(self) -> None:
        self._shared: list[int] = []
        self._cells = self._characters = 0  # the cells are those of the sheets before
        self._row = self._height = self._width = 0

    def count(self, element: Element) -> None:
        tag = element.tag.rpartition("}")[2]
        if tag == "si":
            self._shared.append(_length(element))
        elif tag in ("row", "table-row"):
            repeats = int(element.get(f"{_TABLE}number-rows-repeated", 1))
            self._row = int(element.get("r", self._row + repeats))
            for column, row, characters in self._filled(element):
                self._width, self._height = max(self._width, column), max(self._height, row)
                self._characters += characters * repeats
            element.clear()
            if self._cells + self._width * self._height > MAX_CELLS or self._characters > _MAX_UNPACKED:
                raise RefusedError("workbook_too_big")
        elif tag in ("sheetData", "table"):
            self._cells += self._width * self._height
            self._row = self._height = self._width = 0

    def _filled(self, row: Element) -> Iterator[tuple[int, int, int]]:
        column = 0
        for cell in row:
            repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            address = _ADDRESS.fullmatch(cell.get("r", "").upper())
            column = _column(address[1]) if address else column + repeats
            if len(cell) or any(name.endswith("value") for name in cell.attrib):
                shared = "".join(cell.itertext()).strip() if cell.get("t") == "s" else ""
                characters = self._shared[int(shared)] if shared else _length(cell)
                yield column, int(address[2]) if address else self._row, characters * repeats


def _length(element: Element) -> int:
    spaces = sum(int(part.get(_SPACES, 0)) for part in element.iter())
    return spaces + sum(map(len, (*element.itertext(), *element.attrib.values())))


def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters[:8])))
