"""The ruler: from one square or creature to another."""

from math import floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from limiar.geometry.squares import FEET_A_SQUARE, Space, distance
from limiar.rules.field import positions
from limiar.text.units import distance_text
from limiar.ui.grid.layers.overlay import paint_route, paint_tag
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.kit.keys import ARROWS


class Ruler(Tool):
    """A creature is measured from its nearest edge, at its height. Arrows measure from the one selected."""

    _start: Space | None = None
    _end = (0, 0)
    _held = False

    @property
    def feet(self) -> int | None:
        return self._start and distance(self._start, self._space_at(self._end)) * FEET_A_SQUARE

    def _space_at(self, square: tuple[int, int]) -> Space:
        x, y = square
        spaces = positions.spaces(self.desk.campaign).values()
        return next((s for s in spaces if 0 <= x - s.x < s.side and 0 <= y - s.y < s.side), Space(x, y))

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._held = True
        self.move(point, modifiers)
        self._start = self._space_at(self._end)

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        if self._held:
            self._end = floor(point.x()), floor(point.y())

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.move(point, modifiers)
        self._held = False

    def key(self, event: QKeyEvent) -> bool:
        if (way := ARROWS.get(event.key())) is None:
            return False
        if self._start is None:
            self._start = positions.space(self.desk.campaign, next(reversed(self.desk.selection), ""))
            if self._start is None:
                return False
            self._end = self._start.x, self._start.y
        self._end = self._end[0] + way[0], self._end[1] + way[1]
        return True

    def cancel(self) -> bool:
        held, self._held, self._start = self._held, False, None
        return held

    def paint(self, painter: QPainter) -> None:
        if self._start is None:
            return
        ends = self._start, self._space_at(self._end)
        start, end = (painter.transform().mapRect(QRectF(s.x, s.y, s.side, s.side)) for s in ends)
        painter.resetTransform()
        paint_route(painter, start.center(), end)
        paint_tag(painter, distance_text(self.feet or 0), end, strong=True)
