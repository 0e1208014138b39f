"""`limiar print`."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from limiar.cli.console import fail
from limiar.cli.sources import SourceError, read
from limiar.model.campaign import Campaign
from limiar.storage.errors import StorageError
from limiar.storage.settings import Paper
from limiar.text.language import translate
from limiar.ui.desk.preferences import Preferences
from limiar.ui.printing.documents import What, lay_out, no_spells
from limiar.ui.printing.paper import usual_paper
from limiar.ui.printing.pdf import pdf_problem, write_pdf
from limiar.ui.printing.subjects import Subject, foes


def main(options: Namespace, preferences: Preferences) -> int:
    paper = options.paper or preferences.settings.paper
    return run(options.files, options.out, paper, options.what, options.current)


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
    except SourceError as error:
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
    if not pages:
        return fail(no_spells())
    try:
        write_pdf(Path(out), pages, paper, title)
    except StorageError as error:
        return fail(pdf_problem(error))
    return 0


def _read(path: Path) -> Campaign:
    campaign = read(path)
    if not campaign.creatures:
        raise SourceError(translate("Print", "“{file}” has no sheets to print.").format(file=path))
    return campaign
