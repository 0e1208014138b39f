"""What pages are built from: headings, framed boxes, boxes to tick, tables and ruled lines."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from limiar.ui.kit.theme.icons import paint_icon
from limiar.ui.printing.flow import Mark, Strip, side_by_side, stacked
from limiar.ui.printing.lettering import (
    ACCENT,
    BODY,
    CAPTION,
    HAIRLINE,
    HEADING,
    INK,
    SOFT_INK,
    Run,
    text_block,
    text_width,
)

GUTTER = 20
TICK = 14
_SECTION_GAP = 14
_BOX_GAP = 7
_BOX_PADDING = 5
_TICK_PITCH = 18
_CELL_GAP = 9
_RULED_PITCH = 21


class Box(NamedTuple):
    """Centred lines in a frame. A `tick` adds a circle at its foot, filled if true."""

    lines: Sequence[Run]
    share: float = 1
    tick: bool | None = None


def icon(name: str, size: float) -> Strip:
    return Strip(
        size, (Mark(0, 0, partial(paint_icon, rect=QRectF(0, 0, size, size), name=name, color=ACCENT)),)
    )


def picture(image: QPixmap, size: float) -> Strip:
    """Cropped to a square. A tall picture keeps its top, where the face is."""
    side = min(image.width(), image.height())
    square = image.copy((image.width() - side) // 2, 0, side, side)
    return Strip(size, (Mark(0, 0, partial(_draw_picture, QRectF(0, 0, size, size), square)),))


def rule(width: float, color: str = HAIRLINE) -> Strip:
    return Strip(0, (Mark(0, 0, partial(_draw_rule, width, color)),))


def heading(title: str, width: float, remark: str = "", below: float = 6) -> Strip:
    runs = [(title, HEADING), (f" · {remark}" if remark else "", CAPTION._replace(size=10))]
    parts = text_block(runs, width, most=2), rule(width, ACCENT), Strip(below)
    return stacked(parts)._replace(gap=_SECTION_GAP, glued=True)


def section(title: str, width: float, strips: Sequence[Strip], remark: str = "") -> list[Strip]:
    """Strips under a heading that is repeated on each page that they reach; nothing if there are none."""
    head = heading(title, width, remark)
    led = [strip._replace(lead=stacked([head, strip.lead]) if strip.lead else head) for strip in strips]
    return [head, *led] if strips else []


def framed(content: Strip, width: float, height: float) -> Strip:
    frame = Mark(0, 0, partial(_draw_frame, QRectF(0, 0, width, height), 6, SOFT_INK))
    return Strip(height, (frame, *content.at(0, _BOX_PADDING)))


def boxes(row: Sequence[Box], width: float) -> Strip:
    """A row of frames of one height, which divide the width by their shares."""
    unit = (width - _BOX_GAP * (len(row) - 1)) / sum(box.share for box in row)
    widths = [box.share * unit for box in row]
    contents = [
        side_by_side([(2, stacked(text_block([line], room - 4, centered=True) for line in box.lines))])
        for box, room in zip(row, widths, strict=True)
    ]
    foot = _TICK_PITCH if any(box.tick is not None for box in row) else 0
    height = max(content.height for content in contents) + 2 * _BOX_PADDING + foot
    marks: list[Mark] = []
    for box, content, room, x in zip(row, contents, widths, _starts(widths, _BOX_GAP), strict=True):
        marks += framed(content, room, height).at(x, 0)
        if box.tick is not None:
            marks.append(
                Mark(x + (room - TICK) / 2, height - TICK - 6, partial(_draw_tick, TICK / 2, box.tick))
            )
    return Strip(height, tuple(marks))


def ticks(count: int, ticked: int, width: float, *, circles: bool = False, rows: int = 3) -> Strip:
    """Boxes to tick, the first of them filled in; no more than fit in `rows`."""
    across = int((width + _TICK_PITCH - TICK) // _TICK_PITCH)
    shown = min(count, across * rows)
    radius = TICK / 2 if circles else 2
    marks = (
        Mark(n % across * _TICK_PITCH, n // across * _TICK_PITCH, partial(_draw_tick, radius, n < ticked))
        for n in range(shown)
    )
    return Strip(-(-shown // across) * _TICK_PITCH, tuple(marks))


def tallies(counts: Iterable[tuple[str, int, int]], width: float) -> list[Strip]:
    """For each label, count and number used: the label and its boxes, as many to a line as fit."""
    lines: list[list[tuple[float, Strip]]] = []
    x = width
    for name, count, used in counts:
        # More boxes than a line holds would be miscounted, so they become figures.
        boxed = min(text_width([(name, BODY)]), width / 2) + _BOX_GAP + count * _TICK_PITCH <= width
        label = [(name if boxed else f"{name}: {used or '_____'} / {count}", BODY)]
        marks = count * _TICK_PITCH if boxed else 0
        room = min(text_width(label), width - marks - _BOX_GAP)
        if x + room + _BOX_GAP + marks > width:
            lines.append([])
            x = 0
        lines[-1].append((x, text_block(label, room)))
        if boxed:
            lines[-1].append((x + room + _BOX_GAP, ticks(count, used, width)))
        x += room + marks + GUTTER
    return [side_by_side(line)._replace(gap=2) for line in lines]


def fields(captions: Sequence[tuple[str, float]], width: float, height: float) -> Strip:
    """Lines to write on, each with its caption above, which divide the width by their shares."""
    unit = (width - _CELL_GAP * (len(captions) - 1)) / sum(share for _, share in captions)
    widths = [share * unit for _, share in captions]
    marks: list[Mark] = []
    for (caption, _), room, x in zip(captions, widths, _starts(widths, _CELL_GAP), strict=True):
        marks += text_block([(caption, CAPTION)], room + _CELL_GAP).at(x, 2) + rule(room).at(x, height)
    return Strip(height, tuple(marks))


def cut_lines(across: int, down: int, width: float, height: float) -> Strip:
    """A dashed grid whose cells have this width and height."""
    lines = [QLineF(n * width, 0, n * width, down * height) for n in range(across + 1)]
    lines += [QLineF(0, n * height, across * width, n * height) for n in range(down + 1)]
    return Strip(down * height, (Mark(0, 0, partial(_draw_dashes, lines)),))


def table(titles: Sequence[str], rows: Sequence[Sequence[Run]], width: float, padding: float) -> list[Strip]:
    """Rows that are never split, under titles that are repeated on each page."""
    head = [(title, CAPTION) for title in titles]
    wanted = [max(_cell_width(cell) for cell in column) for column in zip(head, *rows, strict=True)]
    widths = _fitted(wanted, width - _CELL_GAP * (len(titles) - 1))

    def line(cells: Sequence[Run]) -> Strip:
        blocks = (text_block([cell], room) for cell, room in zip(cells, widths, strict=True))
        return side_by_side(list(zip(_starts(widths, _CELL_GAP), blocks, strict=True)))

    top = stacked([line(head), Strip(2)])
    body = [stacked([rule(width), Strip(padding), line(row), Strip(padding)]) for row in rows]
    return [stacked([top, body[0]]), *(row._replace(lead=top) for row in body[1:])]


def ruled_lines(count: int, width: float) -> list[Strip]:
    """Lines to write on, as many as the page has room for."""
    return [stacked([Strip(_RULED_PITCH), rule(width)])._replace(optional=True)] * count


def _cell_width(cell: Run) -> float:
    text, style = cell
    return max(text_width([(line, style)]) for line in text.split("\n"))


def _fitted(wanted: Sequence[float], room: float) -> list[float]:
    """Spare room goes mostly to the wide columns; when it is short, only they give way."""
    if sum(wanted) <= room:
        return [width * room / sum(wanted) for width in wanted]
    widths = list(wanted)
    for done, n in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        widths[n] = min(wanted[n], room / (len(wanted) - done))
        room -= widths[n]
    return widths


def _starts(widths: Sequence[float], gap: float) -> Iterable[float]:
    return accumulate((width + gap for width in widths[:-1]), initial=0.0)


def _draw_rule(width: float, color: str, painter: QPainter) -> None:
    painter.setPen(QPen(QColor(color), 0.8, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(QLineF(0, 0, width, 0))


def _draw_dashes(lines: list[QLineF], painter: QPainter) -> None:
    pen = QPen(QColor(SOFT_INK), 0.6)
    pen.setDashPattern([6, 6])
    painter.setPen(pen)
    painter.drawLines(lines)


def _draw_picture(rect: QRectF, image: QPixmap, painter: QPainter) -> None:
    outline = QPainterPath()
    outline.addRoundedRect(rect, 6, 6)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setClipPath(outline)
    painter.drawPixmap(rect, image, QRectF(image.rect()))
    painter.setClipping(False)
    _draw_frame(rect, 6, SOFT_INK, painter)


def _draw_frame(rect: QRectF, radius: float, color: str, painter: QPainter) -> None:
    painter.setPen(QPen(QColor(color), 0.9))
    painter.drawRoundedRect(rect, radius, radius)


def _draw_tick(radius: float, filled: bool, painter: QPainter) -> None:
    rect = QRectF(0, 0, TICK, TICK)
    _draw_frame(rect, radius, INK, painter)
    if filled:
        painter.setBrush(QColor(INK))
        _draw_frame(rect.adjusted(3, 3, -3, -3), max(0.5, radius - 3), INK, painter)
