"""What the palette offers, and how it is searched."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QMimeData, QModelIndex, QObject, Qt

from limiar.model.base import Language
from limiar.model.payloads import EffectSpec
from limiar.model.vocabulary import CONDITIONS, EffectType
from limiar.text.language import fold, sort_key, translate, using_language
from limiar.text.names import effect_name, effect_summary
from limiar.text.summaries import spec_summary
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.mime import EFFECT, effect_mime
from limiar.ui.kit.synced import Index, SyncedListModel

# Other names that the books give them. They are found in either language, so they are not translated.
_SYNONYMS = {
    "frightened": ("amedrontado",),
    "cowering": ("acovardado",),
    "entangled": ("enredado",),
    "surprised": ("desprevenido", "flat-footed"),
}
_OFFERED: tuple[EffectType, ...] = (*CONDITIONS, "staggered", "asleep")
_Role = Qt.ItemDataRole


class Entry(NamedTuple):
    spec: EffectSpec
    name: str
    keys: tuple[str, ...]  # its name in the current language comes first


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _entry(spec: EffectSpec) -> Entry:
    names = [effect_name(spec.what, spec.name), *_SYNONYMS.get(spec.what, ())]
    for language in get_args(Language):
        with using_language(language):
            names.append(effect_name(spec.what, spec.name))
    return Entry(spec, names[0], tuple(map(_key, names)))


def _sorted(specs: Iterable[EffectSpec]) -> list[Entry]:
    return sorted(map(_entry, specs), key=lambda entry: sort_key(entry.name))


def _summary(spec: EffectSpec) -> str:
    return spec_summary(spec) if spec.what == "custom" else effect_summary(spec.what)


class Catalogue(SyncedListModel[Entry]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(lambda entry: (entry.spec.what, entry.name), parent)
        self._conditions = _sorted(EffectSpec.model_construct(what=what) for what in _OFFERED)
        self._entries = self._conditions
        self._saved: tuple[EffectSpec, ...] = ()
        self._wanted = ""
        self.search("")

    def set_saved(self, saved: tuple[EffectSpec, ...]) -> None:
        """The GM's own, which come first."""
        if saved is not self._saved:
            self._saved, self._entries = saved, _sorted(saved) + self._conditions
            self.search(self._wanted)

    def search(self, text: str) -> None:
        """Keep those that match: first by the start of the name shown, then by the start of any other."""
        wanted = self._wanted = _key(text)

        def rank(entry: Entry) -> tuple[bool, bool]:
            return not entry.keys[0].startswith(wanted), not any(key.startswith(wanted) for key in entry.keys)

        self.sync(sorted((e for e in self._entries if any(wanted in key for key in e.keys)), key=rank))

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        entry = self.rows[index.row()]
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return entry.name
        if role == _Role.AccessibleDescriptionRole:
            return _summary(entry.spec)
        if role == _Role.ToolTipRole:
            more = translate("Palette", "Right-click for its rule.")
            if entry.spec.what == "custom":
                more = translate("Palette", "Right-click to edit or delete it.")
            return plain_tooltip(f"{entry.name}\n{_summary(entry.spec)}\n{more}")
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else flags

    def mimeTypes(self) -> list[str]:
        return [EFFECT]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return effect_mime(self.rows[indexes[0].row()].spec)
