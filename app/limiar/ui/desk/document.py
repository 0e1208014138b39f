"""The open campaign: its desk, its file, and whether the two agree."""

from datetime import UTC, datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from limiar.model.record import Record
from limiar.rules.campaign import naming
from limiar.storage import assets, backups, campaigns
from limiar.storage.autosave import Autosaver
from limiar.storage.errors import StorageError
from limiar.table import Table
from limiar.text.language import say, translate
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.lock import Lock
from limiar.ui.desk.pictures import gallery
from limiar.ui.desk.preferences import Preferences

# The saving thread and the painting share one interpreter, so a save waits for the gesture's frame.
_FRAME_MS = 25


class Document(QObject):
    """Without a locked file, it takes a file of its own in the data folder when it is first saved.

    It does the same when another program changes its file, which then stays as that program left it.
    """

    status_changed = Signal()
    _written = Signal()

    def __init__(self, preferences: Preferences, record: Record) -> None:
        super().__init__()
        self.desk = Desk(Table(naming.opened(record)), self, preferences.data_dir)
        self.desk.shows_results = lambda: preferences.settings.show_results
        self._preferences = preferences
        self._saver: Autosaver | None = None
        self._lock: Lock | None = None
        self._barred: StorageError | None = None
        self._closed = False
        self._written.connect(self._follow_saver, Qt.ConnectionType.QueuedConnection)
        self._due = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._due.timeout.connect(self.save)
        # Connected before any view, so that a fault in one cannot cost the gesture.
        self.desk.changed.connect(self._save_soon)
        gallery().use_folder(None)

    @classmethod
    def open(cls, preferences: Preferences, path: Path) -> "Document":
        """Raises StorageError. A file that does not open gets no saver, so it is never written to."""
        lock = Lock(path)  # Before reading, so that nobody saves in between.
        try:
            stored = campaigns.stored(path)
            document = cls(preferences, stored.record)
        except StorageError:
            lock.release()
            raise
        except (LookupError, ValueError, TypeError) as error:  # Its pending command cannot be played again.
            lock.release()
            raise StorageError("damaged", path, "pending") from error
        document._move_to(lock, stored)
        return document

    @property
    def path(self) -> Path | None:
        return self._saver.path if self._saver else None

    @property
    def rival(self) -> Path | None:
        """The other version of this campaign, until the GM chooses."""
        return self._preferences.rival_of(self.path)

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

    @property
    def lagging(self) -> bool:
        """Whether play has gone on without the disk, so that a crash could cost more than one gesture."""
        return self._saver is not None and self._saver.lagging

    def _save_soon(self) -> None:
        """No gesture is shown until the one before it is on disk, which as a rule it long has been."""
        if self._due.isActive():
            self.save()
        else:
            self._due.start()
        if self._saver is not None:
            self._saver.catch_up()
            if self.lagging:
                self.status_changed.emit()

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
            if path.exists():  # Another campaign is about to be replaced.
                backups.take(path, campaigns.stored(path).pieces, datetime.now(UTC), kept=True)
            stored = campaigns.save(path, self.desk.table.record, pictures_of=self.path)
        except StorageError:
            lock.release()
            raise
        self._move_to(lock, stored)
        self.status_changed.emit()

    def check(self) -> None:
        """Notice another program's change without waiting for a gesture."""
        if self._saver is not None and not self._closed:
            self._saver.check()

    def flush(self) -> bool:
        """Wait for the disk, trying again after a failure. True when nothing is unsaved."""
        if self.problem or self._due.isActive():
            self.save()
        if self._saver is not None:
            self.check()
            self._saver.flush()
            self._follow_saver()
        return self.problem is None

    def close(self) -> None:
        if self._due.isActive():
            self.save()
        if self._saver is not None:
            self._closed = True
            self._saver.close()
            campaigns.give_up(self._saver.path)
        if self._lock is not None:
            self._lock.release()

    def _follow_saver(self) -> None:
        problem = self._saver.problem if self._saver and not self._closed else None
        if problem and problem.cause == "changed":
            self._step_aside(problem.path)
        self.status_changed.emit()

    def _step_aside(self, rival: Path) -> None:
        name = translate("Shell", "{name} (this computer)").format(name=rival.stem[:30])
        try:
            folder = self._preferences.campaigns_folder
            lock = Lock(campaigns.create(folder, name, self.desk.table.record, assets.sound(rival)))
            stored = campaigns.stored(lock.campaign)
        except StorageError:  # The game shows as not saved, and the next gesture tries again.
            return
        self._preferences.set_rival(lock.campaign, rival)
        self._move_to(lock, stored)

    def _move_to(self, lock: Lock, stored: campaigns.Stored | None = None) -> None:
        self.close()
        self._lock, self._barred, self._closed = lock, None, False
        self._saver = Autosaver(lock.campaign, self._written.emit, stored)
        gallery().use_folder(assets.folder_of(self._saver.path))
        self._preferences.remember(self._saver.path)
