"""The outlines of patches of ground: square for what was built, and winding for the rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from limiar.model.fight import Square

Mask: TypeAlias = tuple[int, ...]  # a row each; bit n is the nth square from the left

_WANDER = 0.17  # squares that a winding edge strays from the grid


class Patch(NamedTuple):
    """A rectangle of a floor's letters."""

    left: int
    top: int
    rows: tuple[str, ...]

    @property
    def area(self) -> QRectF:
        return QRectF(self.left, self.top, len(self.rows[0]), len(self.rows))

    def mask(self, letters: str) -> Mask:
        return tuple(int(row.translate(_bits(letters))[::-1], 2) for row in self.rows)

    def squares(self, mask: Mask) -> Iterator[Square]:
        for y, row in enumerate(mask, self.top):
            for x in _ones(row):
                yield self.left + x, y

    def outline(self, mask: Mask, *, winding: bool = False) -> QPainterPath:
        path = QPainterPath()
        for loop in _loops(self, mask):
            if winding:
                _wind(path, loop)
            else:
                turns = zip((loop[-1], *loop[:-1]), loop, (*loop[1:], loop[0]), strict=True)
                path.addPolygon([QPointF(*at) for a, at, b in turns if a[0] != b[0] and a[1] != b[1]])
            path.closeSubpath()
        return path

    def stumps(self, paved: Mask, broken: Mask) -> Iterator[QPainterPath]:
        """A jagged edge, open at the back, wherever paving ends in rubble."""
        paving = set(self.squares(paved)) if any(broken) else set()
        for x, y in self.squares(broken):
            for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                if (x - dx, y - dy) in paving:
                    depths = (-0.14, *(0.1 + chance(x * 7 + n, y) % 50 / 100 for n in range(4)), -0.14)
                    points = zip((-0.5, -0.5, -0.15, 0.12, 0.5, 0.5), depths, strict=True)
                    stump = QPainterPath()
                    stump.addPolygon([QPointF(aside, depth - 0.5) for aside, depth in points])
                    yield QTransform(dy, -dx, dx, dy, x + 0.5, y + 0.5).map(stump)


def spread(mask: Mask, under: Mask) -> Mask:
    """One square farther, where `under` allows, so that no edge shows beside what lies over it."""
    wide = [0, *(row | row << 1 | row >> 1 for row in mask), 0]
    return tuple(row | (wide[y] | wide[y + 1] | wide[y + 2]) & under[y] for y, row in enumerate(mask))


def chance(x: int, y: int) -> int:
    """Sixteen bits that are always the same for a square, so that the tiles agree where they meet."""
    mixed = (x * 374_761_393 + y * 668_265_263) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 13) * 1_274_126_177 >> 16) & 0xFFFF


@lru_cache(maxsize=64)
def _bits(letters: str) -> str:
    return "".join("01"[chr(code) in letters] for code in range(128))


def _ones(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def _loops(patch: Patch, mask: Mask) -> Iterator[list[Square]]:
    """The corners of squares round each part and each hole, with the ground on the right hand."""
    onward: dict[Square, list[Square]] = defaultdict(list)
    sides = zip(mask, (0, *mask[:-1]), (*mask[1:], 0), strict=True)
    bare = zip(*((r & ~up, r & ~(r >> 1), r & ~down, r & ~(r << 1)) for r, up, down in sides), strict=True)
    corners = ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
    for n, edge in enumerate(bare):
        (x1, y1), (x2, y2) = corners[n : n + 2]
        for x, y in patch.squares(edge):
            onward[x + x1, y + y1].append((x + x2, y + y2))
    following = {}
    for (x1, y1), ends in onward.items():
        for x2, y2 in ends:
            # Squares that touch at a corner are joined, so that a slanting stream is not a row of ponds.
            choices = onward[x2, y2]
            following[(x1, y1), (x2, y2)] = choices[0] if len(choices) == 1 else (x2 + y2 - y1, y2 + x1 - x2)
    while following:
        (_, at), after = following.popitem()
        loop = [at]
        while (at, after) in following:
            at, after = after, following.pop((at, after))
            loop.append(at)
        yield loop


def _wind(path: QPainterPath, loop: Sequence[Square]) -> None:
    """A curve by the middles of its sides, which turns steps into a slope."""
    guides = [_guide(a[0] + b[0], a[1] + b[1]) for a, b in pairwise((*loop, loop[0]))]
    path.moveTo((guides[-1][0] + guides[0][0]) / 2, (guides[-1][1] + guides[0][1]) / 2)
    for (x, y), (next_x, next_y) in pairwise((*guides, guides[0])):
        path.quadTo(x, y, (x + next_x) / 2, (y + next_y) / 2)


@lru_cache(maxsize=4096)
def _guide(twice_x: int, twice_y: int) -> tuple[float, float]:
    dx, dy = divmod(chance(twice_x, twice_y), 256)
    return twice_x / 2 + (dx / 127.5 - 1) * _WANDER, twice_y / 2 + (dy / 127.5 - 1) * _WANDER
