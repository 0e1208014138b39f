"""Shortcuts as the GM reads them."""

from PySide6.QtGui import QKeySequence


def key_text(key: QKeySequence | str) -> str:
    """A key as this system writes it: "Ctrl+J" stays so on Windows and Linux, and is "⌘J" on macOS."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
