"""Running the window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from limiar import __version__
from limiar.model.base import Language
from limiar.ui.kit.theme.icons import application_icon
from limiar.ui.shell.faults import FaultLog
from limiar.ui.shell.window import MainWindow


class Application(QApplication):
    """macOS names a double-clicked file in an event, where other systems put it on the command line."""

    file_opened = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def run(data_dir: Path, campaign: Path | None, language: Language | None) -> int:
    # Python cannot see Ctrl+C while Qt waits, and the campaign is saved at every gesture anyway.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    faults = FaultLog(data_dir)
    faults.catch_crashes()
    # Qt asks the desktop for its file dialog only when told to. Without a portal it shows its own.
    theme = ["-platformtheme", "xdgdesktopportal"] if sys.platform == "linux" else []
    app = Application(["limiar", *theme])
    app.setApplicationName("Limiar")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(application_icon())
    sys.excepthook = faults.report
    window = MainWindow(data_dir, campaign, language)
    faults.happened.connect(window.show_fault)
    app.file_opened.connect(window.files.open)
    window.appear()
    # What is loaded by now stays to the end, so the collector need not pause play to look through it.
    gc.freeze()
    gc.enable()
    try:
        return app.exec()
    finally:
        window.document.close()
