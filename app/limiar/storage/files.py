"""Writing a file so that it is always whole: either the old one or the new one."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from limiar.storage import drafts
from limiar.storage.errors import StorageError, naming_failures

# On Windows a file cannot be replaced while a virus scanner or a sync client has it open.
_RETRY_SECONDS = (0.01, 0.05, 0.2)


def replace(
    path: Path, pieces: Iterable[bytes], known_as: Path | None = None, over: Sequence[bytes] | None = None
) -> None:
    with replacing(path, known_as, over) as file:
        file.writelines(pieces)


@contextmanager
def replacing(
    path: Path, known_as: Path | None = None, over: Sequence[bytes] | None = None
) -> Iterator[BinaryIO]:
    """Once the block ends, the new file survives a power cut. StorageError leaves the old one intact.

    The error names `known_as`, for a file whose own name would mean nothing to the GM.
    Given `over`, a file that holds anything else is not replaced.
    """
    with naming_failures(known_as or path):
        target = Path(os.path.realpath(path))
        # Renaming over a read-only file would succeed, against its owner's wish.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with drafts.beside(target) as draft:
            with draft.open("wb") as file:
                yield file
                file.flush()
                _sync(file.fileno())
            with suppress(OSError):  # It may be new, or on a disk that has no permissions.
                shutil.copymode(target, draft)
            _rename(draft, target, over)
        _sync_folder(target.parent)


@contextmanager
def creating(path: Path) -> Iterator[Path]:
    """A draft to fill, which then appears whole, unless another made the file first. Raises StorageError."""
    with naming_failures(path), drafts.beside(path) as draft:
        yield draft
        try:
            path.hardlink_to(draft)
        except OSError:
            if not path.exists():  # Memory sticks have no links.
                draft.rename(path)
        _sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    """Never its parents: without them, the campaign's disk is gone."""
    if not folder.is_dir():
        folder.mkdir(exist_ok=True)
        _sync_folder(folder.parent)


def refuse_changed(path: Path, pieces: Sequence[bytes]) -> None:
    """By its bytes, since sync clients set dates as they please. A file that is gone has nothing to lose."""
    with suppress(FileNotFoundError), path.open("rb") as file:
        if any(file.read(len(piece)) != piece for piece in pieces) or file.read(1):
            raise StorageError("changed", path)


def _rename(draft: Path, target: Path, over: Sequence[bytes] | None) -> None:
    def attempt() -> None:
        if over is not None:  # Each time, since whoever held the file may have been changing it.
            refuse_changed(target, over)
        draft.replace(target)

    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            attempt()
            return
        time.sleep(pause)
    attempt()


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":  # There `fsync` leaves the bytes in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Some network disks cannot.
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # Some network disks cannot.
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
