"""Running the window."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from limiar import __version__
from limiar.model.base import Language
from limiar.ui.kit.icons import application_icon
from limiar.ui.shell.faults import FaultLog
from limiar.ui.shell.window import MainWindow


def run(data_dir: Path, campaign: Path | None, language: Language | None) -> int:
    # Python cannot see Ctrl+C while Qt waits, and the campaign is saved at every gesture anyway.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["limiar"])
    app.setApplicationName("Limiar")
    app.setApplicationVersion(__version__)
    app.setWindowIcon(application_icon())
    faults = FaultLog(data_dir)
    sys.excepthook = faults.report
    window = MainWindow(data_dir, campaign, language)
    faults.happened.connect(window.show_fault)
    if window.height() >= window.screen().availableSize().height():
        window.showMaximized()  # or the title bar would push the bottom row off the screen
    else:
        window.show()
    # What is loaded by now stays to the end, so the collector need not pause play to look through it.
    gc.freeze()
    gc.enable()
    try:
        return app.exec()
    finally:
        window.document.close()
