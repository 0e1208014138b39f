"""Moving a token among 50,000 walls, beside the same among 5,000; in daylight, and in the dark with lights.

A move runs from the command to the end of painting both screens. The maps are mazes, equally dense, so the
larger has ten times the ground and the lights. The two take turns, and the clock is the processor's.
"""

import gc
import random
import time
from itertools import cycle, product
from math import isqrt
from statistics import median, quantiles

from bench_grid import TORCH
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from limiar.model import commands
from limiar.model.maps import MAX_LIGHT_FEET, MAX_LIGHTS, Door, Light, Map
from limiar.rules.field.lit import everywhere
from limiar.storage import campaigns
from limiar.storage.settings import PlayersView
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.view import GridView
from limiar.ui.kit.theme.theme import apply_theme
from limiar.ui.workspaces.players.window import PlayersWindow

FEW, MANY, TARGET = 5_000, 50_000, 10
WALLS_A_LIGHT, MOVES, ROUNDS = 50, 12, 3
CATCH_UP_MS = 60  # the players' screen follows a moment later


def maze(walls, light, explored, *, ablaze=False):
    """A quarter of all edges are walls. `ablaze`, it has the most light that a map can hold."""
    side, chance = isqrt(2 * walls), random.Random(1)
    edges = [(x, y, x + dx, y + 1 - dx) for x, y, dx in product(range(side), range(side), (0, 1))]
    *stone, door = chance.sample(edges, walls + 1)
    spots = chance.sample(
        list(product(range(side), repeat=2)), MAX_LIGHTS if ablaze else walls // WALLS_A_LIGHT
    )
    lights = tuple(Light(x + 0.5, y + 0.5, MAX_LIGHT_FEET if ablaze else 20) for x, y in spots)
    chart = Map(name="Maze", columns=side, rows=side, fog="sight", light=light, lights=lights)
    return chart.but(walls=tuple(stone), doors=(Door(door),), explored=everywhere((side, side)) * explored)


class Scene:
    """The example's creatures in the middle of a maze, on both screens."""

    def __init__(self, chart):
        self.desk = Desk(Table(campaigns.load(campaigns.EXAMPLE).campaign, seed=1))
        campaign, self.middle = self.desk.campaign, chart.columns // 2
        fighters = list(campaign.fight.combatants)
        self.who = next(who for who in fighters if campaign.creatures[who].sheet.role == "pc")
        squares = {who: (self.middle + n % 4 * 2, self.middle + n // 4 * 2) for n, who in enumerate(fighters)}
        self.desk.submit(commands.AddMap(map=chart.but(fog="none")))
        self.desk.submit(commands.Place(squares=squares))
        self.desk.submit(commands.AddEffect(targets=(self.who,), spec=TORCH))
        self.desk.submit(commands.EditMap(id=self.desk.campaign.fight.map, fog="sight"))
        self.screens = GridView(self.desk), PlayersWindow(self.desk, PlayersView(), 100)
        for screen in self.screens:
            screen.resize(1280, 720)
            screen.show()
        self.way = cycle((x, y) for y in range(-8, 0) for x in range(-8, 8))

    def timed(self, command):
        start = time.process_time()
        self.desk.submit(command)
        QTest.qWait(CATCH_UP_MS)
        QApplication.processEvents()
        return 1000 * (time.process_time() - start)

    def move(self):
        dx, dy = next(self.way)
        return self.timed(commands.Place(squares={self.who: (self.middle + dx, self.middle + dy)}))

    def swing_the_door(self):
        (door,) = self.desk.campaign.map.doors
        doors = (door._replace(open=not door.open),)
        return self.timed(commands.EditMap(id=self.desk.campaign.fight.map, doors=doors))


def measure(light, explored=False):
    name = light + ", all explored" * explored
    scenes = {walls: Scene(maze(walls, light, explored)) for walls in (FEW, MANY)}
    moves = {walls: [] for walls in scenes}
    for _, (walls, scene) in product(range(ROUNDS), scenes.items()):
        scene.move()  # the caches were the other map's
        gc.freeze()  # as the program does once it is open
        moves[walls] += [scene.move() for _ in range(MOVES)]
    figures = {walls: (median(each), quantiles(each, n=20)[-1]) for walls, each in moves.items()}
    for walls, scene in scenes.items():
        scene.move()
        door = median(scene.swing_the_door() for _ in range(3))
        print(f"{name:20}{walls:8}{figures[walls][0]:10.1f}{figures[walls][1]:10.1f}{door:10.0f}")
        for screen in scene.screens:
            screen.close()
    ratios = "".join(f"{many / few:9.1f}x" for few, many in zip(*figures.values(), strict=True))
    print(f"{name:20}{'ratio':>8}{ratios}", flush=True)


def measure_ablaze():
    chart, start = maze(FEW, "dark", False, ablaze=True), time.process_time()
    scene = Scene(chart)
    QTest.qWait(CATCH_UP_MS)
    shown = 1000 * (time.process_time() - start)
    move, door = median(scene.move() for _ in range(MOVES)), scene.swing_the_door()
    print(f"The most light, among {FEW} walls: shown in {shown:.0f}, a move {move:.0f}, a door {door:.0f}")


if __name__ == "__main__":
    application = QApplication([])
    apply_theme(application, "dark")
    qInstallMessageHandler(lambda _kind, _place, text: None if "plugin does not" in text else print(text))
    print(f"In ms. The target for a move is a ratio of {TARGET}.")
    print(f"{'light':20}{'walls':>8}{'move p50':>10}{'move p95':>10}{'a door':>10}")
    measure("bright")
    measure("dark")
    measure("dark", explored=True)
    measure_ablaze()
