"""From a file or a paste to creatures, with a named problem for whatever cannot be read."""

from pathlib import Path

from limiar.importing import foreign
from limiar.importing.conversion import convert
from limiar.importing.maps import PICTURE_SUFFIXES, UVTT_SUFFIXES
from limiar.importing.outcome import (
    MAX_BYTES,
    MAX_CREATURES,
    MAX_LINES,
    Imported,
    ImportedCreature,
    Problem,
    ProblemKind,
)
from limiar.importing.statblock.blocks import find_blocks
from limiar.importing.statblock.reader import IncompleteBlockError, read_block


def read_file(path: str | Path) -> Imported:
    source = str(path)
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        return _refused(source, "not_found")
    except OSError as error:
        return _refused(source, "unreadable", error.strerror or "")
    if Path(path).suffix.lower() in (*UVTT_SUFFIXES, *PICTURE_SUFFIXES):
        return _refused(source, "map_file")
    if other := foreign.file_format(Path(path).suffix):
        return _refused(source, "other_format", other)
    if len(data) > MAX_BYTES:
        return _refused(source, "too_big")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return _refused(source, "not_utf8")
    return read_text(text, source)


def read_text(text: str, source: str = "") -> Imported:
    """Every stat block in `text`. One without a name is named after `source`, its file's path."""
    if len(text) > MAX_BYTES or len(text.splitlines()) > MAX_LINES:
        return _refused(source, "too_big")
    if not text.strip():
        return _refused(source, "empty")
    if markup := foreign.markup(text):
        return _refused(source, "other_format", markup)
    blocks = find_blocks(text)
    if len(blocks) > MAX_CREATURES:
        return _refused(source, "too_many")
    creatures: list[ImportedCreature] = []
    problems: list[Problem] = []
    for block in blocks:
        try:
            creatures.append(convert(read_block(block), source))
        except IncompleteBlockError as error:
            found = foreign.recognize(block.text, source)
            problems.append(found or Problem(source, "incomplete", error.missing, block.line))
        except ValueError:  # the model's limits, a dice expression's included
            problems.append(Problem(source, "out_of_range", line=block.line))
    # A foreign block has no first line that we know, so it may lie anywhere among the others.
    if found := foreign.recognize(text, source):
        problems.append(found)
    if not creatures and not problems:
        problems.append(Problem(source, "no_stat_block"))
    return Imported(tuple(creatures), tuple(dict.fromkeys(problems)))


def _refused(source: str, kind: ProblemKind, detail: str = "") -> Imported:
    return Imported(problems=(Problem(source, kind, detail),))
