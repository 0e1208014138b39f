"""Dated copies of a campaign's file, in a folder beside it, thinned with age."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from limiar.storage import campaigns, files
from limiar.storage.errors import StorageError, naming_failures

_NAME = f"%Y-%m-%d %H.%M.%S.%f UTC{campaigns.SUFFIX}"
_ALWAYS_KEPT = 20
# Up to each age, the earliest backup of each hour, day or month stays.
_PERIODS = ((timedelta(days=2), "%Y%m%d%H"), (timedelta(days=30), "%Y%m%d"), (timedelta.max, "%Y%m"))


class Backup(NamedTuple):
    made: datetime
    path: Path


def of(campaign: Path) -> list[Backup]:
    """The newest first. Other files in the folder are not Limiar's, and are left alone."""
    found = []
    with suppress(OSError):
        for path in campaigns.backups_folder(campaign).iterdir():
            with suppress(ValueError):
                found.append(Backup(datetime.strptime(path.name, _NAME).replace(tzinfo=UTC), path))
    return sorted(found, reverse=True)


def newest_good(campaign: Path) -> Backup | None:
    for backup in of(campaign):
        with suppress(StorageError):
            campaigns.load(backup.path)
            return backup
    return None


def take(campaign: Path, now: datetime) -> bool:
    """Copy the file as it stands, unless the newest backup equals it. Raises StorageError.

    False when nothing has been saved yet.
    """
    folder = campaigns.backups_folder(campaign)
    with naming_failures(campaign):
        if not campaign.exists() or not (content := campaign.read_bytes()):
            return False
    with suppress(IndexError, OSError):
        if of(campaign)[0].path.read_bytes() == content:
            return True
    with naming_failures(folder):
        folder.mkdir(exist_ok=True)
        for draft in folder.glob(".*.tmp"):
            draft.unlink()
    files.replace(folder / now.astimezone(UTC).strftime(_NAME), [content], known_as=folder)
    for backup in _surplus(of(campaign), now):
        with suppress(OSError):
            backup.path.unlink()
    return True


def _surplus(backups: list[Backup], now: datetime) -> Iterator[Backup]:
    covered = set()
    for backup in reversed(backups[_ALWAYS_KEPT:]):
        period = next(backup.made.strftime(unit) for age, unit in _PERIODS if now - backup.made <= age)
        if period in covered:
            yield backup
        covered.add(period)
