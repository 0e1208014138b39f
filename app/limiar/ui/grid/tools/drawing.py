"""What the tools that draw on a map share: the stroke, the rubber, the keys, and the one edit at the end."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from limiar.model.commands import AddMap, EditMap
from limiar.model.maps import MAX_SIDE, Door, Map
from limiar.rules.field.positions import spaces
from limiar.text.language import translate
from limiar.ui.desk.alignment import rounded
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.overlay import cosmetic_pen
from limiar.ui.grid.tools.drafting import Point
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.kit.buttons import add_segments
from limiar.ui.kit.keys import ARROWS, ENTER, key_text
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox
from limiar.ui.kit.theme.theme import colors

_Modifier = Qt.KeyboardModifier
_HINT_WIDTH = 370
_REACH = 9  # pixels
_MARGIN = 5  # squares round the tokens of a field that becomes a map


class Drawing(Tool):
    """A subclass lists its `modes`, notes the `stroke`, and says what `changes` it makes to the map."""

    edits_map = True

    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self.mode = self.modes()[0][0]
        self.start: Point | None = None  # while a stroke lasts
        self.point: Point | None = None
        self.free = False
        self.erasing = False

    def modes(self) -> Sequence[tuple[str, str]]:
        """Keys and names; "erase" is the rubber."""
        raise NotImplementedError

    def hint(self) -> str:
        raise NotImplementedError

    def stroke(self, last: Point, point: Point) -> None:
        raise NotImplementedError

    def changes(self, start: Point, end: Point) -> dict[str, Any]:
        raise NotImplementedError

    @property
    def map(self) -> Map:
        return self.desk.campaign.map or Map(name="")

    @property
    def reach(self) -> float:
        """How near counts as touching, in squares."""
        return min(0.45, _REACH / self.camera.cell) if self.camera else 0.2

    def options(self, parent: QWidget) -> QWidget:
        panel = QWidget(parent)
        row = hbox(on=panel)
        add_segments(row, (name for _, name in self.modes())).idClicked.connect(self._choose)
        keys = translate("Maps", "{key} erases. With no mouse: arrows, and Enter to begin and to end.")
        control = key_text("Ctrl+A").rstrip("+A")  # Qt writes a modifier only before a key.
        hint = label(f"{self.hint()} {keys.format(key=control)}", "caption", wrap=True)
        hint.setFixedSize(_HINT_WIDTH, hint.heightForWidth(_HINT_WIDTH))
        row.addWidget(hint)
        return panel

    def _choose(self, number: int) -> None:
        self.cancel()
        self.mode = self.modes()[number][0]

    def cancel(self) -> bool:
        begun, self.start = self.start is not None, None
        return begun

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.cancel()
        self.move(point, modifiers)
        self.start = self.point
        self.move(point, modifiers)

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        x, y = point.x(), point.y()
        if shown := self.desk.campaign.map:
            x, y = max(0, min(shown.columns, x)), max(0, min(shown.rows, y))
        last, self.point = self.point, (x, y)
        self.free = bool(modifiers & _Modifier.ShiftModifier)
        if self.start is None:
            self.erasing = self.mode == "erase" or bool(modifiers & _Modifier.ControlModifier)
        else:
            self.stroke(last or self.point, self.point)

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.move(point, modifiers)
        if self.start is None or self.point is None:
            return
        shown, changes = self.map, self.changes(self.start, self.point)
        self.cancel()
        changes = {name: value for name, value in changes.items() if value != getattr(shown, name)}
        if changes and self.desk.campaign.fight.map:
            self.desk.submit(EditMap(id=self.desk.campaign.fight.map, **changes))
        elif changes:
            self._found_map(shown.but(**changes))

    def key(self, event: QKeyEvent) -> bool:
        if event.key() not in (*ARROWS, *ENTER):
            return False
        x, y = self.point or self._middle()
        dx, dy = ARROWS.get(event.key(), (0, 0))
        point = QPointF(round(2 * x) + dx, round(2 * y) + dy) / 2
        if event.key() in ARROWS:
            self.move(point, event.modifiers())
            self.keep_in_view(point)
        else:
            (self.press if self.start is None else self.release)(point, event.modifiers())
        return True

    def _middle(self) -> Point:
        middle = self.camera.mapToScene(self.camera.viewport().rect().center()) if self.camera else QPointF()
        return middle.x(), middle.y()

    def paint_pointer(self, painter: QPainter, point: Point) -> None:
        painter.setPen(cosmetic_pen(colors().danger if self.erasing else colors().accent, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        radius = self.reach if self.erasing else self.reach / 2
        painter.drawEllipse(QPointF(*point), radius, radius)

    def _found_map(self, drawn: Map) -> None:
        """An open field becomes a blank map round the tokens and the drawing, which shift past its corner."""
        standing = spaces(self.desk.campaign)
        points: list[Point] = [*drawn.difficult, *drawn.slippery]
        points += [
            end for wall in (*drawn.walls, *(d.wall for d in drawn.doors)) for end in (wall[:2], wall[2:])
        ]
        points += [(at.x + n, at.y + n) for at in standing.values() for n in (0, at.side)]
        xs, ys = zip(*points, strict=True)
        dx, dy = (_MARGIN - floor(min(ns)) if min(ns) < 0 else 0 for ns in (xs, ys))
        founded = Map(
            name=translate("Maps", "Blank grid"),
            columns=min(MAX_SIDE, max(drawn.columns, ceil(max(xs)) + dx + _MARGIN)),
            rows=min(MAX_SIDE, max(drawn.rows, ceil(max(ys)) + dy + _MARGIN)),
            walls=tuple(rounded((a + dx, b + dy, c + dx, d + dy)) for a, b, c, d in drawn.walls),
            doors=tuple(
                Door(rounded((a + dx, b + dy, c + dx, d + dy)), is_open, kind)
                for (a, b, c, d), is_open, kind in drawn.doors
            ),
            difficult=tuple((x + dx, y + dy) for x, y in drawn.difficult),
            slippery=tuple((x + dx, y + dy) for x, y in drawn.slippery),
        )
        self.desk.submit(AddMap(map=founded, shift=(dx, dy), drawn=True))
        self.point = None
