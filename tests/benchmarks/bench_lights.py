"""Panning and zooming over 200 tokens in the dark with lights, beside version 0.2's frames by day.

Each version runs its own bench_grid.py, in turns. 0.2 is taken from the repository's history.
"""

import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from statistics import median

ROOT, EARLIER = Path(__file__).resolve().parents[2], "3737f39"
TOKENS, ROUNDS, TARGET = 200, 3, 1.3


def frames(root, kind, folder):
    """The median and the 95th percentile of each gesture's frames, in ms of processor time."""
    command = [sys.executable, root / "tests/benchmarks/bench_grid.py", kind, str(TOKENS), folder]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(root / "app")}, text=True)
    rows = (line.split() for line in printed.splitlines())
    return {row[1]: (float(row[-2]), float(row[-1])) for row in rows if row[1:2] in (["pan"], ["zoom"])}


def main():
    with tempfile.TemporaryDirectory() as folder:
        packed, earlier = Path(folder, "0.2.zip"), Path(folder, "0.2")
        if subprocess.call(["git", "archive", "-o", packed, EARLIER], cwd=ROOT):
            return "This benchmark needs a clone with the history of version 0.2."
        with zipfile.ZipFile(packed) as archive:
            archive.extractall(earlier)
        frames(ROOT, "picture", folder)
        runs = [(frames(earlier, "limiar", folder), frames(ROOT, "lights", folder)) for _ in range(ROUNDS)]
    print(f"{TOKENS} tokens, 1920x1080, in ms of processor time. The target is a ratio of {TARGET}.")
    print(f"{'':10}{'0.2':>8}{'lights':>8}{'ratio':>8}")
    for gesture in ("pan", "zoom"):
        for n, figure in enumerate(("p50", "p95")):
            then, now = (median(run[gesture][n] for run in side) for side in zip(*runs, strict=True))
            print(f"{f'{gesture} {figure}':10}{then:8.1f}{now:8.1f}{now / then:8.2f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
