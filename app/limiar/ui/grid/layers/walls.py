"""Walls and doors."""

from collections import defaultdict
from collections.abc import Sequence
from math import floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from limiar.model.maps import Door, Map, Wall
from limiar.rules.caching import remembered

# These lie over pictures, so they do not follow the theme.
WALL, DOOR, OPEN_DOOR = QColor(245, 236, 214), QColor(240, 160, 50), QColor(110, 210, 140)
WINDOW, _SECRET = QColor(110, 195, 250), QColor(205, 130, 245)
_EDGE = QColor(20, 18, 16)
_JAMB = 0.2  # squares to each side of the wall
_THICK = 0.09  # squares
_AJAR = 70  # degrees
_BLOCK = 8  # squares
_CROWD = 400  # walls in view; more are drawn as hairlines, which cost a tenth


@remembered(2)
def _blocks(walls: tuple[Wall, ...]) -> list[tuple[QRectF, list[QLineF]]]:
    """As lines, by the block of squares that holds their middle."""
    grouped: dict[tuple[int, int], list[Wall]] = defaultdict(list)
    for wall in walls:
        x1, y1, x2, y2 = wall
        grouped[floor((x1 + x2) / 2 / _BLOCK), floor((y1 + y2) / 2 / _BLOCK)].append(wall)
    return [(_bounds(group), [QLineF(*wall) for wall in group]) for group in grouped.values()]


@remembered(2)
def _reaches(doors: tuple[Door, ...]) -> list[tuple[QRectF, Door]]:
    return [(_bounds([door.wall]), door) for door in doors]


def paint_structure(painter: QPainter, shown: Map, rect: QRectF) -> None:
    """`painter` and `rect` are in squares. Over a picture, which has its own walls, they are thin lines."""
    painter.save()
    painter.setClipRect(
        QRectF(-0.2, -0.2, shown.columns + 0.4, shown.rows + 0.4), Qt.ClipOperation.IntersectClip
    )
    walls = [line for bounds, lines in _blocks(shown.walls) if bounds.intersects(rect) for line in lines]
    doors = [door for bounds, door in _reaches(shown.doors) if bounds.intersects(rect)]
    if shown.picture:
        paint_lines(painter, walls, WALL, 2)
        _paint_marked(painter, doors)
    else:
        paint_masonry(painter, walls, doors)
    painter.restore()


def paint_masonry(painter: QPainter, walls: Sequence[QLineF], doors: Sequence[Door]) -> None:
    """As thick as they would be built. For the players, give a shut secret door as one of the walls."""
    thick = painter.worldTransform().m11() * _THICK
    hinged = [(QLineF(*door.wall), door.open) for door in doors if door.kind == "door"]
    leaves = [_swung(line) if is_open else line for line, is_open in hinged]
    paint_lines(painter, leaves, DOOR, max(2, thick * 0.9))
    posts = [QLineF(end, end + QPointF(0.01, 0)) for line, _ in hinged for end in (line.p1(), line.p2())]
    paint_lines(painter, walls, WALL, max(1, thick))
    paint_lines(painter, posts, WALL, max(1, thick * 1.4))
    _paint_marked(painter, [door for door in doors if door.kind != "door"])


def _swung(door: QLineF) -> QLineF:
    leaf = QLineF(door)
    leaf.setAngle(door.angle() + _AJAR)
    leaf.setLength(min(1, door.length()) * 0.8)
    return leaf


def _paint_marked(painter: QPainter, all_doors: Sequence[Door]) -> None:
    for kind, color, jambs in (
        ("door", DOOR, OPEN_DOOR),
        ("window", WINDOW, WINDOW),
        ("secret", _SECRET, _SECRET),
    ):
        doors = [(QLineF(*door.wall), door.open) for door in all_doors if door.kind == kind]
        shut = [stroke for line, is_open in doors if not is_open for stroke in _leaf(line, kind)]
        paint_lines(painter, shut, color, 2 if kind == "window" else 5)
        opened = [line for line, is_open in doors if is_open]
        paint_lines(painter, opened, OPEN_DOOR, 2)
        paint_lines(painter, [jamb for line in opened for jamb in _jambs(line)], jambs, 4)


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
    for pen in (
        [QPen(color, 0)] if crowded else [QPen(_EDGE, max(pixels + 2, pixels * 1.8)), QPen(color, pixels)]
    ):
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
