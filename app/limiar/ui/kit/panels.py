"""Titled panels, and scrolling for what may not fit."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from limiar.ui.kit.labels import label
from limiar.ui.kit.layouts import hbox, vbox
from limiar.ui.kit.rule_links import rule_link
from limiar.ui.kit.theme.theme import colors, set_role

GAP = 16


def panel(outer: QVBoxLayout | QHBoxLayout, heading: str, rule: str = "", stretch: int = 0) -> QVBoxLayout:
    """Add a titled box to `outer`, and return the layout to fill."""
    frame = QFrame()
    set_role(frame, "panel")
    outline = f"border: 1px solid {colors().border.name()}; border-radius: 8px;"
    frame.setStyleSheet(f'QFrame[role="panel"] {{ {outline} }}')
    body = vbox(on=frame, spacing=10, margins=(GAP, 12, GAP, 14))
    title = label(heading, "heading")
    title.setFixedHeight(22)  # With a link or without, so that neighbours line up.
    top = hbox((title, 1))
    if rule:
        top.addWidget(rule_link(rule, heading))
    body.addLayout(top)
    outer.addWidget(frame, stretch)
    return body


def scrolling(contents: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(contents)
    contents.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area
