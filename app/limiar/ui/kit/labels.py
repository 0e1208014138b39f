"""Labels and tooltips that show the GM's text exactly as it was typed."""

from functools import lru_cache
from html import escape

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QTextDocumentFragment
from PySide6.QtWidgets import QFrame, QLabel, QToolTip, QWidget

from limiar.ui.kit.theme.theme import set_role

_TOOLTIP_LINE = 60


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setWordWrap(wrap)
    set_role(result, role)
    return result


def plain_tooltip(text: str) -> str:
    """A tooltip in which markup stays text; Qt would otherwise guess that `<b>` means bold."""
    wrapping = "pre-wrap" if len(text) > _TOOLTIP_LINE else "pre"
    return f'<p style="white-space: {wrapping}">{escape(text)}</p>' if text else ""


def set_tooltip(widget: QWidget, text: str) -> None:
    """A screen reader would be given the tooltip's markup, so it gets the text as the description."""
    widget.setToolTip(plain_tooltip(text))
    widget.setAccessibleDescription(text)


def set_rich_tooltip(widget: QWidget, html: str) -> None:
    if html != widget.toolTip():
        widget.setToolTip(html)
        widget.setAccessibleDescription(_without_markup(html))


def tooltip_text(widget: QWidget) -> str:
    return _without_markup(widget.toolTip())


@lru_cache(maxsize=512)  # each turn brings back the tooltips of a round ago
def _without_markup(html: str) -> str:
    return QTextDocumentFragment.fromHtml(html).toPlainText()


def divider(vertical: bool = False) -> QFrame:
    """A hairline."""
    line = QFrame()
    if vertical:
        line.setFixedWidth(1)
    else:
        line.setFixedHeight(1)
    set_role(line, "divider")
    return line


class ElidedLabel(QLabel):
    """One line that ends in "…" when short of room, and then shows the whole text as its tooltip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        set_role(self, role)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and not self.toolTip() and self._shown() != self.text():
            QToolTip.showText(event.globalPos(), plain_tooltip(self.text()), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(
                self.contentsRect(), self.alignment() | Qt.TextFlag.TextSingleLine, self._shown()
            )

    def _shown(self) -> str:
        # A label is given its width rounded down, which must not cost it a letter.
        room = self.contentsRect().width() + 1
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)
