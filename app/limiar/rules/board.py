"""The map as the rules read it: what blocks, and what slows."""

from typing import NamedTuple

from limiar.geometry.paths import Spot
from limiar.geometry.walls import NO_WALLS, Walls
from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.rules.memory import Cache


class Board(NamedTuple):
    walls: Walls = NO_WALLS  # closed doors among them
    difficult: frozenset[Spot] = frozenset()
    slippery: frozenset[Spot] = frozenset()
    bounds: tuple[int, int] | None = None


_OPEN_FIELD = Board()
_known = Cache[tuple[Map, Board]](8)


def board_of(chart: Map | None) -> Board:
    if chart is None:
        return _OPEN_FIELD
    # By the identity of its parts, so that lifting the fog does not index the walls again.
    key = (*map(id, (chart.walls, chart.doors, chart.difficult, chart.slippery)), chart.columns, chart.rows)
    return (_known.get(key) or _known.keep(key, (chart, _read(chart))))[1]


def _read(chart: Map) -> Board:
    walls = Walls((*chart.walls, *(door.wall for door in chart.doors if not door.open)))
    return Board(walls, frozenset(chart.difficult), frozenset(chart.slippery), (chart.columns, chart.rows))


def board(campaign: Campaign) -> Board:
    return board_of(campaign.map)
