"""Shortcuts as the GM reads them, and binding them to a part of the window."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget


def key_text(key: QKeySequence | str) -> str:
    """A key as this system writes it: "Ctrl+J" stays so on Windows and Linux, and is "⌘J" on macOS."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def bind(widget: QWidget, act: Callable[[], object], *keys: str | QKeySequence.StandardKey) -> None:
    """The keys work while the focus is in `widget`."""
    shortcut = QShortcut(widget)
    shortcut.setKeys([QKeySequence(key) for key in keys])
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(act)
