"""Areas on the map: which squares a template covers, and who is inside it."""

from math import floor
from typing import NamedTuple

from limiar.geometry.areas import burst, cone, corner_near, line
from limiar.geometry.paths import Spot
from limiar.geometry.squares import FEET_A_SQUARE, Space, distance, steps
from limiar.geometry.walls import Point
from limiar.model.amounts import plain
from limiar.model.campaign import Campaign
from limiar.model.fight import MAX_SQUARE, Square
from limiar.model.powers import Area
from limiar.rules.field import positions
from limiar.rules.field.battlefield import wall_cover
from limiar.rules.field.board import board

LARGEST_AREA = 300  # feet
_HIGH, _USUAL_WALL = 4, 12  # squares
_INSIDE = 0.01  # of a square: a creature's corner counts as on its own side of a wall


class Template(NamedTuple):
    squares: frozenset[Spot]
    corner: Spot  # that it spreads from
    origin: Square  # at that corner, for cover
    inside: tuple[str, ...]  # the living, in turn order
    end: Spot | None = None  # the corner where a wall ends


def can_lay(campaign: Campaign, area: Area, who: str | None = None) -> bool:
    """Whether it takes a template: its user is on the grid or, if it has none, somebody is."""
    spaces = positions.spaces(campaign)
    return (
        plain(area.feet) >= FEET_A_SQUARE
        and (area.shape == "wall" or plain(area.feet) <= LARGEST_AREA)
        and (who in spaces if who else bool(spaces))
    )


def lay(
    campaign: Campaign, area: Area, aimed: Point, source: str | Point | None = None, height: int = 0
) -> Template:
    """A burst or a square is centered where it is aimed, `height` feet up.

    A cone or a line heads there from its source: a corner, or a creature on the grid, which it spares.
    A wall runs there from a corner; from a creature, it stands across its view.
    """
    terrain, spaces = board(campaign), positions.spaces(campaign)
    size, level = min(LARGEST_AREA, plain(area.feet)) // FEET_A_SQUARE, height // FEET_A_SQUARE
    start, start_level, spared, end = aimed, level, None, None
    if area.shape == "wall":
        start, aimed, size = _wall_ends(spaces[source] if isinstance(source, str) else source, aimed, size)
        end = corner_near(aimed)
    elif area.shape in ("cone", "line") and isinstance(source, str):
        start, start_level, spared = _nearest_point(spaces[source], aimed), spaces[source].z, source
    elif area.shape in ("cone", "line") and isinstance(source, tuple):
        start = source
    if area.shape == "burst":
        squares = burst(terrain.walls, start, size)
    elif area.shape == "square":
        block = Space(round(aimed[0] - size / 2), round(aimed[1] - size / 2), size)
        squares = burst(terrain.walls, start, size + 1).intersection(block.squares())
    else:
        squares = (cone if area.shape == "cone" else line)(terrain.walls, start, aimed, size)
    corner = corner_near(start)
    slope = (level - start_level) / _squares_to(corner, _square_at(aimed)) if level != start_level else 0.0

    inside = []
    for _, who, _ in campaign.fight.order:
        if who is None or (at := spaces.get(who)) is None or squares.isdisjoint(body := at.squares()):
            continue
        for spot in squares.intersection(body) if who != spared and not campaign.creatures[who].dead else ():
            away = min(size, _squares_to(corner, spot))  # a short cone's far corners are covered all the same
            if _is_as_tall(area, size, at, away, (start_level, level), slope):
                inside.append(who)
                break
    return Template(squares, corner, _square_at(start), tuple(inside), end)


def _is_as_tall(
    area: Area, size: int, space: Space, away: int, levels: tuple[int, int], slope: float
) -> bool:
    """Whether it takes in a creature so many squares out. `levels` are those of its start and its aim."""
    start, aimed = levels
    if area.shape in ("square", "wall"):
        return _levels_to(aimed, space) <= _HIGH
    axis = max(0, round(start + slope * away))
    if area.shape == "cone" and _levels_to(axis, space) > away:
        return False
    if area.shape == "line" and not space.z <= axis < space.z + space.side:
        return False
    return steps(away, _levels_to(start, space)) <= size


def _wall_ends(source: Space | Point | None, aimed: Point, most: int) -> tuple[Point, Point, int]:
    """Both at corners, and its length in squares."""
    if source is None or isinstance(source, Space):
        length, (x, y) = min(most, _USUAL_WALL), corner_near(aimed)
        upright = source is None or abs(x - source.x) >= abs(y - source.y)
        x, y = (x, y - length // 2) if upright else (x - length // 2, y)
        return (x, y), (x, y + length) if upright else (x + length, y), length
    (x, y), (to_x, to_y) = corner_near(source), corner_near(aimed)
    length = max(1, steps(to_x - x, to_y - y))
    share = min(1, most / length)
    return (x, y), (x + int((to_x - x) * share), y + int((to_y - y) * share)), min(most, length)


def around(campaign: Campaign, who: str, feet: int, *, itself: bool) -> tuple[str, ...]:
    """The living within so many feet of a creature on the grid, with no wall between; in turn order."""
    spaces = positions.spaces(campaign)
    return tuple(
        other
        for slot in (campaign.fight.lineup if who in spaces else ())
        if (other := slot.creature or "") in spaces
        and (itself or other != who)
        and not campaign.creatures[other].dead
        if distance(spaces[who], spaces[other]) * FEET_A_SQUARE <= feet
        and wall_cover(campaign, spaces[who], spaces[other]) != "total"
    )


def _nearest_point(space: Space, point: Point) -> Point:
    def clamp(value: float, low: int) -> float:
        return min(max(value, low + _INSIDE), low + space.side - _INSIDE)

    return clamp(point[0], space.x), clamp(point[1], space.y)


def _square_at(point: Point) -> Square:
    x, y = point
    return min(max(floor(x), -MAX_SQUARE), MAX_SQUARE), min(max(floor(y), -MAX_SQUARE), MAX_SQUARE)


def _squares_to(corner: Spot, spot: Spot) -> int:
    """The four squares that touch the corner are 1 away."""
    dx, dy = spot[0] - corner[0], spot[1] - corner[1]
    return steps(dx + (dx >= 0), dy + (dy >= 0))


def _levels_to(level: int, space: Space) -> int:
    """Counted likewise, up or down to the nearest part of the creature."""
    return 1 + max(0, space.z - level, level - space.z - space.side)
