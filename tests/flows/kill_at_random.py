"""Kills the real program at random moments of a fight, and checks each reopening.

usage: python tests/flows/kill_at_random.py [KILLS]

The program reports a digest of its state on opening and after each gesture. Gestures come ten times a second.
"""

import hashlib
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path

from limiar.model import commands
from limiar.model.log import PAGE
from limiar.storage import campaigns
from limiar.storage.encoding import Encoder
from limiar.table import Table

GESTURE_MS = 100


def gesture(desk, luck):
    fight = desk.campaign.fight
    if desk.table.question:
        desk.take_default(only_this=True)
    elif luck.random() < 0.6:
        target = luck.choice([who for who in fight.combatants if who != fight.active])
        desk.submit(commands.Attack(who=fight.active, target=target, force=True))
    else:
        desk.submit(commands.NextTurn(force=True))


def play(path):
    from PySide6.QtCore import QTimer

    from limiar.__main__ import main
    from limiar.ui.shell.window import MainWindow

    encoder, luck = Encoder(), random.Random()

    def report(window):
        sound = window.document.path == path and not window.notices.news.message()
        state = b"".join(encoder.encode(window.desk.table.record))
        print(hashlib.sha256(state).hexdigest() if sound else "unsound", flush=True)

    def show(window):
        window.setVisible(True)
        report(window)
        window.desk.changed.connect(lambda: report(window))
        timer = QTimer(window, singleShot=True, interval=GESTURE_MS)
        timer.timeout.connect(lambda: (gesture(window.desk, luck), timer.start()))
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
    """The states that the program went through, from the one that it opened."""
    command = [sys.executable, __file__, "--play", path]
    environment = {"QT_QPA_PLATFORM": "offscreen"} | os.environ
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        opened = process.stdout.readline()
        time.sleep(seconds)
        process.kill()
        return (opened + process.stdout.read()).split()


def check(kills):
    luck, behind = random.Random(1), Counter()
    with tempfile.TemporaryDirectory() as folder:
        campaigns.save(path := Path(folder).resolve() / "fight.limiar", fight())
        before = killed(path, luck.uniform(0.1, 0.7))
        for number in range(1, kills + 1):
            after = killed(path, luck.uniform(0.1, 0.7))
            if not after or "unsound" in after or after[0] not in before:
                return f"Reopening {number} was not whole."
            behind[before[::-1].index(after[0])] += 1
            print(f"{number} kills; reopenings by gestures behind: {dict(behind)}", flush=True)
            before = after
        print(f"The log reached {len(campaigns.load(path).log)} entries.")
    return int(max(behind) > 1)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--play"]:
        sys.exit(play(Path(sys.argv[2])))
    sys.exit(check(int(sys.argv[1]) if sys.argv[1:] else 200))
