"""Importing into the library, searching 10,000 creatures, and starting beside them."""

import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from limiar.content import creatures
from limiar.model.base import Bilingual
from limiar.storage.library import Kept, Library
from limiar.ui.shell.window import MainWindow
from limiar.ui.workspaces.bestiary.intake import Job

BLOCK = (Path(__file__).parents[1] / "importing" / "raider.txt").read_text(encoding="utf-8")
QUERIES = ("dragao vermelho", "goblin 12", "dire wolf", "esqueleto", "a e o")


def milliseconds(job, *arguments):
    began = time.perf_counter()
    job(*arguments)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - began)


def bring_in(path):
    job = Job()
    job.read_files([path])
    return Library(path.with_suffix("")).add(job.found.items()).new


def importing(scratch):
    for count in (1000, 2000):
        path = scratch / f"{count}.txt"
        path.write_text("\n\n".join(f"Band {n} {BLOCK}" for n in range(count)), encoding="utf-8")
        took = milliseconds(bring_in, path)
        print(f"read and store {len(Library(path.with_suffix('')).listings())} blocks: {took:.0f} ms")


def searching(data_dir, count):
    sheets = (
        sheet.but(name=Bilingual(en=f"{sheet.name.en} {n}", pt_BR=f"{sheet.name.pt_BR} {n}"))
        for n, sheet in enumerate(islice(cycle(creatures.creatures()), count))
    )
    Library(data_dir).add((str(n), Kept(sheet=sheet)) for n, sheet in enumerate(sheets))
    windows = []
    start = milliseconds(lambda: windows.append(MainWindow(data_dir, None, "pt_BR")))
    (window,) = windows
    window.setFixedSize(1366, 768)
    milliseconds(window.show)
    opening, field = milliseconds(window.bestiary), window.bestiary().finder.search
    keys = [key for query in QUERIES * 2 for key in (*query, *[Qt.Key.Key_Backspace] * len(query))]
    times = [milliseconds(QTest.keyClick, field, key) for key in keys]
    window.close()
    return f"{count:>8}{start:8.0f}{opening:10.0f}{median(times):12.1f}{quantiles(times, n=20)[-1]:8.1f}"


def main():
    QApplication([])
    with tempfile.TemporaryDirectory() as scratch:
        importing(Path(scratch))
        searching(Path(scratch, "warm-up"), 0)
        print("imported  window  Bestiary  key, median     95%  (ms)")
        for count in (0, 10_000):
            print(searching(Path(scratch, f"library of {count}"), count))
    print("Targets: 1,000 blocks in 3 s; a key, repainted, in 16 ms; the same window with 0 and 10,000.")


if __name__ == "__main__":
    main()
