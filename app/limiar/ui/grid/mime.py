"""Creatures being dragged from the order or the roster."""

from collections.abc import Iterable

from PySide6.QtCore import QMimeData

CREATURES = "application/x-limiar-creatures"


def creature_mime(ids: Iterable[str]) -> QMimeData:
    mime = QMimeData()
    mime.setData(CREATURES, "\n".join(ids).encode())
    return mime


def creatures_in(mime: QMimeData) -> tuple[str, ...]:
    """Their ids; none when something else is being dragged."""
    return tuple(bytes(mime.data(CREATURES).data()).decode(errors="replace").splitlines())
