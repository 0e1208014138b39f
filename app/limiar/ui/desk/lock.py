"""The lock that keeps a second copy of the program off a campaign."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from limiar.storage.errors import StorageError


class Lock:
    """Raises StorageError when another holds it. Qt takes over a lock whose process has ended."""

    def __init__(self, campaign: Path) -> None:
        self.campaign = campaign.resolve()
        self._path = self.campaign.parent / f".{self.campaign.name}.lock"
        self._file = QLockFile(str(self._path))
        self._file.setStaleLockTime(0)  # Age alone must not free it: a game lasts for hours.
        self._refused = False
        self.hold()

    def hold(self) -> None:
        """A full or read-only folder takes no lock, so this is tried again before each save."""
        if not self._refused and not self._file.isLocked():
            with suppress(OSError):
                if self._path.stat().st_size == 0:  # Its maker died before writing its process id.
                    self._file.removeStaleLockFile()
            # For good, since the other copy may save things that this one has never read.
            self._refused = (
                not self._file.tryLock(0) and self._file.error() == QLockFile.LockError.LockFailedError
            )
        if self._refused:
            raise StorageError("locked", self.campaign)

    def release(self) -> None:
        self._file.unlock()
