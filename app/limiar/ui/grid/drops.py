"""Creatures and conditions dropped on the grid."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QDropEvent

from limiar.model.commands import Join
from limiar.model.fight import Zone
from limiar.model.refusal import RefusedError
from limiar.rules.stats.sizes import side
from limiar.ui.grid.board import on_board
from limiar.ui.grid.layers.zones import holds
from limiar.ui.grid.marked_area import MarkedArea
from limiar.ui.grid.stage import Stage
from limiar.ui.grid.tools.tool import Tool
from limiar.ui.kit.mime import creatures_in
from limiar.ui.parts.conditions.drop import ConditionDrop, Place, carries_condition
from limiar.ui.parts.conditions.groups import in_zone


def joining(stage: Stage, creatures: tuple[str, ...], point: QPoint) -> Join | None:
    """The command that stands them around a point of the viewport, with the first centered on it."""
    roster = stage.desk.campaign.creatures
    known = tuple(who for who in creatures if who in roster)
    if not known:
        return None
    center, half = stage.mapToScene(point), side(stage.desk.numbers(known[0]).body) / 2
    return Join(targets=known, square=on_board(round(center.x() - half), round(center.y() - half)))


def zones_at(stage: Stage, point: QPoint) -> list[Zone]:
    here = [key for key, patch in stage.board.patches.items() if holds(patch, stage.mapToScene(point))]
    return [zone for zone in stage.desk.campaign.fight.zones if zone.id in here]


class Drops(QObject):
    def __init__(self, stage: Stage, tool: Callable[[], Tool | None]) -> None:
        super().__init__(stage)
        self._stage, self._tool = stage, tool
        self.area = MarkedArea(stage.desk)
        self.conditions = ConditionDrop(stage.desk, self)
        self._ghosted: Join | None = None
        stage.setAcceptDrops(True)
        stage.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self._leave()
            return True
        if not isinstance(event, QDropEvent):
            return False
        stage, point = self._stage, event.position().toPoint()
        if carries_condition(event.mimeData()):
            before = self.conditions.targets
            self.conditions.handle(event, stage.viewport(), self._place_at(point))
            if self.conditions.targets != before or self._tool():
                stage.viewport().update()
            return True
        join = joining(stage, creatures_in(event.mimeData()), point)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.setAccepted(join is not None)
        if join and event.type() == QEvent.Type.Drop:
            self._leave()
            stage.setFocus()
            event.setAccepted(stage.desk.submit(join))
            stage.desk.select(join.targets)
        elif join:
            self._ghost(join)
        return True

    def _place_at(self, point: QPoint) -> Place:
        """A token comes before the area that it stands in, unless that area is being laid."""
        stage, ground = self._stage, self._stage.mapToScene(point)
        template = self.area.group_at(ground, self._tool())
        if template and self._tool():
            return template
        zones = (in_zone(stage.desk.campaign, zone) for zone in reversed(zones_at(stage, point)))
        return stage.creature_at(point) or template or next(zones, None)

    def _ghost(self, join: Join) -> None:
        if join == self._ghosted:
            return
        stage, self._ghosted = self._stage, join
        try:
            after = stage.desk.table.preview(join).campaign
        except RefusedError:
            stage.board.clear_ghosts()
            return
        combatants = after.fight.combatants.items()
        squares = {who: c.square for who, c in combatants if who in join.targets and c.square is not None}
        stage.board.show_ghosts(after, squares, stage.cell, stage.devicePixelRatioF())
        stage.viewport().update()  # An empty grid's hint makes way for them.

    def _leave(self) -> None:
        self._ghosted = None
        self._stage.board.clear_ghosts()
        self.conditions.leave()
        self._stage.viewport().update()
