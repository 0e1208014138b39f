"""Opening a campaign ten times the usual size, from choosing its file to the painted window."""

import gc
import random
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from bench_gestures import WOUND, fight, timed, turn
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from limiar.model.commands import Damage
from limiar.model.maps import Map
from limiar.model.record import Record
from limiar.storage import campaigns
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.shell.window import MainWindow

CREATURES, MAPS, LOG_ENTRIES, WALLS = 500, 20, 50_000, 500
RUNS = 3


def large_campaign():
    """Its log repeats that of twenty turns of a fight."""
    desk, luck = Desk(Table(fight(20, 0), seed=1)), random.Random(1)
    for _ in range(20):
        for _name, act, *arguments in turn(desk, luck):
            act(*arguments)
    campaign, log, _ = desk.table.record
    spare = islice(cycle(campaign.creatures.values()), CREATURES - len(campaign.creatures))
    creatures = {f"c{n}": each.but(id=f"c{n}", effects=()) for n, each in enumerate(spare)}
    walls = tuple((n % 30, n // 30, n % 30 + 0.5, n // 30 + 1) for n in range(WALLS))
    maps = {f"m{n}": Map(name=f"Map {n}", walls=walls) for n in range(MAPS)}
    campaign = campaign.but(creatures={**campaign.creatures, **creatures}, maps=maps)
    return Record(campaign, tuple(islice(cycle(log), LOG_ENTRIES)))


def damage_time(app, window):
    """The median of some wounds to those in the fight, each followed by its save."""
    desk, times = window.desk, []
    for who in desk.campaign.fight.combatants:
        times.append(timed(app, desk.submit, Damage(targets=(who,), parts=WOUND)))
        window.document.flush()
    wall, cpu = map(median, zip(*times, strict=True))
    return f"{wall:.1f} ms ({cpu:.1f} of CPU)"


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


if __name__ == "__main__":
    main()
