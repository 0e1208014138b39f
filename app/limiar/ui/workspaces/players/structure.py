"""The walls and doors of the players' map, under any fog or none."""

from collections.abc import Iterable

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from limiar.geometry.fog import Mask
from limiar.geometry.seams import seamless
from limiar.geometry.walls import Segment, Walls
from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.rules.caching import remembered
from limiar.rules.campaign.known_ground import known_cells
from limiar.rules.field.board import board
from limiar.ui.grid.layers.facing_walls import facing_walls
from limiar.ui.grid.layers.sight import Sight
from limiar.ui.grid.layers.walls import paint_masonry


def structure(campaign: Campaign) -> Sight | None:
    """Art has its own walls, but cannot tell which of the doors in sight are shut."""
    battle_map, sight = campaign.map, Sight.of(campaign)
    if battle_map is None or battle_map.picture:
        return sight and sight._replace(walls=[], doorways=[], windows=[])
    return sight or _revealed(battle_map, known_cells(campaign), board(campaign).opaque)


@remembered(1)
def _revealed(battle_map: Map, known: Mask | None, opaque: Walls) -> Sight:
    """With no line of sight to follow, all that faces known ground is shown as it now is."""

    def shown(lines: Iterable[Segment]) -> list[Segment]:
        return list(lines) if known is None else facing_walls(lines, known, opaque)

    secret = [door for door in battle_map.doors if door.kind == "secret"]
    doors = [
        door for door in battle_map.doors if door.kind == "door" or (door.kind == "secret" and door.open)
    ]
    windows = [door for door in battle_map.doors if door.kind == "window"]
    return Sight(
        view=QPainterPath(),
        walls=shown(seamless((*battle_map.walls, *(door.wall for door in secret if not door.open)))),
        doorways=shown(door.wall for door in doors),
        shut=shown(door.wall for door in doors if not door.open),
        windows=shown(window.wall for window in windows),
        panes=shown(window.wall for window in windows if not window.open),
    )


def paint_built(painter: QPainter, sight: Sight, area: QRectF) -> None:
    """With a painter that counts in squares. Its walls look as the GM's do."""
    near = area.adjusted(-1, -1, 1, 1)
    left, top, right, bottom = near.left(), near.top(), near.right(), near.bottom()
    walls = [
        QLineF(x1, y1, x2, y2)
        for x1, y1, x2, y2 in sight.walls
        if min(x1, x2) < right and max(x1, x2) > left and min(y1, y2) < bottom and max(y1, y2) > top
    ]
    sight._replace(walls=[]).paint_walls(painter, area)
    paint_masonry(painter, walls, ())
