"""Letting a widget take dragged conditions."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from limiar.ui.conditions.drop import ConditionDrop, carries_condition
from limiar.ui.desk import Desk


class DropZone(QObject):
    """`creature_at` says whom a drop at a point of the widget is for."""

    def __init__(self, desk: Desk, widget: QWidget, creature_at: Callable[[QPoint], str | None]) -> None:
        super().__init__(widget)
        self._widget, self._creature_at = widget, creature_at
        self._drop = ConditionDrop(desk, self)
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DragLeave:
            self._drop.leave()
        if not isinstance(event, QDropEvent) or not carries_condition(mime := event.mimeData()):
            return False
        point = event.position().toPoint()
        who = self._creature_at(point)
        if event.type() == QEvent.Type.Drop:
            event.setAccepted(self._drop.drop(mime, who))
        else:
            # A drag that is turned away as it enters sends no moves.
            welcome = self._drop.hover(mime, who, self._widget.mapToGlobal(point))
            event.setAccepted(welcome or event.type() == QEvent.Type.DragEnter)
        return True
