"""An effect being dragged."""

from PySide6.QtCore import QMimeData

from limiar.model.effects import EffectSpec

EFFECT = "application/x-limiar-effect"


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
