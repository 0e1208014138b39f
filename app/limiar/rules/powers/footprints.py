"""Where a zone lies as it drifts or is carried, and whom it reaches from there."""

from math import hypot

from limiar.geometry.squares import FEET_A_SQUARE, Space, distance
from limiar.geometry.walls import Walls
from limiar.model.campaign import Campaign
from limiar.model.fight import MAX_SQUARE, Square, Zone
from limiar.rules.caching import Cache, remembered
from limiar.rules.field import board, positions
from limiar.rules.field.areas import LARGEST_AREA

_HIGH = 4  # squares; whoever flies higher is above it


def _middle(at: Space) -> tuple[float, float]:
    return at.x + at.side / 2, at.y + at.side / 2


def _on_board(square: Square) -> bool:
    return max(map(abs, square)) <= MAX_SQUARE


@remembered(16)
def _around(walls: Walls, at: Space, squares: int) -> tuple[Square, ...]:
    block = (Space(x, y) for x, y in Space(at.x - squares, at.y - squares, at.side + 2 * squares).squares())
    near = (one for one in block if distance(at, one) <= squares and _on_board((one.x, one.y)))
    return tuple((one.x, one.y) for one in near if not walls.block(_middle(at), _middle(one)))


def carried(campaign: Campaign, zone: Zone, bearer: str) -> Zone:
    """Around its bearer, on whatever map that is. Off the grid it holds those that it was cast on."""
    at = positions.space(campaign, bearer)
    if at is None and not zone.squares and zone.map == campaign.fight.map:
        return zone
    radius = min(LARGEST_AREA, zone.radius) // FEET_A_SQUARE
    squares = _around(board.board(campaign).walls, at._replace(z=0), radius) if at else ()
    return zone.but(map=campaign.fight.map, squares=squares)


def drifted(campaign: Campaign, zone: Zone) -> Zone:
    """One round farther from where it was cast. It does not go through walls."""
    if not (zone.squares and zone.cast_from):
        return zone
    xs, ys = zip(*zone.squares, strict=True)
    dx, dy = sum(xs) / len(xs) - zone.cast_from[0], sum(ys) / len(ys) - zone.cast_from[1]
    share = zone.drifts / FEET_A_SQUARE / (hypot(dx, dy) or 1)
    dx, dy, walls = round(dx * share), round(dy * share), board.board(campaign).walls
    moved = (
        (x, y) if walls.block((x + 0.5, y + 0.5), (x + dx + 0.5, y + dy + 0.5)) else (x + dx, y + dy)
        for x, y in zone.squares
    )
    return zone.but(squares=tuple(sorted(set(filter(_on_board, moved)))) or zone.squares)


def _is_on_its_side(zone: Zone, at: Space) -> bool:
    if not (zone.facing and zone.edge and zone.cast_from):
        return True
    x, y, to_x, to_y = zone.edge

    def is_left(point: tuple[float, float]) -> bool:
        return (to_x - x) * (point[1] - y) > (to_y - y) * (point[0] - x)

    return (is_left(_middle(at)) == is_left(_middle(Space(*zone.cast_from)))) == (zone.facing == "back")


def holds(zone: Zone, at: Space) -> bool:
    low = at.z < _HIGH or zone.bearer is not None
    return low and not board.covered(zone.squares).isdisjoint(at.squares())


def reaches(zone: Zone, at: Space, feet: int) -> bool:
    """Whether it holds that space, or acts on it from so far."""
    if holds(zone, at):
        return True
    facing = feet > 0 and _is_on_its_side(zone, at)
    return facing and any(distance(at, Space(*square)) * FEET_A_SQUARE <= feet for square in zone.squares)


_held = Cache[tuple[object, frozenset[str]]](64)  # it is asked after every command, and few move anyone


def within(campaign: Campaign, zone: Zone, feet: int = 0) -> tuple[str, ...]:
    """In turn order. With `feet`, also those so near."""
    if not zone.squares:
        return tuple(who for who in zone.inside if who in campaign.creatures)
    spaces = positions.spaces(campaign)
    key = (id(spaces), id(zone.squares), zone.bearer, feet)
    known = _held.get(key) or _held.keep(
        key, ((spaces, zone), frozenset([who for who, at in spaces.items() if reaches(zone, at, feet)]))
    )
    reached = known[1]
    return tuple([one for _, one, _ in campaign.fight.order if one in reached]) if reached else ()
