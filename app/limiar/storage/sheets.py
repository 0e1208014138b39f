"""One sheet in a file of its own, to carry it to another campaign."""

import json
from pathlib import Path

from pydantic import ValidationError

from limiar.model.base import Frozen
from limiar.model.sheet import Sheet
from limiar.storage import files, migrations
from limiar.storage.errors import StorageError, naming_failures

SUFFIX = ".limiar-sheet"
MARK = "limiar_sheet"
FORMAT = 2
MAX_MEGABYTES = 5


class NotASheetError(StorageError):
    """`is_campaign` tells a whole campaign from a file that is not Limiar's at all."""

    def __init__(self, path: Path, start: bytes = b"") -> None:
        from limiar.storage import encoding  # late, since importing a creature needs none of a fight

        super().__init__("not_a_campaign", path)
        self.is_campaign = _begins_with(start, encoding.MARK)


class _SheetFile(Frozen):
    limiar_sheet: int
    sheet: Sheet


def file_name(sheet_name: str) -> str:
    from limiar.storage import campaigns

    return campaigns.file_name(sheet_name, SUFFIX)


def save(path: Path, sheet: Sheet) -> None:
    content = _SheetFile(limiar_sheet=FORMAT, sheet=sheet).model_dump_json(indent=1).encode() + b"\n"
    _refuse_oversize(path, len(content))  # It could not be imported.
    files.replace(path, [content])


def load(path: Path) -> Sheet:
    """Raises StorageError."""
    with naming_failures(path):
        _refuse_oversize(path, path.stat().st_size)
        content = path.read_bytes() if path.is_file() else b""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        if not _begins_with(content, MARK):
            raise NotASheetError(path, content) from error
        line = content.count(b"\n", 0, error.start) + 1 if isinstance(error, UnicodeDecodeError) else 1
        raise StorageError("damaged", path, getattr(error, "lineno", line)) from error
    version = document.get(MARK) if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise NotASheetError(path, content)
    if version > FORMAT:
        raise StorageError("newer", path, version)
    migrations.sheet(document, version)
    try:
        return _SheetFile.model_validate(document).sheet
    except ValidationError as error:
        raise StorageError("damaged", path, ".".join(map(str, error.errors()[0]["loc"]))) from error


def _begins_with(content: bytes, mark: str) -> bool:
    return f'"{mark}"'.encode() in content[:100]


def _refuse_oversize(path: Path, size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise StorageError("too_large", path, MAX_MEGABYTES)
