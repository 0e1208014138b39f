"""A map's walls and doors as the sides of squares, around the place that is being drawn on."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from typing import TypeAlias

from limiar.model.fight import Square
from limiar.model.maps import Door, Map, Wall
from limiar.rules.field.drawing.floors import indoors

Side: TypeAlias = tuple[int, int, int, int]  # a wall one square long, from its top or left end

_AROUND = 2  # squares: how far from a drawing its neighbours are looked at


def neighbors(square: Square) -> tuple[Square, ...]:
    x, y = square
    return (x, y + 1), (x - 1, y), (x + 1, y), (x, y - 1)


def between(square: Square, neighbor: Square) -> Side:
    x, y = max(square, neighbor)
    return (x, y, x, y + 1) if square[1] == neighbor[1] else (x, y, x + 1, y)


def _sides(wall: Wall) -> list[Side]:
    """None of a wall that leaves the grid's lines, which is kept as it is."""
    if any(n % 1 for n in wall):
        return []
    (x1, y1), (x2, y2) = sorted(((int(wall[0]), int(wall[1])), (int(wall[2]), int(wall[3]))))
    if y1 == y2:
        return [(x, y1, x + 1, y1) for x in range(x1, x2)]
    return [(x1, y, x1, y + 1) for y in range(y1, y2)] if x1 == x2 else []


def _joined(sides: Iterable[Side]) -> Iterator[Wall]:
    """Those that continue one another, as one wall."""
    # Whether it is level, its line, and its place along that line.
    places = sorted((y1 == y2, *((y1, x1) if y1 == y2 else (x1, y1))) for x1, y1, _, y2 in sides)
    for (level, line, _), run in groupby(enumerate(places), lambda e: (*e[1][:2], e[1][2] - e[0])):
        along = [place[2] for _, place in run]
        start, end = along[0], along[-1] + 1
        yield (start, line, end, line) if level else (line, start, line, end)


class Plan:
    def __init__(self, shown: Map, squares: Collection[Square]) -> None:
        self._map = shown
        xs, ys = [x for x, _ in squares], [y for _, y in squares]
        self._box = min(xs) - _AROUND, min(ys) - _AROUND, max(xs) + 1 + _AROUND, max(ys) + 1 + _AROUND
        near = {wall: sides for wall in shown.walls if self._is_near(wall) and (sides := _sides(wall))}
        self._others = [wall for wall in shown.walls if wall not in near]
        self._walls = {side for sides in near.values() for side in sides}
        self._doors = {
            side: door for door in shown.doors if self._is_near(door.wall) for side in _sides(door.wall)
        }
        self._walls_before, self._doors_before = frozenset(self._walls), set(self._doors.values())

    def _is_near(self, wall: Wall) -> bool:
        (x1, y1, x2, y2), (left, top, right, bottom) = wall, self._box
        return (
            (x1 >= left or x2 >= left)
            and (x1 <= right or x2 <= right)
            and (y1 >= top or y2 >= top)
            and (y1 <= bottom or y2 <= bottom)
        )

    def has_door(self, side: Side) -> bool:
        return side in self._doors

    def is_open(self, side: Side) -> bool:
        return side not in self._walls and side not in self._doors

    def in_a_room(self, square: Square) -> bool:
        """Indoors with room to turn round: two squares by two, which a corridor never has."""
        x, y = square
        for dx, dy in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            ring = (square, (x + dx, y), (x + dx, y + dy), (x, y + dy))
            if all(
                indoors(self._map, ring[n]) and self.is_open(between(ring[n], ring[n - 1])) for n in range(4)
            ):
                return True
        return False

    def wall(self, side: Side) -> None:
        """A door that is there stays."""
        if side not in self._doors:
            self._walls.add(side)

    def breach(self, side: Side, *, door: bool) -> None:
        """A door that is there stays."""
        self._walls.discard(side)
        if door:
            self._doors.setdefault(side, Door(side))

    def clear(self, side: Side) -> None:
        self._walls.discard(side)
        if door := self._doors.pop(side, None):
            for rest in _sides(door.wall):  # of a wide one
                if self._doors.pop(rest, None):
                    self._walls.add(rest)

    def clear_among(self, squares: Collection[Square]) -> None:
        """Whatever stands between two of them."""
        for side in (*self._walls, *self._doors):
            x, y, _, end = side
            if (x, y) in squares and ((x, y - 1) if y == end else (x - 1, y)) in squares:
                self.clear(side)

    def built(self) -> Map:
        shown, standing = self._map, dict.fromkeys(self._doors.values())
        kept = (door for door in shown.doors if door in standing or door not in self._doors_before)
        doors = (*kept, *(door for door in standing if door not in self._doors_before))
        same = self._walls == self._walls_before
        return shown.but(walls=shown.walls if same else (*self._others, *_joined(self._walls)), doors=doors)
