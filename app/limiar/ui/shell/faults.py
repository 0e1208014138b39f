"""The error log: exceptions, which are announced while the program carries on, and native crashes."""

import faulthandler
import sys
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import BinaryIO

from PySide6.QtCore import QObject, QTimer, Signal

from limiar import __version__

_MAX_BYTES = 1_000_000
_SUMMARY_LENGTH = 160
_WHEN = "%Y-%m-%d %H:%M"
_ENDS = (b"\n\n", b"\n\r\n")  # of every entry but a crash's


class FaultLog(QObject):
    happened = Signal(str, object)  # a summary, and the log's path or None if it could not be written

    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        self._path = data_dir / "errors.log"
        self._last = ""
        self._file: BinaryIO | None = None

    def catch_crashes(self) -> None:
        """A crash can neither open a file nor tell the time, so the next run dates its trace."""
        with suppress(OSError):
            if self._path.exists() and (text := self._path.read_bytes()) and not text.endswith(_ENDS):
                when = time.strftime(_WHEN, time.localtime(self._path.stat().st_mtime))
                self._append(f"The crash above: {when} on {sys.platform}\n\n")
        self._append("")

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Fit to be `sys.excepthook`."""
        import traceback

        details = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting comes back with every repaint, including the one that its banner causes.
        now = time.strftime(_WHEN)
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
        """The file stays open afterwards, for a crash to write to."""
        try:
            if self._file is not None:  # Windows does not rename an open file.
                faulthandler.disable()
                self._file.close()
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with suppress(OSError):  # It may be new, or open in a second copy of the program.
                if self._path.stat().st_size > _MAX_BYTES:
                    self._path.replace(self._path.with_suffix(".old.log"))
            self._file = self._path.open("ab", buffering=0)
            faulthandler.enable(self._file)
            self._file.write(entry.encode(errors="backslashreplace"))
        except OSError:
            return False
        return True
