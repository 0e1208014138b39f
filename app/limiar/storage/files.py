"""Writing a file so that it is always whole: either the old one or the new one."""

import errno
import glob
import os
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from limiar.storage.errors import naming_failures

# On Windows a file cannot be replaced while a virus scanner or a sync client has it open.
_RETRY_SECONDS = (0.01, 0.05, 0.2)


def replace(path: Path, pieces: Iterable[bytes], known_as: Path | None = None) -> None:
    with replacing(path, known_as) as file:
        file.writelines(pieces)


@contextmanager
def replacing(path: Path, known_as: Path | None = None) -> Iterator[BinaryIO]:
    """Once the block ends, the new file survives a power cut. StorageError leaves the old one intact.

    The error names `known_as`, for a file whose own name would mean nothing to the GM.
    """
    with naming_failures(known_as or path):
        target = Path(os.path.realpath(path))
        # Renaming over a read-only file would succeed, against its owner's wish.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                _sync(file.fileno())
            with suppress(OSError):  # It may be new, or on a disk that has no permissions.
                shutil.copymode(target, draft)
            _rename(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()
        _sync_folder(target.parent)


def sweep_drafts(path: Path) -> None:
    """Remove what a program killed in the middle of `replace` left behind."""
    with suppress(OSError):
        for draft in path.parent.glob(f".{glob.escape(path.name)}.[0-9]*.tmp"):
            draft.unlink()


def _rename(draft: Path, target: Path) -> None:
    for pause in _RETRY_SECONDS:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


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
