"""From launching Python to the painted example campaign, beside an empty PySide6 window."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

RUNS = 7
PROBE = Path(__file__).with_name("first_paint.py")


@contextmanager
def real_screen():
    """The system's own windows, as in a GM's start; Xvfb's where there is no display."""
    os.environ.pop("QT_QPA_PLATFORM", None)
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        yield "this display"
        return
    if not shutil.which("Xvfb"):
        sys.exit("This benchmark needs a display, or Xvfb.")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1920x1080x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            yield "Xvfb"
        finally:
            server.terminate()


def launch(*arguments):
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, PROBE, *arguments], stdout=subprocess.PIPE) as process:
        cpu, megabytes = map(float, process.stdout.readline().split())
        return 1000 * (time.perf_counter() - began), 1000 * cpu, megabytes


def main():
    with real_screen() as screen, tempfile.TemporaryDirectory() as scratch:
        # In turns, so that a busy moment weighs on both.
        runs = [(launch(), launch("--data-dir", f"{scratch}/{n}", "--lang", "pt_BR")) for n in range(RUNS)]
    empty, limiar = ([median(f) for f in zip(*each, strict=True)] for each in zip(*runs, strict=True))
    print(f"Real windows, on {screen}.")
    print(f"{f'median of {RUNS}':<22}{'wall ms':>9}{'CPU ms':>9}{'peak MB':>9}")
    for name, figures in (("empty window", empty), ("Limiar, first start", limiar)):
        print(f"{name:<22}" + "".join(f"{figure:9.0f}" for figure in figures))
    print(f"{'ratio':<22}{limiar[0] / empty[0]:9.2f}{limiar[1] / empty[1]:9.2f}")
    print("Target: 3 times the empty window, and 150 MB.")


if __name__ == "__main__":
    main()
