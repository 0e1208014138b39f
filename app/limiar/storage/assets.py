"""A campaign's pictures: files in a folder beside it, each named by the hash of its bytes."""

import hashlib
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from limiar.model.base import Text
from limiar.model.campaign import Campaign
from limiar.storage import drafts, files
from limiar.storage.errors import StorageError, naming_failures


def folder_of(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.assets")


def store(folder: Path, content: bytes, kind: str) -> str:
    """The picture's name. Storing it again mends a spoiled copy. Raises StorageError."""
    name = f"{hashlib.sha256(content).hexdigest()}.{kind}"
    write(folder / name, content)
    return name


def read(path: Path) -> bytes:
    """Raises StorageError: "damaged" when the bytes are not those that the name stands for."""
    with naming_failures(path):
        content = path.read_bytes()
    if not hashlib.sha256(content).hexdigest().startswith(path.stem):
        raise StorageError("damaged", path)
    return content


def sound(campaign: Path, names: Iterable[str] | None = None) -> Iterator[tuple[str, bytes]]:
    """Each picture's name and bytes: by default even unused ones, since undo may bring their maps back."""
    folder = folder_of(campaign)
    for path in sorted(folder.glob("[0-9a-f]*")) if names is None else (folder / name for name in names):
        with suppress(StorageError):  # It was lost already, and must not cost the campaign its save.
            yield path.name, read(path)


def lacking(campaign: Campaign, pictures: Container[str]) -> list[Text]:
    """The names of the maps whose pictures are not among these."""
    maps = campaign.maps.values()
    return [each.name for each in maps if each.picture and each.picture.file not in pictures]


def store_all(campaign: Path, pictures: Iterable[tuple[str, bytes]]) -> None:
    """Raises StorageError."""
    for name, content in pictures:
        write(folder_of(campaign) / name, content)


def write(path: Path, content: bytes) -> None:
    with naming_failures(path.parent):
        files.make_folder(path.parent)
    drafts.sweep(path)
    files.replace(path, [content], known_as=path.parent)
