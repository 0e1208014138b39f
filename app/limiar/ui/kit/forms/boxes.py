"""The arrangements that forms are laid out with."""

from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from limiar.ui.kit.forms.lettering import letter
from limiar.ui.kit.labels import ElidedLabel, divider, label
from limiar.ui.kit.layouts import FlowLayout, HBox, VBox
from limiar.ui.kit.theme.theme import colors, set_role

COLUMNS = 6
Cell: TypeAlias = QWidget | tuple[QWidget, int]  # with the columns that it spans in a grid


class _Caption(ElidedLabel):
    """A sheet paints dozens at a time."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            letter(painter, self.contentsRect().adjusted(0, 0, 1, 0), self.text(), colors().muted, 11)


def caption(text: str) -> ElidedLabel:
    return _Caption(text, "caption")


def narrow(widget: QWidget, width: int) -> QWidget:
    widget.setFixedWidth(width)
    return widget


def grid(cells: Sequence[Cell], columns: int = COLUMNS) -> QWidget:
    """Equal columns, filled in reading order."""
    result = QWidget()
    layout = QGridLayout(result)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(6)
    line = place = 0
    for cell in cells:
        widget, span = cell if isinstance(cell, tuple) else (cell, 1)
        if place + span > columns:
            line, place = line + 1, 0
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
        layout.addWidget(widget, line, place, 1, span, Qt.AlignmentFlag.AlignBottom)
        place += span
    for place in range(columns):
        layout.setColumnStretch(place, 1)
    return result


class Flow(QWidget):
    """A line that wraps. It insists on its height, since a column would cut it to one line."""

    def __init__(self, *widgets: QWidget, spacing: int = 4) -> None:
        super().__init__()
        layout = FlowLayout(self, spacing)
        for widget in widgets:
            layout.addWidget(widget)

    def sizeHint(self) -> QSize:
        """Not its whole line: a column would take the height that its wrapped labels have at that width."""
        return QSize(self.minimumSizeHint().width(), self.minimumHeight())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.setMinimumHeight(max(0, self.heightForWidth(self.width())))
        return super().event(event)


def card(*widgets: QWidget) -> VBox:
    result = VBox(*widgets, margins=(10, 8, 10, 10))
    set_role(result, "card")
    return result


def section(title: str, *widgets: QWidget, hint: str = "") -> VBox:
    return VBox(
        VBox(HBox(label(title, "heading"), (caption(hint), 1), spacing=10), divider(), spacing=4), *widgets
    )
