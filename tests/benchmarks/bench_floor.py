"""Processor time to paint a drawn map of 500 by 500 squares in a 1920 by 1080 view, and to draw on it."""

from random import Random
from time import process_time

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from limiar.model.maps import BUSHES, EARTH, GRASS, MAX_SIDE, STONE, WATER, Map
from limiar.rules.field.drawing.floors import painted, rectangle
from limiar.rules.field.drawing.rooms import with_room
from limiar.ui.grid.layers.backdrop import Backdrop
from limiar.ui.grid.layers.walls import paint_structure

WIDTH, HEIGHT = 1920, 1080


def countryside():
    """Grass, with 3,000 patches of other ground and 400 rooms."""
    dice, shown = (
        Random(1),
        Map(name="", columns=MAX_SIDE, rows=MAX_SIDE, floor=(GRASS * MAX_SIDE,) * MAX_SIDE),
    )

    def corners():
        x, y = dice.randrange(MAX_SIDE - 8), dice.randrange(MAX_SIDE - 8)
        return (x, y), (x + dice.randint(1, 7), y + dice.randint(1, 7))

    for _ in range(400):
        shown = with_room(shown, *corners(), STONE)
    for ground in (EARTH, WATER, BUSHES):
        shown = painted(shown, [square for _ in range(1000) for square in rectangle(*corners())], ground)
    return shown


def milliseconds(act, *arguments):
    began = process_time()
    act(*arguments)
    return (process_time() - began) * 1000


def frame(image, backdrop, shown, cell):
    backdrop.show(shown)
    with QPainter(image) as painter:
        painter.scale(cell, cell)
        area = QRectF(0, 0, WIDTH / cell, HEIGHT / cell)
        backdrop.paint(painter, area)
        paint_structure(painter, shown, area)


def main():
    _app, shown = QGuiApplication(["bench", "-platform", "offscreen"]), countryside()
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    print(f"a room: {milliseconds(with_room, shown, (3, 3), (9, 7), STONE):.0f} ms")
    edited = with_room(shown, (3, 3), (9, 7), STONE)
    print(f"{'px a square':>12}{'first':>8}{'again':>8}{'edited':>8}{'zooming':>8}")
    for cell in (2, 12, 28, 56, 160):
        backdrop = Backdrop()
        frames = ((shown, cell), (shown, cell), (edited, cell), (edited, cell + 2))
        print(
            f"{cell:>12}" + "".join(f"{milliseconds(frame, image, backdrop, *one):>8.0f}" for one in frames)
        )


if __name__ == "__main__":
    main()
