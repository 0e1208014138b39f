"""New campaigns made from a travel file, a backup or another campaign. The source stays as it is.

Pictures make these slow, so they run off the window's thread. Each raises StorageError.
"""

from pathlib import Path
from typing import NamedTuple

from limiar.model.record import Record
from limiar.storage import assets, backups, campaigns
from limiar.storage.errors import StorageError
from limiar.text.language import translate
from limiar.text.storage import losses_text


class Copy(NamedTuple):
    path: Path
    losses: str = ""  # in words


def unpacked(folder: Path, source: Path) -> Copy:
    from limiar.storage import travel

    return Copy(travel.unpack(source, folder))


def salvaged(damage: StorageError, folder: Path, source: Path) -> Copy:
    from limiar.storage.salvage import salvage

    record, losses = salvage(damage)
    name = translate("Shell", "{name} (recovered)").format(name=source.stem)
    return Copy(_create(folder, name, record, source), losses_text(losses))


def duplicated(folder: Path, source: Path) -> Copy:
    name = translate("Shell", "{name} (copy)").format(name=source.stem)
    return Copy(_create(folder, name, campaigns.load(source), source))


def restored(backup: backups.Backup, folder: Path, source: Path) -> Copy:
    name = f"{source.stem[:30]} ({backup.made.astimezone():%Y-%m-%d %Hh%M})"
    return Copy(_create(folder, name, campaigns.load(backup.path), source))


def _create(folder: Path, name: str, record: Record, pictures_of: Path) -> Path:
    return campaigns.create(folder, name, record, assets.sound(pictures_of.resolve()))
