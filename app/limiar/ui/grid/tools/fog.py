"""Revealing and covering the map by hand. A stroke is one command, sent when it ends."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from limiar.geometry import fog
from limiar.model.maps import FOG_CELLS, Map
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.overlay import cosmetic_pen
from limiar.ui.grid.tools.fog_options import FogOptions, cells_of, everywhere, set_explored
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.kit.keys import ARROWS, ENTER
from limiar.ui.kit.theme.theme import colors

_LEAST_STEP = 0.5 / FOG_CELLS  # between the points kept of a stroke


class FogTool(Tool):
    edits_map = True

    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self.panel = FogOptions(desk)
        self._pointer: QPointF | None = None
        self._stroke: list[QPointF] = []
        self._covers = False

    def options(self, parent: QWidget) -> QWidget:
        self.panel.setParent(parent)
        return self.panel

    def cancel(self) -> bool:
        stroke, self._stroke = self._stroke, []
        return bool(stroke)

    def press(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._pointer, self._stroke = point, [point]
        self._covers = self.panel.covers != bool(modifiers & Qt.KeyboardModifier.ShiftModifier)

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._pointer = point
        if self._stroke and (point - self._stroke[-1]).manhattanLength() >= _LEAST_STEP:
            self._stroke.append(point)

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        stroke, self._stroke = self._stroke, []
        battle_map = self.desk.campaign.map
        if stroke and battle_map and (painted := self._painted(battle_map, [*stroke, point])):
            if self._covers:
                explored = fog.without(
                    everywhere(battle_map) if battle_map.fog == "none" else battle_map.explored, painted
                )
            else:
                explored = fog.union((battle_map.explored, painted))
            set_explored(self.desk, explored)

    def key(self, event: QKeyEvent) -> bool:
        battle_map, key = self.desk.campaign.map, event.key()
        if battle_map is None or key not in (*ARROWS, *ENTER):
            return False
        point = self._pointer
        if point is None:
            point = QPointF(battle_map.columns // 2 + 0.5, battle_map.rows // 2 + 0.5)
        if key in ARROWS:
            point = point + QPointF(*ARROWS[key])
            self.move(point, event.modifiers())
            self.keep_in_view(point)
        elif self._stroke:
            self.release(point, event.modifiers())
        else:
            self.press(point, event.modifiers())
        return True

    def _painted(self, battle_map: Map, stroke: list[QPointF]) -> fog.Mask:
        points = [(point.x() * FOG_CELLS, point.y() * FOG_CELLS) for point in stroke]
        if self.panel.boxes:
            return fog.box(points[0], points[-1], cells_of(battle_map))
        radius = self.panel.width_slider.value() * FOG_CELLS / 2
        return fog.union(
            fog.stroke(start, end, radius, cells_of(battle_map)) for start, end in pairwise(points)
        )

    def paint(self, painter: QPainter) -> None:
        if self._pointer is None or self.desk.campaign.map is None:
            return
        ink = QColor(0, 0, 0, 130) if self._covers else QColor(255, 244, 214, 80)
        outline, width = cosmetic_pen(colors().accent, 2), self.panel.width_slider.value()
        if self.panel.boxes:
            painter.setPen(outline)
            painter.setBrush(ink)
            corner = self._stroke[0] if self._stroke else self._pointer - QPointF(_LEAST_STEP, _LEAST_STEP)
            painter.drawRect(QRectF(corner, self._pointer).normalized())
        else:
            if self._stroke:
                painter.setPen(QPen(ink, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
                painter.drawPolyline([*self._stroke, self._pointer])
            painter.setPen(outline)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(self._pointer, width / 2, width / 2)
