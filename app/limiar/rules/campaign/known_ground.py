"""A map with no more of its floor than the players have seen."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import product
from operator import or_

from limiar.geometry.fog import Mask, holds, union
from limiar.model.campaign import Campaign
from limiar.model.maps import BARE, FOG_CELLS, Map
from limiar.rules.field.view import in_view, is_limited

_RUN_ON = 2  # squares
_BESIDE = sorted(product((-1, 0, 1), repeat=2), key=lambda step: abs(step[0]) + abs(step[1]))[1:]


def known_cells(campaign: Campaign) -> Mask | None:
    """Those that they see or remember; None if they know the whole map."""
    battle_map = campaign.map
    if battle_map is None or not is_limited(campaign):
        return None
    return union((in_view(campaign), () if battle_map.fog == "none" else battle_map.explored))


def known_map(campaign: Campaign) -> Map | None:
    """Covering the rest would not do: its banks and shadows are drawn on the squares beside it."""
    battle_map = campaign.map
    if battle_map is None:
        return None
    shown = battle_map.but(name="", walls=(), doors=(), lights=())
    if not shown.floor or (cells := known_cells(campaign)) is None:
        return shown
    known = _squares(cells)
    return shown.but(
        floor=_floor(shown.floor, known, shown.columns, shown.rows),
        difficult=tuple(square for square in shown.difficult if holds(known, *square)),
        slippery=tuple(square for square in shown.slippery if holds(known, *square)),
    )


def _squares(cells: Mask) -> Mask:
    """Those with any of their cells in the mask."""
    return tuple(_across(reduce(or_, cells[y : y + FOG_CELLS])) for y in range(0, len(cells), FOG_CELLS))


@lru_cache(maxsize=1024)
def _across(cells: int) -> int:
    bits = f"{reduce(or_, (cells >> n for n in range(FOG_CELLS))):b}"
    return int(bits[::-1][::FOG_CELLS][::-1], 2)


@lru_cache(maxsize=1024)
def _kept(row: str, known: int, columns: int) -> str:
    letters = row.ljust(columns, BARE)[:columns]
    return "".join(letter if known >> x & 1 else BARE for x, letter in enumerate(letters))


@lru_cache(maxsize=2)
def _floor(floor: tuple[str, ...], known: Mask, columns: int, rows: int) -> tuple[str, ...]:
    """The ground that they know runs on a little under the fog, so that it shows no false edge."""
    whole = (1 << columns) - 1
    known = tuple(row & whole for row in (*known, *[0] * rows)[:rows])
    padded = (*floor, *[""] * rows)
    letters = [list(_kept(padded[y], bits, columns)) for y, bits in enumerate(known)]
    for _ in range(_RUN_ON):
        wide = [0, *((row | row << 1 | row >> 1) & whole for row in known), 0]
        grown = tuple(wide[y] | wide[y + 1] | wide[y + 2] for y in range(rows))
        for y in range(rows):
            for x in _ones(grown[y] & ~known[y]):
                beside = (letters[y + dy][x + dx] for dx, dy in _BESIDE if holds(known, x + dx, y + dy))
                letters[y][x] = next(beside)
        known = grown
    return tuple("".join(row).rstrip(BARE) for row in letters)


def _ones(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1
