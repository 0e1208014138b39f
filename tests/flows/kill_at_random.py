"""Kills the real program at random moments of a fight, and checks each reopening.

usage: python tests/flows/kill_at_random.py [KILLS]

The program reports a digest of each state as it is made, and says when its views have been given it.
A reopening is so many gestures behind the last state shown, or -1 if it has one that was about to be.
Gestures come 0 to 100 ms apart, so that many meet a save that is due or under way.
"""

import hashlib
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

from limiar.model import commands
from limiar.model.log import PAGE
from limiar.storage import campaigns
from limiar.storage.encoding import Encoder
from limiar.table import Table

GESTURE_MS = 100
SHOWN = "shown"
# Where it can, each run forks from a process that has only done the imports, which are most of a start.
RUNS = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
IMPORTS = ["limiar.rules.play", "limiar.ui.shell.launch", "limiar.ui.workspaces.combat.workspace"]


def gesture(desk, luck):
    fight = desk.campaign.fight
    if desk.table.question:
        desk.take_default(only_this=True)
    elif luck.random() < 0.6:
        target = luck.choice([who for who in fight.combatants if who != fight.active])
        desk.submit(commands.Attack(who=fight.active, target=target, force=True))
    else:
        desk.submit(commands.NextTurn(force=True))


def play(path, reports):
    from PySide6.QtCore import QTimer

    from limiar.__main__ import main
    from limiar.ui.shell.window import MainWindow

    encoder, luck = Encoder(), random.Random()

    def report(window):
        sound = window.document.path == path and not window.notices.news.message()
        state = b"".join(encoder.encode(window.desk.table.record))
        reports.send(hashlib.sha256(state).hexdigest() if sound else "unsound")

    def show(window):
        window.setVisible(True)
        report(window)
        reports.send(SHOWN)
        announce = window.desk._announce
        window.desk._announce = lambda **how: (report(window), announce(**how), reports.send(SHOWN))
        timer = QTimer(window, singleShot=True, interval=GESTURE_MS)
        timer.timeout.connect(lambda: (gesture(window.desk, luck), timer.start(luck.randint(0, GESTURE_MS))))
        timer.start()

    MainWindow.show = MainWindow.showMaximized = show
    return main([str(path), "--data-dir", str(path.parent / "data")])


def fight():
    table, example = Table(seed=1), campaigns.load(campaigns.EXAMPLE).campaign.creatures.values()
    table.submit(commands.AddCreatures(sheets=tuple(each.sheet.but(max_hp=5000) for each in example)))
    everyone = commands.Join(targets=tuple(table.campaign.creatures))
    for command in (everyone, commands.RollInitiative(), commands.StartFight()):
        table.submit(command)
        while table.question:
            table.take_default()
    # Nearly long enough for a page to be split off, so that the kills meet that too.
    return table.record._replace(log=tuple(islice(cycle(table.log), 3 * PAGE - 10)))


def killed(path, seconds):
    """What the program reported, from the state that it opened."""
    heard, reports = RUNS.Pipe(duplex=False)
    process, states = RUNS.Process(target=play, args=(path, reports)), []
    process.start()
    reports.close()
    with heard, suppress(EOFError, BrokenPipeError):
        states.append(heard.recv())
        time.sleep(seconds)
        process.kill()
        while True:
            states.append(heard.recv())
    process.join()
    return states


def check(kills):
    luck, behind = random.Random(1), Counter()
    with tempfile.TemporaryDirectory() as folder:
        campaigns.save(path := Path(folder).resolve() / "fight.limiar", fight())
        before = killed(path, luck.uniform(0.1, 0.7))
        for number in range(1, kills + 1):
            after = killed(path, luck.uniform(0.1, 0.7))
            if not after or "unsound" in after or after[0] not in before:
                return f"Reopening {number} was not whole."
            since = before[len(before) - before[::-1].index(after[0]) :]
            behind[since.count(SHOWN) - 1] += 1
            print(f"{number} kills; reopenings by gestures behind: {dict(behind)}", flush=True)
            before = after
        print(f"The log reached {len(campaigns.load(path).log)} entries.")
    return int(max(behind) > 1)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if sys.platform != "win32":
        RUNS.set_forkserver_preload(IMPORTS)
    sys.exit(check(int(sys.argv[1]) if sys.argv[1:] else 200))
