"""Hero Lab portfolios, which hold each character's stat block as text."""

import io
import re
import zipfile
import zlib
from pathlib import PurePosixPath
from typing import NamedTuple

from limiar.importing import markup
from limiar.importing.formats.encodings import decoded, legible
from limiar.importing.outcome import MAX_BYTES, MAX_CREATURES, RefusedError

_INDEX = "index.xml"
_ENTRY = b"PK\x01\x02"  # marks each file in a zip's directory
# zipfile expands only these a piece at a time.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Character(NamedTuple):
    name: str
    text: str


def plain_characters(document: markup.Document) -> list[Character]:
    _check_game(document)
    return [Character(hero.get("heroname", ""), hero.findtext("statblock", "")) for hero in document.heroes]


def zipped_characters(data: bytes) -> list[Character]:
    if data.count(_ENTRY) > MAX_CREATURES:
        raise RefusedError("too_many")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            wanted = [
                entry
                for entry in archive.infolist()
                if re.fullmatch(r"statblocks_text/.+\.txt", entry.filename) or entry.filename == _INDEX
            ]
            if sum(e.file_size for e in wanted) > MAX_BYTES or any(
                e.compress_type not in _METHODS for e in wanted
            ):
                raise RefusedError("expands")
            files = {entry.filename: archive.open(entry).read(entry.file_size) for entry in wanted}
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        raise RefusedError("zip_damaged") from error
    if _INDEX in files:
        _check_game(markup.parse(decoded(files.pop(_INDEX))))
    if not files:
        raise RefusedError("no_characters")
    return [Character(_name(path), legible(decoded(text))) for path, text in files.items()]


def _name(path: str) -> str:
    """From `statblocks_text/2_Captain_Vale.txt`."""
    return re.sub(r"^[\d_]+", "", PurePosixPath(path).stem).replace("_", " ")


def _check_game(document: markup.Document) -> None:
    if document.game and "pathfinder" not in document.game.lower():
        raise RefusedError("other_game", document.game[:80])
