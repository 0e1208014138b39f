"""From a gesture to the repainted window, in the real window with autosave on.

Each gesture is timed from the desk, where the window's clicks and keys arrive. CPU time is the whole
process's. The save begins after the gesture's frame, on a thread of its own, and has its own line.
The fight holds two effects a creature, three auras and three zones. Two baselines follow each turn: "repaint"
asks the window, and Qt leaves its opaque children out, such as the grid; "whole" paints every widget.
"""

import gc
import os
import random
import sys
import tempfile
import time
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEventLoop, qInstallMessageHandler
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication

from limiar.content.spells import spell
from limiar.model import commands
from limiar.model.items import DamageDice
from limiar.model.payloads import EffectSpec, SavingThrow, Trigger
from limiar.model.powers import Feature
from limiar.rules.field.auras import auras
from limiar.storage import campaigns
from limiar.table import Table
from limiar.ui.shell.window import MainWindow

# Combatants, log entries to begin with, and the target in milliseconds.
CASES = ((20, 0, 16), (200, 0, 50), (20, 10_000, 16))
TURNS, AURAS = 60, 3
CONDITIONS = ("shaken", "prone", "sickened", "dazzled", "entangled", "blinded")
WOUND = (DamageDice(dice="17", type="physical"),)
LASTING = ("shaken", "sickened", "dazzled", "fatigued", "deafened", "blinded", "entangled")
STENCH = Feature(
    name="Stench",
    triggers=(
        Trigger(
            on="nearby",
            feet=15,
            once="a_target",
            save=SavingThrow(save="fort", dc=13, half=False),
            outcomes=(EffectSpec(what="sickened", rounds=1),),
        ),
    ),
)
ZONES = {"fog_cloud": (-3, -3), "entangle": (8, 0), "grease": (0, 3)}  # each over an edge of the crowd


def settle(table, command):
    table.submit(command)
    while table.question:
        table.take_default()


def fight(combatants, log_entries):
    """Copies of the example's creatures, hardy enough to last, in a fight that has begun."""
    table, example = Table(seed=1), campaigns.load(campaigns.EXAMPLE).campaign.creatures.values()
    sheets = tuple(creature.sheet.but(max_hp=500) for creature in islice(cycle(example), combatants))
    table.submit(commands.AddCreatures(sheets=sheets))
    everyone = commands.Join(targets=tuple(table.campaign.creatures), square=(0, 0))
    for command in (everyone, commands.RollInitiative(), commands.StartFight()):
        settle(table, command)
    log = table.record.log
    return table.record._replace(log=tuple(islice(cycle(log), max(log_entries, len(log)))))


def beset(record):
    """The same fight with its auras and zones, which last to the end."""
    table = Table(record.campaign, seed=1)
    everyone = list(table.campaign.creatures)
    plain = [who for who in everyone if not auras(table.numbers(who))]  # the example has some of its own
    for who in plain[::5][: max(0, AURAS - len(everyone) + len(plain))]:
        sheet = table.campaign.creatures[who].sheet
        settle(table, commands.EditSheet(who=who, sheet=sheet.but(features=(*sheet.features, STENCH))))
    for key, point in ZONES.items():
        power, aim = spell(key).but(cost="free"), commands.Aim(point=point)
        settle(table, commands.UsePower(who=everyone[1], power=power, aim=aim, force=True))
    zones = tuple(zone.but(rounds=100) for zone in table.campaign.fight.zones)
    assert len(zones) == len(ZONES)
    return record._replace(campaign=table.campaign.but(fight=table.campaign.fight.but(zones=zones)))


def effects(campaign):
    return {effect.id for creature in campaign.creatures.values() for effect in creature.effects}


def burden(desk):
    """Lasting effects, until there are two a creature again."""
    for who, what in zip(cycle(desk.campaign.creatures), cycle(LASTING)):
        if len(effects(desk.campaign)) >= 2 * len(desk.campaign.creatures):
            return
        desk.submit(commands.AddEffect(targets=(who,), spec=EffectSpec(what=what, rounds=100), force=True))


def answers(desk):
    while desk.table.question:
        yield "answer", desk.take_default


