"""Unexpected exceptions: written to a file and announced, while the program carries on."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, QTimer, Signal

from limiar import __version__

_MAX_BYTES = 1_000_000
_SUMMARY_LENGTH = 160


class FaultLog(QObject):
    happened = Signal(str, object)  # a summary, and the log's path or None if it could not be written

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir / "errors.log"
        self._last = ""

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Fit to be `sys.excepthook`."""
        import traceback

        details = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting comes back with every repaint, including the one that its banner causes.
        now = time.strftime("%Y-%m-%d %H:%M")
        if now + details == self._last:
            return
        self._last = now + details
        if sys.stderr is not None:
            with suppress(OSError):
                sys.stderr.write(details)
        written = self._append(f"{now} Limiar {__version__} on {sys.platform}\n{details}\n")
        summary = " ".join(f"{kind.__name__}: {error}".split())[:_SUMMARY_LENGTH]
        # Later, since the window may be in the middle of being built or painted.
        QTimer.singleShot(0, self, lambda: self.happened.emit(summary, self._path if written else None))

    def _append(self, entry: str) -> bool:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.exists() and self._path.stat().st_size > _MAX_BYTES:
                self._path.replace(self._path.with_suffix(".old.log"))
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(entry)
        except OSError:
            return False
        return True
