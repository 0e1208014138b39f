"""Paper sizes, numbered pages, and painting them on a device."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from PySide6.QtCore import QLocale, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter

from limiar.storage.settings import Paper
from limiar.text.language import translate
from limiar.ui.printing.blocks import GUTTER
from limiar.ui.printing.flow import Block, Mark, Strip, paginate
from limiar.ui.printing.lettering import CAPTION, HEADING, text_block, text_width

Page: TypeAlias = list[Mark]

MARGIN = 40
_UNITS_AN_INCH = 96
_FOOT = 16
_RUNNING_TITLE = HEADING._replace(size=22, leading=26)
_RUNNING_ROOM = 36


def usual_paper() -> Paper:
    american = QLocale.system().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return "letter" if american else "a4"


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId.Letter if paper == "letter" else QPageSize.PageSizeId.A4)


def extent(paper: Paper) -> QSizeF:
    return QSizeF(page_size(paper).sizePixels(_UNITS_AN_INCH))


def content_width(paper: Paper) -> float:
    return extent(paper).width() - 2 * MARGIN


def content_height(paper: Paper) -> float:
    return extent(paper).height() - 2 * MARGIN - _FOOT


def later_height(paper: Paper) -> float:
    """Of a numbered page after the first."""
    return content_height(paper) - _RUNNING_ROOM


def column_width(paper: Paper) -> float:
    return (content_width(paper) - GUTTER) / 2


def numbered_pages(title: str, blocks: Iterable[Block], paper: Paper) -> list[Page]:
    """Pages after the first have the title on top."""
    pages = paginate(blocks, content_height(paper), _RUNNING_ROOM)
    running = text_block([(title, _RUNNING_TITLE)], content_width(paper), most=1)
    for page in pages[1:]:
        page[:0] = running.marks
    return with_footers(title, pages, paper)


def column_pages(title: str, strips: Sequence[Strip], paper: Paper) -> list[Page]:
    """The strips run down the left column of each page, then down the right."""
    pages: list[Page] = []
    for n, column in enumerate(paginate(strips, content_height(paper))):
        if n % 2:
            pages[-1] += Strip(0, tuple(column)).at(column_width(paper) + GUTTER, 0)
        else:
            pages.append(column)
    return with_footers(title, pages, paper)


def with_footers(title: str, pages: Sequence[Page], paper: Paper) -> list[Page]:
    """Each page gets the title and its number at the foot."""
    width, y = content_width(paper), content_height(paper) + _FOOT - CAPTION.leading / 2
    count = translate("Print", "Page {number} of {count}")
    return [
        page + _foot(title, count.format(number=number, count=len(pages)), width).at(0, y)
        for number, page in enumerate(pages, 1)
    ]


def _foot(title: str, count: str, width: float) -> Strip:
    room = text_width([(count, CAPTION)])
    left = text_block([(title, CAPTION)], width - room - GUTTER, most=1)
    return Strip(left.height, (*left.marks, *text_block([(count, CAPTION)], room).at(width - room, 0)))


def paint_page(painter: QPainter, page: Page) -> None:
    """With the painter's origin at the corner of the paper."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for mark in page:
        painter.save()
        painter.translate(MARGIN + mark.x, MARGIN + mark.y)
        mark.draw(painter)
        painter.restore()


def paint_pages(device: QPagedPaintDevice, pages: Sequence[Page], paper: Paper) -> bool:
    """On a device with no margins, scaled to its paper. False if the device refuses."""
    painter = QPainter()
    if not painter.begin(device):
        return False
    with painter:
        size = extent(paper)
        scale = min(device.width() / size.width(), device.height() / size.height())
        painter.scale(scale, scale)
        for number, page in enumerate(pages):
            if number and not device.newPage():
                return False
            paint_page(painter, page)
    return True
