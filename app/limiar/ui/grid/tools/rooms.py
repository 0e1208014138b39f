"""Drawing rooms, corridors and ground."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QHBoxLayout

from limiar.model import maps
from limiar.model.fight import Square
from limiar.rules.field.drawing.floors import painted, rectangle
from limiar.rules.field.drawing.rooms import elbow, erased, with_corridor, with_room
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.floor.painting import paint_floor
from limiar.ui.grid.layers.floor.shapes import Patch
from limiar.ui.grid.layers.floor.textures import COLORS
from limiar.ui.grid.layers.overlay import cosmetic_pen, faint, outline, paint_tag
from limiar.ui.grid.tools import drafting
from limiar.ui.grid.tools.drafting import Point
from limiar.ui.grid.tools.drawing import Drawing
from limiar.ui.kit.buttons import add_segments
from limiar.ui.kit.forms.inputs import SpinBox
from limiar.ui.kit.labels import label, set_tooltip
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.theme.theme import colors

_SWATCH = 16  # pixels
_WIDEST_BRUSH = 9  # squares
_SPARE = 2  # squares beyond a room that makes the map grow


def _ground_names() -> dict[str, str]:
    return {
        maps.STONE: translate("Ground", "Flagstones"),
        maps.PLANKS: translate("Ground", "Planks"),
        maps.EARTH: translate("Ground", "Dirt"),
        maps.GRASS: translate("Ground", "Grass"),
        maps.BUSHES: translate("Ground", "Bushes"),
        maps.RUBBLE: translate("Ground", "Rubble"),
        maps.WATER: translate("Ground", "Water"),
        maps.ICE: translate("Ground", "Ice"),
    }


def _swatch(ground: str) -> QIcon:
    side = 2 * _SWATCH
    image = QPixmap(side, side)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.scale(side, side)
        paint_floor(painter, Patch(-2, -2, (ground * 5,) * 5), side)
    return QIcon(image)


class RoomTool(Drawing):
    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self.doors, self.brush = True, 2
        self._grounds = {False: maps.STONE, True: maps.GRASS}  # for building, and for the brush
        self._brushed: set[Square] = set()
        self._across_first: bool | None = None  # the way that a corridor set out
        self.swatches: QButtonGroup | None = None

    def modes(self) -> Sequence[tuple[str, str]]:
        return (
            ("room", translate("Maps", "Room")),
            ("corridor", translate("Maps", "Corridor")),
            ("ground", translate("Maps", "Paint ground")),
            ("erase", translate("Maps", "Erase")),
        )

    def hint(self) -> str:
        return {
            "room": translate("Maps", "Drag a rectangle. Rooms that overlap become one."),
            "corridor": translate("Maps", "Drag from one room or corridor to another."),
            "ground": translate(
                "Maps",
                "Shift fills a rectangle. Bushes, rubble and water are difficult, and ice is slippery.",
            ),
            "erase": translate("Maps", "Drag a rectangle to clear it of floor, walls, doors and lights."),
        }[self.mode]

    # The options

    @property
    def ground(self) -> str:
        return self._grounds[self.mode == "ground"]

    def set_ground(self, number: int) -> None:
        self._grounds[self.mode == "ground"] = maps.GROUNDS[number]

    def controls(self, modes: QHBoxLayout) -> Sequence[QHBoxLayout]:
        self._door_box = QCheckBox(translate("Maps", "Doors where they join"))
        self._door_box.setChecked(self.doors)
        self._door_box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._door_box.toggled.connect(partial(setattr, self, "doors"))
        set_tooltip(self._door_box, translate("Maps", "Without doors, they open into each other."))
        self._width_name, self._width = label(translate("Maps", "Brush width"), "muted"), SpinBox()
        self._width.setRange(1, _WIDEST_BRUSH)
        self._width.setValue(self.brush)
        self._width.setAccessibleName(self._width_name.text())
        self._width.valueChanged.connect(partial(setattr, self, "brush"))
        for widget in (self._door_box, self._width_name, self._width):
            widget.setFixedHeight(self._width.sizeHint().height())
            modes.addWidget(widget)
        modes.addStretch()
        grounds, names = hbox(), _ground_names()
        self.swatches = add_segments(grounds, (names[ground] for ground in maps.GROUNDS))
        self.swatches.idClicked.connect(self.set_ground)
        for ground, swatch in zip(maps.GROUNDS, self.swatches.buttons(), strict=True):
            swatch.setIcon(_swatch(ground))
            swatch.setIconSize(QSize(_SWATCH, _SWATCH))
        self._show_options()
        return modes, grounds

    def choose(self, number: int) -> None:
        super().choose(number)
        self._show_options()

    def _show_options(self) -> None:
        if self.swatches:
            brushing = self.mode == "ground"
            for widget, wanted in (
                (self._door_box, not brushing),
                (self._width_name, brushing),
                (self._width, brushing),
            ):
                widget.setHidden(not wanted)
            self.swatches.button(maps.GROUNDS.index(self.ground)).setChecked(True)
            for control in (self._door_box, *self.swatches.buttons()):
                control.setEnabled(self.mode != "erase")

    # The stroke

    @property
    def _builds(self) -> bool:
        return self.mode in ("room", "corridor") and not self.erasing

    @property
    def limits(self) -> tuple[int, int]:
        """Building past the right or bottom edge makes room for itself, unless a picture sets the size."""
        return (maps.MAX_SIDE, maps.MAX_SIDE) if self._builds and not self.map.picture else super().limits

    def cancel(self) -> bool:
        self._brushed, self._across_first = set(), None
        return super().cancel()

    def stroke(self, last: Point, point: Point) -> None:
        (x1, y1), (x2, y2) = self.square_at(self.start or point), self.square_at(point)
        if self.mode == "ground" and not self.free:
            self._brushed.update(*map(self._under_brush, drafting.steps(last, point, 0.25)))
        elif x1 == x2 or y1 == y2:
            self._across_first = None if x1 == x2 and y1 == y2 else y1 == y2
        elif self._across_first is None:
            self._across_first = abs(x2 - x1) >= abs(y2 - y1)

    def _under_brush(self, point: Point) -> list[Square]:
        half = (self.brush - 1) / 2
        return rectangle(*(self.square_at(self.within((point[0] + n, point[1] + n))) for n in (-half, half)))

    def _loose_squares(self, start: Point, end: Point) -> list[Square] | None:
        """Of a stroke that is no rectangle."""
        if self.mode == "ground" and not self.free:
            return [*self._brushed.union(self._under_brush(end))]
        if self.mode == "corridor" and not self.erasing:
            return elbow(self.square_at(start), self.square_at(end), across_first=bool(self._across_first))
        return None

    def changes(self, start: Point, end: Point) -> dict[str, Any]:
        shown, corners = self.map, (self.square_at(start), self.square_at(end))
        loose = self._loose_squares(start, end)
        if self.mode == "ground":
            return dict(
                painted(shown, loose or rectangle(*corners), maps.BARE if self.erasing else self.ground)
            )
        if self.erasing:
            return dict(erased(shown, *corners))
        if loose:
            built = with_corridor(shown, loose, self.ground, doors=self.doors)
        elif corners[0] != corners[1]:
            built = with_room(shown, *corners, self.ground, doors=self.doors)
        else:
            return {}  # A stray click must not wall a square in.
        columns, rows = (
            side if max(ends) < side else min(maps.MAX_SIDE, max(ends) + 1 + _SPARE)
            for side, *ends in zip((shown.columns, shown.rows), *corners, strict=True)
        )
        # As for a map that is loaded with walls. One that the players already see has nothing left to hide.
        fog = "sight" if shown.veiled and shown.fog == "none" and not shown.walls else shown.fog
        return dict(built.but(columns=columns, rows=rows, fog=fog))

    def paint(self, painter: QPainter) -> None:
        if self.point is None:
            return
        start = self.start or self.point
        first, last = (QRectF(*self.square_at(end), 1, 1) for end in (start, self.point))
        box, loose = first | last, self._loose_squares(start, self.point)
        painter.setPen(cosmetic_pen(colors().danger if self.erasing else colors().accent, 2))
        painter.setBrush(faint(colors().danger, 0.35) if self.erasing else faint(COLORS[self.ground], 0.7))
        if loose:
            painter.drawPath(outline(loose))
            return
        painter.drawRect(box)
        if self.start:
            size = f"{box.width():.0f} \N{MULTIPLICATION SIGN} {box.height():.0f}"
            last = painter.transform().mapRect(last)
            painter.resetTransform()
            paint_tag(painter, size, last)
