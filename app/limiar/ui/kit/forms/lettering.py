"""Lines of text that are cut and shaped once, which costs more than painting them."""

from functools import lru_cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QStaticText

from limiar.ui.kit.theme.theme import REGULAR, ui_font

LEFT, CENTER, RIGHT = 0, 1, 2  # halves of the spare room that come before it


@lru_cache(maxsize=32)
def _face(size: int, weight: int) -> tuple[QFont, QFontMetrics]:
    font = ui_font(size, weight)
    return font, QFontMetrics(font)


@lru_cache(maxsize=2048)
def _shaped(text: str, size: int, weight: int, room: int) -> tuple[QStaticText, QFont, int, int]:
    font, metrics = _face(size, weight)
    text = text.replace("\n", " ")
    if (width := metrics.horizontalAdvance(text)) > room:
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
        width = metrics.horizontalAdvance(text)
    line = QStaticText(text)
    line.setTextFormat(Qt.TextFormat.PlainText)
    return line, font, width, metrics.height()


def letter(
    painter: QPainter, rect: QRect, text: str, ink: QColor, size: int, weight: int = REGULAR, side: int = LEFT
) -> int:
    """One line, cut to fit. Returns the width that it took."""
    if not text:
        return 0
    left, top, room, tall = rect.left(), rect.top(), rect.width(), rect.height()
    line, font, width, height = _shaped(text, size, weight, room)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawStaticText(left + (room - width) * side // 2, top + (tall - height + 1) // 2, line)
    return width
