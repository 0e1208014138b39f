"""The GM's grid under the mouse: picking, moving and dropping."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeySequence, QMouseEvent, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from limiar.model.commands import Circumstances, TakeAction
from limiar.model.maps import Wall
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.grid import edits
from limiar.ui.grid.drops import Drops
from limiar.ui.grid.gestures import BoxSelect, DragSelection, DragWalk, Gesture, Pan
from limiar.ui.grid.layers.overlay import paint_box, paint_card, paint_empty_hint, paint_tag
from limiar.ui.grid.layers.zones import holds
from limiar.ui.grid.stage import Stage
from limiar.ui.grid.tools.strip import ToolStrip
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.grid.trace import paint_trace
from limiar.ui.grid.walk import Walk
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.theme.theme import colors
from limiar.ui.parts.zones import ending

if TYPE_CHECKING:
    from limiar.ui.grid.attack_odds import AttackOdds

_Button, _Cursor, _Modifier = Qt.MouseButton, Qt.CursorShape, Qt.KeyboardModifier
_DOOR_PIXELS = 6  # how near a click must be


class PointerView(Stage):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self.acts_of: Callable[[str], list[Choice]] = lambda _who: []
        # Whoever the action bar is set for, with its stances and circumstances.
        self.attacker: Callable[[], tuple[Numbers, Circumstances] | None] = lambda: None
        self.pointed: str | None = None  # the creature whose name or odds show
        self.attack_odds: AttackOdds | None = None
        self.gesture: Gesture | None = None
        self.walk: Walk | None = None  # being planned with the arrow keys
        self._button = _Button.NoButton  # the one that began the gesture
        self._space_held = False
        self._aims_a_blow = True  # while a target is being picked; a weapon's odds say nothing of a spell
        self._drops = Drops(self)
        self.tools = ToolStrip(self, desk)
        self.tools.changed.connect(self._redraw)
        self.tools.zoom_in.clicked.connect(lambda: self.zoom(1))
        self.tools.zoom_out.clicked.connect(lambda: self.zoom(-1))
        self.tools.fit.clicked.connect(self.fit)
        QShortcut(QKeySequence(edits.HIDE_KEY), self, partial(edits.toggle_hidden, desk)).setAutoRepeat(False)
        for key, squares in ((edits.RAISE_KEY, 1), (edits.LOWER_KEY, -1)):
            QShortcut(QKeySequence(key), self, partial(edits.change_height, desk, squares))
        desk.changed.connect(self._drop_plans)
        desk.selection_changed.connect(self._drop_plans)
        self.viewport().setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAccessibleName(translate("Grid", "Combat grid"))
        self.setAccessibleDescription(
            translate(
                "Grid",
                "Page Down and Page Up pick a creature, Shift with an arrow moves it, and Delete takes it "
                "off the grid. Arrows plan the way of whoever has the turn, and Enter walks it.",
            )
        )

    def use(self, name: str) -> Tool | None:
        return self.tools.use(name)

    def walker(self) -> str | None:
        """The one that can move by the rules now."""
        who = self.desk.campaign.fight.active
        if who is None or who not in self.board.tokens:
            return None
        return who if self.desk.table.admits(TakeAction(who=who, action="five_foot_step")) else None

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if isinstance(self.gesture, DragWalk):
            self.gesture.walk.pin()
        elif self.gesture is None:
            self._button = event.button()
            self.gesture = self._begin(event)
        self._redraw()

    def _begin(self, event: QMouseEvent) -> Gesture | None:
        point, desk, held = event.position().toPoint(), self.desk, event.modifiers()
        context = self, self.board, desk, point
        if event.button() != _Button.LeftButton or self._space_held:
            return Pan(*context)
        self.abort()
        who, adding = (
            self.creature_at(point),
            bool(held & (_Modifier.ControlModifier | _Modifier.ShiftModifier)),
        )
        if self.tools.active is not None:
            self.tools.active.press(self.mapToScene(point), held)
        elif desk.aim is not None:
            if who is not None:
                desk.aim(who)
        elif (door := self._door_at(point)) is not None:
            edits.toggle_door(desk, door)
        elif who is None:
            return BoxSelect(*context, adding=adding)
        elif adding:
            return DragSelection(*context, who, toggling=True)
        else:
            others = [other for other in desk.selection if other != who]
            desk.select([*others, who] if who in desk.selection else [who])
            return (
                DragWalk(*context, who)
                if desk.selection == (self.walker(),)
                else DragSelection(*context, who)
            )
        return None

    def _door_at(self, point: QPoint) -> Wall | None:
        return edits.door_near(self.desk, self.mapToScene(point), min(0.2, _DOOR_PIXELS / self.cell))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self.gesture is not None:
            gesture, before = self.gesture, self.gesture.extent()
            gesture.move(point)
            self.viewport().update(before.united(gesture.extent()))
        elif self.tools.active is not None:
            self.tools.active.move(self.mapToScene(point), event.modifiers())
            self._redraw()
        else:
            self.point_at(self.creature_at(point))
            self._show_cursor(over_door=self._door_at(point) is not None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture, point = self.gesture, event.position().toPoint()
        if event.button() != self._button:
            return
        if gesture is not None:
            gesture.move(point)
            self.gesture = None
            if not isinstance(gesture, Pan):
                self.abort()
            gesture.finish()
            if self._button == _Button.RightButton and not gesture.dragged:
                self._open_menu_at(point)
        elif self.tools.active is not None:
            self.tools.active.release(self.mapToScene(point), event.modifiers())
        self._redraw()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        who = self.creature_at(event.position().toPoint())
        plain = event.button() == _Button.LeftButton and not event.modifiers() and self.tools.active is None
        # A first click that aimed did not select, and its echo must not open the target's sheet.
        if plain and self.desk.aim is None and self.desk.selection == (who,):
            self.desk.navigation.sheet_wanted.emit(who)
        elif who is None or not plain:
            self.mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.point_at(None)

    def _open_menu_at(self, point: QPoint) -> None:
        if who := self.creature_at(point):
            self.open_menu(who)
            return
        here = [key for key, patch in self.board.patches.items() if holds(patch, self.mapToScene(point))]
        if choices := [ending(self.desk, zone) for zone in self.desk.campaign.fight.zones if zone.id in here]:
            open_menu(self, choices, self.viewport().mapToGlobal(point))

    def open_menu(self, who: str | None = None) -> None:
        """Of that token, or of the one last selected."""
        who = who or next(reversed(self.desk.selection), None)
        if who is not None and who in self.board.tokens:
            if who not in self.desk.selection:
                self.desk.select([who])
            at = self.viewport().mapToGlobal(self.token_center(who))
            open_menu(self, [*self.acts_of(who), *edits.token_choices(self, who)], at)

    def abort(self) -> None:
        """Drop the gesture or the planned way."""
        self.gesture = self.walk = None
        self.board.clear_ghosts()
        self._redraw()

    def back_out(self) -> None:
        if self.tools.active is not None and not self.tools.active.cancel():
            self.tools.use()

    def _drop_plans(self) -> None:
        if self.walk is not None or isinstance(self.gesture, DragWalk):
            self.abort()

    def point_at(self, who: str | None) -> None:
        if who != self.pointed:
            self.pointed, self.attack_odds = who, None
            self.viewport().update()

    def begin_aiming(self, *, blow: bool) -> None:
        self._aims_a_blow, self.attack_odds = blow, None
        self._redraw()

    def _redraw(self) -> None:
        self.viewport().update()
        self._show_cursor()

    def _show_cursor(self, *, over_door: bool = False) -> None:
        if isinstance(self.gesture, Pan):
            shape = _Cursor.ClosedHandCursor
        elif self._space_held:
            shape = _Cursor.OpenHandCursor
        elif self.tools.active is not None or self.desk.aim is not None:
            shape = _Cursor.CrossCursor
        else:
            shape = _Cursor.PointingHandCursor if self.pointed or over_door else _Cursor.ArrowCursor
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    # The focus

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt would repaint the whole grid, each time that a question hands the focus back."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.hold_space(False)
        if self.gesture or self.walk:
            self.abort()

    def hold_space(self, held: bool) -> None:
        self._space_held = held
        self._show_cursor()

    # Drawing

    def _sync(self) -> None:
        super()._sync()
        self.attack_odds = None
        # The scene repaints the tokens that changed, and knows nothing of what is drawn over them.
        if self.pointed is not None or self.tools.active is not None:
            self.viewport().update()

    def _foresee(self, target: str) -> "AttackOdds | None":
        from limiar.ui.grid.attack_odds import attack_odds

        attacker, campaign = self.attacker(), self.desk.campaign
        who = attacker[0].creature.id if attacker else campaign.fight.active
        if who is None or who == target or campaign.creatures[target].dead or self.desk.table.question:
            return None
        friends = campaign.creatures[who].side == campaign.creatures[target].side
        strikes = not friends if self.desk.aim is None else self._aims_a_blow
        if not (strikes and self.desk.numbers(who).can_act):
            return None
        numbers, around = attacker or (self.desk.numbers(who), Circumstances())
        return attack_odds(self.desk.table, numbers, target, around)

    def _paint_pointed(self, painter: QPainter, target: str) -> None:
        tokens, to_pixels = self.board.tokens, self.viewportTransform()
        box = to_pixels.mapRect(tokens[target].space)
        seen = self.attack_odds = self.attack_odds or self._foresee(target)
        if seen is None:
            if not self._asked_about(target):
                paint_tag(painter, who_name(tokens[target].creature.who), box, covers=self._covered_by)
            return
        if seen.charge:
            paint_trace(painter, to_pixels, tokens, seen.who, seen.charge, colors().accent)
        attacker = to_pixels.map(tokens.get(seen.who, tokens[target]).space.center())
        paint_card(painter, seen.lines, box, attacker, self.room())

    def _asked_about(self, who: str) -> bool:
        """Then the question names it, and a label would only hide those around it."""
        question = self.desk.table.question
        return question is not None and any(one and one.id == who for one in (question.who, question.target))

    def _covered_by(self, label: QRectF) -> int:
        """How many tokens it would hide; all of them, where the tools would hide it."""
        if not self.room().contains(label.toRect()):
            return len(self.board.tokens)
        ground = self.mapToScene(label.toRect()).boundingRect()
        return sum(ground.intersects(token.space) for token in self.board.tokens.values())

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawForeground(painter, rect)
        tokens, to_pixels, tool = self.board.tokens, self.viewportTransform(), self.tools.active
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if tool is not None:
            painter.save()
            tool.paint(painter)
            painter.restore()
        painter.resetTransform()
        if not (tokens or self.board.ghosts or tool or self.desk.campaign.map):
            paint_empty_hint(
                painter, QRectF(self.viewport().rect()), creatures=bool(self.desk.campaign.creatures)
            )
        aimed = (self.pointed,) if self.desk.aim else ()
        for who in (*self._drops.targets, *aimed):
            if who in tokens:
                paint_box(painter, to_pixels.mapRect(tokens[who].space))
        if self.walk is not None and self.walk.route is not None:
            self.walk.paint(painter, translate("Grid", "Enter: walk · Esc: cancel · Shift+arrow: just place"))
        elif self.gesture is not None:
            self.gesture.paint(painter)
        elif tool is None and self.pointed in tokens:
            self._paint_pointed(painter, self.pointed)
