"""From a file or a paste to creatures, with a named problem for whatever cannot be read."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from pydantic import ValidationError

from limiar.importing import foreign, herolab, markup, spreadsheet
from limiar.importing.conversion import convert
from limiar.importing.formats import layouts, marked, obsidian, pages, workbooks
from limiar.importing.formats.encodings import decoded, legible
from limiar.importing.maps import PICTURE_SUFFIXES, UVTT_SUFFIXES
from limiar.importing.outcome import (
    MAX_BYTES,
    MAX_CREATURES,
    MAX_LINES,
    MAX_TABLE_MEGABYTES,
    Imported,
    ImportedCreature,
    Problem,
    Reading,
    RefusedError,
)
from limiar.importing.printed import PrintedCreature
from limiar.importing.rows import Row, row_block
from limiar.importing.statblock.blocks import Block, find_blocks
from limiar.importing.statblock.reader import IncompleteBlockError, read_block
from limiar.model.base import MAX_TEXT
from limiar.model.sheet import READER, Source

SUFFIXES = (
    ".txt", ".por", ".xml", ".csv", ".tsv",
    *workbooks.SUFFIXES, *marked.SUFFIXES, *pages.SUFFIXES, *pages.ARCHIVE_SUFFIXES,
)  # fmt: skip
_COMPARED = 100_000  # characters of a paste that are worth reading twice
_MAX_FILE_BYTES = MAX_TABLE_MEGABYTES * 1_000_000
_XML = re.compile(r"\s*+<(?:\?xml|ArrayOfMonster|Monster|document)")
_RECORDS = re.compile("<(?:Monster|document)")  # whose fields may hold HTML
_Found: TypeAlias = Sequence[Block | Row | Problem]


def read_file(path: str | Path) -> Imported:
    return _gathered(read_each(path))


def read_each(path: str | Path) -> Reading:
    """Finds the file's blocks or rows at once, and converts each only when it is asked for."""
    return _reading(lambda: _in_file(Path(path), str(path)), str(path))


def read_text(text: str, source: str = "") -> Imported:
    """Every creature in `text`. One without a name is named after `source`, its file's path."""
    return _gathered(_reading(lambda: _in_text(text, source), source))


def pasted(text: str, page: str) -> str:
    """Of a clipboard's plain text and its HTML, the one that gives more creatures, as plain text."""
    if not page or len(text) > _COMPARED:
        return text
    try:
        shown = pages.page_text(page)
    except RefusedError:
        return text if text.strip() else page  # Reading it names the cause.
    if not text.strip():
        return shown
    return max(text, shown[:_COMPARED], key=lambda each: len(read_text(each).creatures))


def plain_text(text: str) -> str:
    """A block as the readers see it, from the way that it was written."""
    try:
        return layouts.without_pcgen_wording(marked.unmarked(text).text)
    except RefusedError:
        return text


def _gathered(reading: Reading) -> Imported:
    results = list(reading.results)
    return Imported(
        tuple(result for result in results if isinstance(result, ImportedCreature)),
        tuple(result for result in results if isinstance(result, Problem)),
    )


def _reading(find: Callable[[], _Found], source: str) -> Reading:
    try:
        found = find()
    except RefusedError as error:
        found = [Problem(source, error.kind, error.detail)]
    if not 0 < len(found) <= MAX_CREATURES:
        found = [Problem(source, "too_many" if found else "empty")]
    return Reading(len(found), (_result(entry, source) for entry in found))


def _result(entry: Block | Row | Problem, source: str) -> ImportedCreature | Problem:
    if isinstance(entry, Problem):
        return entry
    block = row_block(entry) if isinstance(entry, Row) else entry
    try:
        creature = convert(_printed(block), source)
        gave = tuple(ability.key for ability in creature.sheet.features_and_powers)
        kept = Source(text=block.text[:MAX_TEXT], reader=READER, gave=gave)
        return creature._replace(sheet=creature.sheet.but(source=kept))
    except IncompleteBlockError as error:
        problem = foreign.recognize(block.text, source) or Problem(source, "incomplete", error.missing)
    except ValidationError as error:
        fault = error.errors()[0]
        value = str(fault["input"])[:20] if isinstance(fault["input"], int | str) else ""
        problem = Problem(source, "out_of_range", value, field=tuple(map(str, fault["loc"])))
    except ValueError:  # the limits of a dice expression
        problem = Problem(source, "out_of_range")
    return problem._replace(line=block.line, name=block.name)


def _printed(block: Block) -> PrintedCreature:
    if not block.portuguese:
        return read_block(block)
    from limiar.importing.portuguese.reader import read_portuguese  # late, since its patterns are many

    return read_portuguese(block)


