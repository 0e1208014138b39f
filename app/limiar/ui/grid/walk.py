"""A move being planned, by mouse or by keys, before it is made."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from limiar.model.commands import Move
from limiar.model.fight import Square
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.combat.routes import Route, plan
from limiar.text.language import translate
from limiar.text.refusals import refusal_text
from limiar.text.units import distance_text
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.board import Board, on_board
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.overlay import CARD_REACH, Line, paint_card
from limiar.ui.grid.trace import paint_trace, provocations
from limiar.ui.kit.theme.theme import SEMIBOLD, colors

_MOST_WAYPOINTS = 199  # a Move holds one more: where it stops


class Walk:
    def __init__(self, view: Camera, board: Board, desk: Desk, who: str) -> None:
        self._view, self._board, self._desk, self.who = view, board, desk, who
        self._start = self.goal = board.tokens[who].square
        self._waypoints: list[Square] = []
        self._objections: dict[str, Refusal | None] = {}
        self.route: Route | None = None
        self.refusal: Refusal | None = None

    def head_for(self, square: Square) -> None:
        if square != self.goal:
            self.goal = square
            self._plan()

    def pin(self) -> None:
        """Make the way pass where it now ends."""
        if len(self._waypoints) < _MOST_WAYPOINTS and self.goal not in self._waypoints[-1:]:
            self._waypoints.append(self.goal)

    def step(self, dx: int, dy: int) -> None:
        """One square on. A step back takes the last one away, and a turn of two steps cuts the corner."""
        square = on_board(self.goal[0] + dx, self.goal[1] + dy)
        if self._waypoints[-1:] == [square]:
            self.step_back()
            return
        behind = self._waypoints[-1] if self._waypoints else self.goal
        if not abs(square[0] - behind[0]) == abs(square[1] - behind[1]) == 1:
            self.pin()
        self.head_for(square)

    def step_back(self) -> None:
        self.goal = self._waypoints.pop() if self._waypoints else self._start
        self._plan()

    def go(self) -> None:
        if self.route is not None:
            self._desk.submit(self._command())

    def _command(self) -> Move:
        return Move(who=self.who, waypoints=(*self._waypoints, self.goal))

    def _plan(self) -> None:
        campaign, view = self._desk.campaign, self._view
        route = plan(campaign, self.who, self._command().waypoints)
        self.route = route if route.strides else None
        self.refusal = self.route and (route.refusal or self._objection(route.gait))
        ghosts = {self.who: self.goal} if self.route else {}
        self._board.show_ghosts(campaign, ghosts, view.cell, view.devicePixelRatioF())

    def _objection(self, gait: str) -> Refusal | None:
        """What forbids moving like that at all, wherever to; so it is asked once."""
        if gait not in self._objections:
            self._objections[gait] = None
            try:
                self._desk.table.preview(self._command())
            except RefusedError as error:
                self._objections[gait] = error.refusal
        return self._objections[gait]

    def _color(self, route: Route) -> QColor:
        theme = colors()
        if self.refusal:
            return theme.danger
        has_move = self._desk.campaign.fight.combatants[self.who].move
        return theme.accent if route.move_actions > has_move else theme.health

    def lines(self) -> list[Line]:
        if (route := self.route) is None:
            return []
        theme, length = colors(), distance_text(route.feet)
        if self.refusal:
            lines = [Line(length, theme.danger, SEMIBOLD), Line(refusal_text(self.refusal), theme.text)]
        elif route.gait == "step":
            text = translate("Grid", "Step of {distance} · no action").format(distance=length)
            lines = [Line(text, theme.health, SEMIBOLD)]
        else:
            actions = translate("Grid", "%n move action(s)", None, route.move_actions)
            actions = actions if route.move_actions else translate("Grid", "no further action")
            left = translate("Grid", "Movement left: {distance}").format(
                distance=distance_text(route.feet_left)
            )
            lines = [Line(f"{length} · {actions}", self._color(route), SEMIBOLD), Line(left, theme.text)]
        return lines + provocations(self._desk.campaign, route)

    def extent(self) -> QRect:
        """The part of the viewport that it paints on."""
        if self.route is None:
            return QRect()
        tokens, to_pixels, room = (
            self._board.tokens,
            self._view.viewportTransform(),
            self._view.viewport().rect(),
        )
        space = tokens[self.who].space
        end = to_pixels.mapRect(QRectF(QPointF(*self.goal), space.size()))
        for stride in self.route.strides:
            space = space.united(QRectF(QPointF(*stride.spot), tokens[self.who].space.size()))
        for _, rival in self.route.provokes:
            space = space.united(tokens[rival].space)
        whole = to_pixels.mapRect(space).adjusted(-16, -16, 16, 16).united(end + CARD_REACH)
        return whole.toAlignedRect() if self._view.room().contains(end.toRect()) else room

    def paint(self, painter: QPainter, hint: str) -> None:
        if self.route is None:
            return
        to_pixels, tokens, color = self._view.viewportTransform(), self._board.tokens, self._color(self.route)
        end = paint_trace(painter, to_pixels, tokens, self.who, self.route, color)
        space = tokens[self.who].space
        painter.setPen(colors().tooltip)
        painter.setBrush(color)
        for waypoint in self._waypoints:
            painter.drawEllipse(to_pixels.map(QPointF(*waypoint) + space.center() - space.topLeft()), 5, 5)
        # A line a key keeps the card narrow, so that it hides less of the way ahead.
        lines = [*self.lines(), *(Line(key, colors().muted) for key in hint.split(" · "))]
        paint_card(painter, lines, end, to_pixels.map(space.center()), self._view.room())
