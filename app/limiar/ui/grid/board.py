"""The scene: a token for each creature on the grid. One unit is one square."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from limiar.model.campaign import Campaign
from limiar.model.fight import MAX_SQUARE, Square
from limiar.rules.numbers import Numbers
from limiar.rules.reach import threatened
from limiar.rules.sizes import RANK, SIDE
from limiar.ui.grid.token import MARGIN, Look, token_picture

_GHOST_OPACITY = 0.6
_GHOST_LAYER = 100


def on_board(column: int, row: int) -> Square:
    """The nearest square that a token can stand on."""
    return max(-MAX_SQUARE, min(MAX_SQUARE, column)), max(-MAX_SQUARE, min(MAX_SQUARE, row))


class Token(QGraphicsPixmapItem):
    """A ready picture, scaled against the view so that it reaches the screen pixel for pixel."""

    def __init__(self, numbers: Numbers, square: Square) -> None:
        super().__init__()
        self.creature, self.options = numbers.creature, numbers.profile.options
        self.look = Look.of(numbers)
        self.square = square
        self._drawn: tuple[Look, int, float] | None = None
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setOffset(-MARGIN, -MARGIN)
        self.setPos(*square)

    @property
    def space(self) -> QRectF:
        side = SIDE[self.look.size]
        return QRectF(*self.square, side, side)

    def draw(self, look: Look, cell: int, ratio: float) -> None:
        if self._drawn != (look, cell, ratio):
            self._drawn = look, cell, ratio
            self.setPixmap(token_picture(look, cell, ratio))
            self.setScale(1 / cell)


class Board(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        edge = MAX_SQUARE + max(SIDE.values())
        self.setSceneRect(-edge, -edge, 2 * edge, 2 * edge)
        self.tokens: dict[str, Token] = {}
        self.ghosts: list[Token] = []
        self.reach = QPainterPath()  # of the active creature
        self._active: Token | None = None

    def sync(self, campaign: Campaign, selection: Collection[str], cell: int, ratio: float) -> None:
        """Follow the state, touching only the tokens that differ."""
        fight = campaign.fight
        squares = {who: c.square for who, c in fight.combatants.items() if c.square is not None}
        for who, token in list(self.tokens.items()):
            same = token.creature is campaign.creatures.get(who) and token.options is campaign.options
            if not same or token.square != squares.get(who):
                self.removeItem(self.tokens.pop(who))
        chosen = set(selection)
        for who, square in squares.items():
            if who not in self.tokens:
                token = self.tokens[who] = Token(Numbers.of(campaign, who), square)
                # The small stand over the large, and everyone over the fallen.
                token.setZValue(-RANK[token.look.size] - len(RANK) * token.look.fallen)
                self.addItem(token)
            token = self.tokens[who]
            token.draw(token.look._replace(active=who == fight.active, selected=who in chosen), cell, ratio)
        for ghost in self.ghosts:
            ghost.draw(ghost.look, cell, ratio)
        active = self.tokens.get(fight.active or "")
        if active is not self._active:
            self._active = active
            self._shade(threatened(Numbers.of(campaign, active.creature.id), active.square) if active else ())

    def show_ghosts(self, campaign: Campaign, squares: Mapping[str, Square], cell: int, ratio: float) -> None:
        """Faint tokens where these creatures would land."""
        self.clear_ghosts()
        for who, square in squares.items():
            ghost = Token(Numbers.of(campaign, who), square)
            ghost.draw(ghost.look, cell, ratio)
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
        rows: dict[int, list[int]] = {}
        for column, row in squares:
            rows.setdefault(row, []).append(column)
        outline = QPainterPath()
        for row, columns in rows.items():
            outline.addRect(min(columns), row, max(columns) - min(columns) + 1, 1)
        before, self.reach = self.reach, outline.simplified()
        for path in (before, self.reach):
            if not path.isEmpty():
                self.update(path.boundingRect())
