"""Drawing and erasing walls, doors and terrain."""

from collections.abc import Sequence
from math import dist
from typing import Any

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from limiar.model.fight import Square
from limiar.model.maps import Door, Map, Wall
from limiar.rules.caching import remembered
from limiar.rules.field.drawing.floors import rectangle
from limiar.text.language import translate
from limiar.ui.desk.alignment import rounded
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.ground import Ground, paint_marks, paint_terrain
from limiar.ui.grid.layers.overlay import faint
from limiar.ui.grid.layers.walls import DOOR, WALL, paint_lines
from limiar.ui.grid.tools import drafting
from limiar.ui.grid.tools.drafting import Point
from limiar.ui.grid.tools.drawing import Drawing
from limiar.ui.kit.theme.theme import colors


class _LineTool(Drawing):
    color = WALL

    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self.rubbed: set[Wall] = set()

    def lines(self) -> Sequence[Wall]:
        """Those that it erases."""
        raise NotImplementedError

    def modes(self) -> Sequence[tuple[str, str]]:
        return ("draw", translate("Maps", "Draw")), ("erase", translate("Maps", "Erase"))

    def cancel(self) -> bool:
        self.rubbed = set()
        return super().cancel()

    def stroke(self, last: Point, point: Point) -> None:
        if self.erasing:
            near = drafting.touched(self.lines(), point, dist(last, point) + self.reach)
            for step in drafting.steps(last, point, self.reach):
                self.rubbed.update(drafting.touched(near, step, self.reach)[:1])

    def drawn(self, start: Point, end: Point) -> Wall | None:
        """None for a click."""
        first, last = self._snapped(start), self._snapped(end)
        too_short = min(dist(start, end), dist(first, last)) < self.reach / 2
        return None if too_short else rounded((*first, *last))

    def _snapped(self, point: Point) -> Point:
        shown = self.map
        lines = (*shown.walls, *(door.wall for door in shown.doors))
        return point if self.free else drafting.snapped(point, lines, self.reach)

    def paint(self, painter: QPainter) -> None:
        if self.point is None:
            return
        paint_lines(painter, [QLineF(*wall) for wall in self.rubbed], colors().danger, 5)
        if self.start and not self.erasing and (wall := self.drawn(self.start, self.point)):
            paint_lines(painter, [QLineF(*wall)], self.color, 3)
        self.paint_pointer(painter, self.point if self.erasing else self._snapped(self.point))


class WallTool(_LineTool):
    def hint(self) -> str:
        return translate("Maps", "Drag from corner to corner. Shift draws freely.")

    def lines(self) -> Sequence[Wall]:
        return self.map.walls

    def changes(self, start: Point, end: Point) -> dict[str, Any]:
        walls = self.map.walls
        if self.erasing:
            return {"walls": tuple(wall for wall in walls if wall not in self.rubbed)}
        wall = self.drawn(start, end)
        return {"walls": (*walls, wall)} if wall and wall not in walls else {}


class DoorTool(_LineTool):
    color = DOOR

    def modes(self) -> Sequence[tuple[str, str]]:
        return (*super().modes(), ("kind", translate("Maps", "Change kind")))

    def hint(self) -> str:
        return translate(
            "Maps",
            "Click a wall, or drag, to make a door. Click one to open or close it or, with Change kind, "
            "to make it a window, a secret door or a door.",
        )

    def lines(self) -> Sequence[Wall]:
        return [door.wall for door in self.map.doors]

    def changes(self, start: Point, end: Point) -> dict[str, Any]:
        walls, doors = self.map.walls, self.map.doors
        if self.erasing:
            return {"doors": tuple(door for door in doors if door.wall not in self.rubbed)}
        new = self.drawn(start, end)
        if new is None and (hit := drafting.touched(self.lines(), end, self.reach)):
            change = drafting.with_door_turned if self.mode == "kind" else drafting.with_door_toggled
            return {"doors": change(doors, hit[0])}
        if new is None and (hit := drafting.touched(walls, end, self.reach)):
            new = drafting.doorway(hit[0], end)
        if new is None or new in self.lines():
            return {}
        return {"doors": (*doors, Door(new)), "walls": drafting.cut(walls, new)}


@remembered(1)
def _evident(shown: Map) -> Ground:
    """Water and the like are marked only while terrain is being drawn."""
    return Ground(shown, evident=True)


class TerrainTool(Drawing):
    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self._squares: set[Square] = set()

    def modes(self) -> Sequence[tuple[str, str]]:
        return (
            ("difficult", translate("Maps", "Difficult")),
            ("slippery", translate("Maps", "Slippery")),
            ("erase", translate("Maps", "Erase")),
        )

    def hint(self) -> str:
        return translate("Maps", "Drag over the squares. Shift fills a rectangle.")

    def cancel(self) -> bool:
        self._squares = set()
        return super().cancel()

    def stroke(self, last: Point, point: Point) -> None:
        if self.free and self.start:
            self._squares = set(rectangle(self.square_at(self.start), self.square_at(point)))
        else:
            self._squares.update(map(self.square_at, drafting.steps(last, point, 0.25)))

    def changes(self, start: Point, end: Point) -> dict[str, Any]:
        if self.erasing:
            kinds = {"difficult": self.map.difficult, "slippery": self.map.slippery}
            return {kind: tuple(s for s in old if s not in self._squares) for kind, old in kinds.items()}
        old = getattr(self.map, self.mode)
        return {self.mode: (*old, *sorted(self._squares.difference(old)))}

    def paint(self, painter: QPainter) -> None:
        paint_marks(painter, _evident(self.map).marks(self.seen))
        if self.point is None:
            return
        squares = {*self._squares, self.square_at(self.point)}
        if self.erasing:
            wash = faint(colors().danger, 0.35)
            for x, y in squares:
                painter.fillRect(QRectF(x, y, 1, 1), wash)
        else:
            paint_terrain(painter, "slippery" if self.mode == "slippery" else "difficult", squares)
