"""Titled panels, as on the Campaign and forecast screens."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QVBoxLayout

from limiar.ui.kit.buttons import Button, button
from limiar.ui.kit.labels import label
from limiar.ui.kit.theme import colors, set_role
from limiar.ui.reference.links import show_rule
from limiar.ui.text.language import translate

GAP = 16


def panel(outer: QVBoxLayout | QHBoxLayout, heading: str, rule: str = "", stretch: int = 0) -> QVBoxLayout:
    """Add a titled box to `outer`, and return the layout to fill."""
    frame = QFrame()
    set_role(frame, "panel")
    outline = f"border: 1px solid {colors().border.name()}; border-radius: 8px;"
    frame.setStyleSheet(f'QFrame[role="panel"] {{ {outline} }}')
    body = QVBoxLayout(frame)
    body.setContentsMargins(GAP, 12, GAP, 14)
    body.setSpacing(10)
    top = QHBoxLayout()
    title = label(heading, "heading")
    title.setFixedHeight(22)  # With a link or without, so that neighbours line up.
    top.addWidget(title, 1)
    if rule:
        top.addWidget(rule_link(rule, heading))
    body.addLayout(top)
    outer.addWidget(frame, stretch)
    return body


def rule_link(entry: str, about: str) -> Button:
    link = button(translate("Panels", "Rule"), "flat", "book")
    link.setAccessibleName(translate("Panels", "Read the rule: {about}").format(about=about))
    link.setStyleSheet(f"color: {colors().muted.name()}; padding: 2px 6px;")
    link.setCursor(Qt.CursorShape.PointingHandCursor)
    link.clicked.connect(lambda: show_rule(link, entry))
    return link
