"""A row of choices in a tool's panel."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout

from limiar.ui.kit.buttons import button

_GAP = 8  # after the last


def add_segments(row: QHBoxLayout, names: Iterable[str]) -> QButtonGroup:
    """One is on at a time, at first the first. Their ids are their places."""
    group = QButtonGroup(row)
    for place, name in enumerate(names):
        segment = button(name, "segment")
        segment.setCheckable(True)
        segment.setChecked(place == 0)
        segment.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the grid.
        group.addButton(segment, place)
        row.addWidget(segment)
    row.setSpacing(3)
    row.addSpacing(_GAP)
    return group
