"""Pages as a PDF file."""

import re
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QMarginsF
from PySide6.QtGui import QPdfWriter

from limiar import __version__
from limiar.model.base import Language, Text
from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.options import Options
from limiar.storage import files
from limiar.storage.errors import StorageError, naming_failures
from limiar.storage.settings import Paper
from limiar.text.language import translate, using_language
from limiar.text.storage import storage_problem
from limiar.ui.printing.documents import lay_out
from limiar.ui.printing.paper import Page, page_size, paint_pages
from limiar.ui.printing.subjects import Subject

# A line of a font's ToUnicode table: the characters that a range of glyphs stands for.
_GLYPH_LABELS = re.compile(rb"(?<=\n<[0-9A-F]{4}> <[0-9A-F]{4}> )[\[\]<>0-9A-F ]+(?=\n)")


def write_sheets(
    path: Path,
    creatures: Sequence[Creature],
    options: Options,
    campaign_name: Text,
    paper: Paper,
    language: Language,
    current: bool = False,
) -> None:
    """Needs a QGuiApplication. Raises StorageError as `write_pdf` does."""
    campaign = Campaign(name=campaign_name, options=options, creatures={each.id: each for each in creatures})
    with using_language(language):
        title, pages = lay_out("sheets", [Subject(campaign, each) for each in creatures], paper, current)
    write_pdf(path, pages, paper, title)


def write_pdf(path: Path, pages: Sequence[Page], paper: Paper, title: str) -> None:
    """Raises StorageError, and then whatever was at `path` is untouched."""
    with naming_failures(path):
        # A slip in the name must not put a PDF in the place of a campaign.
        if path.exists() and not (
            path.is_file() and (path.suffix.lower() == ".pdf" or not path.stat().st_size)
        ):
            raise StorageError("failed", path, translate("Print", "it already exists and is not a PDF"))
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(page_size(paper))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(title)
    writer.setCreator(f"Limiar {__version__}")
    if not paint_pages(writer, pages, paper):
        raise StorageError("failed", path, translate("Print", "the pages could not be drawn"))
    files.replace(path, [_with_true_spaces(bytes(buffer.data().data()))])


def _with_true_spaces(pdf: bytes) -> bytes:
    """Qt labels the glyph of a space as a tab, so copied text would have tabs between its words."""
    return _GLYPH_LABELS.sub(lambda labels: labels[0].replace(b"<0009>", b"<0020>"), pdf)


def pdf_problem(error: StorageError) -> str:
    cause = storage_problem(error)
    if error.cause == "missing":
        cause = translate("Print", "The folder “{folder}” does not exist.").format(folder=error.path.parent)
    return translate("Print", "The PDF was not saved. {cause}").format(cause=cause)
