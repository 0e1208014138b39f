"""Light as fog cells: the ground that it falls on, and what of that given eyes make out."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from limiar.geometry.fog import Mask, Size, both, box, union, without
from limiar.geometry.paths import Spot
from limiar.geometry.radius import Source
from limiar.geometry.squares import FEET_A_SQUARE
from limiar.geometry.walls import Walls, off_the_wall
from limiar.model.maps import FOG_CELLS
from limiar.rules.caching import remembered
from limiar.rules.field.light import DARK, DIM, Lighting, level_of
from limiar.rules.field.rays import around, in_cells, shining
from limiar.rules.field.senses import Senses

_CELLS = tuple(product(range(FOG_CELLS), repeat=2))


@lru_cache(maxsize=8)
def everywhere(bounds: Size) -> Mask:
    return box((0, 0), in_cells(bounds), in_cells(bounds))


@lru_cache(maxsize=16_384)
def _open_cells(walls: Walls, square: Spot) -> list[int]:
    """A row of bits each: those on the same side of any wall as the square's center."""
    x, y = square
    center, rows = off_the_wall(walls, (x + 0.5, y + 0.5)), [0] * FOG_CELLS
    clear = not walls.near((x, y, x + 1, y + 1))
    for dx, dy in _CELLS:
        if clear or not walls.block(center, (x + (dx + 0.5) / FOG_CELLS, y + (dy + 0.5) / FOG_CELLS)):
            rows[dy] |= 1 << x * FOG_CELLS + dx
    return rows


@remembered(4)
def regions(steps: Mapping[Spot, int], walls: Walls, bounds: Size) -> dict[int, Mask]:
    """The whole map, parted by the steps of light that magic adds there."""
    found: dict[int, list[int]] = {}
    for (x, y), step in steps.items():
        if 0 <= x < bounds[0] and 0 <= y < bounds[1]:
            rows = found[step] if step in found else found.setdefault(step, [0] * bounds[1] * FOG_CELLS)
            for row, bits in enumerate(_open_cells(walls, (x, y)), y * FOG_CELLS):
                rows[row] |= bits
    masks = {step: union([tuple(rows)]) for step, rows in found.items()}
    return {0: without(everywhere(bounds), union(masks.values())), **masks}


def _at_least(level: int, light: Lighting, shone: int, low_light: bool, bounds: Size) -> Mask:
    parts = regions(light.steps, light.lamps[0].walls, bounds).items()
    return union(mask for steps, mask in parts if level_of(light.ambient, steps, shone, low_light) >= level)


def lit_anyway(light: Lighting, bounds: Size) -> Mask:
    """What is not dark, and would not be with every light out."""
    parts = regions(light.steps, light.lamps[0].walls, bounds).items()
    return union(
        mask for steps, mask in parts if level_of(light.ambient, min(0, steps), DARK, low_light=False) >= DIM
    )


def felt(light: Lighting, source: Source, eyes: Senses, bounds: Size) -> Mask:
    """What these senses make out with no light, walls aside."""
    if eyes.sees_in_darkness:
        return everywhere(bounds)
    ranges = (eyes.blindsight, eyes.darkvision)
    heard, seen = (around(source, feet // FEET_A_SQUARE, bounds) if feet else () for feet in ranges)
    return union((heard, seen and both(seen, _at_least(DARK, light, DARK, False, bounds))))


def lit(light: Lighting, low_light: bool, within: Mask, bounds: Size) -> Mask:
    """What has light enough for such eyes, of those cells."""
    anyway, with_a_lamp = (
        both(within, _at_least(DIM, light, lamp, low_light, bounds)) for lamp in (DARK, DIM)
    )
    if anyway == with_a_lamp:
        return anyway
    dark = without(with_a_lamp, anyway)
    shone = union(shining(lamps, low_light, bounds).upon(dark) for lamps in light.lamps)
    return union((anyway, both(with_a_lamp, shone)))
