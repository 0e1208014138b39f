"""What the parts of this workspace share."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from limiar.ui.desk import Desk
from limiar.ui.kit.buttons import Button, button
from limiar.ui.kit.labels import label
from limiar.ui.kit.theme import colors, set_role
from limiar.ui.reference.links import show_rule
from limiar.ui.text.language import translate

GAP = 16


class Page(QWidget):
    """Follows the desk only while it is on screen."""

    def __init__(self, desk: Desk, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.desk = desk
        desk.changed.connect(self._follow)

    def refresh(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()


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
    link = button(translate("Campaign", "Rule"), "flat", "book")
    link.setAccessibleName(translate("Campaign", "Read the rule: {about}").format(about=about))
    link.setStyleSheet(f"color: {colors().muted.name()}; padding: 2px 6px;")
    link.setCursor(Qt.CursorShape.PointingHandCursor)
    link.clicked.connect(lambda: show_rule(link, entry))
    return link


def scrolling(contents: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(contents)
    contents.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def column(holder: QWidget, spacing: int = GAP) -> QVBoxLayout:
    layout = QVBoxLayout(holder)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    return layout
