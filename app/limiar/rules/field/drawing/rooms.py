"""Rooms and corridors, with the walls and doors that they call for."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from limiar.model.fight import Square
from limiar.model.maps import BARE, Map, Wall
from limiar.rules.field.drawing.floors import indoors, laid, letter_at, rectangle
from limiar.rules.field.drawing.plan import Plan, Side, between, neighbors


def with_room(shown: Map, corner: Square, opposite: Square, ground: str, *, doors: bool = True) -> Map:
    """It widens a room that it overlaps, and is a closet in one that holds it whole.

    Each wall that it shares gets a door or, without `doors`, is left out.
    """
    squares = rectangle(corner, opposite)
    plan = Plan(shown, (corner, opposite))
    closet = all(indoors(shown, square) for square in squares)
    walls: list[Side] = []
    shared: list[list[Side]] = []
    for border in _borders(corner, opposite):
        last = None  # the square beyond the stretch of shared wall so far
        for inner, outer in border:
            side, was_inside = between(inner, outer), indoors(shown, inner)
            meets = indoors(shown, outer)
            if was_inside:  # Its old walls are as the GM left them, so only open floor is divided.
                widens = not closet and plan.in_a_room(inner) and plan.in_a_room(outer)
                meets = meets and plan.is_open(side) and not widens
            if meets or not was_inside:
                walls.append(side)
            if meets and last and plan.is_open(between(last, outer)):
                shared[-1].append(side)
            elif meets:
                shared.append([side])
            last = outer if meets else None
    if closet and any(len(stretch) > 1 for stretch in shared):
        shared = [max(shared, key=len)]
    plan.clear_among(set(squares))
    for side in walls:
        plan.wall(side)
    for stretch in shared:
        if not any(map(plan.has_door, stretch)):
            for side in [stretch[len(stretch) // 2]] if doors or closet else stretch:
                plan.breach(side, door=doors)
    return laid(plan.built(), dict.fromkeys(squares, ground.upper()))


def _borders(corner: Square, opposite: Square) -> Iterator[list[tuple[Square, Square]]]:
    """A rectangle's four, each as its squares with those beyond them."""
    (left, right), (top, bottom) = (sorted(pair) for pair in zip(corner, opposite, strict=True))
    for y, dy in ((bottom, 1), (top, -1)):
        yield [((x, y), (x, y + dy)) for x in range(left, right + 1)]
    for x, dx in ((left, -1), (right, 1)):
        yield [((x, y), (x + dx, y)) for y in range(top, bottom + 1)]


def elbow(start: Square, end: Square, *, across_first: bool) -> list[Square]:
    """The way with one turn at most."""
    way, turn = [start], (end[0], start[1]) if across_first else (start[0], end[1])
    for goal_x, goal_y in (turn, end):
        while way[-1] != (goal_x, goal_y):
            x, y = way[-1]
            way.append((x + (goal_x > x) - (goal_x < x), y + (goal_y > y) - (goal_y < y)))
    return way


def with_corridor(shown: Map, way: Sequence[Square], ground: str, *, doors: bool = True) -> Map:
    """It opens into a corridor that it meets, and into a room by a door. An end joins what it stops at."""
    plan = Plan(shown, way)
    dug = [square for square in way if not indoors(shown, square)]
    steps = [*pairwise(way), *_ends(shown, way), *_ends(shown, way[::-1])]
    ways_in = {
        between(*step): doors and any(map(plan.in_a_room, step))
        for step in steps
        if not (all(indoors(shown, square) for square in step) and plan.is_open(between(*step)))
    }
    for square in dug:
        for neighbor in neighbors(square):
            plan.wall(between(square, neighbor))
    for side, door in ways_in.items():
        plan.breach(side, door=door)
    return laid(plan.built(), dict.fromkeys(dug, ground.upper()))


def _ends(shown: Map, way: Sequence[Square]) -> list[tuple[Square, Square]]:
    """From its last square to what lies ahead, be it open air, or else to what is built beside it."""
    end = way[-1]
    if indoors(shown, end):
        return []
    beside = [(end, square) for square in neighbors(end) if indoors(shown, square) and square not in way]
    if len(way) == 1:
        return beside
    ahead = 2 * end[0] - way[-2][0], 2 * end[1] - way[-2][1]
    if indoors(shown, ahead) or (letter_at(shown, ahead) != BARE and not beside):
        return [(end, ahead)]
    return beside[:1]


def erased(shown: Map, corner: Square, opposite: Square) -> Map:
    """With nothing left in the rectangle. Rooms and corridors that it cuts are walled off."""
    squares = set(rectangle(corner, opposite))
    (left, top), (right, bottom) = min(squares), max(squares)

    def holds(x: float, y: float) -> bool:
        return left <= x <= right + 1 and top <= y <= bottom + 1

    def within(wall: Wall) -> bool:
        """Wholly, and not along the border, where it may be a neighbour's."""
        x1, y1, x2, y2 = wall
        on_border = (x1 == x2 and x1 in (left, right + 1)) or (y1 == y2 and y1 in (top, bottom + 1))
        return holds(x1, y1) and holds(x2, y2) and not on_border

    emptied = shown.but(
        walls=tuple(wall for wall in shown.walls if not within(wall)),
        doors=tuple(door for door in shown.doors if not within(door.wall)),
        lights=tuple(light for light in shown.lights if not holds(light.x, light.y)),
        difficult=tuple(square for square in shown.difficult if square not in squares),
        slippery=tuple(square for square in shown.slippery if square not in squares),
    )
    plan = Plan(emptied, (corner, opposite))
    plan.clear_among(squares)
    for border in _borders(corner, opposite):
        for inner, outer in border:
            if indoors(shown, inner) or not indoors(shown, outer):
                plan.clear(between(inner, outer))
                if indoors(shown, outer):
                    plan.wall(between(inner, outer))
    return laid(plan.built(), dict.fromkeys(squares, BARE))
