"""The map as the rules read it: what blocks, and what slows."""

from typing import NamedTuple

from limiar.geometry.paths import Spot
from limiar.geometry.walls import NO_WALLS, Walls
from limiar.model.campaign import Campaign
from limiar.model.maps import Map
from limiar.rules.stats.caching import Cache


class Board(NamedTuple):
    walls: Walls = NO_WALLS  # closed doors among them
    difficult: frozenset[Spot] = frozenset()
    slippery: frozenset[Spot] = frozenset()
    bounds: tuple[int, int] | None = None


_OPEN_FIELD = Board()
_known = Cache[tuple[Map, Board]](8)


def board_of(battle_map: Map | None) -> Board:
    if battle_map is None:
        return _OPEN_FIELD
    # By the identity of its parts, so that lifting the fog does not index the walls again.
    key = (
        *map(id, (battle_map.walls, battle_map.doors, battle_map.difficult, battle_map.slippery)),
        battle_map.columns,
        battle_map.rows,
    )
    return (_known.get(key) or _known.keep(key, (battle_map, _read(battle_map))))[1]


def _read(battle_map: Map) -> Board:
    walls = Walls((*battle_map.walls, *(door.wall for door in battle_map.doors if not door.open)))
    return Board(
        walls,
        frozenset(battle_map.difficult),
        frozenset(battle_map.slippery),
        (battle_map.columns, battle_map.rows),
    )


def board(campaign: Campaign) -> Board:
    return board_of(campaign.map)
