"""Saving on a thread of its own, so that the disk never holds up a gesture."""

import threading
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import backups, campaigns, files
from limiar.storage.encoding import Encoder
from limiar.storage.errors import StorageError

BACKUP_INTERVAL = timedelta(minutes=10)
_TRIES_BEFORE_TELLING = 3  # A sync client or a virus scanner may be in the way for a moment.


class Autosaver:
    """Keeps one file up to date. Of the records that arrive during a write, only the latest is written.

    `on_written` is called on the saving thread after each attempt; `problem` then says how it went.
    The file is backed up at the start, now and then, and before a write that deletes something precious.
    `backup_problem` says why that keeps failing.
    """

    def __init__(self, path: Path, on_written: Callable[[], object]) -> None:
        self.path = path
        self.problem: StorageError | None = None
        self.backup_problem: StorageError | None = None
        self._failed_backups = 0
        self._on_written = on_written
        self._encoder = Encoder()
        self._turn = threading.Condition()
        self._waiting: Record | None = None
        self._writing = False
        self._closed = False
        self._backed_up: datetime | None = None
        self._precious: set[str] = set()
        files.sweep_drafts(path)
        self._thread = threading.Thread(target=self._work, name="autosave", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._turn:
            return self._waiting is not None or self._writing

    def save(self, record: Record) -> None:
        with self._turn:
            self._waiting = record
            self._turn.notify_all()

    def flush(self) -> None:
        """Wait until the latest record is on disk, or has failed."""
        with self._turn:
            self._turn.wait_for(lambda: not self.busy)

    def close(self) -> None:
        """Write what is waiting, and stop."""
        with self._turn:
            self._closed = True
            self._turn.notify_all()
        self._thread.join()

    def _work(self) -> None:
        self._back_up()
        while (record := self._next()) is not None:
            problem = self._write(record)
            with self._turn:
                self.problem, self._writing = problem, False
                self._turn.notify_all()
            self._on_written()

    def _next(self) -> Record | None:
        with self._turn:
            self._turn.wait_for(lambda: self._waiting is not None or self._closed)
            record, self._waiting = self._waiting, None
            self._writing = record is not None
            return record

    def _back_up(self, *, at_once: bool = False) -> None:
        """A failure does not hold up the save, and the next write tries again."""
        now = datetime.now(UTC)
        if not at_once and self._backed_up is not None and abs(now - self._backed_up) < BACKUP_INTERVAL:
            return
        try:
            self._backed_up = now if backups.take(self.path, now) else None
        except StorageError as error:
            self._backed_up = None
            self._failed_backups += 1
            if self._failed_backups >= _TRIES_BEFORE_TELLING:
                self.backup_problem = error
        else:
            self._failed_backups, self.backup_problem = 0, None

    def _write(self, record: Record) -> StorageError | None:
        try:
            precious = _precious(record.campaign)
            self._back_up(at_once=not self._precious <= precious)
            campaigns.write(self.path, record, self._encoder)
            self._precious = precious
        except StorageError as error:
            return error
        except Exception as error:  # A bug must show as a failed save, not end all saving in silence.
            return StorageError("failed", self.path, repr(error))
        return None


def _precious(campaign: Campaign) -> set[str]:
    """The ids of what takes long to make again. Monsters come and go with every fight."""
    characters = (key for key, each in campaign.creatures.items() if each.sheet.role != "monster")
    return {*characters, *campaign.maps, *campaign.encounters}
