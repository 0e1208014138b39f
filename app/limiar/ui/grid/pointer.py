"""The GM's grid under the mouse: picking, moving and dropping."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeySequence, QMouseEvent, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from limiar.model.commands import TakeAction
from limiar.model.maps import Wall
from limiar.rules.combat.advance import is_quarry
from limiar.rules.field.positions import nearest_first
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.grid import edits
from limiar.ui.grid.drops import Drops, zones_at
from limiar.ui.grid.gestures import BoxSelect, DragBadge, DragSelection, DragWalk, Gesture, Pan
from limiar.ui.grid.layers.overlay import Line, paint_box, paint_empty_hint
from limiar.ui.grid.pointing import condition_lines, foresee, held_at, paint_pointed
from limiar.ui.grid.stage import Stage
from limiar.ui.grid.tools.strip import ToolStrip
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.grid.walk import Attacker, Walk
from limiar.ui.kit.choices import Choice, open_menu
from limiar.ui.kit.mime import Held
from limiar.ui.parts.conditions.carrying import pick_up
from limiar.ui.parts.conditions.menus import condition_choices
from limiar.ui.parts.zones import ending

if TYPE_CHECKING:
    from limiar.ui.grid.attack_odds import AttackOdds

_Button, _Cursor, _Modifier = Qt.MouseButton, Qt.CursorShape, Qt.KeyboardModifier
_DOOR_PIXELS = 6  # how near a click must be


class PointerView(Stage):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(desk, parent)
        self.acts_of: Callable[[str], list[Choice]] = lambda _who: []
        self.attacker: Callable[[], Attacker | None] = lambda: None
        self.pointed: str | None = None  # the creature whose name or odds show
        self.attack_odds: AttackOdds | None = None
        self.gesture: Gesture | None = None
        self.walk: Walk | None = None  # being planned with the arrow keys
        self._button = _Button.NoButton  # the one that began the gesture
        self._space_held = self._area_shown = False
        self._aims_a_blow = True  # while a target is being picked; a weapon's odds say nothing of a spell
        self.badge: Held | None = None  # the one under the pointer
        self.conditions: list[Line] | None = None  # of the creature pointed at, once they are worded
        self.drops = Drops(self, lambda: self.tools.active)
        self.tools = ToolStrip(self, desk)
        self.tools.changed.connect(self._redraw)
        self.tools.zoom_in.clicked.connect(lambda: self.zoom(1))
        self.tools.zoom_out.clicked.connect(lambda: self.zoom(-1))
        self.tools.fit.clicked.connect(self.fit)
        QShortcut(QKeySequence(edits.HIDE_KEY), self, partial(edits.toggle_hidden, desk)).setAutoRepeat(False)
        QShortcut(QKeySequence(edits.ATTACK_KEY), self, self.go_for).setAutoRepeat(False)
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

    def new_walk(self, who: str) -> Walk:
        return Walk(self, who, self.attacker)

    def go_for(self, foe: str | None = None) -> None:
        """Plan what dragging the acting token there would: to the foe selected, or else to the nearest."""
        if (who := self.walker()) is None or self.gesture is not None:
            return
        self.tools.use()
        self.setFocus()
        self.walk = self.walk or self.new_walk(who)
        likely = (foe, *reversed(self.desk.selection), *nearest_first(self.desk.campaign, who))
        if quarry := next((one for one in likely if one and is_quarry(self.desk.campaign, who, one)), None):
            self.walk.go_for(quarry)
            self.reveal(quarry)
        self._redraw()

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
        elif badge := held_at(self, point):
            return DragBadge(DragSelection(*context, badge.who, toggling=adding), badge)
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
                DragWalk(*context, self.new_walk(who))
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
            if isinstance(gesture, DragBadge) and gesture.dragged:
                self.abort()  # The release goes to the drag, and never gets here.
                self.point_at(None)
                pick_up(self.desk, self, gesture.held)
        elif self.tools.active is not None:
            self.tools.active.move(self.mapToScene(point), event.modifiers())
            self._redraw()
        else:
            self.point_at(self.creature_at(point), None if self.desk.aim else held_at(self, point))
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
            self.drops.area.note(self.tools.active)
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
        if choices := [ending(self.desk, zone) for zone in zones_at(self, point)]:
            open_menu(self, choices, self.viewport().mapToGlobal(point))

    def open_menu(self, who: str | None = None) -> None:
        """Of that token, or of the one last selected."""
        who = who or next(reversed(self.desk.selection), None)
        if who is not None and who in self.board.tokens:
            if who not in self.desk.selection:
                self.desk.select([who])
            at = self.viewport().mapToGlobal(self.token_center(who))
            acts, conditions = self.acts_of(who), condition_choices(self.desk, self, at, who)
            open_menu(self, [*acts, *self._attack_on(who), *conditions, *edits.token_choices(self, who)], at)

    def _attack_on(self, foe: str) -> list[Choice]:
        who = self.walker()
        if who is None or self.desk.table.question or not is_quarry(self.desk.campaign, who, foe):
            return []
        text = translate("Grid", "Send {who} to attack").format(
            who=who_name(self.desk.campaign.creatures[who].who)
        )
        return [Choice(f"{text}\t{edits.ATTACK_KEY}", partial(self.go_for, foe), icon="swords")]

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

    def point_at(self, who: str | None, badge: Held | None = None) -> None:
        if (who, badge) != (self.pointed, self.badge):
            self.attack_odds = self.attack_odds if who == self.pointed else None
            self.pointed, self.badge, self.conditions = who, badge, None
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
        elif self._space_held or self.badge:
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
        self.attack_odds = self.conditions = self.badge = None
        # The scene repaints the tokens that changed, and knows nothing of what is drawn over them.
        if self.pointed is not None or self.tools.active is not None or self._area_shown:
            self.viewport().update()

    def _paint_pointed(self, painter: QPainter, who: str) -> None:
        if self.conditions is None:
            self.conditions = condition_lines(self, who, self.badge)
        self.attack_odds = self.attack_odds or foresee(
            self.desk, self.attacker(), who, blow=self._aims_a_blow
        )
        paint_pointed(painter, self, who, self.attack_odds, self.conditions, badge=self.badge is not None)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawForeground(painter, rect)
        tokens, to_pixels, tool = self.board.tokens, self.viewportTransform(), self.tools.active
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if tool is not None:
            painter.save()
            tool.paint(painter)
            painter.restore()
        self._area_shown = tool is None and self.drops.area.paint(painter)
        painter.resetTransform()
        if not (tokens or self.board.ghosts or tool or self.desk.campaign.map):
            paint_empty_hint(
                painter, QRectF(self.viewport().rect()), creatures=bool(self.desk.campaign.creatures)
            )
        aimed = (self.pointed,) if self.desk.aim else ()
        for who in (*self.drops.conditions.targets, *aimed):
            if who in tokens:
                paint_box(painter, to_pixels.mapRect(tokens[who].space))
        if self.walk is not None and self.walk.planned:
            hint = translate("Grid", "Enter: walk · Esc: cancel · Shift+arrow: just place")
            self.walk.paint(painter, hint, translate("Grid", "Enter: attack · Esc: cancel"))
        elif self.gesture is not None:
            self.gesture.paint(painter)
        elif tool is None and self.pointed in tokens:
            self._paint_pointed(painter, self.pointed)
