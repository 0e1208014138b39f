"""A web page to the text that a browser shows."""

import re
from collections import Counter

from limiar.importing.outcome import MAX_BYTES, MAX_PAGE_TAGS, RefusedError

SUFFIXES = (".html", ".htm", ".xhtml")
ARCHIVE_SUFFIXES = (".mhtml", ".mht")  # a browser's "single file"
_OPENING = re.compile(r"\s*+<")
_LAYOUT = re.compile(r"<(?:!doctype html|html|body|br|p|div|h\d|table)[\s/>]", re.IGNORECASE)
_UNSHOWN = ["head", "script", "style", "noscript", "template", "svg", "select", "nav", "iframe"]
_LINES = "p,div,br,hr,li,dt,dd,tr,pre,h1,h2,h3,h4,h5,h6,table,blockquote,section,article,header,footer,center"
_TAG = re.compile(r"<script\b.*?(?:</script|\Z)|<(/?)([a-z][\w-]*+)([^<>]*+)", re.IGNORECASE | re.DOTALL)
_QUOTED = re.compile(r'"[^"]*+"|\'[^\']*+\'')
# fmt: off
_SELF_ENDING = {
    "br", "hr", "img", "input", "meta", "link", "col", "area", "source", "wbr", "p", "li", "dt", "dd", "tr",
    "td", "th", "option", "path", "use", "circle", "rect",
}
_FORMATTING = {
    "a", "b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u",
}
# fmt: on
_REMADE, _MAX_WORK = 20, 20_000_000
_BREAK, _CELL = "\u2028", "\u2029"  # unlike a newline, they are not white space in HTML


def is_page(text: str) -> bool:
    return bool(_OPENING.match(text) and _LAYOUT.search(text, 0, 5000))


def page_text(page: str) -> str:
    from selectolax.lexbor import LexborHTMLParser

    if len(page) > MAX_BYTES or page.count("<") > MAX_PAGE_TAGS:
        raise RefusedError("page_too_big")
    if _is_tangled(page):
        raise RefusedError("page_tangled")
    tree = LexborHTMLParser(page)
    tree.strip_tags(_UNSHOWN)
    for node in tree.css(_LINES):
        node.insert_before(_BREAK * (2 if node.tag in ("h1", "h2") else 1))
        node.insert_after(_BREAK)
    for node in tree.css("td,th"):
        node.insert_after(_CELL)
    for node in tree.css("pre"):
        for part in [part for part in node.traverse(include_text=True) if part.is_text_node]:
            part.replace_with(part.text().replace("\n", _BREAK))
    lines = (
        "\t".join(" ".join(cell.split()) for cell in line.split(_CELL)).rstrip()
        for line in tree.text().split(_BREAK)
    )
    return re.sub(r"\n\n(\n?)\n*", r"\n\1", "\n".join(lines)).strip("\n")


def _is_tangled(page: str) -> bool:
    """At each tag a parser goes through the open elements, and it makes open bold or links anew."""
    unclosed = Counter[str]()
    weight = work = 0
    for closing, name, attributes in _TAG.findall(page):
        tag = name.lower()
        if tag and tag not in _SELF_ENDING and (unclosed[tag] or not closing):
            unclosed[tag] += -1 if closing else 1
            weight += (-1 if closing else 1) * (_REMADE if tag in _FORMATTING else 1)
        work += weight + (len(_QUOTED.sub("", attributes).split()) ** 2 if len(attributes) > 1000 else 0)
    return work > _MAX_WORK


def archived_page(data: bytes) -> bytes:
    from email import message_from_bytes

    pages = (part for part in message_from_bytes(data).walk() if part.get_content_type() == "text/html")
    content = next((page.get_payload(decode=True) for page in pages), b"")
    return content if isinstance(content, bytes) else b""
