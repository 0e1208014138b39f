"""Markdown, BBCode and wiki markup to plain text, with each line where it was."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from limiar.importing.formats.pages import page_text
from limiar.importing.outcome import MAX_MARKS, RefusedError

if TYPE_CHECKING:
    from bbcode import Parser
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

SUFFIXES = (".md", ".markdown")
_MARKDOWN = re.compile(
    r"\*\*\w[^*\n]{0,80}\*\*|__\w|\]\(|\\[-+*().\[]|```|</?(?:b|strong|br)\b|\n\s?[-*+] (?:AC|CA|hp|PV)\b"
)
_BBCODE = re.compile(r"\[/(?:b|i|u|url|size|color|quote|code|spoiler)\]", re.IGNORECASE)
_FORUM_TAGS = "size font spoiler h1 h2 h3 img indent left right table tr td bigger smaller ooc"
# A link's target, bold and italics, a heading's signs, a rule and the colons that indent a line.
_WIKI_MARKS = re.compile(
    r"\[\[(?:[^\[\]|\n]{0,200}\|)?([^\[\]\n]{0,200})\]\]|\[https?://[^ \]\n]{1,300} ([^\[\]\n]{0,200})\]"
    r"|'{2,5}|^={1,6} ?([^=\n]{1,200})={1,6}[ \r]*$|^:+",
    re.MULTILINE,
)
_FRONT_MATTER = re.compile(r"\s*+---\r?\n(.*?)\n---", re.DOTALL)
_BULLETS = "•◦▪●·"
_BULLET = re.compile(rf"^[ \t]*[{_BULLETS}]", re.MULTILINE)


class Note(NamedTuple):
    """A creature in the YAML of Obsidian's Fantasy Statblocks."""

    yaml: str
    line: int


class Unmarked(NamedTuple):
    text: str
    notes: list[Note]


def unmarked(text: str, suffix: str = "") -> Unmarked:
    """One text may mix them, as Obsidian mixes Markdown and wiki links."""
    notes: list[Note] = []
    if (front := _FRONT_MATTER.match(text)) and "\npf1e_stats:" in front[1]:
        notes.append(Note(front[1], 1))
        text = "\n" * front[0].count("\n") + text[front.end() :]
    if _BBCODE.search(text):
        text = _forum().strip(_within_limit(text))
    if suffix in SUFFIXES or _MARKDOWN.search(text):
        text = _markdown_text(_within_limit(text), notes)
    if "[[" in text or "'''" in text:
        text = without_wiki_marks(text)
    return Unmarked(_BULLET.sub("", text) if any(sign in text for sign in _BULLETS) else text, notes)


def without_wiki_marks(text: str) -> str:
    return _WIKI_MARKS.sub(lambda mark: mark[1] or mark[2] or mark[3] or "", text)


def _within_limit(text: str) -> str:
    if sum(map(text.count, "[<*_`!&\\\n")) > MAX_MARKS:
        raise RefusedError("page_too_big")
    return text


@cache
def _forum() -> "Parser":
    from bbcode import Parser

    parser = Parser()
    for tag in _FORUM_TAGS.split():
        parser.add_simple_formatter(tag, "%(value)s")
    return parser


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # An indented line is no code here, and a line of dashes draws a rule under a heading or a field alike.
    return MarkdownIt().disable(["code", "lheading"])


def _markdown_text(text: str, notes: list[Note]) -> str:
    lines: list[str] = []
    number = ""
    for token in _markdown().parse(text):
        start = token.map[0] if token.map else 0
        if token.type == "list_item_open" and token.info:
            number = f"{token.info}{token.markup} "  # "12) rebuke" is more often the end of "(DC 12)"
        elif token.type == "fence" and token.info.strip() == "statblock":
            notes.append(Note(token.content, start + 1))
        elif token.content:
            lines += [""] * (start + (token.type == "fence") - len(lines))
            lines += (number + "".join(_shown(token))).splitlines()
            number = ""
    return "\n".join(lines)


def _shown(token: "Token") -> Iterator[str]:
    if token.type == "html_block":
        yield page_text(token.content)
    elif token.type in ("softbreak", "hardbreak"):
        yield "\n"
    elif token.type == "inline":
        pieces = ("".join(_shown(child)) for child in token.children or ())
        yield re.sub(r"\r\n?", "\n", "".join(pieces))
    elif token.type == "html_inline":
        yield "\r" if token.content.lower().startswith("<br") else ""
    elif token.type != "image":
        yield token.content
