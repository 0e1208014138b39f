"""Drags a condition onto a token with a real mouse, in the packaged program, and reads the saved campaign.

usage: python tests/flows/real_drag.py EXECUTABLE

It needs Xvfb and xdotool, and starts a display of its own.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path

from limiar.storage import campaigns

CONDITION = "blinded"
PATIENCE = 30  # seconds


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def own_display():
    command = ("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24")
    with running(*command, stdout=subprocess.PIPE, text=True) as server:
        number = server.stdout.readline().strip()
        if not number:
            sys.exit("Xvfb did not start.")
        os.environ.update(DISPLAY=f":{number}", QT_QPA_PLATFORM="xcb")
        yield


def xdotool(*arguments):
    return subprocess.run(
        ["xdotool", *map(str, arguments)], capture_output=True, text=True, check=False
    ).stdout


def wait_for(what, look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.05)
    return found


def windows(name=""):
    return set(xdotool("search", "--onlyvisible", "--name", name).split())


def left_edge(window):
    geometry = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
    return int(geometry["X"]) if geometry else None


def landmarks(data_dir):
    """A creature, and where the chip and its token are, asked of the same window run from source."""
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from limiar.ui.shell.window import MainWindow

    app = QApplication([])
    window = MainWindow(data_dir, language="en")
    window.show()
    QTest.qWaitForWindowExposed(window)
    app.processEvents()
    combat = window.stack.built["combat"]
    chips, grid = combat.inspector.conditions.chips, combat.grid
    rows = [entry.spec.what for entry in chips.catalogue.rows]
    chip = chips.visualRect(chips.catalogue.index(rows.index(CONDITION))).center()
    assert chips.viewport().rect().contains(chip), "the chip is out of sight"
    who, token = next(iter(grid.board.tokens.items()))
    points = chips.viewport().mapTo(window, chip), grid.mapTo(window, grid.mapFromScene(token.space.center()))
    window.close()
    return who, *(point.toTuple() for point in points)


def drag(window, start, end):
    before, wobble = windows(), cycle((12, 16))

    def lifted():
        xdotool("mousemove", "--window", window, start[0] + next(wobble), start[1])
        return windows() - before

    def arrived():
        xdotool("mousemove", "--window", window, end[0] + next(wobble) - 14, end[1])
        edges = [edge for edge in map(left_edge, carried) if edge is not None]
        return any(abs(edge - left_edge(window) - end[0]) < 20 for edge in edges)

    xdotool("mousemove", "--window", window, *start, "mousedown", 1)
    # The dragged chip is a window of its own, so it shows how far the program has followed the mouse.
    carried = wait_for("the chip to lift", lifted)
    wait_for("the chip to reach the token", arrived)
    xdotool("mouseup", 1)


def holders(file):
    creatures = campaigns.load(file).campaign.creatures.values()
    return [c.id for c in creatures for effect in c.effects if effect.what == CONDITION]


def main(executable):
    with tempfile.TemporaryDirectory(prefix="limiar-") as scratch, own_display():
        with get_context("spawn").Pool(1) as pool:
            who, chip, token = pool.apply(landmarks, [Path(scratch, "rehearsal")])
        data = Path(scratch, "data")
        with running(executable, "--data-dir", data, "--lang", "en"):
            window = min(wait_for("the window", lambda: windows("Limiar")))
            (file,) = data.glob(f"campaigns/*{campaigns.SUFFIX}")
            if holders(file):
                sys.exit(f"The example is {CONDITION} before the drag.")
            drag(window, chip, token)
            found = wait_for("the condition to be saved", lambda: holders(file))
        if found != [who]:
            sys.exit(f"The condition landed on {found}, not on creature {who}.")
        # The file for a native crash is opened at the start, and stays empty.
        if faults := [log.read_text(encoding="utf-8") for log in data.rglob("*.log") if log.stat().st_size]:
            sys.exit(faults[0])
    print(f"The drag left creature {who} {CONDITION}.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]) if len(sys.argv) == 2 else __doc__)
