"""The grid as it is seen: the fight's tokens under a camera, with no way to edit them."""

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF
from PySide6.QtGui import QPainter, QShowEvent
from PySide6.QtWidgets import QWidget

from limiar.ui.desk import Desk
from limiar.ui.grid.art import side_color
from limiar.ui.grid.board import Board
from limiar.ui.grid.camera import Camera
from limiar.ui.grid.overlay import paint_reach


class Stage(Camera):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        self.board = Board(self)
        self._framed = False
        self.setScene(self.board)
        for signal in (desk.changed, desk.selection_changed, self.zoomed):
            signal.connect(self._follow)

    def token_center(self, creature_id: str) -> QPoint:
        """In the viewport."""
        self._sync()
        return self.mapFromScene(self.board.tokens[creature_id].space.center())

    def creature_at(self, point: QPoint) -> str | None:
        return self.board.creature_at(self.mapToScene(point))

    def fit(self) -> None:
        """Show every token."""
        self.frame(self.board.extent())

    def reveal(self, creature_id: str) -> None:
        """Pan just enough to show its token."""
        if token := self.board.tokens.get(creature_id):
            self.ensureVisible(token.space, self.cell // 2, self.cell // 2)

    def _follow(self) -> None:
        if self.isVisible():
            self._sync()

    def _sync(self) -> None:
        was_empty = not self.board.tokens
        self.board.sync(self.desk.campaign, self.desk.selection, self.cell, self.devicePixelRatioF())
        if was_empty == bool(self.board.tokens):
            self.viewport().update()
        # The first tokens may come from elsewhere than a drop, and must not be lost off the screen.
        if was_empty and self.board.tokens:
            seen = self.mapToScene(self.viewport().rect()).boundingRect()
            if not seen.intersects(self.board.extent()):
                self.fit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._sync()
        if not self._framed:
            self._framed = True
            self.fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._follow()
        return super().event(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        super().drawBackground(painter, rect)
        if active := self.board.tokens.get(self.desk.campaign.fight.active or ""):
            paint_reach(painter, self.board.reach, side_color(active.look.side))
