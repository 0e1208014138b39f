"""What line-of-sight fog adds to the players' map: the exact edge of their view, and the walls they know."""

from typing import NamedTuple, Self

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from limiar.geometry.fog import Mask, union
from limiar.geometry.walls import Segment
from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.rules.field.board import board_of
from limiar.rules.field.fog import in_view, outlines
from limiar.rules.stats.caching import remembered
from limiar.ui.grid.layers.facing_walls import facing_walls
from limiar.ui.grid.layers.walls import DOOR

_STONE = QColor(176, 168, 152)
_WALL_WIDTH, _DOORWAY_WIDTH, _DOOR_WIDTH = 0.14, 0.05, 0.22  # squares


@remembered(1)  # most gestures change neither
def _structure(battle_map: Map, lit: Mask) -> tuple[list[Segment], list[Segment], list[Segment]]:
    known, walls = union((battle_map.explored, lit)), board_of(battle_map).walls
    return (
        facing_walls(battle_map.walls, known, walls),
        facing_walls((door.wall for door in battle_map.doors), known, walls),
        facing_walls((door.wall for door in battle_map.doors if not door.open), lit, walls),
    )


class Sight(NamedTuple):
    view: QPainterPath
    walls: list[Segment]
    doorways: list[Segment]
    shut: list[Segment]  # only those in view, or one that swings far away would tell of who swung it

    @classmethod
    def of(cls, campaign: Campaign) -> Self | None:
        battle_map = campaign.map
        if battle_map is None or battle_map.fog != "sight":
            return None
        view = QPainterPath()
        view.setFillRule(Qt.FillRule.WindingFill)  # where several see the same ground
        for outline in outlines(campaign):
            view.addPolygon(QPolygonF([QPointF(*point) for point in outline]))
        return cls(view, *_structure(battle_map, in_view(campaign)))

    def paint_walls(self, painter: QPainter, area: QRectF) -> None:
        """With a painter that counts in squares."""
        left, top, right, bottom = area.left() - 1, area.top() - 1, area.right() + 1, area.bottom() + 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for lines, color, width, cap in (
            (self.walls, _STONE, _WALL_WIDTH, Qt.PenCapStyle.RoundCap),
            (self.doorways, DOOR, _DOORWAY_WIDTH, Qt.PenCapStyle.FlatCap),
            (self.shut, DOOR, _DOOR_WIDTH, Qt.PenCapStyle.FlatCap),
        ):
            painter.setPen(QPen(color, width, c=cap))
            for x1, y1, x2, y2 in lines:
                if min(x1, x2) < right and max(x1, x2) > left and min(y1, y2) < bottom and max(y1, y2) > top:
                    painter.drawLine(QLineF(x1, y1, x2, y2))
