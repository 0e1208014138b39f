"""Opening the rules reference from anywhere in the window."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from limiar.text.language import translate
from limiar.ui.kit.buttons import Button, button
from limiar.ui.kit.popover import Popover
from limiar.ui.kit.theme.theme import colors


@runtime_checkable
class _ShowsRules(Protocol):
    def show_rule(self, entry_id: str) -> None: ...


def show_rule(widget: QWidget, entry_id: str) -> None:
    """Ask the nearest ancestor of `widget` that has a `show_rule`, closing any popover on the way."""
    holder: QObject | None = widget
    while holder is not None:
        if isinstance(holder, _ShowsRules):
            holder.show_rule(entry_id)
            return
        if isinstance(holder, Popover):
            holder.close()
        holder = holder.parent()


def rule_link(entry: str, about: str) -> Button:
    link = button(translate("Panels", "Rule"), "flat", "book")
    link.setAccessibleName(translate("Panels", "Read the rule: {about}").format(about=about))
    link.setStyleSheet(f"color: {colors().muted.name()}; padding: 2px 6px;")
    link.setCursor(Qt.CursorShape.PointingHandCursor)
    link.clicked.connect(lambda: show_rule(link, entry))
    return link
