"""What a held mouse button is doing on the grid."""

from collections.abc import Iterable

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QPainter

from limiar.geometry.squares import FEET_A_SQUARE, steps
from limiar.model.commands import Place
from limiar.model.fight import Square
from limiar.text.language import translate
from limiar.text.units import distance_text
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.board import Board, on_board
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.overlay import Line, paint_box, paint_card, paint_route
from limiar.ui.grid.walk import Walk
from limiar.ui.kit.mime import Held
from limiar.ui.kit.theme.theme import SEMIBOLD, colors
from limiar.ui.parts.conditions.carrying import is_a_drag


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
        self.dragged |= is_a_drag(self.start, pointer)

    def finish(self) -> None:
        """The button was let go."""

    def extent(self) -> QRect:
        """The part of the viewport that it paints on."""
        return self.view.viewport().rect()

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


class DragSelection(Gesture):
    """Moves the selection, held by one of its tokens. A `toggling` click adds or removes that token."""

    def __init__(
        self, view: Camera, board: Board, desk: Desk, start: QPoint, held: str, *, toggling: bool = False
    ) -> None:
        super().__init__(view, board, desk, start)
        self._held, self._toggling = held, toggling
        self._shift = 0, 0

    def move(self, pointer: QPoint) -> None:
        super().move(pointer)
        travel = self.view.mapToScene(pointer) - self.origin
        shift = round(travel.x()), round(travel.y())
        if self.dragged and self._held not in self.desk.selection:
            self.desk.select([self._held])
        if self.dragged and shift != self._shift:
            self._shift = shift
            squares = shifted(self.board, self.desk.selection, *shift) if any(shift) else {}
            self.board.show_ghosts(self.desk.campaign, squares, self.view.cell, self.view.devicePixelRatioF())

    def finish(self) -> None:
        if any(self._shift):
            self.desk.submit(Place(squares=shifted(self.board, self.desk.selection, *self._shift)))
        elif not self.dragged:
            selection = self.desk.selection if self._toggling else ()
            others = [other for other in selection if other != self._held]
            self.desk.select(others if self._held in selection else [*others, self._held])

    def paint(self, painter: QPainter) -> None:
        token = self.board.tokens.get(self._held)
        if token is None or not any(self._shift):
            return
        theme, to_pixels = colors(), self.view.viewportTransform()
        start, end = (
            to_pixels.map(token.space.center()),
            to_pixels.mapRect(token.space.translated(*self._shift)),
        )
        lines = [Line(distance_text(steps(*self._shift) * FEET_A_SQUARE), theme.text, SEMIBOLD)]
        if self.desk.campaign.fight.started:
            lines.append(
                Line(translate("Grid", "Just placing: no action spent, nothing provoked."), theme.muted)
            )
        paint_route(painter, start, end)
        paint_card(painter, lines, end, start, self.view.room())


class DragBadge(Gesture):
    """Picks a condition up from its token. A mere click goes to the token."""

    def __init__(self, click: DragSelection, held: Held) -> None:
        super().__init__(click.view, click.board, click.desk, click.start)
        self._click, self.held = click, held

    def finish(self) -> None:
        self._click.finish()


class DragWalk(Gesture):
    """Walks the active creature by the rules, or takes it to a foe to attack."""

    def __init__(self, view: Camera, board: Board, desk: Desk, start: QPoint, walk: Walk) -> None:
        super().__init__(view, board, desk, start)
        self._from, self.walk = walk.goal, walk

    def move(self, pointer: QPoint) -> None:
        super().move(pointer)
        if self.dragged:
            here = self.view.mapToScene(pointer)
            travel = here - self.origin
            square = on_board(self._from[0] + round(travel.x()), self._from[1] + round(travel.y()))
            self.walk.head_for(square, self.board.creature_at(here))

    def finish(self) -> None:
        self.walk.go()

    def extent(self) -> QRect:
        return self.walk.extent()

    def paint(self, painter: QPainter) -> None:
        hint = translate("Grid", "Space or right click: waypoint · Shift-drag: just place")
        self.walk.paint(painter, hint, translate("Grid", "Esc: cancel"))
