"""What a drag carries: creatures, files or an effect."""

from collections.abc import Iterable
from pathlib import Path

from PySide6.QtCore import QMimeData

from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power

CREATURES = "application/x-limiar-creatures"
EFFECT = "application/x-limiar-effect"
SPELL = "application/x-limiar-spell"


def creature_mime(ids: Iterable[str]) -> QMimeData:
    mime = QMimeData()
    mime.setData(CREATURES, "\n".join(ids).encode())
    return mime


def creatures_in(mime: QMimeData) -> tuple[str, ...]:
    """Their ids; none when something else is being dragged."""
    return tuple(bytes(mime.data(CREATURES).data()).decode(errors="replace").splitlines())


def files_in(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def effect_mime(spec: EffectSpec | Power) -> QMimeData:
    mime = QMimeData()
    mime.setData(SPELL if isinstance(spec, Power) else EFFECT, spec.model_dump_json().encode())
    return mime


def effect_in(mime: QMimeData) -> EffectSpec | Power | None:
    """None when something else is being dragged, such as an effect from another version of Limiar."""
    try:
        if mime.hasFormat(SPELL):
            return Power.model_validate_json(bytes(mime.data(SPELL).data()))
        return (
            EffectSpec.model_validate_json(bytes(mime.data(EFFECT).data()))
            if mime.hasFormat(EFFECT)
            else None
        )
    except ValueError:
        return None
