"""The log's full pages: files beside the campaign, written once, named by their hash and read on demand."""

import hashlib
import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from limiar.model.events import EntryLost, Event
from limiar.model.log import PAGE, Events, Log, Page
from limiar.storage import assets, files, migrations
from limiar.storage.errors import naming_failures

FOLDER = "log"
_NAME = re.compile(r"[0-9a-f]{16}\.json")
_PAGES_KEPT = 4  # as events, which take some twenty times the room of their text
_RETRY_SECONDS = 1.0  # or each entry of a lost page would search the disk again
_INVALID = (ValueError, TypeError, RecursionError)


class _LostError(Exception):
    """No sound copy was found. Being raised, this is not cached, so one that arrives late is found."""


class StoredPage(Events):
    """A page as text. One filled in this run keeps its text, so a lost disk cannot cost the evening's log."""

    def __init__(self, name: str, folders: tuple[Path, ...] = (), text: bytes | None = None) -> None:
        self.name = name
        self.folders = folders  # where to look, its own campaign's first
        self._text = text
        self._next_search = 0.0

    @classmethod
    def of(cls, text: bytes) -> "StoredPage":
        return cls(_name_of(text), text=text)

    def offer(self, text: bytes) -> None:
        """Keep a copy from elsewhere, if it is sound."""
        if self._matches(text):
            self._text = text

    def text(self) -> bytes | None:
        if self._text is not None:
            return self._text
        for folder in self.folders:
            with suppress(OSError):
                if (path := folder / self.name).is_file() and self._matches(text := path.read_bytes()):
                    return text
        return None

    def _matches(self, text: bytes) -> bool:
        try:
            return _name_of(text) == self.name
        except _INVALID:
            return False

    @property
    def lost(self) -> EntryLost:
        return EntryLost(
            file=str(Path(*self.folders[0].parts[-2:], self.name)) if self.folders else self.name
        )

    def _events(self) -> tuple[Event, ...]:
        if time.monotonic() >= self._next_search:
            try:
                return _parsed(self)
            except _LostError:
                self._next_search = time.monotonic() + _RETRY_SECONDS
        return (self.lost,) * PAGE

    def _at(self, position: int) -> Event:
        return self._events()[position]

    def __iter__(self) -> Iterator[Event]:
        yield from self._events()

    def __len__(self) -> int:
        return PAGE


def folder_of(campaign: Path) -> Path:
    return assets.folder_of(campaign.resolve()) / FOLDER


def is_name(name: object) -> bool:
    """Anything else could be a path that leads out of the folder."""
    return isinstance(name, str) and bool(_NAME.fullmatch(name))


def named(campaign: Path, names: list[str]) -> list[Page]:
    """Nothing is read yet.

    A backup, a renamed file and a sync client's conflicted copy find their pages with the campaign that they
    came from. The hash tells that they are the same.
    """
    if not names:
        return []
    own, near = folder_of(campaign), campaign.resolve().parent
    others = []
    for place in (near, near.parent) if near.suffix == ".backups" else (near,):
        with suppress(OSError):
            others += sorted(place.glob(f"{assets.folder_of(Path('*'))}/{FOLDER}"))
    folders = tuple(dict.fromkeys((own, *others)))
    return [Page(StoredPage(name, folders)) for name in names]


def store(campaign: Path, pages: list[StoredPage]) -> None:
    """Put beside a campaign the pages that it lacks. Raises StorageError, but not for one already lost."""
    if not pages:
        return
    folder = folder_of(campaign)
    present = _listed(folder)
    for page in pages:
        at_home = page.folders[:1] == (folder,)
        if not (at_home and page.name in present) and (text := page.text()) is not None:
            with naming_failures(folder.parent):
                files.make_folder(folder.parent)
            assets.write(folder / page.name, text)
        if not at_home:
            page.folders = tuple(dict.fromkeys((folder, *page.folders)))


def lacking(campaign: Path, log: Log) -> list[str]:
    """The names of the stored pages that are not beside a campaign."""
    present = _listed(folder_of(campaign))
    stored = (page.events for page in log.pages if isinstance(page.events, StoredPage))
    return [page.name for page in stored if page.name not in present]


def _listed(folder: Path) -> set[str]:
    try:
        return set(os.listdir(folder))  # noqa: PTH208 - each save asks, and paths are slow to build
    except OSError:
        return set()


def _name_of(text: bytes) -> str:
    """From what it says, so that other line endings or spacing do not spoil it."""
    plain = json.dumps(json.loads(text), sort_keys=True)
    return f"{hashlib.sha256(plain.encode()).hexdigest()[:16]}.json"


@lru_cache(_PAGES_KEPT)
def _parsed(page: StoredPage) -> tuple[Event, ...]:
    with suppress(LookupError, *_INVALID):
        document: dict[str, Any] = json.loads(page.text() or b"")
        migrations.campaign(document, document["format"])
        if len(document["log"]) == PAGE:
            return tuple(_event(entry) or page.lost for entry in document["log"])
    raise _LostError


def _event(entry: object) -> Event | None:
    try:
        return Event.parse(entry)
    except _INVALID:
        return None
