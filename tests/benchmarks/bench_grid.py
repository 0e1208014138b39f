"""Panning, zooming and dragging on a 7,000 px map under fog, beside an untuned QGraphicsView.

A frame runs from the mouse event to the end of its painting. Each case has a process of its own,
so that the peak memory is its own.
"""

import gc
import random
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, qInstallMessageHandler
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPen, QPixmap, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsItem, QGraphicsScene, QGraphicsView

from limiar.model import commands
from limiar.model.breakdown import Modifier
from limiar.model.maps import Light, Map, Picture
from limiar.model.payloads import EffectSpec
from limiar.rules.stats.sizes import SIDE
from limiar.storage import assets, campaigns
from limiar.table import Table
from limiar.ui.desk.desk import Desk
from limiar.ui.desk.pictures import gallery
from limiar.ui.grid.view import GridView
from limiar.ui.kit.theme.art import side_color, token_icon
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.theme import apply_theme

CASES = {200: 16, 2000: 40}  # tokens, and the target in milliseconds
PIXELS, SQUARES, ROOM = 7000, 70, 10
CELL, MIDDLE = 40, QPoint(960, 540)
FRAMES = {"limiar": 120, "lights": 120, "untuned": 24}
TORCH = EffectSpec(what="custom", name="Torch", modifiers=(Modifier(stat="light", value=20),))
Button, NO_KEY = Qt.MouseButton, Qt.KeyboardModifier.NoModifier


def paint_picture(folder):
    picture, luck = QImage(PIXELS, PIXELS, QImage.Format.Format_RGB32), random.Random(1)
    with QPainter(picture) as painter:
        for x, y in product(range(0, PIXELS, 50), repeat=2):
            painter.fillRect(x, y, 50, 50, QColor.fromHsv(35, 70, luck.randrange(90, 150)))
    picture.save(str(folder / "map.jpg"))


def fight(folder, tokens, dark=False):
    """Rooms with doorways, seen by four characters. One of them acts, in the middle of the map.

    In the dark, each room has a lamp, and every tenth creature a torch.
    """
    edges = list(product(range(ROOM, SQUARES, ROOM), range(0, SQUARES, ROOM)))
    walls = [wall for a, b in edges for wall in ((a, b, a, b + ROOM - 3), (b, a, b + ROOM - 3, a))]
    picture = Picture(file=assets.store(folder, (folder / "map.jpg").read_bytes(), "jpg"))
    chart = Map(name="Rooms", columns=SQUARES, rows=SQUARES, picture=picture, walls=tuple(walls), fog="sight")
    if dark:
        lamps = product(range(ROOM // 3, SQUARES, ROOM), repeat=2)
        chart = chart.but(light="dark", lights=tuple(Light(x, y, 15) for x, y in lamps))
    example = [creature.sheet for creature in campaigns.load(campaigns.EXAMPLE).campaign.creatures.values()]
    party = [sheet for sheet in example if sheet.role == "pc"][:4]
    foes = [sheet for sheet in example if sheet.role != "pc" and SIDE[sheet.size] == 1]
    table = Table(seed=1)
    sheets = (*party, *islice(cycle(foes), tokens - len(party)))
    for first in range(0, tokens, 100):
        table.submit(commands.AddCreatures(sheets=sheets[first : first + 100]))
    ids = tuple(table.campaign.creatures)
    free = [(x, y) for x, y in product(range(SQUARES), repeat=2) if max(abs(x - 35), abs(y - 35)) > 4]
    squares = [(35, 35), *random.Random(1).sample(free, tokens - 1)]
    for command in (
        commands.AddMap(map=chart),
        commands.Join(targets=ids),
        commands.Place(squares=dict(zip(ids, squares, strict=True))),
        *[commands.AddEffect(targets=ids[::10], spec=TORCH)] * dark,
        commands.SetInitiative(who=ids[0], initiative=99),
        commands.StartFight(flat_footed=False),
    ):
        table.submit(command)
        while table.question:
            table.take_default()
    return table


class Untuned(QGraphicsView):
    """The scene as Qt's examples would build it: one big picture, and an item for every shape."""

    def __init__(self, folder, campaign):
        super().__init__()
        scene, chart = QGraphicsScene(self), campaign.map
        scene.addPixmap(QPixmap(str(folder / "map.jpg"))).setScale(SQUARES / PIXELS)
        lines = [line for n in range(SQUARES) for line in ((n, 0, n, SQUARES), (0, n, SQUARES, n))]
        for line in (*lines, *chart.walls):
            scene.addLine(*line, QPen(QColor("black"), 0))
        for who, combatant in campaign.fight.combatants.items():
            creature = campaign.creatures[who]
            token = scene.addEllipse(0, 0, 1, 1, QPen(side_color(creature.side), 0.06), QColor("black"))
            token.setPos(*combatant.square)
            token.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable)
            face = scene.addPixmap(pixmap(token_icon(creature.sheet), 128))
            face.setScale(1 / 128)
            face.setParentItem(token)
            scene.addRect(0.1, 0.9, 0.8, 0.1, Qt.PenStyle.NoPen, QColor("green")).setParentItem(token)
        fog = QPainterPath()
        fog.addRect(0, 0, SQUARES, SQUARES)
        fog.addEllipse(QRectF(25, 25, 20, 20))
        scene.addPath(fog, Qt.PenStyle.NoPen, QColor(0, 0, 0, 110))
        self.setScene(scene)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.scale(CELL, CELL)

    def wheelEvent(self, event):
        factor = 1.15 ** (event.angleDelta().y() / 120)
        self.scale(factor, factor)


def mouse(kind, point, button):
    pressed = Button.NoButton if kind == QEvent.Type.MouseMove else button
    held = Button.NoButton if kind == QEvent.Type.MouseButtonRelease else button
    return QMouseEvent(kind, QPointF(point), QPointF(point), pressed, held, NO_KEY)


def wheel(notches):
    turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
    return QWheelEvent(MIDDLE, MIDDLE, QPoint(), turn, Button.NoButton, NO_KEY, phase, False)


def frame(view, event=None):
    wall, cpu = time.perf_counter(), time.process_time()
    if event:
        QApplication.sendEvent(view.viewport(), event)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - wall), 1000 * (time.process_time() - cpu)


