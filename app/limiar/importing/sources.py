"""From a file or a paste to creatures, with a named problem for whatever cannot be read."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

from pydantic import ValidationError

from limiar.importing import foreign, herolab, markup, spreadsheet
from limiar.importing.conversion import convert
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
from limiar.importing.portuguese.reader import read_portuguese
from limiar.importing.rows import Row, row_block
from limiar.importing.statblock.blocks import Block, find_blocks
from limiar.importing.statblock.reader import IncompleteBlockError, read_block

SUFFIXES = (".txt", ".md", ".por", ".xml", ".csv", ".tsv")
_MAX_FILE_BYTES = MAX_TABLE_MEGABYTES * 1_000_000
_XML = re.compile(r"\s*+<(?:\?xml|ArrayOfMonster|Monster|document)")
_Found: TypeAlias = Sequence[Block | Row | Problem]


def read_file(path: str | Path) -> Imported:
    return _gathered(read_each(path))


def read_each(path: str | Path) -> Reading:
    """Finds the file's blocks or rows at once, and converts each only when it is asked for."""
    return _reading(lambda: _in_file(Path(path), str(path)), str(path))


def read_text(text: str, source: str = "") -> Imported:
    """Every creature in `text`. One without a name is named after `source`, its file's path."""
    return _gathered(_reading(lambda: _in_text(text, source), source))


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
    except UnicodeDecodeError:
        found = [Problem(source, "not_utf8")]
    if not 0 < len(found) <= MAX_CREATURES:
        found = [Problem(source, "too_many" if found else "empty")]
    return Reading(len(found), (_result(entry, source) for entry in found))


def _result(entry: Block | Row | Problem, source: str) -> ImportedCreature | Problem:
    if isinstance(entry, Problem):
        return entry
    block = row_block(entry) if isinstance(entry, Row) else entry
    try:
        return convert((read_portuguese if block.portuguese else read_block)(block), source)
    except IncompleteBlockError as error:
        problem = foreign.recognize(block.text, source) or Problem(source, "incomplete", error.missing)
    except ValidationError as error:
        fault = error.errors()[0]
        value = str(fault["input"])[:20] if isinstance(fault["input"], int | str) else ""
        problem = Problem(source, "out_of_range", value, field=tuple(map(str, fault["loc"])))
    except ValueError:  # the limits of a dice expression
        problem = Problem(source, "out_of_range")
    return problem._replace(line=block.line, name=block.name)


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
    if data.startswith(b"PK\x03\x04"):
        return _in_portfolio(herolab.zipped_characters(data), source)
    if suffix in (".xml", ".por") and data.strip():
        return _in_xml(data, source)
    text = data.decode("utf-8-sig")
    if suffix in (".csv", ".tsv") and text.strip() and not spreadsheet.find_header(text):
        raise RefusedError("no_header")
    return _in_text(text, source)


def _in_text(text: str, source: str) -> _Found:
    if len(text) > _MAX_FILE_BYTES:
        raise RefusedError("too_big")
    if _XML.match(text):
        return _in_xml(text.lstrip(), source)
    if other := foreign.markup(text):
        raise RefusedError("other_format", other)
    if header := spreadsheet.find_header(text):
        return spreadsheet.read_rows(text, header, source)
    _check_length([text])
    return (_in_blocks(text, source) or [Problem(source, "no_stat_block")]) if text.strip() else []


def _check_length(texts: list[str]) -> None:
    if sum(map(len, texts)) > MAX_BYTES or sum(len(text.splitlines()) for text in texts) > MAX_LINES:
        raise RefusedError("too_big")


def _in_blocks(text: str, source: str) -> _Found:
    blocks = find_blocks(text)
    # A foreign block may have no first line that we know, and then it lies unseen among the others.
    other = foreign.recognize(text, source)
    if other and not any(
        foreign.recognize(b.text, source) and _fails(b, source) for b in blocks[:MAX_CREATURES]
    ):
        return [*blocks, other]
    return blocks


def _fails(block: Block, source: str) -> bool:
    return isinstance(_result(block, source), Problem)


def _in_xml(content: str | bytes, source: str) -> _Found:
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
