"""The map as the rules read it: what blocks, and what slows."""

from typing import NamedTuple

from limiar.geometry.paths import Spot
from limiar.geometry.walls import NO_WALLS, Walls
from limiar.model.campaign import Campaign
from limiar.model.maps import Map

_MOST_CACHED = 8


class Board(NamedTuple):
    walls: Walls = NO_WALLS  # closed doors among them
    difficult: frozenset[Spot] = frozenset()
    slippery: frozenset[Spot] = frozenset()
    bounds: tuple[int, int] | None = None


_OPEN_FIELD = Board()
_known: dict[tuple[int, ...], tuple[Map, Board]] = {}


def board_of(chart: Map | None) -> Board:
    if chart is None:
        return _OPEN_FIELD
    # By identity, so lifting the fog does not index the walls again. Each entry keeps its map alive.
    key = (
        id(chart.walls),
        id(chart.doors),
        id(chart.difficult),
        id(chart.slippery),
        chart.columns,
        chart.rows,
    )
    if key not in _known:
        if len(_known) >= _MOST_CACHED:
            _known.clear()
        walls = Walls((*chart.walls, *(door.wall for door in chart.doors if not door.open)))
        _known[key] = (
            chart,
            Board(walls, frozenset(chart.difficult), frozenset(chart.slippery), (chart.columns, chart.rows)),
        )
    return _known[key][1]


def board(campaign: Campaign) -> Board:
    return board_of(campaign.map)
