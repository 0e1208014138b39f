"""What the palette offers, and how it is searched."""

from collections.abc import Sequence
from typing import Any, NamedTuple, get_args

from PySide6.QtCore import QMimeData, QModelIndex, QObject, Qt

from limiar.content import spells
from limiar.model.base import Language
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power
from limiar.model.vocabulary import CARRIED, CONDITIONS, EffectType
from limiar.text.language import fold, say, sort_key, translate, using_language
from limiar.text.names import effect_name, effect_summary
from limiar.text.summaries import gift_summary, spec_summary
from limiar.ui.kit.labels import plain_tooltip
from limiar.ui.kit.mime import EFFECT, SPELL, effect_mime
from limiar.ui.kit.synced import Index, SyncedListModel
from limiar.ui.kit.theme.art import effect_icon, spell_icon

# Other names that the books give them. They are found in either language, so they are not translated.
_SYNONYMS = {
    "frightened": ("amedrontado",),
    "cowering": ("acovardado",),
    "entangled": ("enredado",),
    "lantern": ("sunrod", "bastão solar"),
    "surprised": ("desprevenido", "flat-footed"),
}
_OFFERED: tuple[EffectType, ...] = (*CONDITIONS, "staggered", "asleep", *CARRIED)
_MOST_SPELLS = 24
_Role = Qt.ItemDataRole


class Entry(NamedTuple):
    spec: EffectSpec | spells.Listing
    name: str
    keys: tuple[str, ...]  # its name in the current language comes first
    icon: str


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


def _entry(spec: EffectSpec) -> Entry:
    names = [effect_name(spec.what, spec.name), *_SYNONYMS.get(spec.what, ())]
    for language in get_args(Language):
        with using_language(language):
            names.append(effect_name(spec.what, spec.name))
    return Entry(spec, names[0], tuple(map(_key, names)), effect_icon(spec.what))


def _spell_entry(listing: spells.Listing) -> Entry:
    name = listing.name
    keys = tuple(map(_key, (say(name), name.en, name.pt_BR)))
    return Entry(listing, say(name), keys, spell_icon(name, listing.school))


def offered(saved: tuple[EffectSpec, ...]) -> list[EffectSpec]:
    """The GM's own come last, so that making one moves no condition."""

    def by_name(spec: EffectSpec) -> Any:
        return sort_key(effect_name(spec.what, spec.name))

    conditions = (EffectSpec.model_construct(what=what) for what in _OFFERED)
    return sorted(conditions, key=by_name) + sorted(saved, key=by_name)


def summary(spec: EffectSpec | Power) -> str:
    if isinstance(spec, Power):
        return gift_summary(spec)
    return spec_summary(spec) if spec.what == "custom" else effect_summary(spec.what)


class Catalogue(SyncedListModel[Entry]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(lambda entry: (entry.icon, entry.name), parent)
        self.entries = list(map(_entry, offered(())))  # whatever is searched for
        self._saved: tuple[EffectSpec, ...] = ()
        self._wanted = ""
        self._spells: list[Entry] = []
        self.caster_level: int | None = None  # of its spells; None: the least for each
        self.search("")

    def read_spells(self) -> None:
        """Not before they are wanted, to keep the start quick."""
        if not self._spells:
            self._spells = sorted(map(_spell_entry, spells.leaving_effects()), key=lambda e: sort_key(e.name))

    @property
    def has_spells(self) -> bool:
        return any(not isinstance(entry.spec, EffectSpec) for entry in self.rows)

    def given(self, entry: Entry) -> EffectSpec | Power:
        if isinstance(entry.spec, EffectSpec):
            return entry.spec
        return spells.from_an_item(entry.spec.key).but(
            caster_level=self.caster_level or entry.spec.least_caster_level
        )

    def set_saved(self, saved: tuple[EffectSpec, ...]) -> None:
        if saved is not self._saved:
            self._saved, self.entries = saved, list(map(_entry, offered(saved)))
            self.search(self._wanted)

    def search(self, text: str) -> None:
        """Keep those that match: first by the start of the name shown, then by the start of any other."""
        wanted = self._wanted = _key(text)

        def rank(entry: Entry) -> tuple[bool, bool]:
            return not entry.keys[0].startswith(wanted), not any(key.startswith(wanted) for key in entry.keys)

        def among(entries: list[Entry]) -> list[Entry]:
            return sorted((e for e in entries if any(wanted in key for key in e.keys)), key=rank)

        if wanted:
            self.read_spells()
        found = among(self.entries) + among(self._spells if len(wanted) > 1 else [])[:_MOST_SPELLS]
        self.sync(sorted(found, key=lambda entry: rank(entry)[1]))

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        entry = self.rows[index.row()]
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return entry.name
        if role == _Role.AccessibleDescriptionRole:
            return summary(self.given(entry))
        if role == _Role.ToolTipRole:
            more = translate("Palette", "Right-click for its rule.")
            if not isinstance(entry.spec, EffectSpec):
                more = translate("Palette", "A spell's effect, with no caster and no save.")
            elif entry.spec.what == "custom":
                more = translate("Palette", "Right-click to edit or delete it.")
            return plain_tooltip(f"{entry.name}\n{summary(self.given(entry))}\n{more}")
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else flags

    def mimeTypes(self) -> list[str]:
        return [EFFECT, SPELL]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        return effect_mime(self.given(self.rows[indexes[0].row()]))
