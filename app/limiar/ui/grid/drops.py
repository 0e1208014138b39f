"""Creatures and conditions dropped on the grid."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QDropEvent

from limiar.model.commands import Join
from limiar.model.refusal import RefusedError
from limiar.rules.stats.sizes import side
from limiar.ui.grid.board import on_board
from limiar.ui.grid.stage import Stage
from limiar.ui.kit.mime import creatures_in
from limiar.ui.parts.conditions.drop import ConditionDrop, carries_condition


def joining(stage: Stage, creatures: tuple[str, ...], point: QPoint) -> Join | None:
    """The command that stands them around a point of the viewport, with the first centered on it."""
    roster = stage.desk.campaign.creatures
    known = tuple(who for who in creatures if who in roster)
    if not known:
        return None
    center, half = stage.mapToScene(point), side(stage.desk.numbers(known[0]).body) / 2
    return Join(targets=known, square=on_board(round(center.x() - half), round(center.y() - half)))


class Drops(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._conditions = ConditionDrop(stage.desk, self)
        self._ghosted: Join | None = None
        self.targets: tuple[str, ...] = ()  # of the condition that hovers
        stage.setAcceptDrops(True)
        stage.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self._leave()
            return True
        if not isinstance(event, QDropEvent):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)
        if event.type() == QEvent.Type.Drop:
            event.setAccepted(self._drop(event))
        else:
            # Refusing on entry would end the drag's events before it reached a token.
            entering = event.type() == QEvent.Type.DragEnter and carries_condition(event.mimeData())
            event.setAccepted(self._hover(event) or entering)
        return True

    def _hover(self, event: QDropEvent) -> bool:
        stage, point = self._stage, event.position().toPoint()
        if join := joining(stage, creatures_in(event.mimeData()), point):
            self._ghost(join)
            return True
        who = stage.creature_at(point)
        welcome = self._conditions.hover(event.mimeData(), who, stage.viewport().mapToGlobal(point))
        self._mark(self._conditions.targets(who) if who and welcome else ())
        return welcome

    def _drop(self, event: QDropEvent) -> bool:
        stage, point = self._stage, event.position().toPoint()
        self._leave()
        join = joining(stage, creatures_in(event.mimeData()), point)
        if join is None:
            return self._conditions.drop(event.mimeData(), stage.creature_at(point))
        stage.setFocus()
        joined = stage.desk.submit(join)
        stage.desk.select(join.targets)
        return joined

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

    def _mark(self, targets: tuple[str, ...]) -> None:
        if targets != self.targets:
            self.targets = targets
            self._stage.viewport().update()

    def _leave(self) -> None:
        self._ghosted = None
        self._stage.board.clear_ghosts()
        self._conditions.leave()
        self.targets = ()
        self._stage.viewport().update()
