"""Opening a campaign ten times the usual size, and what a long log adds to a save and to the memory."""

import gc
import random
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from bench_gestures import WOUND, fight, timed, turn
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from limiar.model.commands import Damage
from limiar.model.log import PAGE
from limiar.model.maps import Map
from limiar.model.record import Record
from limiar.storage import campaigns
from limiar.storage.autosave import Autosaver
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.parts.log.view import LogView
from limiar.ui.shell.window import MainWindow

CREATURES, MAPS, LOG_ENTRIES, WALLS = 500, 20, 50_000, 500
RUNS = 3
SHORT_LOG, SAVES = 1000, 200


def played(entries):
    """Its log repeats that of twenty turns of a fight."""
    desk, luck = Desk(Table(fight(20, 0), seed=1)), random.Random(1)
    for _ in range(20):
        for _name, act, *arguments in turn(desk, luck):
            act(*arguments)
    campaign, log, _ = desk.table.record
    return Record(campaign, tuple(islice(cycle(log), entries)))


def large_campaign():
    campaign, log, _ = played(LOG_ENTRIES)
    spare = islice(cycle(campaign.creatures.values()), CREATURES - len(campaign.creatures))
    creatures = {f"c{n}": each.but(id=f"c{n}", effects=()) for n, each in enumerate(spare)}
    walls = tuple((n % 30, n // 30, n % 30 + 0.5, n // 30 + 1) for n in range(WALLS))
    maps = {f"m{n}": Map(name=f"Map {n}", walls=walls) for n in range(MAPS)}
    campaign = campaign.but(creatures={**campaign.creatures, **creatures}, maps=maps)
    return Record(campaign, log)


def damage_time(app, window):
    """The median of some wounds to those in the fight, each followed by its save."""
    desk, times = window.desk, []
    for who in desk.campaign.fight.combatants:
        times.append(timed(app, desk.submit, Damage(targets=(who,), parts=WOUND)))
        window.document.flush()
    wall, cpu = map(median, zip(*times, strict=True))
    return f"{wall:.1f} ms ({cpu:.1f} of CPU)"


def save_times(paths):
    """For each file, the median from handing over a record to its being on disk. They take turns."""
    games = []
    for path in paths:
        stored = campaigns.stored(path)
        games.append((Table(stored.record), Autosaver(path, lambda: None, stored), []))
    for _ in range(SAVES):
        for table, saver, times in games:
            who = table.campaign.fight.active
            table.submit(Damage(targets=(who,), parts=WOUND))
            start = time.perf_counter()
            saver.save(table.record)
            saver.flush()
            times.append(1000 * (time.perf_counter() - start))
            assert saver.problem is None
            table.undo()
    for _, saver, _ in games:
        saver.close()
    return [median(times) for _, _, times in games]


def read_through(path):
    """In a process of its own: open, play, and scroll to every page of the log."""
    app = QApplication([])
    window = MainWindow(path.parent / "data", path)
    window.show()
    damage_time(app, window)
    (bar,) = (view.verticalScrollBar() for view in window.findChildren(LogView) if view.isVisible())
    times = [timed(app, bar.setValue, row)[0] for row in range(bar.maximum() - 2 * PAGE, 0, -PAGE)]
    window.close()
    print(f"Scrolling to an unread page of the log takes {median(times):.0f} ms")
    if sys.platform == "linux":
        peak = Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
        print(f"Memory peaks at {int(peak) / 1024:.0f} MB after scrolling through all of it (target 200)")


def long_log():
    campaign, log, _ = played(LOG_ENTRIES + PAGE - 10)
    lengths = SHORT_LOG, LOG_ENTRIES, len(log)  # The last has nearly the longest tail that a file can hold.
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder) / f"{length}.limiar" for length in lengths]
        for path, length in zip(paths, lengths, strict=True):
            campaigns.save(path, Record(campaign, log[:length]))
        short, *longs = save_times(paths)
        print(f"A save with {SHORT_LOG} log entries takes {short:.2f} ms")
        for length, long in zip(lengths[1:], longs, strict=True):
            print(f"With {length}: {long:.2f} ms, {long / short:.2f} x (target 2)", flush=True)
        subprocess.run([sys.executable, __file__, "--read", paths[1]], check=True)


def main():
    app = QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        campaigns.save(path := Path(folder) / "large.limiar", large_campaign())
        window = MainWindow(Path(folder) / "data")
        window.show()
        app.processEvents()
        gc.freeze()  # As the program does once it has started.
        walls, cpus = [], []
        for _ in range(RUNS):
            window.files.new()
            app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            gc.collect()
            wall, cpu = time.perf_counter(), time.process_time()
            window.files.open(path)
            app.processEvents()
            walls.append(time.perf_counter() - wall)
            cpus.append(time.process_time() - cpu)
            assert window.desk.table.log_length == LOG_ENTRIES
        large = damage_time(app, window)
        campaigns.save(usual := Path(folder) / "usual.limiar", fight(20, 0))
        window.files.open(usual)
        small = damage_time(app, window)
        window.close()
        megabytes = path.stat().st_size / 1e6
    print(f"{CREATURES} creatures, {MAPS} maps, {LOG_ENTRIES} log entries, {megabytes:.1f} MB")
    print(f"Opens in {median(walls):.2f} s, with {median(cpus):.2f} s of CPU (median of {RUNS}; target 2 s)")
    print(f"Damage takes {large}, and {small} in a campaign of 20 creatures")
    long_log()


if __name__ == "__main__":
    if sys.argv[1:2] == ["--read"]:
        read_through(Path(sys.argv[2]))
    else:
        main()
