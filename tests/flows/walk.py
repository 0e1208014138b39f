"""A seeded random walk of gestures on the real window, to find what breaks between its parts.

    python tests/flows/walk.py SEED GESTURES

The seed fixes the gestures. Timers and threads keep their own pace, so a long walk may not repeat exactly.
"""

import faulthandler
import gc
import os
import sys
import tempfile
import threading
import traceback
import warnings
from collections import deque
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QThread, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QDrag
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication, QFileDialog

from limiar.ui.shell.window import MainWindow

if __package__:
    from flows.walker import Walker
else:  # Run as a script, it sees only its own folder.
    from walker import Walker

# The offscreen platform has no window manager, and a drag may stray past the window's edge.
HARMLESS = ("This plugin does not support", "Mouse event at")
STUCK_SECONDS = 20
REPORT_EVERY = 500


@contextmanager
def watching(tell):
    """Whatever would raise the fault banner or print a warning goes to `tell`."""

    def raised(_kind, error, _trace):
        tell("".join(traceback.format_exception(error)))

    def logged(level, _context, message):
        if level not in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg) and not message.startswith(HARMLESS):
            tell(f"{''.join(traceback.format_stack(limit=4)[:-1])}Qt: {message}")

    with ExitStack() as stack:
        stack.enter_context(warnings.catch_warnings(action="error"))
        stack.enter_context(patch.object(sys, "excepthook", raised))
        for module, hook in ((sys, "unraisablehook"), (threading, "excepthook")):
            stack.enter_context(patch.object(module, hook, lambda got: raised(None, got.exc_value, None)))
        stack.callback(qInstallMessageHandler, qInstallMessageHandler(logged))
        yield


@contextmanager
def fenced(walker):
    """No file dialog or printer is reached, forecasts are tiny, and the walker carries each drag."""

    def in_a_menu():
        # A button's menu runs an event loop of its own, inside the click that opened it.
        if QThread.currentThread().loopLevel():
            QTimer.singleShot(0, timer, walker.step)

    timer = QTimer(interval=20, timeout=in_a_menu)
    timer.start()
    with (
        patch.multiple("limiar.ui.forecast.choices", FIGHTS=(2, 3), _USUAL_FIGHTS=2),
        patch.object(QFileDialog, "open", lambda dialog: walker.choose_file(dialog)),  # noqa: PLW0108
        patch.object(QFileDialog, "getSaveFileName", lambda *_: (str(walker.scratch / "log.html"), "")),
        patch.object(QPrinterInfo, "availablePrinterNames", list),
        patch.object(QDrag, "exec", lambda drag, *_: walker.pick_up(drag.mimeData())),
    ):
        yield
    timer.stop()


def memory():
    gc.collect()
    pages = Path("/proc/self/statm")
    resident = int(pages.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") if pages.exists() else None
    figures = f"{sys.getallocatedblocks()} Python blocks, {len(QApplication.allWidgets())} widgets"
    return f"{resident / 2**20:.0f} MiB resident, {figures}" if resident else figures


def walk(window, scratch, seed, gestures, report=None):
    """The distinct faults met, each with the gestures that led to it."""
    faults, trail = {}, deque(maxlen=6)
    walker = Walker(window, scratch, seed, trail.append)

    def tell(fault):
        where = tuple(fault.splitlines()[-4:-1])
        if where not in faults:
            faults[where] = "\n".join([f"Seed {seed}, gesture {number}, after:", *trail, fault])
            if report:
                report(faults[where])

    number = 0
    with watching(tell), fenced(walker):
        for number in range(1, gestures + 1):
            if report:
                faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True)
            try:
                walker.step()
            except Exception:
                tell(traceback.format_exc())
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if report and (number in (1, gestures) or number % REPORT_EVERY == 0):
                report(f"{number} gestures, {walker.changes} changes, {len(faults)} faults, {memory()}")
        walker.leave()
    return list(faults.values())


def main(seed, gestures):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication(["limiar"])
    with tempfile.TemporaryDirectory(prefix="limiar-walk-") as folder:
        window = MainWindow(Path(folder) / "data", None, "en")
        window.resize(1366, 768)
        window.show()
        faults = walk(window, Path(folder), seed, gestures, lambda line: print(line, flush=True))
        window.close()
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