def lone_notch(view, event):
    """Its first frame, and the slowest of the steps that then sharpen the picture."""
    QTest.qWait(200)
    first, steps, end = frame(view, event), [], time.perf_counter() + 0.4
    while time.perf_counter() < end:
        time.sleep(0.001)
        steps.append(frame(view))
    return first, max(steps, key=lambda clocks: clocks[1])


def drag(view, start, button, offsets):
    frame(view, mouse(QEvent.Type.MouseButtonPress, start, button))
    times = [frame(view, mouse(QEvent.Type.MouseMove, start + offset, button)) for offset in offsets]
    frame(view, mouse(QEvent.Type.MouseButtonRelease, start, button))
    return times


def swing(count, reach):
    """Out to either side and back, over and over."""
    out = [*range(1, 7), *range(5, -7, -1), *range(-5, 1)]
    return [QPoint(n * reach // 6, n * reach // 12) for n in islice(cycle(out), count)]


def peak_megabytes():
    if sys.platform == "win32":
        return "not measured"
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB"


def measure(kind, tokens, folder):
    table, count = fight(folder, tokens, kind == "lights"), FRAMES[kind]
    gallery().use_folder(folder)
    view = GridView(Desk(table)) if kind != "untuned" else Untuned(folder, table.campaign)
    view.resize(1920, 1080)
    view.show()
    while kind != "untuned" and not (gallery().held(table.campaign.map.picture.file) or gallery().lost):
        QApplication.processEvents()
        time.sleep(0.01)
    while kind != "untuned" and view.cell < CELL:
        view.zoom(1)
    view.centerOn(35.5, 35.5)
    for _ in range(100):
        QApplication.processEvents()
    gc.freeze()  # as the program does once it is open
    beside = view.mapFromScene(QPointF(33.5, 35.5))
    notches = islice(cycle([1] * 4 + [-1] * 12 + [1] * 8), count)
    lone = [lone_notch(view, wheel(notch)) for notch in (1, 1, 1, -1, -1, -1) * 2]
    times = {
        "pan": drag(
            view, beside, Button.MiddleButton if kind != "untuned" else Button.LeftButton, swing(count, 360)
        ),
        "zoom": [frame(view, wheel(notch)) for notch in notches],
        "lone notch": [first for first, _ in lone],
        "sharpening": [slowest for _, slowest in lone],
        "drag": drag(view, view.mapFromScene(QPointF(35.5, 35.5)), Button.LeftButton, swing(count, 4 * CELL)),
    }
    for name, samples in times.items():
        clocks = zip(*samples, strict=True)
        figures = "".join(
            f"{median(each):10.1f}{quantiles(each, n=20, method='inclusive')[-1]:10.1f}" for each in clocks
        )
        print(f"{kind + ', ' + name:<20}{figures}")
    print(f"{kind}, peak memory: {peak_megabytes()}", flush=True)


def main(arguments):
    if arguments:
        app = QApplication([])
        apply_theme(app, "dark")
        qInstallMessageHandler(lambda _kind, _place, text: None if "plugin does not" in text else print(text))
        kind, tokens, folder = arguments
        paint_picture(Path(folder)) if kind == "picture" else measure(kind, int(tokens), Path(folder))
        return
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, __file__, "picture", "0", folder], check=True)
        for tokens, target in CASES.items():
            print(f"\n{tokens} tokens, 1920x1080. Target: {target} ms at p95, in 500 MB.")
            print(f"{'ms':<20}{'wall p50':>10}{'wall p95':>10}{'CPU p50':>10}{'CPU p95':>10}", flush=True)
            for kind in FRAMES:
                subprocess.run([sys.executable, __file__, kind, str(tokens), folder], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
