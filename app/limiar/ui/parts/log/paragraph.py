"""One entry laid out at one width: its height, its painting and the numbers under the mouse."""

from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QPainter, QPixmap, QTextCharFormat, QTextLayout, QTextOption

from limiar.model.breakdown import Breakdown
from limiar.text.events import Entry
from limiar.text.spans import spans_text
from limiar.ui.kit.rich_text import tone_style
from limiar.ui.kit.theme.theme import colors, ui_font

# The space above an entry, and its font size.
_RANKS = {"heading": (12, 13), "act": (7, 13), "detail": (0, 13), "note": (4, 11)}
_MARGIN = 2
_LEADING = 1


class Paragraph:
    def __init__(self, entry: Entry, width: int) -> None:
        self._width = width - 2 * _MARGIN
        self._ruled = entry.rank == "heading"
        self.gap, size = _RANKS[entry.rank]
        self._numbers: list[tuple[int, int, tuple[str, Breakdown]]] = []
        self._layout = QTextLayout(spans_text(entry.spans).replace("\n", "\N{LINE SEPARATOR}"), ui_font(size))
        self._layout.setCacheEnabled(True)
        self._picture: QPixmap | None = None
        self._style(entry)
        self.height = self._break_lines() if entry.spans else 0

    def _style(self, entry: Entry) -> None:
        ranges = []
        start = 0
        for span in entry.spans:
            color, weight = tone_style(span.tone)
            style = QTextCharFormat()
            style.setForeground(color)
            style.setFontWeight(weight)
            piece = QTextLayout.FormatRange()
            # Qt counts UTF-16 units, and an emoji in a name takes two.
            piece.start, piece.length, piece.format = start, len(span.text.encode("utf-16-le")) // 2, style
            ranges.append(piece)
            if span.opens:
                self._numbers.append((start, start + piece.length, span.opens))
            start += piece.length
        self._layout.setFormats(ranges)

    def _break_lines(self) -> int:
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self._layout.setTextOption(option)
        self._layout.beginLayout()
        top = self.gap
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(self._width)
            line.setPosition(QPointF(_MARGIN, top))
            top += ceil(line.height()) + _LEADING
        self._layout.endLayout()
        return top

    @property
    def numbers(self) -> list[tuple[str, Breakdown]]:
        return [number for _, _, number in self._numbers]

    def places(self) -> list[tuple[QRect, tuple[str, Breakdown]]]:
        """Where each number that opens is drawn: in two places, if it is broken over two lines."""
        lines = [self._layout.lineAt(n) for n in range(self._layout.lineCount())]
        return [
            (run.boundingRect().toAlignedRect(), number)
            for start, end, number in self._numbers
            for line in lines  # The layout's own runs would join those of two lines in one box.
            for run in line.glyphRuns(start, end - start)
        ]

    def picture(self, ratio: float) -> QPixmap:
        """Painted once on the panel's colour, since each new entry moves all the others."""
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(ceil((self._width + 2 * _MARGIN) * ratio), ceil(self.height * ratio))
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(colors().panel)
            with QPainter(self._picture) as painter:
                self.paint(painter, QPoint())
        return self._picture

    def paint(self, painter: QPainter, corner: QPoint) -> None:
        self._layout.draw(painter, corner)
        painter.setPen(colors().border if self._ruled else colors().disabled)
        if self._ruled:
            words = self._layout.lineAt(0).naturalTextRect().translated(corner).toRect()
            painter.drawLine(words.right() + 8, words.center().y() + 1, self._width, words.center().y() + 1)
        for place, _ in self.places():
            rect = place.translated(corner)
            painter.drawLine(rect.left(), rect.bottom() - 1, rect.right(), rect.bottom() - 1)
