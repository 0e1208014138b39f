"""Telling keys apart, writing them for the GM, and binding them to a part of the window."""

from collections.abc import Callable
from typing import TypeGuard

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

NEXT_KEY = "N"  # the next turn, which fields that take only digits let through
SEARCH_KEY = "Ctrl+K"
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter


def key_text(key: QKeySequence | str) -> str:
    """A key as this system writes it: "Ctrl+J" stays so on Windows and Linux, and is "⌘J" on macOS."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def bind(
    widget: QWidget, act: Callable[[], object], *keys: str | QKeySequence.StandardKey, does: str = ""
) -> None:
    """The keys work while the focus is in `widget`. With what it `does`, they are in the list of keys."""
    shortcut = QShortcut(widget)
    shortcut.setWhatsThis(does)
    shortcut.setKeys([QKeySequence(key) for key in keys])
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(act)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in ENTER


def is_history_key(event: QEvent) -> bool:
    """Qt is asking whether the focused widget wants undo or redo for itself."""
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    overriding = event.type() == QEvent.Type.ShortcutOverride
    return overriding and isinstance(event, QKeyEvent) and any(event.matches(key) for key in keys)


def is_key_press(event: QEvent) -> TypeGuard[QKeyEvent]:
    return isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
