"""What is drawn under and over the tokens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen

from limiar.text.language import translate
from limiar.text.units import unbroken_measures
from limiar.ui.kit.theme.theme import REGULAR, SEMIBOLD, colors, title_font, ui_font

_GRID_FROM = 8  # pixels a square
_GRID_ON_A_PICTURE = QColor(0, 0, 0, 56)
_WIDEST_TAG, _TAG_GAP = 260, 6
_HINT_WIDTH = 400
_CARD_WIDTH, _CARD_PADDING, _CARD_GAP = 330, 9, 10
_CARD_MARGIN = 12  # any nearer to the view's side, a dark card runs into the dark panel there
CARD_REACH = QMarginsF(370, 260, 370, 260)  # no card lies farther from what it is about


class Line(NamedTuple):
    """Of a card."""

    text: str
    color: QColor
    weight: int = REGULAR


def faint(color: QColor, alpha: float) -> QColor:
    copy = QColor(color)
    copy.setAlphaF(alpha)
    return copy


def is_dark() -> bool:
    """The theme."""
    return colors().board.lightnessF() < 0.5


def outline(squares: Iterable[tuple[int, int]]) -> QPainterPath:
    """Built from whole runs of a row, since Qt is slow to merge many rectangles."""
    path = QPainterPath()
    by_rows = enumerate(sorted((y, x) for x, y in squares))
    for _, run in groupby(by_rows, key=lambda entry: (entry[1][0], entry[1][1] - entry[0])):
        (_, (y, x)), *rest = run
        path.addRect(x, y, 1 + len(rest), 1)
    return path.simplified()


def cosmetic_pen(color: QColor, pixels: float) -> QPen:
    """As wide at any zoom."""
    pen = QPen(color, pixels)
    pen.setCosmetic(True)
    return pen


# With a painter that counts in squares


def paint_grid(painter: QPainter, area: QRectF, *, on_picture: bool = False) -> None:
    if painter.transform().m11() < _GRID_FROM:
        return
    painter.setPen(QPen(_GRID_ON_A_PICTURE if on_picture else colors().board_line, 0))
    left, top, right, bottom = area.left(), area.top(), area.right(), area.bottom()
    painter.drawLines([QLineF(x, top, x, bottom) for x in range(floor(left), ceil(right) + 1)])
    painter.drawLines([QLineF(left, y, right, y) for y in range(floor(top), ceil(bottom) + 1)])


def paint_reach(painter: QPainter, reach: QPainterPath, color: QColor) -> None:
    painter.fillPath(reach, faint(color, 0.13))
    painter.strokePath(reach, QPen(faint(color, 0.75), 0, Qt.PenStyle.DashLine))


# With a painter that counts in pixels


def paint_box(painter: QPainter, box: QRectF) -> None:
    painter.setPen(colors().accent)
    painter.setBrush(faint(colors().accent, 0.12))
    painter.drawRoundedRect(box, 3, 3)


def paint_route(painter: QPainter, start: QPointF, end: QRectF) -> None:
    paint_box(painter, end)
    painter.setPen(QPen(colors().accent, 2.5, Qt.PenStyle.DotLine, Qt.PenCapStyle.RoundCap))
    painter.drawLine(start, end.center())


def _beside(box: QRectF, size: QSizeF, room: QRectF) -> Iterator[QRectF]:
    """Above it, below, right and left, each pushed into the room."""
    dx, dy = (box.width() + size.width()) / 2 + _TAG_GAP, (box.height() + size.height()) / 2 + _TAG_GAP
    for x, y in ((0, -dy), (0, dy), (dx, 0), (-dx, 0)):
        left, top = box.center().x() + x - size.width() / 2, box.center().y() + y - size.height() / 2
        left = max(room.left() + 2, min(left, room.right() - size.width() - 2))
        top = max(room.top() + 2, min(top, room.bottom() - size.height() - 2))
        yield QRectF(QPointF(round(left), round(top)), size)


def paint_tag(
    painter: QPainter,
    text: str,
    by: QRectF,
    *,
    strong: bool = False,
    widest: int = _WIDEST_TAG,
    covers: Callable[[QRectF], int] = lambda _place: 0,
) -> None:
    """A line of text by a rectangle, inside the view: above it, or else where it `covers` the least."""
    theme, font, view = colors(), ui_font(12, SEMIBOLD), painter.device()
    metrics = QFontMetricsF(font)
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, widest)
    size = QSizeF(round(metrics.horizontalAdvance(text)) + 16, 22)
    tag = min(_beside(by, size, QRectF(0, 0, view.width(), view.height())), key=covers)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.accent if strong else theme.tooltip)
    painter.drawRoundedRect(tag, 6, 6)
    painter.setPen(theme.on_accent if strong else theme.text)
    painter.setFont(font)
    painter.drawText(tag, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, text)


def paint_card(
    painter: QPainter, lines: Sequence[Line], beside: QRectF, away_from: QPointF, room: QRect
) -> None:
    """A few lines of text by a rectangle, on the far side from a point where there is room."""
    wrap = Qt.TextFlag.TextWordWrap
    lines = [line._replace(text=unbroken_measures(line.text)) for line in lines]
    fonts = [ui_font(12, line.weight) for line in lines]

    def measured(most: float) -> tuple[list[QSizeF], float, float]:
        sizes = [
            QFontMetricsF(font).boundingRect(QRectF(0, 0, most, 0), wrap, line.text).size()
            for line, font in zip(lines, fonts, strict=True)
        ]
        width = min(most, max(size.width() for size in sizes)) + 2 * _CARD_PADDING + 1
        return sizes, width, sum(size.height() + 2 for size in sizes) + 2 * _CARD_PADDING - 2

    sizes, width, height = measured(_CARD_WIDTH)
    on_the_left = away_from.x() > beside.right()
    if height + _CARD_GAP + 2 > max(beside.top(), room.height() - beside.bottom()):
        # Too tall for above or below, it takes the wider side and narrows to fit it.
        west, east = beside.left() - room.left(), room.right() - beside.right()
        spare = max(west, east) - _CARD_GAP - _CARD_MARGIN - 2 * _CARD_PADDING - 2
        sizes, width, height = measured(max(_CARD_WIDTH / 2, min(_CARD_WIDTH, spare)))
        on_the_left = west > east
    left = beside.left() - _CARD_GAP - width if on_the_left else beside.right() + _CARD_GAP
    top = beside.center().y() - height / 2
    leftmost, rightmost = room.left() + _CARD_MARGIN, room.right() - width - _CARD_MARGIN
    if not leftmost <= left <= rightmost:
        left = max(leftmost, min(beside.center().x() - width / 2, rightmost))
        above = beside.top() - _CARD_GAP - height
        below = above < 2 or (away_from.y() < beside.top() and beside.bottom() + height < room.height() * 0.8)
        top = beside.bottom() + _CARD_GAP if below else above
    card = QRectF(round(left), round(max(2, min(top, room.height() - height - 2))), width, height)
    painter.setPen(colors().border)
    painter.setBrush(colors().tooltip)
    painter.drawRoundedRect(card, 7, 7)
    rest = card.adjusted(_CARD_PADDING, _CARD_PADDING, -_CARD_PADDING, 0)
    for line, font, size in zip(lines, fonts, sizes, strict=True):
        painter.setPen(line.color)
        painter.setFont(font)
        painter.drawText(rest, wrap, line.text)
        rest.setTop(rest.top() + size.height() + 2)


def paint_empty_hint(painter: QPainter, room: QRectF, *, creatures: bool) -> None:
    theme, font = colors(), ui_font()
    if creatures:
        hint = translate(
            "Grid",
            "Drag creatures here from the turn order, or select them and press an arrow key on the grid. "
            "The fight also works without it.",
        )
    else:
        hint = translate("Grid", "Make the party in Sheets, then prepare a fight in Encounters.")
    flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
    width = min(_HINT_WIDTH, room.width() - 120)
    text = QFontMetricsF(font).boundingRect(QRectF(0, 0, width - 40, 0), flags, hint)
    card = QRectF(0, 0, width, text.height() + 70)
    card.moveCenter(room.center())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.panel)
    painter.drawRoundedRect(card, 10, 10)
    painter.setPen(theme.text)
    painter.setFont(title_font())
    painter.drawText(card.adjusted(0, 14, 0, 0), flags, translate("Grid", "Nobody is on the grid"))
    painter.setPen(theme.muted)
    painter.setFont(font)
    painter.drawText(card.adjusted(20, 50, -20, 0), flags, hint)
