"""What a drag carries: creatures from the order or a roster, or files."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QMimeData

CREATURES = "application/x-limiar-creatures"


def creature_mime(ids: Iterable[str]) -> QMimeData:
    mime = QMimeData()
    mime.setData(CREATURES, "\n".join(ids).encode())
    return mime


def creatures_in(mime: QMimeData) -> tuple[str, ...]:
    """Their ids; none when something else is being dragged."""
    return tuple(bytes(mime.data(CREATURES).data()).decode(errors="replace").splitlines())


def files_in(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]
