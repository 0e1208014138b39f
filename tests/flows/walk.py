"""A seeded random walk of gestures on the real window, to find what breaks between its parts, and leaks.

    cd tests && python -m flows.walk SEED GESTURES

It fails on an exception, a warning, or memory that grows. Its four legs are a warm-up, a leg like it, and
two in which the window is never rebuilt, since that would sweep away whatever had piled up in its widgets.
The seed fixes gestures and dice, but timers and threads keep their pace: a long walk may not repeat exactly.
"""

import faulthandler
import os
import sys
import tempfile
import threading
import traceback
import warnings
from collections import Counter, deque
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QObject, QThread, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QDrag
from PySide6.QtPrintSupport import QPrinterInfo
from PySide6.QtWidgets import QApplication, QFileDialog, QTabBar, QToolButton
from shiboken6 import isValid

from flows.walk_memory import census, growth, settle, stray_layout_items, warm_up
from flows.walker import Walker
from limiar.model.commands import Command
from limiar.storage import campaigns
from limiar.table import Table
from limiar.ui.parts.conditions.palette import ConditionPalette
from limiar.ui.shell.window import MainWindow
from limiar.ui.shell.workspaces import workspaces

# The offscreen platform has no window manager, and a drag may stray past the window's edge.
HARMLESS = ("This plugin does not support", "Mouse event at")
STUCK_SECONDS = 60
PAINTED = 5  # one gesture in so many
_PAINT = QEvent.Type.UpdateRequest


class Blinds(QObject):
    """They save the cost of painting. While they are down, what needs it piles up."""

    def __init__(self):
        super().__init__()
        self._windows = []

    def lower(self, *windows):
        self._windows = [each for each in windows if each]
        for each in self._windows:
            each.installEventFilter(self)

    def lift(self):
        for each in filter(isValid, self._windows):
            each.removeEventFilter(self)
            QApplication.postEvent(each, QEvent(_PAINT))
        self._windows = []

    def eventFilter(self, _watched, event):
        return event.type() == _PAINT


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
    """Quit, file dialogs and printers do nothing, forecasts are tiny, and the walker carries each drag."""

    def in_a_menu():
        # A button's menu runs an event loop of its own, inside the click that opened it.
        if QThread.currentThread().loopLevel():
            QTimer.singleShot(0, timer, walker.step)

    timer = QTimer(interval=20, timeout=in_a_menu)
    timer.start()
    with (
        patch.multiple("limiar.ui.workspaces.forecast.choices", FIGHTS=(2, 3), _USUAL_FIGHTS=2),
        patch.object(MainWindow, "closeEvent", lambda _window, event: event.ignore()),
        patch.object(os, "cpu_count", lambda: 1),  # each worker takes a second to start
        patch.object(QFileDialog, "open", lambda dialog: walker.choose_file(dialog)),  # noqa: PLW0108
        patch.object(QFileDialog, "getSaveFileName", lambda *_: (str(walker.scratch / "log.html"), "")),
        patch.object(QPrinterInfo, "availablePrinterNames", list),
        patch.object(QDrag, "exec", lambda drag, *_: walker.hand.pick_up(drag)),
    ):
        yield
    timer.stop()


