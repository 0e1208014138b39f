"""What the tools that draw on a map share: the stroke, the rubber, the keys, and the one edit at the end."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import Any

from PySide6.QtCore import QLocale, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QLabel, QWidget

from limiar.model.commands import AddMap, EditMap
from limiar.model.fight import Square
from limiar.model.maps import MAX_SIDE, MAX_WALLS, Map
from limiar.rules.field.positions import spaces
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.overlay import cosmetic_pen
from limiar.ui.grid.tools.drafting import Point
from limiar.ui.grid.tools.tool import PANEL_WIDTH, Tool
from limiar.ui.kit.buttons import add_segments
from limiar.ui.kit.keys import ARROWS, ENTER, key_text
from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.theme.theme import colors, set_role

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
        self._trail: list[Point] = []
        self._blank = Map(name="")  # stands for an open field
        self.problem = ""  # why the last stroke changed nothing
        self._caption: QLabel | None = None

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
        return self.desk.campaign.map or self._blank

    @property
    def reach(self) -> float:
        """How near counts as touching, in squares."""
        return min(0.45, _REACH / self.camera.cell) if self.camera else 0.2

    @property
    def seen(self) -> QRectF:
        return (
            self.camera.mapToScene(self.camera.viewport().rect()).boundingRect() if self.camera else QRectF()
        )

    @property
    def limits(self) -> tuple[int, int]:
        """The columns and rows that a stroke keeps to."""
        return self.map.columns, self.map.rows

    def square_at(self, point: Point) -> Square:
        x, y = floor(point[0]), floor(point[1])
        return (x, y) if self._in_the_open else (min(x, self.limits[0] - 1), min(y, self.limits[1] - 1))

    @property
    def _in_the_open(self) -> bool:
        return self.desk.campaign.map is None and not self._blank.name

    def controls(self, modes: QHBoxLayout) -> Sequence[QHBoxLayout]:
        """The panel's rows, given the one that holds the modes."""
        return (modes,)

    def options(self, parent: QWidget) -> QWidget:
        panel, modes = QWidget(parent), hbox()
        add_segments(modes, (name for _, name in self.modes())).idClicked.connect(self.choose)
        rows = self.controls(modes)
        self._caption = label(role="caption", wrap=True)
        if len(rows) == 1:
            self._caption.setFixedWidth(_HINT_WIDTH)
            hbox(*rows, self._caption, on=panel)
        else:
            self._caption.setFixedWidth(PANEL_WIDTH)
            vbox(*rows, self._caption, on=panel, spacing=4)
        self.say()
        return panel

    def say(self, problem: str = "") -> None:
        """The problem, or else the hint."""
        self.problem = problem
        if caption := self._caption:
            keys = translate("Maps", "{key} erases. With no mouse: arrows, and Enter to begin and to end.")
            control = key_text("Ctrl+A").rstrip("+A")  # Qt writes a modifier only before a key.
            caption.setText(problem or f"{self.hint()} {keys.format(key=control)}")
            set_role(caption, "error" if problem else "caption")
            caption.setFixedHeight(caption.heightForWidth(caption.width()))

    def choose(self, number: int) -> None:
        self.cancel()
        self.mode = self.modes()[number][0]
        self.say()

    def cancel(self) -> bool:
        begun, self.start, self._trail = self.start is not None, None, []
        return begun

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.cancel()
        self.say()
        self.move(point, modifiers)
        self.start = self.point
        self.move(point, modifiers)

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        last, self.point = self.point, self.within((point.x(), point.y()))
        self.free = bool(modifiers & _Modifier.ShiftModifier)
        if self.start is None:
            self.erasing = self.mode == "erase" or bool(modifiers & _Modifier.ControlModifier)
        else:
            self._trail.append(self.point)
            self.stroke(last or self.point, self.point)

    def within(self, point: Point) -> Point:
        (x, y), (columns, rows) = point, self.limits
        return point if self._in_the_open else (max(0, min(columns, x)), max(0, min(rows, y)))

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.move(point, modifiers)
        if self.start is not None:
            self.submit(lambda: self.changes(self._trail[0], self._trail[-1]))

    def submit(self, changes: Callable[[], dict[str, Any]]) -> None:
        """They are asked for once there is a map to change."""
        map_id = self.desk.campaign.fight.map
        shift = (0, 0) if map_id else self._found_map()
        shown, wanted = self.map, changes()
        self.cancel()
        self._blank = Map(name="")
        made = {name: value for name, value in wanted.items() if value != getattr(shown, name)}
        if any(len(made.get(name, ())) > MAX_WALLS for name in ("walls", "doors")):
            problem = translate(
                "Maps", "A map holds up to {most} walls, and as many doors. Erase some first."
            )
            self.say(problem.format(most=QLocale().toString(MAX_WALLS)))
        elif made and map_id:
            self.desk.submit(EditMap(id=map_id, **made))
        elif made:
            self.desk.submit(AddMap(map=shown.but(**made), shift=shift, drawn=True))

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

    def _found_map(self) -> Square:
        """An open field becomes a blank map round the tokens, the stroke and what is in view.

        They all shift past its corner, by what this returns.
        """
        points = [(at.x + n, at.y + n) for at in spaces(self.desk.campaign).values() for n in (0, at.side)]
        xs, ys = zip(*points, *self._trail, (0, 0), strict=True)
        seen = self.seen
        dx, columns = _span(xs, (seen.left(), seen.right()), self._blank.columns)
        dy, rows = _span(ys, (seen.top(), seen.bottom()), self._blank.rows)
        self._blank = Map(name=translate("Maps", "Blank grid"), columns=columns, rows=rows)
        trail = [self.within((x + dx, y + dy)) for x, y in self._trail]
        self.cancel()
        self.start, self.point, self._trail = next(iter(trail), None), None, trail
        for step in pairwise(trail):
            self.stroke(*step)
        return dx, dy


def _span(needed: Sequence[float], seen: tuple[float, float], least: int) -> tuple[int, int]:
    """Along one axis, the shift and the map's length. The view counts only while a map can hold it."""
    low, high = floor(min(needed)), ceil(max(needed)) + _MARGIN
    low -= _MARGIN if low < 0 else 0
    wide = min(low, floor(seen[0])), max(high, ceil(seen[1]))
    low, high = wide if wide[1] - wide[0] <= MAX_SIDE else (low, high)
    return -low, min(MAX_SIDE, max(least, high - low))
