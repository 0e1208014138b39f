"""Laying the grid over a picture."""

from collections.abc import Iterable
from math import ceil, dist, floor

from limiar.geometry.walls import Point
from limiar.model.commands import EditMap
from limiar.model.fight import MAX_SQUARE, Square
from limiar.model.maps import BARE, MAX_SIDE, Light, Map, Picture, Wall
from limiar.rules.field.drawing.floors import letter_at, written

_SLIVER = 0.25  # of a square: less than this at a picture's edge is cropped rather than given a square


def rounded(wall: Iterable[float]) -> Wall:
    x1, y1, x2, y2 = (max(-MAX_SQUARE, min(MAX_SQUARE, round(float(n), 6))) for n in wall)
    return x1, y1, x2, y2


def gridded(file: str, size: tuple[int, int], square: float, corner: Point) -> tuple[Picture, int, int]:
    """A picture under a grid of `square` pixels that has a corner at a pixel, with its columns and rows."""
    square = round(max(2, max(size) / (MAX_SIDE - 2), min(square, 10_000)), 3)
    left, top = (round(n - square * ceil(n / square - _SLIVER), 3) for n in corner)
    columns, rows = (
        max(1, ceil((side - n) / square - _SLIVER)) for side, n in zip(size, (left, top), strict=True)
    )
    return Picture(file=file, square=square, left=left, top=top), columns, rows


def aligned(map_id: str, shown: Map, old: Picture, grid: tuple[Picture, int, int]) -> EditMap:
    """Walls, doors, lights, floor and terrain stay where they are on the picture."""
    new, columns, rows = grid

    def moved(x: float, y: float) -> Point:
        return (x * old.square + old.left - new.left) / new.square, (
            y * old.square + old.top - new.top
        ) / new.square

    def wall(ends: Wall) -> Wall:
        return rounded((*moved(*ends[:2]), *moved(*ends[2:])))

    def formerly(count: int, edge: float, old_edge: float) -> list[int]:
        return [floor(((n + 0.5) * new.square + edge - old_edge) / old.square) for n in range(count)]

    # Each new square takes the floor under its middle, so that smaller squares leave no holes.
    xs, ys = formerly(columns, new.left, old.left), formerly(rows, new.top, old.top)
    sources = {
        (x, y): (old_x, old_y)
        for y, old_y in enumerate(ys if shown.floor else ())
        for x, old_x in enumerate(xs)
        if letter_at(shown, (old_x, old_y)) != BARE
    }

    def ground(squares: tuple[Square, ...]) -> tuple[Square, ...]:
        middles = (moved(x + 0.5, y + 0.5) for x, y in squares if letter_at(shown, (x, y)) == BARE)
        bare = {(floor(x), floor(y)) for x, y in middles if 0 <= x < columns and 0 <= y < rows}
        marked = set(squares)
        return tuple(sorted(bare.union(square for square, source in sources.items() if source in marked)))

    corners = ((0, 0), (shown.columns, shown.rows))
    slight = all(dist(moved(*corner), corner) < _SLIVER for corner in corners)
    return EditMap(
        id=map_id,
        picture=new,
        columns=columns,
        rows=rows,
        walls=tuple(map(wall, shown.walls)),
        doors=tuple(door._replace(wall=wall(door.wall)) for door in shown.doors),
        lights=tuple(Light(*wall((x, y, x, y))[:2], feet) for x, y, feet in shown.lights),
        floor=written((), {square: letter_at(shown, source) for square, source in sources.items()}),
        difficult=ground(shown.difficult),
        slippery=ground(shown.slippery),
        explored=None if slight else (),  # It would now uncover other ground.
        veiled=None if slight or shown.fog != "sight" else True,  # The party stands on other ground too.
    )
