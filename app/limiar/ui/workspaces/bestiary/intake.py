"""An import on its way to the library: read, looked over and stored, off the window's thread."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from limiar import importing
from limiar.importing.outcome import ImportedCreature, Problem
from limiar.storage.errors import StorageError
from limiar.storage.library import Added, Kept, Library
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.library import CreatureLibrary, renamed
from limiar.ui.desk.library_entry import confirmed, kept_from, proposed
from limiar.ui.desk.library_updates import former_keys, reread, store

_POLL_MS = 40


class _CancelledError(Exception):
    pass


class Job:
    """What a thread works on. It touches nothing of Qt's, so the window may go first."""

    def __init__(self, storing: bool = False) -> None:
        self.storing = storing
        self.done = 0.0  # from 0 to 1
        self.cancelled = False
        self.found: dict[str, Kept] = {}
        self.declined: defaultdict[str, set[str]] = defaultdict(set)  # abilities, by their creature's key
        self.repeats = 0
        self.problems: list[Problem] = []
        self.known: set[str] = set()  # the keys of those that the library holds
        self.added = Added([], [])
        self.error: Exception | None = None

    def read_files(self, paths: Sequence[Path]) -> None:
        for number, path in enumerate(paths):
            reading = importing.read_each(path)
            for count, result in enumerate(reading.results, 1):
                self._take(result)
                self.done = (number + min(1, count / max(1, reading.total))) / len(paths)

    def read_text(self, text: str) -> None:
        creatures, problems = importing.read_text(text) if text.strip() else ((), ())
        self.problems += problems
        for creature in creatures:
            self._take(creature)

    def read_stored(self, library: Library) -> None:
        keys = library.outdated()
        for count, key in enumerate(keys, 1):
            self._stop_if_cancelled()
            with suppress(StorageError):  # A damaged entry says so when it is chosen.
                if old := library.get(key):
                    self.found[key] = reread(old)
            self.done = count / len(keys)

    def compare(self, library: CreatureLibrary) -> None:
        """Note those that the library holds, and what the GM declined of them."""
        with suppress(StorageError):  # It is reported when they are stored.
            former = former_keys(library.file) if self.found else {}
            self.known = {
                key for key in self.found if library.holds(key) or library.holds(former.get(key, ""))
            }
            for key in self.known:
                if proposed(self.found[key]) and (old := library.file.get(key)):
                    self.declined[key].update(old.declined)

    def store(self, library: Library, found: dict[str, Kept]) -> None:
        self.added = store(library, self.counted(found))

    def settled(self, key: str) -> Kept:
        return confirmed(self.found[key], self.declined[key])

    def counted(self, found: dict[str, Kept]) -> Iterator[tuple[str, Kept]]:
        for count, pair in enumerate(found.items(), 1):
            self._stop_if_cancelled()
            self.done = count / len(found)
            yield pair

    def run(self, work: Callable[[], object], library: CreatureLibrary) -> None:
        try:
            work()
            self.compare(library)
        except Exception as error:  # Even a bug must end the progress bar; it is raised again over there.
            self.error = error

    def _take(self, result: ImportedCreature | Problem) -> None:
        self._stop_if_cancelled()
        if isinstance(result, Problem):
            self.problems.append(result)
        else:
            kept = kept_from(result)
            self.repeats += self.found.setdefault(kept.key, kept) is not kept

    def _stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise _CancelledError


class Intake(QObject):
    """A service of the desk, so that it outlasts a change of language."""

    changed = Signal()
    progressed = Signal(float)
    stored = Signal(object, int)  # what was Added, and of how many
    failed = Signal(object)  # a StorageError

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._library = desk.library
        self.open = False
        self.text: str | None = None  # None while files are being imported
        self.batch = Job()
        self.job: Job | None = None
        self._paths: list[Path] = []
        self._thread = Thread()
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._look)

    def read_files(self, paths: Iterable[Path]) -> None:
        """They join those that are being looked over."""
        self._settle()
        self.text, self._paths = None, list(dict.fromkeys((*self._paths, *paths)))
        job, every = Job(), tuple(self._paths)
        self._start(job, lambda: job.read_files(every))

    def read_text(self, text: str) -> None:
        self._settle()
        self.text, self._paths, job = text, [], Job()
        self._start(job, lambda: job.read_text(text))

    def read_stored(self) -> None:
        """Those of the library that an earlier reader made."""
        self._settle()
        self.text, self._paths, job, library = None, [], Job(), self._library
        self._start(job, lambda: job.read_stored(library.file))

    def rename(self, key: str, name: str) -> None:
        self.batch.found[key] = renamed(self.batch.found[key], name)

    def leave_out(self, key: str) -> None:
        """With the last one, the import ends."""
        del self.batch.found[key]
        if self.batch.found:
            self.changed.emit()
        else:
            self.cancel()

    def store(self) -> None:
        if self.job or not self.batch.found:
            return
        job, library = Job(storing=True), self._library
        found = {key: self.batch.settled(key) for key in self.batch.found}
        self._start(job, lambda: job.store(library.file, found))

    def cancel(self) -> None:
        if self.job and self.job.storing:
            self.job.cancelled = True  # It may be past turning back, so its end is awaited.
        else:
            self._abandon()
            self._close()

    def _settle(self) -> None:
        if self.job and self.job.storing:
            self._thread.join()
            self._look()
        self._abandon()

    def _abandon(self) -> None:
        if self.job:
            self.job.cancelled = True
        self.job = None
        self._poll.stop()

    def _close(self) -> None:
        self.open, self.text, self.batch, self._paths = False, None, Job(), []
        self.changed.emit()

    def _start(self, job: Job, work: Callable[[], object]) -> None:
        self.open, self.job = True, job
        # Quitting waits for what is being stored, but not for what is being read.
        self._thread = Thread(target=job.run, args=(work, self._library), daemon=not job.storing)
        self.changed.emit()
        self._thread.start()
        self._poll.start()

    def _look(self) -> None:
        job = self.job
        if job is None or self._thread.is_alive():
            self.progressed.emit(job.done if job else 0)
            return
        self._abandon()
        if job.storing and job.error is None:
            offered = len(self.batch.found)
            self._library.reload()
            self._close()
            self.stored.emit(job.added, offered)
            return
        if not job.storing:
            job.declined.update(self.batch.declined)
            self.batch = job
        self.changed.emit()
        if isinstance(job.error, StorageError):
            self.failed.emit(job.error)
        elif job.error and not isinstance(job.error, _CancelledError):
            raise job.error
