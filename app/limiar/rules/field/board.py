"""The map as the rules read it: what blocks, and what slows."""

from typing import NamedTuple

from limiar.geometry.paths import Spot
from limiar.geometry.walls import NO_WALLS, Segment, Walls
from limiar.model.campaign import Campaign
from limiar.model.fight import Zone
from limiar.model.maps import Map
from limiar.rules.caching import Cache, remembered


class Board(NamedTuple):
    walls: Walls = NO_WALLS  # closed doors and windows among them
    difficult: frozenset[Spot] = frozenset()
    slippery: frozenset[Spot] = frozenset()
    bounds: tuple[int, int] | None = None
    opaque: Walls = NO_WALLS  # the walls that also stop sight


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


@remembered(4)
def _indexed(walls: tuple[Segment, ...]) -> Walls:
    return Walls(walls)


def _read(battle_map: Map) -> Board:
    shut = [door for door in battle_map.doors if not door.open]
    solid = _indexed(battle_map.walls).plus([door.wall for door in shut if door.kind != "window"])
    return Board(
        solid.plus([door.wall for door in shut if door.kind == "window"]),
        frozenset(battle_map.difficult),
        frozenset(battle_map.slippery),
        (battle_map.columns, battle_map.rows),
        solid,
    )


def board(campaign: Campaign) -> Board:
    """With the walls and the difficult ground that spells have added."""
    fight = campaign.fight
    plain = _OPEN_FIELD if fight.map is None else board_of(campaign.map)
    return _with_zones(fight.zones, fight.map, plain) if fight.zones else plain


@remembered(4)
def _with_zones(laid: tuple[Zone, ...], map_id: str | None, plain: Board) -> Board:
    here = [zone for zone in laid if zone.map == map_id]
    edges = tuple((z.edge, z.barrier == "solid") for z in here if z.edge and z.barrier in ("solid", "clear"))
    walled = _walled(plain, edges) if edges else plain
    slowing = tuple(zone.squares for zone in here if zone.difficult)
    key = (id(walled), *map(id, slowing))
    found = _slowed.get(key) or _slowed.keep(
        key, ((walled, slowing), walled._replace(difficult=walled.difficult.union(*slowing)))
    )
    return found[1]


_slowed = Cache[tuple[object, Board]](8)


@remembered(4)
def _walled(plain: Board, edges: tuple[tuple[Segment, bool], ...]) -> Board:
    return plain._replace(
        walls=plain.walls.plus([edge for edge, _ in edges]),
        opaque=plain.opaque.plus([edge for edge, solid in edges if solid]),
    )


def zones(campaign: Campaign) -> list[Zone]:
    """Those on the map in use."""
    fight = campaign.fight
    return [zone for zone in fight.zones if zone.map == fight.map] if fight.zones else []


@remembered(64)
def covered(squares: tuple[Spot, ...]) -> frozenset[Spot]:
    return frozenset(squares)
