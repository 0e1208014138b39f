"""A map's floor, and the terrain that comes with it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from limiar.model.fight import Square
from limiar.model.maps import BARE, BUSHES, ICE, RUBBLE, STONE, WATER, Map, Terrain

TERRAIN: Mapping[str, Terrain] = {
    BUSHES: "difficult",
    RUBBLE: "difficult",
    WATER: "difficult",
    ICE: "slippery",
}


def letter_at(shown: Map, square: Square) -> str:
    x, y = square
    return shown.floor[y][x] if 0 <= y < len(shown.floor) and 0 <= x < len(shown.floor[y]) else BARE


def indoors(shown: Map, square: Square) -> bool:
    return letter_at(shown, square).isupper()


def rectangle(corner: Square, opposite: Square) -> list[Square]:
    columns, rows = (range(min(pair), max(pair) + 1) for pair in zip(corner, opposite, strict=True))
    return [(x, y) for y in rows for x in columns]


def written(floor: tuple[str, ...], letters: Mapping[Square, str]) -> tuple[str, ...]:
    """A row ends at its last ground, and the floor at its last row with any."""
    by_row: dict[int, dict[int, str]] = defaultdict(dict)
    for (x, y), letter in letters.items():
        by_row[y][x] = letter
    rows = [*floor, *[""] * (max(by_row, default=-1) + 1 - len(floor))]
    for y, changes in by_row.items():
        row = list(rows[y].ljust(max(changes) + 1, BARE))
        for x, letter in changes.items():
            row[x] = letter
        rows[y] = "".join(row).rstrip(BARE)
    while rows and not rows[-1]:
        rows.pop()
    return tuple(rows)


def laid(shown: Map, letters: Mapping[Square, str]) -> Map:
    """The old ground takes its terrain away, and the new brings its own, which the GM may still erase."""
    changes = {}
    old = {square: TERRAIN.get(letter_at(shown, square).lower()) for square in letters}
    for kind, marked in (("difficult", shown.difficult), ("slippery", shown.slippery)):
        new = {square for square, letter in letters.items() if TERRAIN.get(letter.lower()) == kind}
        if new or kind in old.values():
            kept = [square for square in marked if square in new or old.get(square) != kind]
            changes[kind] = (*kept, *sorted(new.difference(kept)))
    return shown.but(floor=written(shown.floor, letters), **changes)


def painted(shown: Map, squares: Iterable[Square], ground: str) -> Map:
    """What was indoors stays so, and is plain stone when painted bare."""
    roofed = (STONE if ground == BARE else ground).upper()
    return laid(shown, {square: roofed if indoors(shown, square) else ground for square in squares})
