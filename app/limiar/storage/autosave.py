"""Saving on a thread of its own, so that a gesture need not wait for its own save."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import backups, campaigns, drafts, files
from limiar.storage.campaigns import Stored
from limiar.storage.encoding import Encoder
from limiar.storage.errors import StorageError

BACKUP_INTERVAL = timedelta(minutes=10)
PATIENCE_SECONDS = 1.0  # A disk that takes longer is not waited for.
_TRIES_BEFORE_TELLING = 3  # A sync client or a virus scanner may be in the way for a moment.


class Autosaver:
    """Keeps one file up to date. Of the records that arrive during a write, only the latest is written.

    `on_written` is called on the saving thread after each attempt; `problem` then says how it went.
    The file is backed up at the start, now and then, and before a write that deletes something precious.
    `backup_problem` says why that keeps failing.
    `lagging` says that `catch_up` gave up, and the disk is still behind.
    `stored` is what the file holds, if anything. Once it holds something else, it is not written to.
    """

    def __init__(self, path: Path, on_written: Callable[[], object], stored: Stored | None = None) -> None:
        self.path = path
        self.problem: StorageError | None = None
        self.backup_problem: StorageError | None = None
        self.lagging = False
        self._slow = False  # whether the last write outlasted our patience
        self._failed_backups = 0
        self._on_written = on_written
        self._encoder = Encoder()
        self._turn = threading.Condition()
        self._waiting: Callable[[], StorageError | None] | None = None
        self._writing = False
        self._closed = False
        self._backed_up: datetime | None = None
        self._stored = stored
        self._kept: dict[str, object] = {}  # what is precious in the latest `kept` backup
        self._owed: list[tuple[datetime, Stored]] = []  # such backups, yet to be written
        drafts.sweep(path)
        self._thread = threading.Thread(target=self._work, name="autosave", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._turn:
            return self._waiting is not None or self._writing

    def save(self, record: Record) -> None:
        with self._turn:
            self._waiting = partial(self._write, record)
            self._turn.notify_all()

    def check(self) -> None:
        """Find out whether another program has changed the file, as every write does."""
        with self._turn:
            self._waiting = self._waiting or self._check
            self._turn.notify_all()

    def catch_up(self) -> None:
        """As `flush`, but never for long, and not at all on a disk that has proved stuck, slow or failing."""
        with self._turn:
            patience = 0 if self.lagging or self._slow or self.problem else PATIENCE_SECONDS
            self.lagging = not self._turn.wait_for(lambda: not self.busy, patience)

    def flush(self) -> None:
        """Wait until the latest record is on disk, or has failed."""
        with self._turn:
            self._turn.wait_for(lambda: not self.busy or self._closed)

    def close(self) -> None:
        """Write what is waiting, and stop."""
        with self._turn:
            self._closed = True
            self._turn.notify_all()
        self._thread.join()

    def _work(self) -> None:
        self._back_up()
        while (job := self._next()) is not None:
            problem = job()
            with self._turn:
                self.problem, self._writing = problem, False
                self.lagging &= self.busy
                self._turn.notify_all()
            self._on_written()

    def _next(self) -> Callable[[], StorageError | None] | None:
        with self._turn:
            self._turn.wait_for(lambda: self._waiting is not None or self._closed)
            job, self._waiting = self._waiting, None
            self._writing = job is not None
            return job

    @property
    def _pieces(self) -> Sequence[bytes]:
        return self._stored.pieces if self._stored else ()

    def _back_up(self) -> None:
        """A failure does not hold up the save, and the next write tries again."""
        now = datetime.now(UTC)
        try:
            while self._owed:
                moment, stored = self._owed[0]
                backups.take(self.path, stored.pieces, moment, kept=True)
                del self._owed[0]
            if self._stored and (self._backed_up is None or abs(now - self._backed_up) >= BACKUP_INTERVAL):
                backups.take(self.path, self._stored.pieces, now)
                self._backed_up = now
        except StorageError as error:
            self._failed_backups += 1
            if self._failed_backups >= _TRIES_BEFORE_TELLING:
                self.backup_problem = error
        else:
            self._failed_backups, self.backup_problem = 0, None

    def _note_deletions(self, stored: Stored, campaign: Campaign) -> None:
        before = _precious(stored.record.campaign)
        gone = before.keys() - campaign.creatures.keys() - campaign.maps.keys() - campaign.encounters.keys()
        # One backup serves a whole run of deletions.
        if any(self._kept.get(key) != before[key] for key in gone):
            self._owed.append((datetime.now(UTC), stored))
            self._kept = before

    def _check(self) -> StorageError | None:
        try:
            with suppress(OSError):  # The next write will say.
                files.refuse_changed(self.path, self._pieces)
        except StorageError as error:
            return error
        return self.problem

    def _write(self, record: Record) -> StorageError | None:
        began = time.monotonic()
        try:
            if self._stored:
                self._note_deletions(self._stored, record.campaign)
            self._back_up()
            self._stored = campaigns.write(self.path, record, self._encoder, over=self._pieces)
        except StorageError as error:
            return error
        except Exception as error:  # A bug must show as a failed save, not end all saving in silence.
            return StorageError("failed", self.path, repr(error))
        finally:
            self._slow = time.monotonic() - began > PATIENCE_SECONDS
        return None


def _precious(campaign: Campaign) -> dict[str, object]:
    """What takes long to make again, by id. Copies of monsters come and go with every fight."""
    characters = {
        key: each
        for key, each in campaign.creatures.items()
        if each.sheet.role != "monster" or each.side == "party" or not each.is_copy
    }
    return {**characters, **campaign.maps, **campaign.encounters}