def turn(desk, luck):
    """The gestures of one turn, each as its name, what to call and with what."""
    campaign = desk.campaign
    who = campaign.fight.active
    target = luck.choice(
        [c.id for c in campaign.creatures.values() if c.side != campaign.creatures[who].side]
    )
    x, y = campaign.fight.combatants[who].square
    spec = EffectSpec(what=luck.choice(CONDITIONS), rounds=2)
    yield "move", desk.submit, commands.Place(squares={who: (x + luck.choice((-1, 1)), y)}, force=True)
    yield from answers(desk)
    yield "attack", desk.submit, commands.Attack(who=who, target=target, full=luck.random() < 0.5, force=True)
    yield from answers(desk)
    yield "select", desk.select, [target]
    yield "damage", desk.submit, commands.Damage(targets=(target,), parts=WOUND)
    yield "undo", desk.undo
    before = effects(desk.campaign)
    yield "condition", desk.submit, commands.AddEffect(targets=(target,), spec=spec, force=True)
    if added := tuple(effects(desk.campaign) - before):
        yield "its removal", desk.submit, commands.EndEffects(effects=added, erase=True)
    sheet = desk.campaign.creatures[target].sheet
    yield "sheet edit", desk.submit, commands.EditSheet(who=target, sheet=sheet.but(max_hp=sheet.max_hp + 1))
    yield "next turn", desk.submit, commands.NextTurn(force=True)
    yield from answers(desk)


def timed(app, act, *arguments):
    wall, cpu = time.perf_counter(), time.process_time()
    assert act(*arguments) is not False, f"refused: {arguments}"
    # Until nothing is left: each layout asks for its parent's, and that for more painting.
    app.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, 1000)
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def play(app, folder, record):
    campaigns.save(folder / "fight.limiar", record)
    window = MainWindow(folder, folder / "fight.limiar", "pt_BR")
    window.desk.table._random.seed(1)  # so that every run plays the same fight
    window.resize(1920, 1080)
    window.show()
    app.processEvents()
    canvas = QPixmap(window.size())
    gc.freeze()  # as the program does once it is open
    times, others, luck = defaultdict(list), defaultdict(list), random.Random(1)
    for _ in range(TURNS):
        timed(app, burden, window.desk)
        window.document.flush()
        for name, *call in turn(window.desk, luck):
            times[name].append(timed(app, *call))
            # Between two gestures of a person, the save is done.
            others["then, the save"].append(timed(app, window.document.flush))
        others["baseline: repaint"].append(timed(app, window.repaint))
        others["baseline: whole"].append(timed(app, window.render, canvas))
    times["all"] = [each for some in times.values() for each in some]
    window.close()
    return times | others


def fail(*error):
    """Qt would print an error in a slot and go on, and the figures would be those of a broken window."""
    sys.__excepthook__(*error)
    os._exit(1)


def application():
    app = QApplication([])
    sys.excepthook = fail
    # The offscreen platform remarks on each change of layout that it has no window manager.
    qInstallMessageHandler(lambda _kind, _place, text: None if "plugin does not" in text else print(text))
    return app


def main():
    app = application()
    for combatants, log_entries, target in CASES:
        with tempfile.TemporaryDirectory() as scratch:
            times = play(app, Path(scratch), beset(fight(combatants, log_entries)))
        print(f"\n{combatants} combatants, {log_entries} log entries, 1920x1080. Target: {target} ms at p95.")
        print(f"{'ms':<22}{'count':>6}{'wall p50':>10}{'wall p95':>10}{'CPU p50':>10}{'CPU p95':>10}")
        for name, samples in times.items():
            clocks = zip(*samples, strict=True)
            figures = "".join(f"{median(each):10.1f}{quantiles(each, n=20)[-1]:10.1f}" for each in clocks)
            print(f"{name:<22}{len(samples):6}{figures}")
        slow = quantiles((cpu for _, cpu in times["all"]), n=20)[-1]
        for name in ("repaint", "whole"):
            ratio = slow / median(cpu for _, cpu in times[f"baseline: {name}"])
            print(f'CPU p95 over "{name}": {ratio:.2f}. Target, with 20 combatants: 1.5.')


if __name__ == "__main__":
    main()
