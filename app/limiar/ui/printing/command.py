"""`limiar print`."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.storage import campaigns
from limiar.storage.errors import StorageError
from limiar.storage.settings import Paper
from limiar.ui.printing.paper import usual_paper
from limiar.ui.printing.pdf import pdf_problem, sheets_title, write_pdf
from limiar.ui.printing.sheet import sheet_pages
from limiar.ui.shell.console import fail
from limiar.ui.shell.storage_text import storage_problem
from limiar.ui.text.language import say, translate


class _Unprintable(Exception):
    """Its message names the file and the cause."""


def run(files: Sequence[str | Path], out: str | Path, paper: Paper | None) -> int:
    """Fresh sheets of every creature in the files. If any cannot be read, nothing is written."""
    try:
        sources = [_read(Path(file)) for file in files]
    except _Unprintable as error:
        return fail(str(error))
    if QGuiApplication.instance() is None:
        QGuiApplication(["limiar", "-platform", "offscreen"])
    paper = paper or usual_paper()
    pages = [
        page
        for source in sources
        for page in sheet_pages(
            source.creatures.values(), source.options, say(source.name), paper, current=False
        )
    ]
    creatures = [creature for source in sources for creature in source.creatures.values()]
    try:
        write_pdf(Path(out), pages, paper, sheets_title(creatures, say(sources[0].name)))
    except StorageError as error:
        return fail(pdf_problem(error))
    return 0


def _read(path: Path) -> Campaign:
    if path.suffix.lower() != campaigns.SUFFIX:
        return _imported(path)
    try:
        campaign = campaigns.load(path).campaign
    except StorageError as error:
        raise _Unprintable(storage_problem(error)) from error
    if not campaign.creatures:
        raise _Unprintable(translate("Print", "“{file}” has no sheets to print.").format(file=path))
    return campaign


def _imported(path: Path) -> Campaign:
    from limiar.importing import read_file
    from limiar.ui.importing.wording import problem_text

    imported = read_file(path)
    if imported.problems:
        raise _Unprintable(f"{path}: {problem_text(imported.problems[0])}")
    creatures = (Creature(id=str(n), sheet=found.sheet) for n, found in enumerate(imported.creatures))
    return Campaign(creatures={creature.id: creature for creature in creatures})
