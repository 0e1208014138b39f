"""The creatures in a file named on the command line: a campaign, an exported sheet or an importable file."""

from collections.abc import Iterable
from pathlib import Path

from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.sheet import Sheet
from limiar.storage import campaigns, sheets, travel
from limiar.storage.errors import StorageError
from limiar.text.language import translate
from limiar.text.storage import storage_problem


class SourceError(Exception):
    """Its message names the file and the cause."""


def is_campaign(path: Path) -> bool:
    return path.suffix.lower() in (campaigns.SUFFIX, campaigns.TRAVEL_SUFFIX)


def read(path: Path) -> Campaign:
    """Loose sheets come as the roster of an otherwise empty campaign. Raises SourceError."""
    try:
        if is_campaign(path):
            return (travel.load if campaigns.is_travel_file(path) else campaigns.load)(path).campaign
        return _roster([sheets.load(path)] if path.suffix.lower() == sheets.SUFFIX else _imported(path))
    except sheets.NotASheetError as error:
        problem = translate("Console", "“{file}” is not a sheet exported by Limiar.")
        raise SourceError(problem.format(file=path)) from error
    except StorageError as error:
        raise SourceError(storage_problem(error)) from error


def _imported(path: Path) -> list[Sheet]:
    from limiar.importing import read_file
    from limiar.text.importing import problem_text

    imported = read_file(path)
    if imported.problems:
        raise SourceError(f"{path}: {problem_text(imported.problems[0])}")
    return [found.sheet for found in imported.creatures]


def _roster(found: Iterable[Sheet]) -> Campaign:
    return Campaign(creatures={str(n): Creature(id=str(n), sheet=sheet) for n, sheet in enumerate(found)})
