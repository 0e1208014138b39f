"""Why a file could not be read or written."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypeAlias

Cause: TypeAlias = Literal[
    "missing",
    "no_permission",
    "not_a_campaign",
    "damaged",
    "newer",
    "too_large",
    "disk_full",
    "failed",
    "locked",
    "expands",
    "bad_archive",
    "changed",
    "empty",
]

_CAUSES: dict[int | None, Cause] = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EACCES: "no_permission",
    errno.EPERM: "no_permission",
    errno.EROFS: "no_permission",
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
}


class StorageError(Exception):
    """`detail` is where the damage lies (a line or a field), the newer format, or the system's own words."""

    def __init__(self, cause: Cause, path: Path, detail: int | str = "") -> None:
        super().__init__(cause, path, detail)
        self.cause = cause
        self.path = path
        self.detail = detail


@contextmanager
def naming_failures(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(_CAUSES.get(error.errno, "failed"), path, error.strerror or "") from error
