"""The library as the window sees it: the creatures that come with Limiar, under those in the GM's file."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from limiar.content import creatures
from limiar.model.base import Language
from limiar.model.sheet import Sheet
from limiar.storage.errors import StorageError
from limiar.storage.library import Kept, Library, Listing
from limiar.text.language import current_language
from limiar.ui.desk.library_search import Index

STARTER = "starter:"


@cache
def _starters() -> dict[str, Sheet]:
    return {STARTER + Listing.of("", sheet).en: sheet for sheet in creatures.creatures()}


class CreatureLibrary(QObject):
    """With no folder, or with a file that cannot be read, it lists the starters alone."""

    changed = Signal()

    def __init__(self, data_dir: Path | None, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._file = Library(data_dir) if data_dir else None
        self.problem: StorageError | None = None
        self._stamp: object = None
        self._listings: dict[str, Listing] = {}
        self._indexes: dict[tuple[Language, bool], Index] = {}
        self.reload()

    @property
    def file(self) -> Library:
        if self._file is None:
            raise StorageError("missing", Path())
        return self._file

    def reload(self) -> None:
        self._listings = {key: Listing.of(key, sheet) for key, sheet in _starters().items()}
        self.problem = None
        try:
            if self._file:
                self._stamp = self._file.stamp()
                self._listings.update((listing.key, listing) for listing in self._file.listings())
        except StorageError as error:
            self.problem = error
        self._announce()

    def refresh(self) -> None:
        """Catch up with whatever another program has added."""
        try:
            stale = self._file is not None and self._file.stamp() != self._stamp
        except StorageError:
            stale = True
        if stale or self.problem:
            self.reload()

    def start_afresh(self) -> None:
        """Raises StorageError."""
        self.file.start_afresh()
        self.reload()

    def index(self, deleted: bool = False) -> Index:
        which = current_language(), deleted
        if which not in self._indexes:
            self._indexes[which] = Index(e for e in self._listings.values() if e.deleted == deleted)
        return self._indexes[which]

    def holds(self, key: str) -> bool:
        return key in self._listings and not self._listings[key].deleted

    def get(self, key: str) -> Kept:
        """Raises StorageError, as do the changes below."""
        if self._file and not self.problem and (kept := self._file.get(key)):
            return kept
        if key not in _starters():
            raise StorageError("missing", self.file.path)
        return Kept(sheet=_starters()[key])

    def keep(self, sheet: Sheet) -> tuple[str, bool]:
        """Its key, and whether it was new."""
        kept = Kept(sheet=sheet)
        name = Listing.of("", sheet).en
        twins = [key for key, each in self._listings.items() if each.en == name and not each.deleted]
        if twin := next((key for key in twins if self.get(key).sheet == sheet), None):
            return twin, False
        # A renamed creature keeps the key of its first name.
        key = kept.key
        while self.holds(key):
            key += "+"
        self._put(key, kept)
        return key, True

    def rename(self, key: str, name: str) -> None:
        self._put(key, renamed(self.get(key), name))

    def set_deleted(self, key: str, deleted: bool) -> None:
        self._put(key, self.get(key), deleted)

    def _put(self, key: str, kept: Kept, deleted: bool = False) -> None:
        self.refresh()
        self.file.put(key, kept, deleted)
        self._stamp = self.file.stamp()
        self._listings[key] = Listing.of(key, kept.sheet, kept.source, deleted)
        self._announce()

    def _announce(self) -> None:
        self._indexes.clear()
        self.changed.emit()


def renamed(kept: Kept, name: str) -> Kept:
    """A name in two languages changes only in the current one, unless it stood in for a missing one."""
    old, warnings = kept.sheet.name, tuple(each for each in kept.warnings if each[0] != "no_name")
    nameless = warnings != kept.warnings
    new = name if isinstance(old, str) or nameless else old.edited(**{current_language(): name})
    return kept.but(sheet=kept.sheet.edited(name=new), warnings=warnings, renamed=True)
