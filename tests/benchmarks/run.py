"""Measures speed. Each bench_NAME.py here is one benchmark, run in a process of its own.

usage: python packaging/bootstrap.py bench [NAME...]

Windows are drawn offscreen, unless QT_QPA_PLATFORM names another platform. The start is always
measured with real windows.
"""

import compileall
import os
import platform
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main(names):
    known = {file.stem.removeprefix("bench_"): file for file in sorted(HERE.glob("bench_*.py"))}
    if not known.keys() >= set(names):
        return f"{__doc__}\nNames: {', '.join(known)}"
    compileall.compile_dir(HERE.parents[1] / "app", quiet=1)
    shown_on = os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}, {shown_on}")
    failed = False
    for name in names or known:
        print(f"\n== {name}", flush=True)
        failed |= subprocess.call([sys.executable, known[name]]) != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
