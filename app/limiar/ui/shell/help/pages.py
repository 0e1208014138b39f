"""The shipped manual as HTML. A link that would leave it is only text."""

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from limiar.model.base import Language
from limiar.resources import DOCS

GUIDES: dict[Language, str] = {"en": "guide.md", "pt_BR": "guide.pt-BR.md"}


def slug(heading: str) -> str:
    """As GitHub makes a heading's anchor, which the pages' links are written for."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


@cache
def _shipped() -> dict[str, Path]:
    return {path.relative_to(DOCS).as_posix(): path for path in (*DOCS.glob("*.md"), *DOCS.glob("images/*"))}


def shipped(name: str) -> Path | None:
    """A page or a picture of the manual, and never any other file."""
    return _shipped().get(name)


def destination(link: str) -> tuple[str, str]:
    """Its page, empty for the same one, and its anchor."""
    page, _, anchor = unquote(link).partition("#")
    return page, anchor


def source(name: str) -> str:
    return (DOCS / name).read_text(encoding="utf-8")


def headings(name: str) -> list[str]:
    return re.findall(r"^###? (.+)$", source(name), re.MULTILINE)


def html_of(markdown: str) -> str:
    from markdown_it import MarkdownIt  # the search reads only the headings

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    for token in tokens:
        outside = False
        for part in token.children or ():
            if part.type == "link_open":
                page, _ = destination(str(part.attrs["href"]))
                outside = bool(page) and not (page.endswith(".md") and shipped(page))
            part.hidden = outside and part.type in ("link_open", "link_close")
    return str(parser.renderer.render(tokens, parser.options, {}))


def guide_source(language: Language, keys_title: str, keys: str) -> str:
    """The window has its own language and contents, and knows its keys better than the page does."""
    text = source(GUIDES[language])
    text = re.sub(r"^\*\[.*\]\(guide[\w.-]*\.md\)\*$", "", text, flags=re.MULTILINE)
    text = re.sub(r"^(\[[^]]+\]\(#[^)]+\)( ·\s|\n)){2,}", "", text, flags=re.MULTILINE)
    text = re.sub(rf"^## {re.escape(keys_title)}\n.*?(?=^## |\Z)", "", text, flags=re.MULTILINE | re.DOTALL)
    return f"{text}\n## {keys_title}\n\n{keys}"
