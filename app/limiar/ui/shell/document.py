"""The open campaign: its desk, its file, and whether the two agree."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from limiar.model.record import Record
from limiar.storage import assets, campaigns
from limiar.storage.autosave import Autosaver
from limiar.storage.errors import StorageError
from limiar.table import Table
from limiar.ui.desk import Desk
from limiar.ui.maps.gallery import gallery
from limiar.ui.shell.preferences import Preferences
from limiar.ui.text.language import say

# The saving thread and the painting share one interpreter, so a save waits for the gesture's frame.
_FRAME_MS = 25


class Document(QObject):
    """Without a path, it takes a file of its own in the data folder when it is first saved."""

    status_changed = Signal()
    _written = Signal()

    def __init__(self, preferences: Preferences, record: Record, path: Path | None = None) -> None:
        super().__init__()
        self.desk = Desk(Table(record), self, preferences.data_dir)
        self._preferences = preferences
        self._saver: Autosaver | None = None
        self._homeless: StorageError | None = None
        self._written.connect(self.status_changed, Qt.ConnectionType.QueuedConnection)
        self._due = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._due.timeout.connect(self.save)
        # Connected before any view, so that a fault in one cannot cost the gesture.
        self.desk.changed.connect(self._save_soon)
        gallery().use_folder(None)
        if path is not None:
            self._move_to(path)

    @classmethod
    def open(cls, preferences: Preferences, path: Path) -> "Document":
        """Raises StorageError. A file that does not open gets no saver, so it is never written to."""
        record = campaigns.load(path)
        try:
            return cls(preferences, record, path)
        except (LookupError, ValueError, TypeError) as error:  # Its pending command cannot be played again.
            raise StorageError("damaged", path, "pending") from error

    @property
    def path(self) -> Path | None:
        return self._saver.path if self._saver else None

    @property
    def problem(self) -> StorageError | None:
        """Why the latest save failed."""
        return self._saver.problem if self._saver else self._homeless

    @property
    def saving(self) -> bool:
        return self._due.isActive() or (self._saver is not None and self._saver.busy)

    def _save_soon(self) -> None:
        if not self._due.isActive():  # A held key must not put it off for ever.
            self._due.start()

    def save(self) -> None:
        self._due.stop()
        if self._saver is None:
            folder = self._preferences.data_dir / "campaigns"
            try:
                self._move_to(campaigns.claim(folder, say(self.desk.campaign.name)))
            except StorageError as error:
                self._homeless = error
        if self._saver is not None:
            self._saver.save(self.desk.table.record)
        self.status_changed.emit()

    def save_as(self, path: Path) -> None:
        """Raises StorageError, and then goes on saving where it did."""
        self.flush()
        campaigns.save(path, self.desk.table.record, pictures_of=self.path)
        self._move_to(path)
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

    def _move_to(self, path: Path) -> None:
        self.close()
        self._saver = Autosaver(path.resolve(), self._written.emit)
        gallery().use_folder(assets.folder_of(self._saver.path))
        self._preferences.remember(self._saver.path)
