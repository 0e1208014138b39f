"""What a held mouse button is doing on the grid."""

from collections.abc import Iterable
from math import floor

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from limiar.geometry.squares import FEET_A_SQUARE, steps
from limiar.model.commands import Place
from limiar.model.fight import Square
from limiar.ui.desk import Desk
from limiar.ui.grid.board import Board, on_board
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.overlay import paint_box, paint_route, paint_tag
from limiar.ui.text.units import distance_text


def shifted(board: Board, creatures: Iterable[str], dx: int, dy: int) -> dict[str, Square]:
    """Where those that are on the grid would stand."""
    tokens = (board.tokens[who] for who in creatures if who in board.tokens)
    return {t.creature.id: on_board(t.square[0] + dx, t.square[1] + dy) for t in tokens}


class Gesture:
    """Points are in the viewport. Nothing is submitted before `finish`, so dropping one aborts it."""

    def __init__(self, view: Camera, board: Board, desk: Desk, start: QPoint) -> None:
        self.view, self.board, self.desk = view, board, desk
        self.start = self.pointer = start
        self.origin = view.mapToScene(start)
        self.dragged = False

    def move(self, pointer: QPoint) -> None:
        self.pointer = pointer
        self.dragged |= (pointer - self.start).manhattanLength() >= QApplication.startDragDistance()

    def finish(self) -> None:
        """The button was let go."""

    def paint(self, painter: QPainter) -> None:
        """Draw over the tokens, in pixels."""


class Pan(Gesture):
    def move(self, pointer: QPoint) -> None:
        self.view.pan(pointer - self.pointer)
        super().move(pointer)


class BoxSelect(Gesture):
    def __init__(self, view: Camera, board: Board, desk: Desk, start: QPoint, *, adding: bool) -> None:
        super().__init__(view, board, desk, start)
        self._kept = desk.selection if adding else ()

    def _box(self) -> QRectF:
        return QRectF(self.origin, self.view.mapToScene(self.pointer)).normalized()

    def finish(self) -> None:
        self.desk.select((*self._kept, *self.board.creatures_in(self._box())))

    def paint(self, painter: QPainter) -> None:
        if self.dragged:
            paint_box(painter, self.view.viewportTransform().mapRect(self._box()))


class Measure(Gesture):
    """The ruler, from the middle of one square to the middle of another."""

    def paint(self, painter: QPainter) -> None:
        start, end = (_middle(point) for point in (self.origin, self.view.mapToScene(self.pointer)))
        _paint_distance(painter, self.view, start, QRectF(end - QPointF(0.5, 0.5), end + QPointF(0.5, 0.5)))


class Carry(Gesture):
    """Moves the selection, held by one of its tokens."""

    def __init__(self, view: Camera, board: Board, desk: Desk, start: QPoint, held: str) -> None:
        super().__init__(view, board, desk, start)
        self._held = held
        self._shift = 0, 0

    def move(self, pointer: QPoint) -> None:
        super().move(pointer)
        travel = self.view.mapToScene(pointer) - self.origin
        shift = round(travel.x()), round(travel.y())
        if self.dragged and shift != self._shift:
            self._shift = shift
            squares = shifted(self.board, self.desk.selection, *shift) if any(shift) else {}
            self.board.show_ghosts(self.desk.campaign, squares, self.view.cell, self.view.devicePixelRatioF())

    def finish(self) -> None:
        if any(self._shift):
            self.desk.submit(Place(squares=shifted(self.board, self.desk.selection, *self._shift)))
        elif not self.dragged:
            self.desk.select([self._held])

    def paint(self, painter: QPainter) -> None:
        token = self.board.tokens.get(self._held)
        if token is not None and any(self._shift):
            _paint_distance(painter, self.view, token.space.center(), token.space.translated(*self._shift))


def _middle(point: QPointF) -> QPointF:
    return QPointF(floor(point.x()) + 0.5, floor(point.y()) + 0.5)


def _paint_distance(painter: QPainter, view: Camera, start: QPointF, end: QRectF) -> None:
    travel, to_pixels = (end.center() - start).toPoint(), view.viewportTransform()
    paint_route(painter, to_pixels.map(start), to_pixels.mapRect(end))
    text = distance_text(steps(travel.x(), travel.y()) * FEET_A_SQUARE)
    paint_tag(painter, text, to_pixels.mapRect(end), strong=True)
