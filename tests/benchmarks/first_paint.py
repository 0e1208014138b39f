"""Opens Limiar, or with no arguments an empty window; says what it used once painted, and leaves."""

import os
import sys
import time


def report(app):
    while not any(window.isExposed() for window in app.topLevelWindows()):
        app.processEvents()
    app.processEvents()
    print(time.process_time(), peak_megabytes(), flush=True)
    os._exit(0)


def peak_megabytes():
    if sys.platform == "win32":
        return float("nan")
    import resource

    return (
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


class ReportInsteadOfRunning:
    """Waits for Limiar to import Qt, since the order of its imports is part of what is measured."""

    def find_spec(self, name, *_):
        if name == "limiar.ui.shell.window":
            sys.modules["PySide6.QtWidgets"].QApplication.exec = report


if sys.argv[1:]:
    sys.meta_path.insert(0, ReportInsteadOfRunning())
    from limiar.__main__ import main

    main()
else:
    from PySide6.QtCore import QSize
    from PySide6.QtWidgets import QApplication, QMainWindow

    application, empty = QApplication([]), QMainWindow()
    empty.resize(application.primaryScreen().availableSize().boundedTo(QSize(1600, 900)))
    empty.show()
    report(application)
