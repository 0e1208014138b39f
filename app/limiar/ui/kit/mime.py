"""What a drag carries: creatures, files or an effect."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, TypeAlias

from pydantic import Field
from PySide6.QtCore import QMimeData

from limiar.model.base import Frozen
from limiar.model.effects import Effect
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power

CREATURES = "application/x-limiar-creatures"
EFFECT = "application/x-limiar-effect"
SPELL = "application/x-limiar-spell"
HELD = "application/x-limiar-held"


class Held(Frozen):
    """Effects that are on a creature."""

    who: str
    effects: Annotated[tuple[Effect, ...], Field(min_length=1)]

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(effect.id for effect in self.effects)


Load: TypeAlias = EffectSpec | Power | Held
_KINDS: dict[str, type[Load]] = {SPELL: Power, EFFECT: EffectSpec, HELD: Held}


def creature_mime(ids: Iterable[str]) -> QMimeData:
    mime = QMimeData()
    mime.setData(CREATURES, "\n".join(ids).encode())
    return mime


def creatures_in(mime: QMimeData) -> tuple[str, ...]:
    """Their ids; none when something else is being dragged."""
    return tuple(bytes(mime.data(CREATURES).data()).decode(errors="replace").splitlines())


def files_in(mime: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in mime.urls() if url.isLocalFile()]


def effect_mime(load: Load) -> QMimeData:
    mime = QMimeData()
    kind = next(kind for kind, model in _KINDS.items() if isinstance(load, model))
    mime.setData(kind, load.model_dump_json().encode())
    return mime


def effect_in(mime: QMimeData) -> Load | None:
    """None when something else is being dragged, such as an effect from another version of Limiar."""
    kind = next(filter(mime.hasFormat, _KINDS), None)
    try:
        return _KINDS[kind].model_validate_json(bytes(mime.data(kind).data())) if kind else None
    except ValueError:
        return None