class Walk:
    """It starts from the example. `faults` are those met, each with the gestures that led to it."""

    def __init__(self, window, scratch, seed, report=lambda _: None):
        self.window, self.seed, self.report = window, seed, report
        self.gestures = self.in_the_dark = 0
        self.reached = Counter()
        self.faults = {}
        self._trail = deque(maxlen=12)
        self.walker = Walker(window, scratch, seed, self._trail.append)
        # Read once: a hidden screen keeps the last campaign shown, and a copy would look like growth.
        self._example = campaigns.load(campaigns.EXAMPLE)
        self._reset_table()

    def _reset_table(self):
        """In place, since opening a campaign would rebuild the window."""
        desk = self.window.desk
        desk.table.__init__(self._example, self.seed)
        desk.select([])
        desk._announce(played=False)  # or it would keep the old log

    def go(self, gestures, before_each=lambda: None):
        blinds = Blinds()
        with self._guarded():
            for _ in range(gestures):
                before_each()
                self.gestures += 1
                if self.gestures % PAINTED == 0:
                    blinds.lift()
                elif self.gestures % PAINTED == 1:
                    blinds.lower(self.window, self.window.players.window)
                try:
                    self.walker.step()
                except Exception:
                    self._tell(traceback.format_exc())
                settle()
                self.in_the_dark += self.walker.errands.in_the_dark()
            blinds.lift()
            self.walker.hand.leave()
            if strays := stray_layout_items():
                self._tell(f"{strays} wrappers of layout items are kept, and will dangle")

    @contextmanager
    def sitting(self):
        """One campaign, language and theme, and so the same widgets throughout."""
        preferences = [each for each in self.walker.entries().values() if each.actionGroup()]
        for each in preferences:
            each.setEnabled(False)
        with patch.object(self.window.files, "_switch", lambda *_: None):
            yield
        for each in preferences:
            each.setEnabled(True)

    def start_over(self, *, rebuild):
        """Back to the example with no history, no fold open and every workspace up to date."""
        window = self.window
        with self._guarded():
            window.files.jobs.finish()
            window.players.close()
            if rebuild:
                window.files.open_example()
            self._reset_table()
            for workspace in reversed(workspaces()):
                window.show_workspace(workspace.key)
                settle()
                look_around(window.stack.built[workspace.key])
            window.menus.guidance.search()
            self.walker.hand.leave()
            window.document.flush()

    @contextmanager
    def _guarded(self):
        def counting(name):
            def play(table, *given, **how):
                played(table, *given, **how)
                if table is self.window.desk.table:
                    self.reached[type(given[0]).__name__ if name == "submit" else name] += 1

            played = getattr(Table, name)
            return play

        counters = {name: counting(name) for name in ("submit", "answer", "take_default", "undo", "redo")}
        with (
            watching(self._tell),
            fenced(self.walker),
            patch.multiple(Table, **counters),
            patch("limiar.ui.desk.document.Table", partial(Table, seed=self.seed)),
        ):
            yield

    def _tell(self, fault):
        where = tuple(fault.splitlines()[-4:-1])
        if where not in self.faults:
            heading = f"Seed {self.seed}, gesture {self.gestures}, after:"
            self.faults[where] = "\n".join([heading, *self._trail, fault])
            self.report(self.faults[where])


def look_around(workspace):
    """What is built at its first use is then in every census, and no fold is open in any."""
    for tabs in workspace.findChildren(QTabBar):
        for place in reversed(range(tabs.count())):
            tabs.setCurrentIndex(place)
            settle()
    for palette in workspace.findChildren(ConditionPalette):
        palette.chips.catalogue.read_spells()
    for fold in workspace.findChildren(QToolButton):
        if fold.property("fold") == "open":
            fold.click()
    settle()


def leaks(walk, leg):
    """Takes the four legs, by calling `leg`, and returns what grew."""

    def counted(*, rebuild):
        walk.start_over(rebuild=rebuild)
        found = census()
        walk.report(f"{walk.gestures} gestures, {'rebuilt' if rebuild else 'not rebuilt'}: {found}")
        return found

    leg()
    early = counted(rebuild=True)
    leg()
    counted(rebuild=True)
    with walk.sitting():
        leg()
        seated = counted(rebuild=False)
        leg()
        piled = growth(seated, counted(rebuild=False))
    kept = growth(early, counted(rebuild=True))
    return [f"{each} in one sitting" for each in piled] + [f"{each} since the warm-up" for each in kept]


def main(seed, gestures):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QApplication(["limiar"])
    report = partial(print, flush=True)
    watchdog = partial(faulthandler.dump_traceback_later, STUCK_SECONDS, exit=True)
    faulthandler.enable()
    warm_up()
    with tempfile.TemporaryDirectory(prefix="limiar-walk-") as folder:
        window = MainWindow(Path(folder) / "data", None, "en")
        window.resize(1366, 768)
        window.show()
        walk = Walk(window, Path(folder), seed, report)
        grown = leaks(walk, partial(walk.go, gestures // 4, watchdog))
        window.close()
    report("Reached:", ", ".join(f"{name} {n}" for name, n in walk.reached.most_common()))
    report("Not reached:", ", ".join(c.__name__ for c in Command.members() if c.__name__ not in walk.reached))
    report("Errands, done/tried:", walk.walker.errands)
    report(f"{walk.in_the_dark} gestures with the players' screen open on an unlit map")
    report(f"{len(walk.faults)} faults. Memory:", "; ".join(grown) or "level")
    return 1 if walk.faults or grown else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
