"""The open campaign: its desk, its file, and whether the two agree."""

from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from limiar.model.record import Record
from limiar.storage import assets, backups, campaigns
from limiar.storage.autosave import Autosaver
from limiar.storage.errors import StorageError
from limiar.table import Table
from limiar.ui.desk import Desk
from limiar.ui.maps.gallery import gallery
from limiar.ui.shell.lock import Lock
from limiar.ui.shell.preferences import Preferences
from limiar.ui.text.language import say

# The saving thread and the painting share one interpreter, so a save waits for the gesture's frame.
_FRAME_MS = 25


class Document(QObject):
    """Without a locked file, it takes a file of its own in the data folder when it is first saved."""

    status_changed = Signal()
    _written = Signal()

    def __init__(self, preferences: Preferences, record: Record, lock: Lock | None = None) -> None:
        super().__init__()
        self.desk = Desk(Table(record), self, preferences.data_dir)
        self._preferences = preferences
        self._saver: Autosaver | None = None
        self._lock: Lock | None = None
        self._barred: StorageError | None = None
        self._written.connect(self.status_changed, Qt.ConnectionType.QueuedConnection)
        self._due = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._due.timeout.connect(self.save)
        # Connected before any view, so that a fault in one cannot cost the gesture.
        self.desk.changed.connect(self._save_soon)
        gallery().use_folder(None)
        if lock is not None:
            self._move_to(lock)

    @classmethod
    def open(cls, preferences: Preferences, path: Path) -> "Document":
        """Raises StorageError. A file that does not open gets no saver, so it is never written to."""
        lock = Lock(path)  # Before reading, so that nobody saves in between.
        try:
            return cls(preferences, campaigns.load(path), lock)
        except StorageError:
            lock.release()
            raise
        except (LookupError, ValueError, TypeError) as error:  # Its pending command cannot be played again.
            lock.release()
            raise StorageError("damaged", path, "pending") from error

    @property
    def path(self) -> Path | None:
        return self._saver.path if self._saver else None

    @property
    def problem(self) -> StorageError | None:
        """Why the latest save failed."""
        return self._barred or (self._saver.problem if self._saver else None)

    @property
    def backup_problem(self) -> StorageError | None:
        return self._saver.backup_problem if self._saver else None

    @property
    def saving(self) -> bool:
        return self._due.isActive() or (self._saver is not None and self._saver.busy)

    def _save_soon(self) -> None:
        if not self._due.isActive():  # A held key must not put it off for ever.
            self._due.start()

    def save(self) -> None:
        self._due.stop()
        try:
            if self._lock is None:
                name = say(self.desk.campaign.name)
                self._move_to(Lock(campaigns.claim(self._preferences.campaigns_folder, name)))
            else:
                self._lock.hold()
        except StorageError as error:
            self._barred = error
        else:
            if self._saver is not None:
                self._saver.save(self.desk.table.record)
        self.status_changed.emit()

    def save_as(self, path: Path) -> None:
        """Raises StorageError, and then goes on saving where it did."""
        if self.flush() and path.resolve() == self.path:
            return
        if path.resolve() == self.path and self.problem:
            raise self.problem
        lock = Lock(path)
        try:
            if path.exists():
                campaigns.load(path)
                backups.take(path, datetime.now(UTC))  # Another campaign is about to be replaced.
            campaigns.save(path, self.desk.table.record, pictures_of=self.path)
        except StorageError:
            lock.release()
            raise
        self._move_to(lock)
        self.status_changed.emit()

    def flush(self) -> bool:
        """Wait for the disk, trying again after a failure. True when nothing is unsaved."""
        if self.problem or self._due.isActive():
            self.save()
        if self._saver is not None:
            self._saver.flush()
        return self.problem is None

    def close(self) -> None:
        if self._due.isActive():
            self.save()
        if self._saver is not None:
            self._saver.close()
            campaigns.give_up(self._saver.path)
        if self._lock is not None:
            self._lock.release()

    def _move_to(self, lock: Lock) -> None:
        self.close()
        self._lock, self._barred = lock, None
        self._saver = Autosaver(lock.campaign, self._written.emit)
        gallery().use_folder(assets.folder_of(self._saver.path))
        self._preferences.remember(self._saver.path)
