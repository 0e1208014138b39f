"""How bright a map is, and the lights on it."""

from collections.abc import Sequence
from math import dist
from typing import Any, get_args

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.maps import MAX_LIGHT_FEET, MAX_LIGHTS, Ambient, Light
from limiar.text.language import translate
from limiar.text.names import ambient_name
from limiar.text.units import distance_text, parse_distance
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.lamps import FLAME, MARKER, paint_lights
from limiar.ui.grid.layers.overlay import cosmetic_pen, faint, paint_tag
from limiar.ui.grid.tools.drafting import Point
from limiar.ui.grid.tools.drawing import Drawing
from limiar.ui.kit.buttons import add_segments
from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.forms.unsaved import edits_campaign
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.theme.theme import colors

_FEET = {"candle": 5, "torch": 20, "lantern": 30, "campfire": 40}  # of bright light
_LEVELS: tuple[Ambient, ...] = get_args(Ambient)
_FIELD_WIDTH = 70
_SLIP = 0.75  # squares: a shorter drag is a click


class LightTool(Drawing):
    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self.feet: float = _FEET[self.mode]  # of the next light
        self._picked: Light | None = None
        self._rubbed: set[Light] = set()
        self.levels: QButtonGroup | None = None
        desk.changed.connect(self._show_options)

    def modes(self) -> Sequence[tuple[str, str]]:
        return (
            ("torch", translate("Lights", "Torch")),
            ("candle", translate("Lights", "Candle")),
            ("lantern", translate("Lights", "Lantern")),
            ("campfire", translate("Lights", "Campfire")),
            ("erase", translate("Maps", "Erase")),
        )

    def hint(self) -> str:
        return translate(
            "Lights", "Click to add a light or pick one. Drag it to move it, or its ring to resize it."
        )

    @property
    def picked(self) -> Light | None:
        return self._picked if self._picked in self.map.lights else None

    # The options

    def controls(self, modes: QHBoxLayout) -> Sequence[QHBoxLayout]:
        levels = hbox(label(translate("Lights", "The map is"), "muted"))
        self.levels = add_segments(levels, tuple(map(ambient_name, _LEVELS)))
        self.levels.idClicked.connect(self.set_level)
        self.radius = Field(name=translate("Lights", "Bright radius"))
        self.radius.setFixedWidth(_FIELD_WIDTH)
        self.radius.editingFinished.connect(self._read_radius)
        set_tooltip(self.radius, translate("Lights", "Beyond it the light is dim, out to twice as far."))
        edits_campaign(self.radius)
        modes.addWidget(label(self.radius.accessibleName(), "muted"))
        modes.addWidget(self.radius)
        for row in (levels, modes):
            row.addStretch()
        self._show_options()
        return levels, modes

    def _show_options(self) -> None:
        if self.levels:
            self.levels.button(_LEVELS.index(self.map.light)).setChecked(True)
            if not self.radius.isModified():
                self.radius.setText(distance_text(self.picked.feet if self.picked else self.feet))

    def set_level(self, number: int) -> None:
        self.cancel()
        self.submit(lambda: {"light": _LEVELS[number]})

    def choose(self, number: int) -> None:
        super().choose(number)
        self.feet, self._picked = _FEET.get(self.mode, self.feet), None
        self._show_options()
        self.changed.emit()

    def _read_radius(self) -> None:
        if not self.radius.isModified():
            return
        try:
            feet = parse_distance(self.radius.text(), MAX_LIGHT_FEET)
        except ValueError as error:
            self.radius.show_error(str(error))
            return
        if not feet:
            self.radius.show_error(translate("Lights", "A light needs a radius above zero."))
            return
        self.radius.setModified(False)
        if picked := self.picked:
            self.submit(lambda: self._swap(picked, picked._replace(feet=feet)))
        else:
            self.feet = feet
        self._show_options()
        if self.camera and self.radius.hasFocus():
            self.camera.setFocus()

    # The stroke

    def _light_at(self, point: Point) -> Light | None:
        """On that square, so that the arrow keys reach one too."""
        near = (light for light in self.map.lights if dist(light[:2], point) <= max(0.5, self.reach))
        return min(near, key=lambda light: dist(light[:2], point), default=None)

    def within(self, point: Point) -> Point:
        """A light may stand beyond the edge, from a file or since the map shrank, and must stay in reach."""
        return point if self._light_at(point) else super().within(point)

    def _spot(self, point: Point) -> Point:
        """The middle of a square: on a line of the grid, a wall would leave its side in doubt."""
        x, y = self.square_at(point)
        return (round(point[0], 2), round(point[1], 2)) if self.free else (x + 0.5, y + 0.5)

    def _outcome(self, start: Point, end: Point) -> tuple[Light | None, Light]:
        """The light that a stroke takes hold of, if any, and what it leaves."""
        held = self._light_at(start) or self._light_at(self._spot(start))
        dragged, picked = dist(start, end) >= (self.reach if self.free else _SLIP), self.picked
        if held:
            return held, Light(*self._spot(end), held.feet) if dragged else held
        if dragged and picked and abs(dist(picked[:2], start) - picked.feet / FEET_A_SQUARE) <= self.reach:
            held = picked
        light = held or Light(*self._spot(start), self.feet)
        feet = min(MAX_LIGHT_FEET, max(1, round(dist(light[:2], end))) * FEET_A_SQUARE)
        return held, light._replace(feet=feet) if dragged else light

    def _swap(self, old: Light | None, new: Light) -> dict[str, Any]:
        lights, self._picked = self.map.lights, new
        if old:
            place = lights.index(old)
            return {"lights": (*lights[:place], new, *lights[place + 1 :])}
        if len(lights) < MAX_LIGHTS:
            return {"lights": (*lights, new)}
        problem = translate("Lights", "A map holds up to {most} lights. Erase one first.")
        self.say(problem.format(most=QLocale().toString(MAX_LIGHTS)))
        return {}

    def _without(self, gone: set[Light]) -> dict[str, Any]:
        return {"lights": tuple(light for light in self.map.lights if light not in gone)}

    def cancel(self) -> bool:
        self._rubbed = set()
        return super().cancel()

    def stroke(self, last: Point, point: Point) -> None:
        if self.erasing and (light := self._light_at(point) or self._light_at(self._spot(point))):
            self._rubbed.add(light)

    def changes(self, start: Point, end: Point) -> dict[str, Any]:
        return self._without(self._rubbed) if self.erasing else self._swap(*self._outcome(start, end))

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        super().release(point, modifiers)
        self._show_options()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() not in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            return super().key(event)
        if picked := self.picked:  # With none, the key must still not take the selected tokens off the grid.
            self.submit(lambda: self._without({picked}))
        return True

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_lights(painter, self.map.lights, self.seen)  # again, over the tokens and the dark
        painter.setPen(cosmetic_pen(colors().danger, 3))
        for x, y, _ in self._rubbed:
            painter.drawEllipse(QPointF(x, y), MARKER, MARKER)
        held = (
            self._outcome(self.start, self.point)[1]
            if self.start and self.point and not self.erasing
            else None
        )
        if self.point and not held:
            self.paint_pointer(painter, self.point if self.erasing else self._spot(self.point))
        if light := held or self.picked:
            _paint_rings(painter, light)


def _paint_rings(painter: QPainter, light: Light) -> None:
    middle, radius = QPointF(light.x, light.y), light.feet / FEET_A_SQUARE
    painter.setBrush(faint(FLAME, 0.08))
    for times, pixels in ((2, 1), (1, 2.5)):
        painter.setPen(cosmetic_pen(FLAME, pixels))
        painter.drawEllipse(middle, radius * times, radius * times)
    marker = QRectF(middle, middle).adjusted(-MARKER, -MARKER, MARKER, MARKER)
    paint_lights(painter, (light,), marker)
    marker = painter.transform().mapRect(marker)
    painter.resetTransform()
    paint_tag(painter, distance_text(light.feet), marker)
