"""A move being planned, by mouse or by keys, before it is made."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter

from limiar.geometry.squares import distance
from limiar.model.commands import Attack, Circumstances, Move
from limiar.model.fight import Square
from limiar.model.refusal import Refusal, RefusedError
from limiar.rules.combat.advance import is_quarry
from limiar.rules.combat.routes import Route, plan
from limiar.rules.field import positions
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.refusals import refusal_text
from limiar.text.units import distance_text
from limiar.ui.grid.board import on_board
from limiar.ui.grid.layers.overlay import CARD_REACH, Line, paint_card
from limiar.ui.grid.stage import Stage
from limiar.ui.grid.trace import paint_trace, provocations
from limiar.ui.kit.theme.theme import SEMIBOLD, colors

if TYPE_CHECKING:
    from limiar.ui.grid.onset import Onset

# Whoever the action bar is set for, with its stances and circumstances.
Attacker: TypeAlias = tuple[Numbers, Circumstances]

_MOST_WAYPOINTS = 199  # a Move holds one more: where it stops


class Walk:
    """Headed for a foe, it becomes an attack."""

    def __init__(self, stage: Stage, who: str, attacker: Callable[[], Attacker | None]) -> None:
        self._view, self._board, self._desk, self.who = stage, stage.board, stage.desk, who
        self._start = self.goal = stage.board.tokens[who].square
        self._attacker = attacker
        self._waypoints: list[Square] = []
        self._objections: dict[str, Refusal | None] = {}
        self._onsets: dict[tuple[Attack, tuple[Square, ...]], Onset] = {}
        self.route: Route | None = None
        self.refusal: Refusal | None = None
        self.onset: Onset | None = None

    @property
    def planned(self) -> bool:
        return self.route is not None or self.onset is not None

    def head_for(self, square: Square, over: str | None = None) -> None:
        """`over` is the creature that is pointed at."""
        onset = self._onset(over, tuple(self._waypoints)) if over else None
        # A flier that cannot strike may still stop over a foe, and a walker under one.
        if onset and onset.way.refusal and self._is_on_another_level(onset.target):
            onset = None
        if onset:
            self._aim(onset)
        elif square != self.goal or self.onset:
            self.goal = square
            self._plan()

    def go_for(self, foe: str) -> None:
        """From where the way now ends."""
        through = (*self._waypoints, self.goal) if self.route else ()
        if onset := self._onset(foe, through[:_MOST_WAYPOINTS]):
            self._aim(onset)

    def _is_on_another_level(self, foe: str) -> bool:
        spaces = positions.spaces(self._desk.campaign)
        own, other = spaces[self.who], spaces[foe]
        return distance(own._replace(x=other.x, y=other.y), other) > 0

    def _onset(self, foe: str, through: tuple[Square, ...]) -> "Onset | None":
        from limiar.ui.grid.onset import Onset  # not needed to start

        if self._desk.table.question or not is_quarry(self._desk.campaign, self.who, foe):
            return None
        asked = self._blow_at(foe), through
        if asked not in self._onsets:
            self._onsets[asked] = Onset(self._view, *asked)
        return self._onsets[asked]

    def _blow_at(self, foe: str) -> Attack:
        attacker = self._attacker()
        if attacker is None or attacker[0].creature.id != self.who:
            return Attack(who=self.who, target=foe)
        has, around = attacker[0].profile.has, attacker[1]
        stances = {"power_attack": "power_attack" in has, "defensively": "fighting_defensively" in has}
        return Attack(who=self.who, target=foe, circumstances=around).but(**stances)

    def _aim(self, onset: "Onset") -> None:
        self.onset = onset
        strides = onset.way.route.strides
        self._show_ghost(strides[-1].spot if strides else None)

    def _show_ghost(self, square: Square | None) -> None:
        ghosts = {self.who: square} if square else {}
        self._board.show_ghosts(self._desk.campaign, ghosts, self._view.cell, self._view.devicePixelRatioF())

    def pin(self) -> None:
        """Make the way pass where it now ends; at a foe, take the next way of attacking it."""
        if self.onset:
            self.onset.switch()
            self._aim(self.onset)
        elif len(self._waypoints) < _MOST_WAYPOINTS and self.goal not in self._waypoints[-1:]:
            self._waypoints.append(self.goal)

    def step(self, dx: int, dy: int) -> None:
        """One square on. A step back takes the last one away, and a turn of two steps cuts the corner."""
        square = on_board(self.goal[0] + dx, self.goal[1] + dy)
        if self.onset or self._waypoints[-1:] == [square]:
            self.step_back()
            return
        behind = self._waypoints[-1] if self._waypoints else self.goal
        if not abs(square[0] - behind[0]) == abs(square[1] - behind[1]) == 1:
            self.pin()
        self.head_for(square)

    def step_back(self) -> None:
        if not self.onset:
            self.goal = self._waypoints.pop() if self._waypoints else self._start
        self._plan()

    def go(self) -> None:
        if self.onset is not None:
            if self._desk.submit(self.onset.way.command):
                self._desk.select([self.onset.target])  # so that the inspector shows what the blow does
        elif self.route is not None:
            self._desk.submit(self._command())

    def _command(self) -> Move:
        return Move(who=self.who, waypoints=(*self._waypoints, self.goal))

    def _plan(self) -> None:
        self.onset = None
        route = plan(self._desk.campaign, self.who, self._command().waypoints)
        self.route = route if route.strides else None
        self.refusal = self.route and (route.refusal or self._objection(route.gait))
        self._show_ghost(self.goal if self.route else None)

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
        return lines + provocations(self._desk.campaign, (rival for _, rival in route.provokes))

    def extent(self) -> QRect:
        """The part of the viewport that it paints on."""
        if self.onset is not None:
            return self._view.viewport().rect()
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

    def paint(self, painter: QPainter, hint: str, hint_at_foe: str) -> None:
        if self.onset is not None:
            self.onset.paint(painter, [Line(hint_at_foe, colors().muted)])
            return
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
