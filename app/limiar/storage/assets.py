"""A campaign's pictures: files in a folder beside it, each named by the hash of its bytes."""

import hashlib
from pathlib import Path

from limiar.storage import files
from limiar.storage.errors import StorageError, naming_failures


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.assets")


def store(folder: Path, content: bytes, kind: str) -> str:
    """The picture's name. Storing it again mends a spoiled copy. Raises StorageError."""
    name = f"{hashlib.sha256(content).hexdigest()}.{kind}"
    _write(folder / name, content)
    return name


def read(path: Path) -> bytes:
    """Raises StorageError: "damaged" when the bytes are not those that the name stands for."""
    with naming_failures(path):
        content = path.read_bytes()
    if not hashlib.sha256(content).hexdigest().startswith(path.stem):
        raise StorageError("damaged", path)
    return content


def copy_all(source: Path, target: Path) -> None:
    """Every sound picture, even an unused one, since undo may bring its map back. Raises StorageError."""
    for path in sorted(source.glob("[0-9a-f]*")) if source != target else ():
        try:
            content = read(path)
        except StorageError:
            continue  # It was lost already, and must not cost the campaign its save.
        _write(target / path.name, content)


def _write(path: Path, content: bytes) -> None:
    with naming_failures(path):
        path.parent.mkdir(exist_ok=True)
    files.sweep_drafts(path)
    files.replace(path, [content])
