"""Slow work on files, done on a thread so that play goes on meanwhile."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class BackgroundJobs(QObject):
    """One at a time, in the order asked."""

    changed = Signal()
    _ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(1, "errand")
        self._queue: list[tuple[str, Future[Any], Callable[[Future[Any]], object]]] = []
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def doing(self) -> str:
        """The words for what is under way, or nothing."""
        return self._queue[0][0] if self._queue else ""

    def start(self, words: str, work: Callable[[], T], then: Callable[[Future[T]], object]) -> None:
        """`then` is called later, on the window's thread."""
        future = self._worker.submit(work)
        self._queue.append((words, future, then))
        future.add_done_callback(lambda _future: self._ended.emit())
        self.changed.emit()

    def finish(self) -> None:
        """Wait for all of them, and deliver them now."""
        while self._queue:
            self._queue[0][1].exception()
            self._deliver()

    def _deliver(self) -> None:
        if self._queue and self._queue[0][1].done():
            _, future, then = self._queue.pop(0)
            self.changed.emit()
            then(future)
