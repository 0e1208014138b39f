"""`limiar print`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.sheet import Sheet
from limiar.storage import campaigns, sheets
from limiar.storage.errors import StorageError
from limiar.storage.settings import Paper
from limiar.ui.printing.documents import What, lay_out
from limiar.ui.printing.paper import usual_paper
from limiar.ui.printing.pdf import pdf_problem, write_pdf
from limiar.ui.printing.subjects import Subject, foes
from limiar.ui.shell.console import fail
from limiar.ui.shell.storage_text import storage_problem
from limiar.ui.text.language import translate


class _Unprintable(Exception):
    """Its message names the file and the cause."""


def run(
    files: Sequence[str | Path],
    out: str | Path,
    paper: Paper | None,
    what: What = "sheets",
    current: bool = False,
) -> int:
    """Stat blocks are of the foes, if there are any. If a file cannot be read, nothing is written."""
    try:
        sources = [_read(Path(file)) for file in files]
    except _Unprintable as error:
        return fail(str(error))
    if QGuiApplication.instance() is None:
        QGuiApplication(["limiar", "-platform", "offscreen"])
    paper = paper or usual_paper()
    subjects = [
        Subject(source, source.creatures[who])
        for source in sources
        for who in (foes(source) if what == "statblocks" else []) or source.creatures
    ]
    title, pages = lay_out(what, subjects, paper, current)
    try:
        write_pdf(Path(out), pages, paper, title)
    except StorageError as error:
        return fail(pdf_problem(error))
    return 0


def _read(path: Path) -> Campaign:
    if path.suffix.lower() == sheets.SUFFIX:
        return _exported(path)
    if path.suffix.lower() != campaigns.SUFFIX:
        return _imported(path)
    try:
        campaign = campaigns.load(path).campaign
    except StorageError as error:
        raise _Unprintable(storage_problem(error)) from error
    if not campaign.creatures:
        raise _Unprintable(translate("Print", "“{file}” has no sheets to print.").format(file=path))
    return campaign


def _exported(path: Path) -> Campaign:
    try:
        return _roster([sheets.load(path)])
    except sheets.NotASheetError as error:
        problem = translate("Print", "“{file}” is not a sheet exported by Limiar.")
        raise _Unprintable(problem.format(file=path)) from error
    except StorageError as error:
        raise _Unprintable(storage_problem(error)) from error


def _imported(path: Path) -> Campaign:
    from limiar.importing import read_file
    from limiar.ui.importing.wording import problem_text

    imported = read_file(path)
    if imported.problems:
        raise _Unprintable(f"{path}: {problem_text(imported.problems[0])}")
    return _roster(found.sheet for found in imported.creatures)


def _roster(found: Iterable[Sheet]) -> Campaign:
    return Campaign(creatures={str(n): Creature(id=str(n), sheet=sheet) for n, sheet in enumerate(found)})
