"""What a drag carries: creatures, files or an effect."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QMimeData

from limiar.model.payloads import EffectSpec

CREATURES = "application/x-limiar-creatures"
EFFECT = "application/x-limiar-effect"


def creature_mime(ids: Iterable[str]) -> QMimeData:
    mime = QMimeData()
    mime.setData(CREATURES, "\n".join(ids).encode())
    return mime


def creatures_in(mime: QMimeData) -> tuple[str, ...]:
    """Their ids; none when something else is being dragged."""
    return tuple(bytes(mime.data(CREATURES).data()).decode(errors="replace").splitlines())


def files_in(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def effect_mime(spec: EffectSpec) -> QMimeData:
    mime = QMimeData()
    mime.setData(EFFECT, spec.model_dump_json(exclude_defaults=True).encode())
    return mime


def effect_in(mime: QMimeData) -> EffectSpec | None:
    """None when something else is being dragged, such as an effect from another version of Limiar."""
    if not mime.hasFormat(EFFECT):
        return None
    try:
        return EffectSpec.model_validate_json(bytes(mime.data(EFFECT).data()))
    except ValueError:
        return None
