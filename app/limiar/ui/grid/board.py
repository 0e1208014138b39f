"""The scene: a token for each creature on the grid. One unit is one square."""

from collections.abc import Collection, Mapping
from time import perf_counter

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QRectF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QApplication, QGraphicsPixmapItem, QGraphicsScene

from limiar.model.campaign import Campaign
from limiar.model.fight import MAX_SQUARE, Combatant, Square
from limiar.rules.field.auras import auras
from limiar.rules.field.battlefield import threatened_squares
from limiar.rules.field.board import board
from limiar.rules.field.patches import Patch, patches
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.sizes import SIDE
from limiar.ui.grid.badges import Badge
from limiar.ui.grid.layers.auras import Halo
from limiar.ui.grid.layers.overlay import outline
from limiar.ui.grid.token import MARGIN, Look, placed_badges, token_picture
from limiar.ui.kit.layouts import settle_layouts

_GHOST_OPACITY = 0.6
_GHOST_LAYER, _FALLEN_LAYER, _ALOFT_LAYER = 100, -100, 0.01
_SHARPEN_SECONDS = 0.003
_NESTING = 5


def on_board(column: int, row: int) -> Square:
    """The nearest square that a token can stand on."""
    return max(-MAX_SQUARE, min(MAX_SQUARE, column)), max(-MAX_SQUARE, min(MAX_SQUARE, row))


_MIDDLE = 0.27  # of a token's side, from its center
_LIFT = 0.45  # likewise


class Token(QGraphicsPixmapItem):
    """A ready picture, scaled against the view so that it reaches the screen pixel for pixel."""

    def __init__(self, numbers: Numbers, combatant: Combatant, square: Square, *, bare: bool) -> None:
        super().__init__()
        self.creature, self.options, self.combatant = numbers.creature, numbers.profile.options, combatant
        look = Look.of(numbers, combatant)
        self.look = look.bare() if bare else look
        self.auras = () if bare else auras(numbers)
        self.scale_drawn: tuple[int, float] | None = None
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setOffset(-MARGIN, -MARGIN)
        self.stand(square)

    def stand(self, square: Square) -> None:
        side = self.look.squares
        self.square, self.space = square, QRectF(*square, side, side)
        self.setPos(*square)

    def lift(self, *, raised: bool) -> None:
        """Out of the way of one that it would hide."""
        shift = _LIFT * self.look.squares * raised
        self.setPos(self.square[0] - shift / 2, self.square[1] - shift)

    def draw(self, cell: int, ratio: float) -> None:
        self.scale_drawn = cell, ratio
        self.setPixmap(token_picture(self.look, cell, ratio))
        self.setScale(1 / cell)

    def badge_at(self, point: QPointF) -> Badge | None:
        """Of the scene's point, as the token is drawn now. Its middle is always for moving it."""
        if QLineF(point, self.space.center()).length() < self.space.width() * _MIDDLE:
            return None
        shown = placed_badges(self.look, self.scale_drawn[0]) if self.scale_drawn else []
        pixel = self.mapFromScene(point) - self.offset()
        return next((one for one, rect in shown if isinstance(one, Badge) and rect.contains(pixel)), None)


