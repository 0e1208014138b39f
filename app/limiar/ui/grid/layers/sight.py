"""What line-of-sight fog adds to the players' map: the exact edge of their view, and the walls they know."""

from typing import NamedTuple, Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from limiar.geometry.fog import Mask, union
from limiar.geometry.seams import seamless
from limiar.geometry.walls import Segment, Walls
from limiar.model.campaign import Campaign
from limiar.model.maps import Door, Map
from limiar.rules.caching import remembered
from limiar.rules.field.board import board
from limiar.rules.field.view import faces_gloom, in_view, outlines
from limiar.ui.grid.layers.facing_walls import Masonry, facing_walls
from limiar.ui.grid.layers.walls import DOOR, WINDOW

_STONE = QColor(176, 168, 152)
_WALL_WIDTH, _DOORWAY_WIDTH, _DOOR_WIDTH = 0.14, 0.05, 0.22  # squares


@remembered(2)
def _masonry(walls: tuple[Segment, ...], secret: tuple[Segment, ...]) -> Masonry:
    """A joint in the stroke would give a secret door away."""
    return Masonry(seamless((*walls, *secret)))


@remembered(1)  # most gestures change none
def _structure(battle_map: Map, lit: Mask, opaque: Walls) -> tuple[list[Segment], ...]:
    known = union((battle_map.explored, lit))
    secret: list[Segment] = []
    doors: list[Door] = []
    windows: list[Door] = []
    for door in battle_map.doors:
        # One that is opened out of their sight is still a wall to them.
        if door.kind == "secret" and not (door.open and facing_walls([door.wall], lit, opaque)):
            secret.append(door.wall)
        else:
            (windows if door.kind == "window" else doors).append(door)
    return (
        _masonry(battle_map.walls, tuple(secret)).facing(known, opaque),
        facing_walls((door.wall for door in doors), known, opaque),
        facing_walls((door.wall for door in doors if not door.open), lit, opaque),
        facing_walls((window.wall for window in windows), known, opaque),
        facing_walls((window.wall for window in windows if not window.open), lit, opaque),
    )


class Sight(NamedTuple):
    view: QPainterPath  # to be shown bare; empty in poor light, where the fog has the last word
    walls: list[Segment]
    doorways: list[Segment]
    shut: list[Segment]  # only those in view, or one that swings far away would tell of who swung it
    windows: list[Segment]
    panes: list[Segment]  # the shut windows, likewise

    @classmethod
    def of(cls, campaign: Campaign) -> Self | None:
        battle_map = campaign.map
        if battle_map is None or battle_map.fog != "sight":
            return None
        view = QPainterPath()
        view.setFillRule(Qt.FillRule.WindingFill)  # where several see the same ground
        for outline in () if faces_gloom(campaign) else outlines(campaign):
            view.addPolygon(QPolygonF([QPointF(*point) for point in outline]))
        return cls(view, *_structure(battle_map, in_view(campaign), board(campaign).opaque))

    def paint_walls(self, painter: QPainter, area: QRectF) -> None:
        """With a painter that counts in squares."""
        left, top, right, bottom = area.left() - 1, area.top() - 1, area.right() + 1, area.bottom() + 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for lines, color, width, cap in (
            (self.walls, _STONE, _WALL_WIDTH, Qt.PenCapStyle.RoundCap),
            (self.doorways, DOOR, _DOORWAY_WIDTH, Qt.PenCapStyle.FlatCap),
            (self.shut, DOOR, _DOOR_WIDTH, Qt.PenCapStyle.FlatCap),
            (self.windows, WINDOW, _DOORWAY_WIDTH, Qt.PenCapStyle.FlatCap),
            (self.panes, WINDOW, _WALL_WIDTH, Qt.PenCapStyle.FlatCap),
        ):
            painter.setPen(QPen(color, width, c=cap))
            for x1, y1, x2, y2 in lines:
                if min(x1, x2) < right and max(x1, x2) > left and min(y1, y2) < bottom and max(y1, y2) > top:
                    painter.drawLine(QLineF(x1, y1, x2, y2))
