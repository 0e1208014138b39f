"""Walls and doors, as the GM sees them."""

from collections import defaultdict
from collections.abc import Sequence
from math import floor

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from limiar.model.maps import Map, Wall

# These lie over pictures, so they do not follow the theme.
WALL, DOOR, OPEN_DOOR = QColor(245, 236, 214), QColor(240, 160, 50), QColor(110, 210, 140)
WINDOW, _SECRET = QColor(110, 195, 250), QColor(205, 130, 245)
_EDGE = QColor(20, 18, 16)
_JAMB = 0.2  # squares to each side of the wall
_BLOCK = 8  # squares
_CROWD = 400  # walls in view; more are drawn as hairlines, which cost a tenth


class _Blocks:
    """The latest walls as lines, by the block of squares that holds their middle."""

    def __init__(self) -> None:
        self._walls: tuple[Wall, ...] = ()
        self._blocks: list[tuple[QRectF, list[QLineF]]] = []

    def near(self, walls: tuple[Wall, ...], rect: QRectF) -> list[QLineF]:
        if walls is not self._walls:
            grouped: dict[tuple[int, int], list[Wall]] = defaultdict(list)
            for wall in walls:
                x1, y1, x2, y2 = wall
                grouped[floor((x1 + x2) / 2 / _BLOCK), floor((y1 + y2) / 2 / _BLOCK)].append(wall)
            self._walls = walls
            self._blocks = [(_bounds(group), [QLineF(*w) for w in group]) for group in grouped.values()]
        return [line for bounds, lines in self._blocks if bounds.intersects(rect) for line in lines]


_blocks = _Blocks()


def paint_structure(painter: QPainter, shown: Map, rect: QRectF) -> None:
    """`painter` and `rect` are in squares."""
    painter.save()
    painter.setClipRect(
        QRectF(-0.2, -0.2, shown.columns + 0.4, shown.rows + 0.4), Qt.ClipOperation.IntersectClip
    )
    paint_lines(painter, _blocks.near(shown.walls, QRectF(rect)), WALL, 2)
    for kind, color, jambs in (
        ("door", DOOR, OPEN_DOOR),
        ("window", WINDOW, WINDOW),
        ("secret", _SECRET, _SECRET),
    ):
        doors = [(QLineF(*door.wall), door.open) for door in shown.doors if door.kind == kind]
        shut = [stroke for line, is_open in doors if not is_open for stroke in _leaf(line, kind)]
        paint_lines(painter, shut, color, 2 if kind == "window" else 5)
        opened = [line for line, is_open in doors if is_open]
        paint_lines(painter, opened, OPEN_DOOR, 2)
        paint_lines(painter, [jamb for line in opened for jamb in _jambs(line)], jambs, 4)
    painter.restore()


def _leaf(door: QLineF, kind: str) -> list[QLineF]:
    """Shape as well as colour tells them apart: a window is a double line, and a secret door a broken one."""
    if kind == "window":
        aside = (_jambs(door)[0].p1() - door.p1()) / 3
        return [door.translated(aside), door.translated(-aside)]
    if kind == "secret":
        return [QLineF(door.pointAt(start), door.pointAt(start + 0.1)) for start in (0.05, 0.45, 0.85)]
    return [door]


def paint_lines(painter: QPainter, lines: Sequence[QLineF], color: QColor, pixels: float) -> None:
    """With a dark edge, to show on any picture."""
    crowded = len(lines) > _CROWD
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, not crowded)
    for pen in [QPen(color, 0)] if crowded else [QPen(_EDGE, pixels + 2), QPen(color, pixels)]:
        pen.setCosmetic(True)
        painter.setPen(pen)
        if lines:
            painter.drawLines(lines)


def _jambs(door: QLineF) -> list[QLineF]:
    """A stroke across each end, which still shows with a token in the doorway."""
    across = door.normalVector().translated(-door.p1())
    across.setLength(_JAMB)
    return [QLineF(end - across.p2(), end + across.p2()) for end in (door.p1(), door.p2())]


def _bounds(walls: list[Wall]) -> QRectF:
    xs, ys = [x for wall in walls for x in wall[::2]], [y for wall in walls for y in wall[1::2]]
    return QRectF(min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 2, max(ys) - min(ys) + 2)
