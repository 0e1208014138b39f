"""One entry, set as a page."""

from html import escape

from PySide6.QtCore import QUrl, Signal

from limiar.content.reference import chapter_of
from limiar.text.articles import Article, article
from limiar.text.language import say, translate
from limiar.ui.kit.reading import ReadingPane
from limiar.ui.kit.theme.theme import colors, title_font
from limiar.ui.workspaces.reference.spells import chapter_title, is_spell

_PROSE = "line-height: 125%"


def ruling_label() -> str:
    return translate("Reference", "Ruling")


def related_label() -> str:
    return translate("Reference", "See also")


class Page(ReadingPane):
    followed = Signal(str)  # the id of a related entry

    def __init__(self) -> None:
        super().__init__(translate("Reference", "Text of the rule"))
        self.anchorClicked.connect(self._follow)
        self._shown: Article | None = None

    def show_article(self, shown: Article) -> None:
        if shown != self._shown:
            self._shown = shown
            self.setHtml(_html(shown))

    def show_note(self, text: str) -> None:
        self._shown = None
        self.setHtml(f'<p style="color: {colors().muted.name()}">{escape(text)}</p>')

    def _follow(self, url: QUrl) -> None:
        self.followed.emit(url.toString())


def _html(shown: Article) -> str:
    title = f"font-family: '{title_font().family()}'; font-size: 32px; font-weight: 700; margin: 0"
    links = " &nbsp;·&nbsp; ".join(
        f'<a href="{other}" style="color: {colors().accent.name()}; text-decoration: none">'
        f"{escape(article(other).title).replace(' ', '&nbsp;')}</a>"
        for other in shown.related
    )
    return "".join(
        (
            _caption(
                chapter_title() if is_spell(shown.id) else say(chapter_of(shown.id).title),
                colors().muted.name(),
            ),
            f'<p style="{title}">{escape(shown.title)}</p>',
            f'<p style="font-size: 18px; margin-top: 6px; {_PROSE}">{escape(shown.summary)}</p>',
            _table(shown.table),
            *(f'<p style="margin-top: 14px; {_PROSE}">{escape(text)}</p>' for text in shown.paragraphs),
            *map(_ruling, shown.rulings),
            _caption(related_label(), colors().muted.name(), above=26),
            f'<p style="margin-top: 4px; {_PROSE}">{links}</p>',
        )
    )


def _caption(text: str, color: str, above: int = 0) -> str:
    style = f"color: {color}; font-size: 11px; font-weight: 600; margin: {above}px 0 0 0"
    return f'<p style="{style}">{escape(text.upper())}</p>'


def _table(rows: tuple[tuple[str, ...], ...]) -> str:
    if not rows:
        return ""
    cell = f"padding: 6px 10px; border-bottom: 1px solid {colors().empty.name()}"
    heading = f"{cell}; font-weight: 600; background-color: {colors().raised.name()}"
    lines = (
        "".join(f'<td style="{cell if n else heading}">{escape(text)}</td>' for text in row)
        for n, row in enumerate(rows)
    )
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table width="100%" style="border-collapse: collapse; margin: 6px 0">{body}</table>'


def _ruling(text: str) -> str:
    accent = colors().accent.name()
    return (
        '<table width="100%" cellspacing="0" style="margin-top: 10px"><tr>'
        f'<td width="3" bgcolor="{accent}"></td>'
        f'<td bgcolor="{colors().strip.name()}" style="padding: 9px 14px 7px 14px">'
        f'{_caption(ruling_label(), accent)}<p style="margin: 2px 0 0 0; {_PROSE}">{escape(text)}</p>'
        "</td></tr></table>"
    )
