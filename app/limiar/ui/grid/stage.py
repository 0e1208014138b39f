"""The grid as it is seen: the fight's tokens under a camera, with no way to edit them."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMarginsF, QPoint, QRect, QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmapCache, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from limiar.model.commands import AddMap, SetUpEncounter
from limiar.model.vocabulary import EffectType
from limiar.rules.campaign.results import results_of
from limiar.ui.desk.desk import Desk
from limiar.ui.grid.badges import Badge
from limiar.ui.grid.board import Board
from limiar.ui.grid.camera import USUAL_CELL, Camera
from limiar.ui.grid.layers.auras import paint_auras
from limiar.ui.grid.layers.overlay import paint_reach
from limiar.ui.grid.layers.zones import paint_zones
from limiar.ui.grid.token import DETAILED_FROM, placed_badges
from limiar.ui.kit.theme.art import side_color

if TYPE_CHECKING:
    from limiar.ui.grid.layers.results import ResultsLayer
    from limiar.ui.grid.layers.scenery import Scenery

_SHARPEN_AFTER_MS = 50  # so that the frame which answers the wheel is not held up
_AROUND_TOKENS = QMarginsF(2, 2, 2, 2)  # squares


class Stage(Camera):
    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        self.board = Board(self)
        self._opened = False
        self._scenery: Scenery | None = None  # made for the first map
        self.results: ResultsLayer | None = None  # made for the first of them
        self._map_id: str | None = None
        self._active: str | None = None
        self._sharpening = QTimer(self, singleShot=True)
        self._sharpening.timeout.connect(self._sharpen)
        self.setScene(self.board)
        QPixmapCache.clear()  # of tokens from another campaign, theme or language
        for signal in (desk.changed, desk.selection_changed):
            signal.connect(self._follow)
        desk.changed.connect(self._show_results)
        self.zoomed.connect(self._sharpen_soon)

    def token_center(self, creature_id: str) -> QPoint:
        """In the viewport."""
        self._sync()
        return self.mapFromScene(self.board.tokens[creature_id].space.center())

    def creature_at(self, point: QPoint) -> str | None:
        return self.board.creature_at(self.mapToScene(point))

    def badge_at(self, point: QPoint) -> tuple[str, EffectType] | None:
        """The creature and the kind of effect. A state that follows from hit points is no effect."""
        token = self.board.tokens.get(self.creature_at(point) or "")
        if token and (badge := token.badge_at(self.mapToScene(point))):
            return next(
                ((token.creature.id, e.what) for e in token.creature.effects if e.what == badge.what), None
            )
        return None

    def badge_center(self, creature_id: str, what: EffectType) -> QPoint | None:
        """In the viewport; None if that badge is not shown."""
        self._sync()
        token = self.board.tokens[creature_id]
        for badge, rect in placed_badges(token.look, self.cell):
            if isinstance(badge, Badge) and badge.what == what:
                return self.mapFromScene(token.pos()) + (rect.center() + token.offset()).toPoint()
        return None

    def fit(self) -> None:
        """Show the whole map, or else every token."""
        if battle_map := self.desk.campaign.map:
            self.frame(QRectF(0, 0, battle_map.columns, battle_map.rows))
        else:
            self._frame_tokens()

    def _frame_tokens(self) -> None:
        self.frame(self.board.extent() + _AROUND_TOKENS, USUAL_CELL)

    def _open_view(self) -> None:
        """On a new scene: the whole map, unless that leaves the tokens too small to play with."""
        self.fit()
        if self.cell < DETAILED_FROM and self.board.tokens:
            self._frame_tokens()

    def reveal(self, creature_id: str) -> None:
        """Pan just enough to show its token."""
        if token := self.board.tokens.get(creature_id):
            self.ensureVisible(token.space, self.cell // 2, self.cell // 2)

    def _follow(self) -> None:
        if self.isVisible():
            self._sync()

    def _show_results(self) -> None:
        fresh, shown = self.desk.fresh, self.isVisible() and self.desk.shows_results()
        results = results_of(self.desk.table.underway, fresh) if fresh and shown else []
        if results and self.results is None:
            from limiar.ui.grid.layers.results import ResultsLayer

            self.results = ResultsLayer(self.viewport(), self._space_of, lambda: self.cell)
        if self.results and fresh is not None and shown:
            self.results.add(results)
        elif self.results:
            self.results.clear()

    def _space_of(self, creature_id: str) -> QRect | None:
        token = self.board.tokens.get(creature_id)
        return self.mapFromScene(token.space).boundingRect() if token else None

    def _sync(self) -> None:
        before = set(self.board.tokens)
        was_empty = not before
        self.board.sync(self.desk.campaign, self.desk.selection, self.cell, self.devicePixelRatioF())
        self._show_map()
        if was_empty == bool(self.board.tokens):
            self.viewport().update()
        # The first tokens may come from elsewhere than a drop, and must not be lost off the screen.
        lost = was_empty and self.board.tokens and not self._seen().intersects(self.board.extent())
        set_up = isinstance(self.desk.table.undoes, SetUpEncounter) and self.board.tokens.keys() != before
        left, self._map_id = self._map_id, self.desk.campaign.fight.map
        if left != self._map_id:
            self._change_ground(left)
        elif lost or set_up:
            self._open_view()
        self._follow_turn()

    def _change_ground(self, left: str | None) -> None:
        """An open field that is drawn on becomes a map, and undo turns it back: it is the same ground."""
        table = self.desk.table
        command, sign = (table.undoes, -1) if left is None else (table.redoes, 1)
        if None in (left, self._map_id) and isinstance(command, AddMap) and command.drawn:
            self.pan(QPoint(*command.shift) * self.cell * sign)
        else:
            QPixmapCache.clear()  # of tokens at the last map's zooms
            self._open_view()

    def _follow_turn(self) -> None:
        before, self._active = self._active, self.desk.campaign.fight.active
        token = self.board.tokens.get(self._active or "")
        if token and self._active != before and not self._seen().contains(token.space):
            self.reveal(token.creature.id)

    def _show_map(self) -> None:
        if self._scenery is None and self.desk.campaign.map is not None:
            from limiar.ui.grid.layers.scenery import Scenery

            self._scenery = Scenery(self.viewport())
        if self._scenery is not None:
            self._scenery.show(self.desk.campaign)

    def _seen(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def _sharpen(self) -> None:
        if not self.board.sharpen(self._seen(), self.cell, self.devicePixelRatioF()):
            self._sharpening.start(0)

    def _sharpen_soon(self) -> None:
        if not self._sharpening.isActive():
            self._sharpening.start(_SHARPEN_AFTER_MS)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self._sharpen_soon()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._sharpen_soon()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._sync()
        if not self._opened:
            self._opened = True
            self._open_view()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._sharpen_soon()
        return super().event(event)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._scenery is None or self._scenery.map is None:
            super().drawBackground(painter, rect)
        else:
            self._scenery.paint(painter, QRectF(rect))
        paint_zones(painter, self.board.patches.values())
        paint_auras(painter, self.board.halos)
        if active := self.board.tokens.get(self.desk.campaign.fight.active or ""):
            paint_reach(painter, self.board.reach, side_color(active.look.side))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.results is not None:
            # Last, or the note on the creature under the pointer would cover the blow just dealt to it.
            with QPainter(self.viewport()) as painter:
                self.results.paint(painter)
