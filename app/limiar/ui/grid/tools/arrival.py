"""Bringing the party onto a map."""

from math import floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from limiar.model.commands import Join
from limiar.rules.field.maps import party_present
from limiar.text.language import translate
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.layers.overlay import paint_box, paint_tag
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.kit.keys import ARROWS, is_enter


class PartyTool(Tool):
    """Stands the whole party around one square."""

    def __init__(self, desk: Desk, camera: Camera | None = None) -> None:
        super().__init__(desk, camera)
        self._square, self._in_hand = (0, 0), False
        desk.changed.connect(self._follow)

    def _follow(self) -> None:
        """On a map that the players see, a stray click must not carry the party off."""
        battle_map = self.desk.campaign.map
        if self._in_hand and not (battle_map and battle_map.veiled):
            self.finished.emit()

    def cancel(self) -> bool:
        self._in_hand = False
        return False

    def activate(self) -> None:
        self._in_hand = True
        if battle_map := self.desk.campaign.map:
            self._square = battle_map.columns // 2, battle_map.rows // 2

    def _aim(self, x: int, y: int) -> None:
        if battle_map := self.desk.campaign.map:
            self._square = max(0, min(battle_map.columns - 1, x)), max(0, min(battle_map.rows - 1, y))

    def _place(self) -> None:
        party = party_present(self.desk.campaign)
        if party and self.desk.submit(Join(targets=party, square=self._square)):
            self.desk.select(party)
        self.finished.emit()

    def move(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self._aim(floor(point.x()), floor(point.y()))

    def release(self, point: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        self.move(point, modifiers)
        self._place()

    def key(self, event: QKeyEvent) -> bool:
        if is_enter(event):
            self._place()
        elif way := ARROWS.get(event.key()):
            self._aim(self._square[0] + way[0], self._square[1] + way[1])
            self.keep_in_view(QPointF(*self._square))
        else:
            return False
        return True

    def paint(self, painter: QPainter) -> None:
        box = painter.transform().mapRect(QRectF(*self._square, 1, 1))
        painter.resetTransform()
        paint_box(painter, box)
        paint_tag(painter, translate("Maps", "Click where the party comes in"), box, strong=True)
