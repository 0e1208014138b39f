"""The ways from a file to an open campaign. Whatever is recovered opens as a copy, and its source stays."""

from pathlib import Path
from typing import NamedTuple

from limiar.model.record import Record
from limiar.storage import assets, backups, campaigns
from limiar.storage.errors import StorageError
from limiar.ui.shell.document import Document
from limiar.ui.shell.preferences import Preferences
from limiar.ui.shell.storage_text import losses_text
from limiar.ui.text.language import translate


class Opened(NamedTuple):
    document: Document
    news: str = ""
    salvaged_from: Path | None = None


def new(preferences: Preferences, record: Record) -> Opened:
    document = Document(preferences, record)
    document.save()
    document.flush()
    return Opened(document)


def example(preferences: Preferences) -> Opened:
    return new(preferences, campaigns.load(campaigns.EXAMPLE))


def file(preferences: Preferences, path: Path) -> Opened:
    """A campaign or a travel file. Raises StorageError, as do the others."""
    if path.suffix.lower() == campaigns.TRAVEL_SUFFIX:
        from limiar.storage import travel

        document = Document.open(preferences, travel.unpack(path, preferences.campaigns_folder))
        return Opened(document, _copy_news(document, path))
    try:
        return Opened(Document.open(preferences, path))
    except StorageError as error:
        if error.cause != "damaged":
            raise
        from limiar.storage.salvage import salvage

        record, losses = salvage(error)
    opened = _copied(
        preferences, path, record, translate("Shell", "{name} (recovered)").format(name=path.stem)
    )
    return Opened(opened.document, f"{losses_text(losses)} {opened.news}", path)


def copy(preferences: Preferences, path: Path) -> Opened:
    name = translate("Shell", "{name} (copy)").format(name=path.stem)
    return _copied(preferences, path, campaigns.load(path), name)


def backup(preferences: Preferences, path: Path, chosen: backups.Backup) -> Opened:
    name = f"{path.stem[:30]} ({chosen.made.astimezone():%Y-%m-%d %Hh%M})"
    return _copied(preferences, path, campaigns.load(chosen.path), name)


def _copied(preferences: Preferences, source: Path, record: Record, name: str) -> Opened:
    path = campaigns.create(preferences.campaigns_folder, name, record, assets.sound(source.resolve()))
    document = Document.open(preferences, path)
    return Opened(document, _copy_news(document, source))


def _copy_news(document: Document, source: Path) -> str:
    text = translate("Shell", "You are now playing in “{copy}”. “{original}” was kept as it was.")
    return text.format(copy=document.path and document.path.name, original=source.name)