def _in_file(path: Path, source: str) -> _Found:
    suffix = path.suffix.lower()
    try:
        with path.open("rb") as file:
            if suffix in (*UVTT_SUFFIXES, *PICTURE_SUFFIXES):
                raise RefusedError("map_file")
            if other := foreign.file_format(suffix):
                raise RefusedError("other_format", other)
            data = file.read(_MAX_FILE_BYTES + 1)
    except FileNotFoundError as error:
        raise RefusedError("not_found") from error
    except OSError as error:
        raise RefusedError("unreadable", error.strerror or "") from error
    if len(data) > _MAX_FILE_BYTES:
        raise RefusedError("table_too_big")
    return _in_bytes(data, source, suffix)


def _in_bytes(data: bytes, source: str, suffix: str) -> _Found:
    if suffix in workbooks.SUFFIXES and data:
        sheets = workbooks.read_workbook(data)
        rows = [row for sheet in sheets for row in spreadsheet.sheet_rows(sheet, source)]
        return rows if rows or any(map(spreadsheet.header_row, sheets)) else [Problem(source, "no_header")]
    if data.startswith(b"PK\x03\x04"):
        return _in_portfolio(herolab.zipped_characters(data), source)
    if suffix in pages.ARCHIVE_SUFFIXES:
        data, suffix = pages.archived_page(data), ".html"
    text = decoded(data)
    if suffix in (".xml", ".por") and text.strip():
        return _in_xml(legible(text).lstrip(), source)
    if suffix in (".csv", ".tsv") and text.strip() and not spreadsheet.find_header(legible(text)):
        raise RefusedError("no_header")
    return _in_text(text, source, suffix)


def _in_text(text: str, source: str, suffix: str = "") -> _Found:
    if len(text) > _MAX_FILE_BYTES:
        raise RefusedError("too_big")
    text = legible(text)
    if suffix in pages.SUFFIXES or (pages.is_page(text) and not _RECORDS.search(text[:5000])):
        text = pages.page_text(text)
    elif _XML.match(text):
        return _in_xml(text.lstrip(), source)
    if other := foreign.markup(text):
        raise RefusedError("other_format", other)
    if header := spreadsheet.find_header(text):
        return spreadsheet.read_rows(text, header, source)
    _check_length([text])
    if not text.strip():
        return []
    plain, notes = marked.unmarked(text, suffix)
    if len(notes) > MAX_CREATURES:
        raise RefusedError("too_many")
    found = [*(_in_note(note, source) for note in notes), *_in_blocks(plain, source)]
    return found or [Problem(source, "no_stat_block")]


def _in_note(note: marked.Note, source: str) -> Block | Problem:
    try:
        name, text = obsidian.block_text(note)
    except RefusedError as error:
        return Problem(source, error.kind, error.detail, note.line)
    blocks = find_blocks(text)
    if not blocks:
        return Problem(source, "incomplete", "AC, HP", note.line, name)
    return blocks[0]._replace(name=name, line=note.line)


def _check_length(texts: list[str]) -> None:
    if sum(map(len, texts)) > MAX_BYTES or sum(len(text.splitlines()) for text in texts) > MAX_LINES:
        raise RefusedError("too_big")


def _in_blocks(text: str, source: str) -> _Found:
    text, numbers = layouts.unfolded(layouts.without_pcgen_wording(text))
    blocks = [block._replace(line=numbers[block.line - 1]) for block in find_blocks(text)]
    # A foreign block may have no first line that we know, and then it lies unseen among the others.
    other = foreign.recognize(text, source)
    if other and not any(
        foreign.recognize(b.text, source) and _fails(b, source) for b in blocks[:MAX_CREATURES]
    ):
        return [*blocks, other]
    return blocks


def _fails(block: Block, source: str) -> bool:
    return isinstance(_result(block, source), Problem)


def _in_xml(content: str, source: str) -> _Found:
    document = markup.parse(content)
    found = (
        _in_portfolio(herolab.plain_characters(document), source) if document.heroes else document.monsters
    )
    if document.damaged_at > 1 or (document.damaged_at and found):
        return [*found, Problem(source, "xml_damaged", line=document.damaged_at)]
    return found or [Problem(source, "other_xml")]


def _in_portfolio(characters: list[herolab.Character], source: str) -> _Found:
    _check_length([character.text for character in characters])
    found: list[Block | Problem] = []
    for name, text in characters:
        blocks = [block._replace(name=block.name or name) for block in find_blocks(text)]
        found += blocks or [Problem(source, "no_characters", name=name)]
    return found
