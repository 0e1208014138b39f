"""Dated copies of a campaign's file, in a folder beside it, thinned with age."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from limiar.storage import campaigns, files
from limiar.storage.errors import StorageError, naming_failures

_DATE = "%Y-%m-%d %H.%M.%S.%f UTC"
_NAMES = {False: f"{_DATE}{campaigns.SUFFIX}", True: f"{_DATE} kept{campaigns.SUFFIX}"}
_NEWEST = 20  # of each kind, that are never thinned, whatever the clock says
_KEPT_FOR = timedelta(days=731)  # two years
# Up to each age, the earliest backup of each hour, day or month stays.
_PERIODS = ((timedelta(days=2), "%Y%m%d%H"), (timedelta(days=30), "%Y%m%d"), (timedelta.max, "%Y%m"))


class Backup(NamedTuple):
    made: datetime
    path: Path
    kept: bool  # for years, since it may be the last to hold something


def of(campaign: Path) -> list[Backup]:
    """The newest first. Other files in the folder are not Limiar's, and are left alone."""
    found = []
    with suppress(OSError):
        for path in campaigns.backups_folder(campaign).iterdir():
            for kept, name in _NAMES.items():
                with suppress(ValueError):
                    found.append(Backup(datetime.strptime(path.name, name).replace(tzinfo=UTC), path, kept))
    return sorted(found, reverse=True)


def newest_good(campaign: Path) -> Backup | None:
    for backup in of(campaign):
        with suppress(StorageError):
            campaigns.load(backup.path)
            return backup
    return None


def take(campaign: Path, pieces: Sequence[bytes], now: datetime, *, kept: bool = False) -> None:
    """Store these bytes, unless the newest backup has them. Raises StorageError."""
    folder = campaigns.backups_folder(campaign)
    with suppress(IndexError, OSError):
        if (newest := of(campaign)[0]).path.read_bytes() == b"".join(pieces):
            if kept:  # Its years count from the deletion, however long the campaign had lain unchanged.
                newest.path.rename(folder / max(newest.made, now.astimezone(UTC)).strftime(_NAMES[kept]))
            return
    with naming_failures(folder):
        folder.mkdir(exist_ok=True)
        for draft in folder.glob(".*.tmp"):
            draft.unlink()
    files.replace(folder / now.astimezone(UTC).strftime(_NAMES[kept]), pieces, known_as=folder)
    for backup in _surplus(of(campaign), now):
        with suppress(OSError):
            backup.path.unlink()


def _surplus(backups: list[Backup], now: datetime) -> Iterator[Backup]:
    kept = [each for each in backups if each.kept]
    yield from (backup for backup in kept[_NEWEST:] if now - backup.made > _KEPT_FOR)
    covered = set()
    for backup in reversed([each for each in backups if not each.kept][_NEWEST:]):
        period = next(backup.made.strftime(unit) for age, unit in _PERIODS if now - backup.made <= age)
        if period in covered:
            yield backup
        covered.add(period)
