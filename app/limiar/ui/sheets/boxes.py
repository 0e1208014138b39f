"""The few arrangements that the sheet is laid out with."""

from collections.abc import Sequence
from typing import TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from limiar.ui.kit.labels import ElidedLabel, divider, label
from limiar.ui.kit.theme import set_role

Cell: TypeAlias = QWidget | tuple[QWidget, int]  # with how many columns it spans

COLUMNS = 6


class Box(QWidget):
    def __init__(self, layout: type[QHBoxLayout | QVBoxLayout], spacing: int) -> None:
        super().__init__()
        self.box: QBoxLayout = layout(self)
        self.box.setContentsMargins(0, 0, 0, 0)
        self.box.setSpacing(spacing)


def caption(text: str) -> ElidedLabel:
    return ElidedLabel(text, "caption")


def narrow(widget: QWidget, width: int) -> QWidget:
    widget.setFixedWidth(width)
    return widget


def upright_divider() -> QWidget:
    line = narrow(QWidget(), 1)
    set_role(line, "divider")
    return line


def column(*widgets: QWidget, spacing: int = 8) -> Box:
    result = Box(QVBoxLayout, spacing)
    for widget in widgets:
        result.box.addWidget(widget)
    result.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
    return result


def row(*cells: Cell | None, spacing: int = 6) -> Box:
    """A cell with a number takes that share of the spare width, whatever its text; None is a gap."""
    result = Box(QHBoxLayout, spacing)
    for cell in cells:
        if cell is None:
            result.box.addStretch(1)
        elif isinstance(cell, tuple):
            cell[0].setSizePolicy(QSizePolicy.Policy.Ignored, cell[0].sizePolicy().verticalPolicy())
            result.box.addWidget(*cell)
        else:
            result.box.addWidget(cell)
    return result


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


def card(*widgets: QWidget) -> Box:
    result = column(*widgets)
    result.box.setContentsMargins(10, 8, 10, 10)
    set_role(result, "card")
    return result


def section(title: str, *widgets: QWidget, hint: str = "") -> Box:
    return column(
        column(row(label(title, "heading"), (caption(hint), 1), spacing=10), divider(), spacing=4), *widgets
    )
