"""What the charts share. Each figure is also written out, and each fill has its own pattern."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from limiar.forecast.summary import Summary
from limiar.ui.kit.theme.painters import paint_text
from limiar.ui.kit.theme.theme import colors, ui_font

LEFT, CENTER, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
SOLID, STRIPED, CROSSED = Qt.BrushStyle.NoBrush, Qt.BrushStyle.BDiagPattern, Qt.BrushStyle.DiagCrossPattern
ROW = 26


class Chart(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

    def describe(self, lines: list[str], height: int) -> None:
        """Say in words what is about to be drawn."""
        self.setAccessibleDescription("\n".join(lines))
        self.setMinimumHeight(height)
        self.update()

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.draw(painter)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    align: Qt.AlignmentFlag = LEFT,
    font: QFont | None = None,
) -> None:
    paint_text(painter, rect, text, font or ui_font(), colors().text, align)


def caption(painter: QPainter, rect: QRectF, text: str, align: Qt.AlignmentFlag = LEFT) -> None:
    painter.setFont(ui_font(11))
    painter.setPen(colors().muted)
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap, text)


def bar(painter: QPainter, rect: QRectF, *parts: tuple[float, QColor, Qt.BrushStyle]) -> None:
    """Shares of the whole, laid end to end."""
    outline, left = QPainterPath(), rect.left()
    outline.addRoundedRect(rect, 3, 3)
    painter.fillPath(outline, colors().empty)
    for share, color, pattern in parts:
        piece = QPainterPath()
        piece.addRect(left, rect.top() - 1, share * rect.width(), rect.height() + 2)
        for brush in (QBrush(color), QBrush(colors().panel, pattern)):
            painter.fillPath(outline.intersected(piece), brush)
        left += share * rect.width()


def whisker(painter: QPainter, rect: QRectF, summary: Summary) -> None:
    """The margin of error, over a bar of victories."""
    low, high = (
        rect.left() + rect.width() * min(1, max(0, summary.victory + sign * summary.margin))
        for sign in (-1, 1)
    )
    middle = rect.center().y()
    for pen in (QPen(colors().panel, 4), QPen(colors().text, 1.6)):
        painter.setPen(pen)
        painter.drawLines(
            [QLineF(low, middle, high, middle), *(QLineF(x, middle - 4, x, middle + 4) for x in (low, high))]
        )
