"""Vision from one token among 5,000 walls, beside a plain pass over those walls; and a frame of fog."""

import random
import time
from math import atan2, cos, sin, tau
from statistics import median, quantiles

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from limiar.geometry.fog import inside
from limiar.geometry.vision import visible
from limiar.geometry.walls import Walls
from limiar.model.campaign import Campaign
from limiar.model.fight import Fight
from limiar.model.maps import FOG_CELLS, Map
from limiar.ui.grid.layers.fog import FogLayer

WALLS, SIDE, TARGET = 5000, 100, 16
SCREEN = (1920, 1080)
chance = random.Random(1)


def maze():
    edges = [(x, y, x + dx, y + 1 - dx) for x in range(SIDE) for y in range(SIDE) for dx in (0, 1)]
    return chance.sample(edges, WALLS)


def sticks(length):
    starts = [
        (chance.uniform(0, SIDE), chance.uniform(0, SIDE), chance.uniform(0, tau)) for _ in range(WALLS)
    ]
    return [(x, y, x + length * cos(angle), y + length * sin(angle)) for x, y, angle in starts]


def pillars():
    centers = [(chance.uniform(0, SIDE), chance.uniform(0, SIDE)) for _ in range(WALLS // 10)]
    ring = [(cos(n * tau / 10) / 2, sin(n * tau / 10) / 2) for n in range(10)]
    return [
        (x + ring[n - 1][0], y + ring[n - 1][1], x + dx, y + dy)
        for x, y in centers
        for n, (dx, dy) in enumerate(ring)
    ]


def timed(work, *arguments):
    """In milliseconds of processor time, and the result."""
    start = time.process_time()
    result = work(*arguments)
    return (time.process_time() - start) * 1000, result


def spread(times):
    return f"{median(times):5.1f} /{quantiles(times, n=20)[-1]:5.1f}"


def by_angle(segments, eye):
    return sorted(atan2(wall[n + 1] - eye[1], wall[n] - eye[0]) for wall in segments for n in (0, 2))


def vision(name, segments):
    walls, cells = Walls(segments), (SIDE * FOG_CELLS,) * 2
    first, _ = timed(visible, walls, (0.5, 0.5), (0, 0, SIDE, SIDE))
    looks, lifts, baseline = [], [], []
    for _ in range(40):
        eye = (chance.randrange(SIDE) + 0.5, chance.randrange(SIDE) + 0.5)
        took, outline = timed(visible, walls, eye, (0, 0, SIDE, SIDE))
        lifting, mask = timed(inside, [(x * FOG_CELLS, y * FOG_CELLS) for x, y in outline], cells)
        looks.append(took)
        lifts.append(lifting)
        baseline.append(timed(by_angle, segments, eye)[0])
    print(f"{name:18}{spread(looks)}   {spread(lifts)}   {first:10.1f}   {spread(baseline)}")
    return mask


def frames(explored):
    chart = Map(name="", columns=SIDE, rows=SIDE, fog="brush", explored=explored)
    layer, screen = FogLayer(), QImage(*SCREEN, QImage.Format.Format_RGB32)
    layer.show(Campaign(maps={"1": chart}, fight=Fight(map="1")))
    top = next(y for y, row in enumerate(explored) if row)
    row = explored[(top + len(explored)) // 2]
    middle = (row.bit_length() + (row & -row).bit_length()) / 2, (top + len(explored)) / 2

    def frame(paint, shift, cell):
        with QPainter(screen) as painter:
            painter.translate(SCREEN[0] / 2 + shift, SCREEN[1] / 2)
            painter.scale(cell, cell)
            painter.translate(-middle[0] / FOG_CELLS, -middle[1] / FOG_CELLS)
            paint(painter, painter.transform().inverted()[0].mapRect(QRectF(screen.rect())))

    for name, paint in (
        ("players' fog", lambda painter, rect: layer.paint(painter, rect, True)),
        ("GM's veil", lambda painter, rect: layer.paint(painter, rect, False)),
        ("one plain veil", lambda painter, rect: painter.fillRect(rect, QColor(0, 0, 0, 100))),
    ):
        pan = [timed(frame, paint, n * 5, 50)[0] for n in range(60)]
        zoom = [timed(frame, paint, 0, 20 + n)[0] for n in range(60)]
        print(f"{name:18}{spread(pan)}   {spread(zoom)}")


if __name__ == "__main__":
    application = QGuiApplication([])
    print(f"Median / 95th percentile, in ms. The target for vision is {TARGET}.")
    print(f"{WALLS} walls         vision         fog cells      first look   sorting all ends by angle")
    vision("maze", maze())
    vision("crossing walls", sticks(8))
    vision("scattered walls", sticks(0.5))
    seen = vision("round pillars", pillars())
    print(f"\n{SCREEN[0]}x{SCREEN[1]}          pan            zoom")
    frames(seen)
