"""Unbreakable strips, and how they fall onto pages. Lengths are in 96ths of an inch."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from PySide6.QtGui import QPainter

Drawing: TypeAlias = Callable[[QPainter], object]


class Mark(NamedTuple):
    x: float
    y: float
    draw: Drawing


class Strip(NamedTuple):
    """What a page break never cuts: a line of text, a table's row, a row of boxes."""

    height: float
    marks: tuple[Mark, ...] = ()
    gap: float = 0  # above it, except at the top of a page
    glued: bool = False  # stays on the same page as the next
    optional: bool = False  # left out rather than start a page
    lead: "Strip | None" = None  # goes above it when it opens a page, like a table's titles

    def at(self, x: float, y: float) -> list[Mark]:
        return [Mark(x + mark.x, y + mark.y, mark.draw) for mark in self.marks]


class Columns(NamedTuple):
    """Flows that start level with one another, each at its own distance from the margin."""

    flows: Sequence[tuple[float, Sequence[Strip]]]


Block: TypeAlias = Strip | Columns


def stacked(strips: Iterable[Strip]) -> Strip:
    """One above the other, as a single strip with the first one's gap."""
    first, *others = list(strips) or [Strip(0)]
    marks, height = list(first.marks), first.height
    for strip in others:
        marks += strip.at(0, height + strip.gap)
        height += strip.gap + strip.height
    return Strip(height, tuple(marks), first.gap)


def side_by_side(strips: Sequence[tuple[float, Strip]]) -> Strip:
    """Side by side, each at its distance from the left, as a single strip."""
    marks = tuple(mark for x, strip in strips for mark in strip.at(x, 0))
    return Strip(max(strip.height for _, strip in strips), marks, max(strip.gap for _, strip in strips))


def paginate(blocks: Iterable[Block], height: float, later_top: float = 0) -> list[list[Mark]]:
    """The marks of each page. Pages after the first start at `later_top`, to leave room for a title."""
    pages: list[list[Mark]] = [[]]

    def pour(x: float, strips: Sequence[Strip], page: int, y: float) -> tuple[int, float]:
        for piece in _pieces(strips):
            top = y + piece.gap if y else 0
            if y and top + piece.height > height:
                if piece.optional:
                    continue
                page, top = page + 1, later_top
                if page == len(pages):
                    pages.append([])
                if piece.lead:
                    pages[page] += piece.lead.at(x, top)
                    top += piece.lead.height
            pages[page] += piece.at(x, top)
            y = top + piece.height
        return page, y

    reached: tuple[int, float] = 0, 0
    for columns in _as_columns(blocks):
        reached = max(pour(x, strips, *reached) for x, strips in columns.flows)
    return pages


def _as_columns(blocks: Iterable[Block]) -> Iterator[Columns]:
    run: list[Strip] = []
    for block in blocks:
        if isinstance(block, Strip):
            run.append(block)
        else:
            yield from (Columns([(0, run)]), block)
            run = []
    yield Columns([(0, run)])


def _pieces(strips: Sequence[Strip]) -> Iterator[Strip]:
    run: list[Strip] = []
    for count, strip in enumerate(strips, 1):
        run.append(strip)
        if not strip.glued or count == len(strips):
            yield stacked(run)._replace(optional=strip.optional, lead=run[0].lead)
            run = []
