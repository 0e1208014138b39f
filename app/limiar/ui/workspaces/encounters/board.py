"""Where everyone will start. It draws a rehearsal, on a desk of its own that the fight never sees."""

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from limiar.model.fight import Square
from limiar.rules.campaign.preparation import Rehearsal
from limiar.table import Table
from limiar.text.language import translate
from limiar.text.names import who_name
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.board import on_board
from limiar.ui.grid.stage import Stage
from limiar.ui.kit.keys import ARROWS
from limiar.ui.kit.labels import set_tooltip

_Key = Qt.Key
_TURNS: dict[int, int] = {_Key.Key_Space: 1, _Key.Key_PageDown: 1, _Key.Key_PageUp: -1}
_ZOOMS: dict[int, int] = {_Key.Key_Plus: 1, _Key.Key_Equal: 1, _Key.Key_Minus: -1}
_LONGEST_HOP = 12  # squares that an arrow key jumps over to find room


class StartingBoard(Stage):
    edited = Signal(object)  # the encounter, with someone moved

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(Desk(Table()), parent)
        self.desk.setParent(self)
        self.rehearsal: Rehearsal | None = None
        self._held: tuple[str, QPointF] | None = None  # who, and where the pointer took it from its corner
        self._landing: Square | None = None
        self._panning: QPoint | None = None
        self.board.bare = True  # Today's wounds and conditions may be gone by then.
        self.setAcceptDrops(False)
        self.setAccessibleName(translate("Encounters", "Starting positions"))
        self.viewport().setMouseTracking(True)

    def show_rehearsal(self, rehearsal: Rehearsal) -> None:
        self._let_go()
        self.rehearsal, campaign = rehearsal, rehearsal.campaign
        if campaign.map and campaign.map.fog != "none":  # The GM prepares with the whole map in view.
            campaign = campaign.but(maps={campaign.fight.map: campaign.map.but(fog="none")})
        self.desk.table = Table(campaign)
        self.desk.select(self.desk.selection)
        self._sync()

    def shows_everyone(self) -> bool:
        return self.mapToScene(self.viewport().rect()).boundingRect().contains(self.board.extent())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        who = self.creature_at(point) if event.button() == Qt.MouseButton.LeftButton else None
        self._let_go()
        if who:
            self.desk.select([who])
            self._held = who, self.mapToScene(point) - self.board.tokens[who].space.topLeft()
        else:
            self._panning = point

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if self._panning is not None:
            self.pan(point - self._panning)
            self._panning = point
        elif self._held and self.rehearsal:
            who, corner = self._held[0], (self.mapToScene(point) - self._held[1]).toPoint()
            square = on_board(corner.x(), corner.y())
            self._landing = square if self.rehearsal.has_room(who, square) else None
            ghosts = {who: square} if self._landing else {}
            self.board.show_ghosts(self.desk.campaign, ghosts, self.cell, self.devicePixelRatioF())
            self.viewport().setCursor(
                Qt.CursorShape.ClosedHandCursor if ghosts else Qt.CursorShape.ForbiddenCursor
            )
        else:
            under = self.desk.campaign.creatures.get(self.creature_at(point) or "")
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if under else Qt.CursorShape.ArrowCursor)
            set_tooltip(self, who_name(under.who) if under else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, landing = self._held, self._landing
        self._let_go()
        if held and landing:
            self._move(held[0], landing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in ARROWS and self.desk.selection:
            self._step(self.desk.selection[-1], *ARROWS[key])
        elif key in _TURNS and self.board.tokens:
            self._pick_next(_TURNS[key])
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key == _Key.Key_0:
            self.fit()
        elif key == _Key.Key_Escape:
            self._let_go()
        else:
            super().keyPressEvent(event)

    def _pick_next(self, by: int) -> None:
        everyone, picked = list(self.desk.campaign.fight.combatants), self.desk.selection
        who = everyone[(everyone.index(picked[-1]) + by) % len(everyone) if picked else 0]
        self.desk.select([who])
        self.reveal(who)
        self.setAccessibleDescription(who_name(self.desk.campaign.creatures[who].who))

    def _step(self, who: str, dx: int, dy: int) -> None:
        x, y = self.board.tokens[who].square
        ahead = (on_board(x + n * dx, y + n * dy) for n in range(1, _LONGEST_HOP + 1))
        if free := next((at for at in ahead if self.rehearsal and self.rehearsal.has_room(who, at)), None):
            self._move(who, free)
            self.reveal(who)

    def _move(self, who: str, square: Square) -> None:
        if self.rehearsal and square != self.board.tokens[who].square:
            self.edited.emit(self.rehearsal.moved(who, square))

    def _let_go(self) -> None:
        self._held = self._landing = self._panning = None
        self.board.clear_ghosts()
        self.viewport().unsetCursor()
