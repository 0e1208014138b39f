"""A campaign with its pictures and old log in one ZIP file, to carry to another computer."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from limiar.model.base import Text
from limiar.model.log import Log
from limiar.model.record import Record
from limiar.storage import assets, campaigns, files, old_log
from limiar.storage.encoding import Encoder, stored_pages
from limiar.storage.errors import StorageError, naming_failures

MAX_MEGABYTES = 2000
# Limiar packs without compressing, so only a file packed again by another program grows at all.
MAX_GROWTH_MEGABYTES = 50

_CAMPAIGN = f"campaign{campaigns.SUFFIX}"
_PICTURES = "pictures/"
_LOG = f"{old_log.FOLDER}/"
_SPOILED = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


class LeftOut(NamedTuple):
    """What was lost already."""

    pictures: list[Text]  # by the names of their maps
    pages: list[str]


def pack(path: Path, record: Record, pictures_of: Path | None) -> LeftOut:
    """Raises StorageError."""
    log, packed, lost = Log.of(record.log), set(), []
    with files.replacing(path) as file:
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr(_CAMPAIGN, b"".join(Encoder().encode(record._replace(log=log))))
            for name, content in assets.sound(pictures_of, sorted(_pictures(record))) if pictures_of else ():
                archive.writestr(_PICTURES + name, content)
                packed.add(name)
            for name, page in {page.name: page for page in stored_pages(log)}.items():
                if (text := page.text()) is None:
                    lost.append(name)
                else:
                    archive.writestr(_LOG + name, text)
        _refuse_oversize(path, file.tell())
    return LeftOut(assets.lacking(record.campaign, packed), lost)


def load(path: Path) -> Record:
    """The campaign alone, with nothing unpacked. Raises StorageError."""
    with _opened(path) as (_, record):
        return record


def unpack(path: Path, folder: Path) -> Path:
    """The new campaign in `folder`. Raises StorageError, and then leaves nothing there.

    No name in the archive is ever used as a path: a picture's or a page's comes from the campaign, as a hash.
    """
    with _opened(path) as (archive, record):
        for page in stored_pages(Log.of(record.log)):
            with suppress(KeyError, *_SPOILED):  # The log names it, and the game goes on.
                page.offer(_member(archive, _LOG + page.name))
        return campaigns.create(folder, path.stem, record, _packed_pictures(archive, record))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[zipfile.ZipFile, Record]]:
    try:
        with naming_failures(path):
            _refuse_oversize(path, size := path.stat().st_size)
            if not path.is_file():
                raise StorageError("not_a_campaign", path)
            with zipfile.ZipFile(path) as archive:
                if sum(each.file_size for each in archive.infolist()) > size + MAX_GROWTH_MEGABYTES * 10**6:
                    raise StorageError("expands", path, MAX_GROWTH_MEGABYTES)
                if _CAMPAIGN not in archive.namelist():
                    raise StorageError("not_a_campaign", path)
                campaigns.refuse_oversize(path, archive.getinfo(_CAMPAIGN).file_size)
                yield archive, campaigns.parse(path, campaigns.decode(path, _member(archive, _CAMPAIGN)))
    except _SPOILED as error:
        raise StorageError("bad_archive", path) from error


def _pictures(record: Record) -> set[str]:
    return {each.picture.file for each in record.campaign.maps.values() if each.picture}


def _packed_pictures(archive: zipfile.ZipFile, record: Record) -> Iterator[tuple[str, bytes]]:
    present = set(archive.namelist())
    for name in _pictures(record):
        if _PICTURES + name in present:
            yield name, _member(archive, _PICTURES + name)


def _member(archive: zipfile.ZipFile, name: str) -> bytes:
    entry = archive.getinfo(name)
    # Only these stop expanding at the size asked for, which matters when the declared one is false.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(name)
    with archive.open(entry) as member:
        return member.read(entry.file_size)


def _refuse_oversize(path: Path, size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise StorageError("too_large", path, MAX_MEGABYTES)