class Board(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        edge = MAX_SQUARE + max(SIDE.values())
        self.setSceneRect(-edge, -edge, 2 * edge, 2 * edge)
        self.bare = False  # whether tokens leave out wounds and conditions
        self.tokens: dict[str, Token] = {}
        self.ghosts: list[Token] = []
        self.reach = QPainterPath()  # of the active creature
        self.halos: list[Halo] = []
        self.patches: dict[str, Patch] = {}
        self._threat: object = None  # what the reach was worked out from

    def event(self, event: QEvent) -> bool:
        """A changed scene has the window painted at once, so what still waits would take a second frame."""
        if event.type() == QEvent.Type.MetaCall:
            settle_layouts(_NESTING)
            QApplication.sendPostedEvents(None, QEvent.Type.UpdateLater)  # of widgets that were just shown
        return super().event(event)

    def sync(self, campaign: Campaign, selection: Collection[str], cell: int, ratio: float) -> None:
        """Follow the state, touching only the tokens that differ."""
        fight, creatures, options = campaign.fight, campaign.creatures, campaign.options
        combatants, active, chosen = fight.combatants, fight.active, set(selection)
        for who, token in list(self.tokens.items()):
            same = token.creature is creatures.get(who) and token.options is options
            if not (same and _stands_alike(token.combatant, combatants.get(who))):
                self.removeItem(self.tokens.pop(who))
        for who, combatant in combatants.items():
            if combatant.square is None:
                continue
            if who not in self.tokens:
                token = Token(Numbers.of(campaign, who), combatant, combatant.square, bare=self.bare)
                self.tokens[who] = token
                # The small stand over the large, a flyer over its like, and everyone over the fallen.
                aloft = _ALOFT_LAYER * bool(combatant.height)
                token.setZValue(_FALLEN_LAYER * token.look.fallen - token.look.width + aloft)
                self.addItem(token)
            token, rings = self.tokens[who], (who == active, who in chosen)
            if token.scale_drawn is None or (token.look.active, token.look.selected) != rings:
                token.look = token.look._replace(active=rings[0], selected=rings[1])
                token.draw(cell, ratio)
        self._part_stacks()
        walls = board(campaign).walls
        halos = [
            Halo(t.square, t.look.squares, t.look.side, t.auras, walls)
            for t in map(self.tokens.get, combatants)  # in an order that a redrawn token does not change
            if t and t.auras
        ]
        if (halos, lying := patches(campaign)) != (self.halos, self.patches):
            self.halos, self.patches = halos, lying
            self.update()
        threat = self.tokens.get(active or ""), walls
        if threat != self._threat:
            self._threat = threat
            self._shade(threatened_squares(campaign, active) if active and threat[0] else ())

    def _part_stacks(self) -> None:
        tokens = self.tokens.values()
        for flyer in (token for token in tokens if token.combatant.height):
            below = (one for one in tokens if not one.combatant.height and not one.look.fallen)
            flyer.lift(raised=any(one.space == flyer.space for one in below))

    def sharpen(self, area: QRectF, cell: int, ratio: float) -> bool:
        """Redraw, for a few milliseconds, those in sight that are still stretched from another zoom.

        Returns whether it got through them all.
        """
        scale, deadline = (cell, ratio), perf_counter() + _SHARPEN_SECONDS
        for token in (*self.ghosts, *self.tokens.values()):
            if token.scale_drawn != scale and area.intersects(token.space):
                token.draw(cell, ratio)
                if perf_counter() > deadline:
                    return False
        return True

    def show_ghosts(self, campaign: Campaign, squares: Mapping[str, Square], cell: int, ratio: float) -> None:
        """Faint tokens where these creatures would land."""
        if [ghost.creature.id for ghost in self.ghosts] == list(squares):
            for ghost, square in zip(self.ghosts, squares.values(), strict=True):
                ghost.stand(square)
            return
        self.clear_ghosts()
        for who, square in squares.items():
            ghost = Token(Numbers.of(campaign, who), campaign.fight.combatants[who], square, bare=self.bare)
            ghost.draw(cell, ratio)
            ghost.setOpacity(_GHOST_OPACITY)
            ghost.setZValue(_GHOST_LAYER)
            self.addItem(ghost)
            self.ghosts.append(ghost)

    def clear_ghosts(self) -> None:
        while self.ghosts:
            self.removeItem(self.ghosts.pop())

    def creature_at(self, point: QPointF) -> str | None:
        """The topmost whose space holds the point."""
        near = (item for item in self.items(point) if isinstance(item, Token) and item not in self.ghosts)
        return next((token.creature.id for token in near if token.space.contains(point)), None)

    def creatures_in(self, box: QRectF) -> list[str]:
        return [who for who, token in self.tokens.items() if box.contains(token.space.center())]

    def extent(self) -> QRectF:
        """The rectangle around all tokens; null when there are none."""
        extent = QRectF()
        for token in self.tokens.values():
            extent |= token.space
        return extent

    def _shade(self, squares: Collection[tuple[int, int]]) -> None:
        before, self.reach = self.reach, outline(squares)
        for path in (before, self.reach):
            if not path.isEmpty():
                self.update(path.boundingRect())


def _stands_alike(drawn: Combatant, now: Combatant | None) -> bool:
    return drawn is now or (
        now is not None and (drawn.square, drawn.height, drawn.hidden) == (now.square, now.height, now.hidden)
    )
