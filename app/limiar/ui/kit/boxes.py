"""Widgets that only arrange others."""

from typing import TypeAlias

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QHBoxLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from limiar.ui.kit.forms.field import Field
from limiar.ui.kit.layouts import hbox

Cell: TypeAlias = (
    QWidget | tuple[QWidget, int]
)  # with its share of a row, or the columns that it spans in a grid


class Box(QWidget):
    def __init__(self, layout: type[QHBoxLayout | QVBoxLayout], spacing: int) -> None:
        super().__init__()
        self.box: QBoxLayout = layout(self)
        self.box.setContentsMargins(0, 0, 0, 0)
        self.box.setSpacing(spacing)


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


def line(*widgets: QWidget) -> QWidget:
    """Side by side; fields and lists share what room is left."""
    holder = QWidget()
    shares = ((widget, 100 * isinstance(widget, Field | QComboBox)) for widget in widgets)
    hbox(*shares, on=holder, spacing=5).addStretch(0)
    return holder


def scrolling(contents: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(contents)
    contents.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area
