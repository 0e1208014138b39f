"""The rules summary for the GM's screen: the reference's marked entries, on two pages."""

from collections.abc import Iterator

from limiar.content.reference import chapters
from limiar.storage.settings import Paper
from limiar.text.articles import Article, articles_of
from limiar.text.language import say
from limiar.ui.printing.blocks import heading, table
from limiar.ui.printing.flow import Strip, stacked
from limiar.ui.printing.lettering import Style, prose
from limiar.ui.printing.paper import Page, column_pages, column_width

_PAGES = 2
_STYLES = Style(11, 14), Style(10, 13), Style(10, 12), Style(9, 12)


def screen_pages(title: str, paper: Paper) -> list[Page]:
    """In the largest type that fits."""
    for style in _STYLES:
        pages = column_pages(title, list(_strips(column_width(paper), style)), paper)
        if len(pages) <= _PAGES:
            break
    return pages


def _strips(width: float, style: Style) -> Iterator[Strip]:
    for chapter in chapters():
        if shown := [article for article in articles_of(chapter) if article.on_screen]:
            yield heading(say(chapter.title), width, below=1)._replace(gap=6)
            yield from (_entry(article, width, style)._replace(gap=2) for article in shown)


def _entry(article: Article, width: float, style: Style) -> Strip:
    strips = prose(article.summary, width, style, f"{article.title}.")
    # A condition's table only spells out its summary.
    if article.table and not article.condition:
        titles, *rows = article.table
        cells = [[(cell, Style(max(9, style.size - 1), style.leading - 1)) for cell in row] for row in rows]
        strips += [Strip(1), *table(titles, cells, width, 0.3), Strip(1)]
    return stacked(strips)
