"""Laying an area: to select whoever is inside, or to aim a power or the last damage."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from limiar.geometry.areas import corner_near
from limiar.geometry.squares import FEET_A_SQUARE
from limiar.geometry.walls import Point
from limiar.model.amounts import plain
from limiar.model.commands import Damage
from limiar.model.fight import MAX_SQUARE
from limiar.model.powers import Area
from limiar.rules.field import positions
from limiar.rules.field.areas import LARGEST_AREA, Template
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.aiming import Aiming, AreaCommand
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.area import area_caption, paint_caption, paint_template
from limiar.ui.grid.tools.area_options import SHAPE_KEYS, AreaOptions
from limiar.ui.grid.tools.laying import CENTERED, Laid, lay, reshaped, snapped
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.kit.keys import ARROWS, ENTER
from limiar.ui.parts.inspector.damage import damage_summary

_Key, _Modifier = Qt.Key, Qt.KeyboardModifier


def _on_board(x: float, y: float) -> Point:
    edge = MAX_SQUARE - 1
    return max(-edge, min(edge, x)), max(-edge, min(edge, y))


class AreaTool(Tool):
    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self._aiming = desk.service(Aiming)
        self.panel: AreaOptions | None = None
        self.shot: AreaCommand | None = None
        self._height = 0
        self._from_actor = True
        self._corner: Point | None = None  # of a cone or a line, where the GM clicked it
        self._pointer: Point | None = None
        self._pressed: Point | None = None
        self._laid: Laid | None = None
        self._inputs: object = None  # that it was worked out from
        desk.changed.connect(self._follow)

    # What is being laid

    @property
    def area(self) -> Area:
        return self.shot.area if self.shot else self._aiming.area

    @property
    def _actor(self) -> str | None:
        who = (self.shot and self.shot.who) or self.desk.campaign.fight.active
        return who if who in positions.spaces(self.desk.campaign) else None

    @property
    def _source(self) -> str | Point | None:
        return self._corner or (self._actor if self._from_actor else None)

    @property
    def _needs_corner(self) -> bool:
        return self.area.shape not in CENTERED and self._source is None

    @property
    def laid(self) -> Laid | None:
        """Under the pointer."""
        if self._pointer is None:
            return None
        aimed = snapped(self.area, self._pointer)
        inputs = self.desk.campaign, self.area, self.shot, aimed, self._source, self._height
        if self._laid is None or self._inputs != inputs:
            self._inputs, self._laid = inputs, lay(*inputs)
        return self._laid

    @property
    def template(self) -> Template | None:
        return self.laid and self.laid.template

    def load(self, shot: AreaCommand | None) -> None:
        """The next click plays it on whoever is inside."""
        self.shot, self._corner = shot, None
        self._from_actor = self._from_actor or bool(shot and shot.who)
        self._show()

    def _reshape(self, **fields: object) -> None:
        area, self._corner = self.area.but(**fields), None if "shape" in fields else self._corner
        if self.shot:
            self.shot = reshaped(self.desk.campaign, self.shot, area)
        else:
            self._aiming.area = area
        self._show()

    def _follow(self) -> None:
        # A power as it was before an undo, or in another turn, must not be played.
        if self.shot and self.shot.who:
            self.load(None)
            self.finished.emit()
        elif self.panel and self.panel.isVisible():
            self._show()

    # The options

    def options(self, parent: QWidget) -> QWidget:
        panel = self.panel = AreaOptions(parent)
        panel.shape_picked.connect(lambda shape: self._reshape(shape=shape))
        panel.feet.typed.connect(lambda feet: self._reshape(feet=feet))
        panel.altitude.typed.connect(self._set_height)
        panel.from_actor.clicked.connect(self._set_from_actor)
        panel.repeat.clicked.connect(lambda on: self.load(self._aiming.last_damage if on else None))
        for field in (panel.feet, panel.altitude):
            field.left.connect(self._back_to_grid)
        self._show()
        return panel

    def _set_height(self, feet: int) -> None:
        self._height = feet
        self._show()

    def _set_from_actor(self, on: bool) -> None:
        self._from_actor, self._corner = on, None
        self._show()

    def _back_to_grid(self) -> None:
        if self.camera:
            self.camera.setFocus()
        self._show()

    def _show(self) -> None:
        if panel := self.panel:
            actor, last = self._actor, self._aiming.last_damage
            source = repeat = ""
            if actor and self.area.shape not in CENTERED:
                source = (
                    translate("Areas", "Stands across the view of {who}")
                    if self.area.shape == "wall"
                    else translate("Areas", "Starts from {who}")
                ).format(who=who_name(self.desk.campaign.creatures[actor].who))
            if last and isinstance(last.command, Damage) and not (self.shot and self.shot.who):
                repeat = translate("Areas", "Deal {damage}").format(damage=damage_summary(last.command))
            panel.show_area(self.area, self._height)
            panel.figures.setVisible(not (self.shot and self.shot.arrives))
            panel.offer(panel.from_actor, source, self._source == actor)
            panel.offer(panel.repeat, repeat, self.shot is not None)
            panel.hint.setText(self._hint())
        self.changed.emit()

    def _hint(self) -> str:
        if self._needs_corner:
            return translate("Areas", "Click the corner that it starts from.")
        if self.shot and self.shot.arrives:
            return translate("Areas", "Click, or use the arrows and Enter, to pick the square of arrival.")
        if self.area.shape == "wall":
            return translate(
                "Areas", "Drag from one end to the other, or click or press Enter to lay it as shown."
            )
        if self.shot:
            return translate("Areas", "Click, or use the arrows and Enter, to hit whoever is inside.")
        return translate("Areas", "Click, or use the arrows and Enter, to select whoever is inside.")

    # The mouse and the keyboard

    def activate(self) -> None:
        self._pointer, self._height = None, 0
        if (grid := self.camera) and grid.viewport().underMouse():
            self.move(grid.mapToScene(grid.viewport().mapFromGlobal(QCursor.pos())), _Modifier.NoModifier)
        self._show()

    def cancel(self) -> bool:
        """Esc takes back a clicked corner first. A shot goes with the tool."""
        had_corner, self._pressed = self._corner is not None, None
        self.load(self.shot if had_corner else None)
        return had_corner

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._pointer = _on_board(point.x(), point.y())
        start = self._pressed if self.area.shape == "wall" and self._corner is None else None
        if start and corner_near(start) != corner_near(self._pointer):
            self._corner = start
            self._show()

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.move(point, modifiers)
        self._pressed = self._pointer
        if self._needs_corner or (self.area.shape not in CENTERED and modifiers & _Modifier.ShiftModifier):
            self._set_corner()

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.move(point, modifiers)
        pressed, self._pressed = self._pressed, None
        # On the corner itself it has no direction yet: a drag gives it one, or a second click.
        if pressed and not (
            self._corner and corner_near(self._corner) == corner_near((point.x(), point.y()))
        ):
            self._confirm()

    def key(self, event: QKeyEvent) -> bool:
        reshaping: dict[int, Callable[[], None]] = {
            **{ord(key): partial(self._reshape, shape=shape) for shape, key in SHAPE_KEYS.items()},
            _Key.Key_PageUp: partial(self._resize, FEET_A_SQUARE),
            _Key.Key_PageDown: partial(self._resize, -FEET_A_SQUARE),
        }
        actions: dict[int, Callable[[], None]] = {
            **{key: partial(self._nudge, *way) for key, way in ARROWS.items()},
            **dict.fromkeys(ENTER, self._confirm),
            **({} if self.shot and self.shot.arrives else reshaping),
        }
        action = actions.get(event.key())
        if action is None or event.modifiers() & ~_Modifier.KeypadModifier:
            return False
        # An open question has first call on the keys, unless it waits for this very act.
        table = self.desk.table
        if table.question and not (self.shot and table.admits(self.shot.command)):
            return False
        action()
        return True

    def _nudge(self, dx: int, dy: int) -> None:
        spaces = positions.spaces(self.desk.campaign)
        near = next(
            (spaces[w] for w in (*self.desk.selection[::-1], self._actor, *spaces) if w and w in spaces), None
        )
        x, y = self._pointer or ((near.x + 0.5, near.y + 0.5) if near else (0.5, 0.5))
        self._pointer = _on_board(x + dx, y + dy)
        self.keep_in_view(QPointF(*self._pointer))

    def _resize(self, feet: int) -> None:
        self._reshape(feet=min(max(plain(self.area.feet) + feet, FEET_A_SQUARE), LARGEST_AREA))

    def _set_corner(self) -> None:
        self._corner = self._pointer
        self._show()

    def _confirm(self) -> None:
        area, shot, template = self.area, self.shot, self.template
        if self._needs_corner:
            self._set_corner()
        # A spell may be cast on empty ground, but there is nothing else to do with it.
        elif template and self._laid and (template.inside or (shot and shot.who)):
            aim = self._laid.aim
            self.load(None)
            self.finished.emit()
            if not (shot and shot.arrives):
                self._aiming.select(area, template.origin, template.inside)
            if shot:
                self._aiming.fire(shot, template.origin, template.inside, aim)

    def paint(self, painter: QPainter) -> None:
        template = self.template
        if template is None or self._laid is None or self._pointer is None:
            return
        campaign, seen = self.desk.campaign, self._laid.seen
        spaces = positions.spaces(campaign)
        caught = [spaces[who] for who in seen.affected if who in spaces]
        paint_template(painter, self._laid.shape, template, caught, refused=seen.refusal is not None)
        if not self._needs_corner:
            caption = area_caption(campaign, self.shot, template, seen)
            paint_caption(painter, caption, QPointF(*self._pointer), caught)
