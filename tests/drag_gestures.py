"""Drags without a mouse: offscreen, Qt gives one up as soon as it starts."""

import re
from html import unescape

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from limiar.ui.parts.conditions.preview import PreviewCard
from windows import top_level_widgets

LEFT, NONE, SHIFT = (
    Qt.MouseButton.LeftButton,
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.ShiftModifier,
)
ACTIONS = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
CORNER = QPoint(2, 2)


def hover(widget, mime, point=CORNER, held=NONE, *, entering=True):
    """Whether a drop there would be taken."""
    for kind in (QDragEnterEvent, QDragMoveEvent)[not entering :]:
        event = kind(QPointF(point), ACTIONS, mime, LEFT, held)
        QApplication.sendEvent(widget, event)
    return event.isAccepted()


def leave(widget):
    QApplication.sendEvent(widget, QDragLeaveEvent())


def drop(widget, mime, point=CORNER, held=NONE):
    hover(widget, mime, point, held)
    event = QDropEvent(point, ACTIONS, mime, LEFT, held)
    QApplication.sendEvent(widget, event)
    return event.isAccepted()


def preview_text():
    cards = [w for w in top_level_widgets() if isinstance(w, PreviewCard) and w.isVisible()]
    return " ".join(unescape(re.sub("<[^>]*>", " ", " ".join(card.text() for card in cards))).split())


def move(widget, point, buttons=Qt.MouseButton.NoButton):
    to = QPointF(point)
    event = QMouseEvent(
        QEvent.Type.MouseMove, to, widget.mapToGlobal(to), Qt.MouseButton.NoButton, buttons, NONE
    )
    QApplication.sendEvent(widget, event)


class Hand:
    """Presses and pulls as a mouse does, and carries whatever the program then picks up."""

    def __init__(self, monkeypatch):
        self._carry = None
        monkeypatch.setattr(QDrag, "exec", lambda drag, *_: self._carry(drag.mimeData()))

    def drag(self, start, end, held=NONE, *, release=True):
        """Each end is a widget and a point; `end` may be a function that gives them during the drag.

        Returns the preview as it read before the release, or None if nothing was picked up.
        """
        seen = []

        def carry(mime):
            widget, point = end() if callable(end) else end
            welcome = hover(widget, mime, point, held)
            seen.append(preview_text())
            if welcome and release:
                drop(widget, mime, point, held)
            else:
                leave(widget)

        self._carry, (source, at) = carry, start
        QTest.mousePress(source, LEFT, NONE, at)
        for away in (QPoint(0, 2), QPoint(0, 15)):
            move(source, at + away, LEFT)
        QTest.mouseRelease(source, LEFT, NONE, at + away)
        return seen[0] if seen else None
