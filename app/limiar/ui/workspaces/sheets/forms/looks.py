"""The sheet is read more than it is typed in: its numbers and fields show a frame only when pointed at."""

from typing import Literal, TypeAlias

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from limiar.text.figures import NOTHING
from limiar.ui.kit.forms.boxes import caption
from limiar.ui.kit.forms.lettering import CENTER, RIGHT, letter
from limiar.ui.kit.layouts import VBox
from limiar.ui.kit.theme.icons import pixmap
from limiar.ui.kit.theme.theme import BOLD, SEMIBOLD, colors, ui_font
from limiar.ui.parts.explain.tile import NumberTile

# A "lead" is the first thing to be seen, and a "line" has its caption beside it.
Look: TypeAlias = Literal["boxed", "lead", "plain", "line"]

CHEVRON = 15
_HEIGHTS: dict[Look, int] = {"boxed": 44, "lead": 52, "plain": 44, "line": 24}
_AT_REST = """
QLineEdit, QComboBox { padding: 2px 3px; }
QLineEdit:!focus:!hover, QComboBox:!focus:!hover:!on { background: transparent; border-color: transparent; }
QComboBox::down-arrow:!focus:!hover { image: none; }
QLineEdit[role="error"]:!focus:!hover { border-color: %s; }
"""


def as_text(editor: QWidget) -> QWidget:
    """It looks like text until it is hovered or focused, or has refused what was typed."""
    editor.setStyleSheet(_AT_REST % colors().danger.name())
    if isinstance(editor, QLineEdit):
        editor.setPlaceholderText(NOTHING)  # An empty one would leave nothing to point at.
    return editor


def fact(editor: QWidget) -> QWidget:
    """Such a field under its name."""
    title = caption(editor.accessibleName())
    title.setContentsMargins(5, 0, 0, 0)
    editor.setFont(ui_font(14, SEMIBOLD))
    if isinstance(editor, QLineEdit):
        editor.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    return VBox(title, as_text(editor), spacing=0)


def paint_frame(painter: QPainter, rect: QRect, *, focused: bool) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(colors().text if focused else colors().hover)
    painter.setBrush(colors().hover)
    painter.drawRoundedRect(rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)


def paint_chevron(painter: QPainter, corner: QRect) -> None:
    art = pixmap("chevron-down", 10, colors().muted, painter.device().devicePixelRatioF())
    painter.drawPixmap(corner.left() + 1, corner.center().y() - 4, art)


class SheetTile(NumberTile):
    """A click on one that `rolls` rolls it. Its chevron, the right button or Down opens its terms."""

    terms_wanted = Signal()

    def __init__(self, name: str, look: Look, *, feet: bool, rolls: bool) -> None:
        super().__init__(name, feet=feet)
        self._look, self.rolls = look, rolls
        self.setFixedHeight(_HEIGHTS[look])

    def sizeHint(self) -> QSize:
        return QSize(2 * CHEVRON, self.height())  # Its grid sets its width.

    def updateGeometry(self) -> None:
        """A new value changes no size, so the page need not be laid out again."""

    def _corner(self) -> QRect:
        return QRect(self.width() - CHEVRON, 0, CHEVRON, min(26, self.height())) if self.rolls else QRect()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._corner().contains(
            event.position().toPoint()
        ):
            self.terms_wanted.emit()
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.rolls and event.key() == Qt.Key.Key_Down:
            self.terms_wanted.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._look == "boxed":
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            if pointed := self.hasFocus() or self.underMouse():
                paint_frame(painter, self.rect(), focused=self.hasFocus())
            self._paint_words(painter)
            if self.rolls and pointed:
                paint_chevron(painter, self._corner())

    def _paint_words(self, painter: QPainter) -> None:
        theme, room = colors(), self.rect()
        if self._look == "line":
            room.adjust(8, 0, -CHEVRON, 0)
            used = letter(painter, room, self.value(), theme.text, 16 if self.rolls else 14, BOLD, RIGHT)
            letter(painter, room.adjusted(0, 0, -used - 4, 0), self._caption, theme.muted, 12)
            return
        size, ink = (30, theme.accent) if self._look == "lead" else (21, theme.text)
        letter(painter, QRect(0, 2, room.width(), 15), self._caption, theme.muted, 11, side=CENTER)
        letter(painter, room.adjusted(0, 16, 0, 0), self.value(), ink, size, BOLD, CENTER)
