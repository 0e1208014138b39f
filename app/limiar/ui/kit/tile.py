"""A big number over its caption."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from limiar.ui.kit.keys import is_enter
from limiar.ui.kit.theme.theme import BOLD, colors, ui_font

_VALUE_PX = 17
_CAPTION_PX = 11
_HEIGHT = 44
_PADDING = 5


class Tile(QAbstractButton):
    """Emits `clicked` on a click, Space or Enter, so that the number can open into its terms."""

    def __init__(self, caption: str, value: str = "") -> None:
        super().__init__()
        self._caption = caption
        self._value = ""
        self._color: QColor | None = None
        self.setAccessibleName(caption)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        self.set_value(value)

    def value(self) -> str:
        return self._value

    def set_value(self, value: str, color: QColor | None = None) -> None:
        """`color` marks a number that is not at its usual value."""
        if (value, color) == (self._value, self._color):
            return
        self._value, self._color = value, color
        self.setAccessibleName(f"{self._caption} {value}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        value = QFontMetrics(ui_font(_VALUE_PX, BOLD)).horizontalAdvance(self._value)
        caption = QFontMetrics(ui_font(_CAPTION_PX)).horizontalAdvance(self._caption)
        return QSize(max(value, caption, 24) + 2 * _PADDING, _HEIGHT)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colors()
        fill = theme.hover if self.underMouse() and self.isEnabled() else theme.raised
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.text if self.hasFocus() else fill)
            painter.setBrush(fill)
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setPen((self._color or theme.text) if self.isEnabled() else theme.disabled)
            painter.setFont(ui_font(_VALUE_PX, BOLD))
            painter.drawText(QRect(0, 4, self.width(), 22), Qt.AlignmentFlag.AlignCenter, self._value)
            painter.setPen(theme.muted)
            painter.setFont(ui_font(_CAPTION_PX))
            painter.drawText(QRect(0, 25, self.width(), 15), Qt.AlignmentFlag.AlignCenter, self._caption)
