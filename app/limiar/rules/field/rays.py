"""The ground that lamps shine on, past the walls. Each is worked out when it first matters."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import dist, inf

from limiar.geometry.fog import Frame, Mask, Size, both, frame_of, inside, union, without
from limiar.geometry.radius import Source, disc, on_the_ground, reaches
from limiar.geometry.vision import visible
from limiar.geometry.walls import Point, Segment, Walls
from limiar.model.maps import FOG_CELLS
from limiar.rules.caching import Cache
from limiar.rules.field.light import DIM, Lamp, Lamps

_MARGIN = 1  # square past a lamp's radius, to which its rays are followed
_STRIDE = 64  # cells; a view that stays within the same multiples of it meets the same lamps
_AT_ONCE = 8  # lamps
_HAIR = 1e-3  # squares


def in_cells(bounds: Size) -> Size:
    return bounds[0] * FOG_CELLS, bounds[1] * FOG_CELLS


def cells_inside(outline: list[Point], bounds: Size) -> Mask:
    return inside([(x * FOG_CELLS, y * FOG_CELLS) for x, y in outline], in_cells(bounds))


def around(source: Source, squares: float, bounds: Size) -> Mask:
    return disc(source, on_the_ground(source, squares), FOG_CELLS, in_cells(bounds))


def _frame(lamp: Lamp, low_light: bool, bounds: Size) -> Segment:
    x, y, spread, _ = lamp.source
    far = lamp.radius(DIM, low_light) + spread + _MARGIN
    left, top = max(x - far, min(0, x) - _MARGIN), max(y - far, min(0, y) - _MARGIN)
    return left, top, min(x + far, max(bounds[0], x) + _MARGIN), min(y + far, max(bounds[1], y) + _MARGIN)


class _Rays:
    """What a point sees of a frame. Only walls within `extent` shape it, so a far door changes nothing."""

    def __init__(self, walls: Walls, origin: Point, frame: Segment) -> None:
        self.outline = visible(walls, origin, frame)
        xs, ys = [x for x, _ in self.outline], [y for _, y in self.outline]
        self.extent: Segment = (min(xs) - _HAIR, min(ys) - _HAIR, max(xs) + _HAIR, max(ys) + _HAIR)
        left, top, right, bottom = self.extent
        self.walled_in = frame[0] < left and frame[1] < top and right < frame[2] and bottom < frame[3]
        self.among = walls.near(self.extent)
        self.cells: dict[tuple[Source, float, Size], Mask] = {}


_known_rays = Cache[_Rays](8192)


def _rays(walls: Walls, lamp: Lamp, low_light: bool, bounds: Size) -> _Rays:
    if low_light and (nearer := _rays(walls, lamp, False, bounds)).walled_in:
        return nearer
    key = (lamp.source.x, lamp.source.y), _frame(lamp, low_light, bounds)
    known = _known_rays.get(key)
    if known is None or known.among != walls.near(known.extent):
        return _known_rays.keep(key, _Rays(walls, *key))
    return known


def outline_of(walls: Walls, lamp: Lamp, low_light: bool, bounds: Size) -> list[Point]:
    """It holds all that the lamp lights, in squares."""
    return _rays(walls, lamp, low_light, bounds).outline


def cells_of(walls: Walls, lamp: Lamp, low_light: bool, bounds: Size) -> Mask:
    """Those that the lamp lights."""
    rays, source, squares = _rays(walls, lamp, low_light, bounds), lamp.source, lamp.radius(DIM, low_light)
    left, top, right, bottom = rays.extent
    reach = on_the_ground(source, squares)
    if all(reaches(source, reach, corner) for corner in product((left, right), (top, bottom))):
        squares = inf  # the walls stop it first
    if (key := (source, squares, bounds)) not in rays.cells:
        cells = cells_inside(rays.outline, bounds)
        rays.cells[key] = cells if squares == inf else both(cells, around(source, squares, bounds))
    return rays.cells[key]


def lamps_near(lamps: Iterable[Lamp], low_light: bool, frame: Frame) -> Iterator[Lamp]:
    """Those whose light may get into a rectangle of cells."""
    left, top, right, bottom = (edge / FOG_CELLS for edge in frame)
    for lamp in lamps:
        x, y, spread, _ = lamp.source
        far = lamp.radius(DIM, low_light) + spread + _MARGIN
        if left - far <= x <= right + far and top - far <= y <= bottom + far:
            yield lamp


class Shining:
    """The cells that some lamps light. A lamp is worked out only while a wanted cell near it is dark."""

    def __init__(self, lamps: Lamps, low_light: bool, bounds: Size) -> None:
        self._walls, self._low_light, self._bounds = lamps.walls, low_light, bounds
        self._untried = list(lamps.each)
        self._settled: set[Frame] = set()  # no untried lamp gets into these
        self._cells: Mask = ()

    def upon(self, wanted: Mask) -> Mask:
        """Right for those cells."""
        while self._untried and (dark := without(wanted, self._cells)):
            frame = frame_of(dark, _STRIDE)
            near = [] if frame in self._settled else list(lamps_near(self._untried, self._low_light, frame))
            if not near:
                self._settled.add(frame)
                break
            self._try(_nearest(near, (dark[-1].bit_length() / FOG_CELLS, len(dark) / FOG_CELLS)))
        return self._cells

    def _try(self, some: list[Lamp]) -> None:
        cells = [cells_of(self._walls, lamp, self._low_light, self._bounds) for lamp in some]
        self._cells = union([self._cells, *cells])
        self._untried = [lamp for lamp in self._untried if lamp not in some]


def _nearest(lamps: list[Lamp], to: Point) -> list[Lamp]:
    return sorted(lamps, key=lambda lamp: dist((lamp.source.x, lamp.source.y), to))[:_AT_ONCE]


shining = lru_cache(maxsize=16)(Shining)
