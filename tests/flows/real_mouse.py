"""A display of its own, and a real mouse on it."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import cycle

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


def corner(window):
    geometry = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window).split())
    return (int(geometry["X"]), int(geometry["Y"])) if geometry else None


def click(window, point):
    xdotool("mousemove", "--window", window, *point, "click", 1)


def pull(window, start, end):
    """Press, move and release: all that a drag within one widget needs."""
    xdotool("mousemove", "--window", window, *start, "mousedown", 1)
    xdotool("mousemove", "--window", window, *end, "mouseup", 1)


def carry(window, start, end, key=None):
    """Drag and drop. `key` is held at the release: Shift, or Escape to give up."""
    # The dragged chip is a window of its own, so it shows how far the program has followed the mouse.
    before, wobble = windows(), cycle((0, 2))

    def is_at(x, y):
        xdotool("mousemove", "--window", window, x + next(wobble), y)
        corners = filter(None, map(corner, windows() - before))
        left, top = corner(window)
        return any(abs(a - left - x - 9) < 6 and abs(b - top - y + 14) < 6 for a, b in corners)

    xdotool("mousemove", "--window", window, *start, "mousedown", 1)
    wait_for("the chip to lift", lambda: is_at(start[0] - 16, start[1]))
    wait_for("the chip to arrive", lambda: is_at(*end))
    if key:
        xdotool("keydown", key)
    if key == "Escape":
        wait_for("the drag to be given up", lambda: not windows() - before)
    xdotool("mouseup", 1)
    wait_for("the chip to be let go", lambda: not is_at(*end))
    if key:
        xdotool("keyup", key)
