"""A page of the manual: its pictures, its sections, and the words searched for."""

import re
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtWidgets import QTextEdit

from limiar.text.language import fold, translate
from limiar.ui.kit.reading import COLUMN, ReadingPane
from limiar.ui.kit.theme.theme import colors, title_font
from limiar.ui.shell.help import pages

_PICTURE = COLUMN - 12, 520  # the most, beside the scroll bar
_MOST_MARKS = 300
_ABOVE = 12


class Section(NamedTuple):
    anchor: str
    title: str
    level: int
    start: int  # in the page's text


def _style() -> str:
    theme = colors()
    return f"""
        h1, h2, h3 {{ font-family: '{title_font().family()}'; margin-top: 26px; margin-bottom: 6px; }}
        p, li {{ line-height: 125%; }}
        a {{ color: {theme.accent.name()}; text-decoration: none; }}
        strong {{ font-weight: 600; }}
        code, pre {{ background-color: {theme.raised.name()}; font-size: 13px; white-space: pre-wrap; }}
        table {{ border-collapse: collapse; margin: 10px 0; }}
        td, th {{ padding: 5px 10px; border-bottom: 1px solid {theme.empty.name()}; }}
        th {{ background-color: {theme.raised.name()}; font-weight: 600; text-align: left; }}
    """


def _folded(text: str) -> str:
    """Letter for letter, so that a place in it is a place in the page."""
    return text.translate({ord(letter): (fold(letter) or " ")[0] for letter in set(text)})


class Reader(ReadingPane):
    def __init__(self) -> None:
        super().__init__(translate("Help", "Text of the guide"))
        self.document().setDefaultStyleSheet(_style())
        self.sections: list[Section] = []
        self._text = ""

    def show_markdown(self, markdown: str) -> None:
        html = pages.html_of(markdown).replace("<table>", '<table width="100%">')
        html = re.sub(r'style="text-align:(\w+)"', r'align="\1"', html)  # a cell's style loses it its rule
        self.setHtml(html.replace("<p><img", '<p align="center" style="line-height: 100%"><img'))
        self._text, self.sections = _folded(self.toPlainText()), []
        block = self.document().begin()
        while block.isValid():
            if level := block.blockFormat().headingLevel():
                self.sections.append(Section(pages.slug(block.text()), block.text(), level, block.position()))
            block = block.next()

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """Only the manual's own pictures. Anything but an image would send Qt looking for it elsewhere."""
        path, ratio = pages.shipped(QUrl(name).toString()), self.devicePixelRatioF()
        picture = QImage(str(path)) if path else QImage()
        if picture.isNull():
            picture = QImage(1, 1, QImage.Format.Format_ARGB32)
            picture.fill(0)
            return picture
        size = picture.size().boundedTo(picture.size().scaled(*_PICTURE, Qt.AspectRatioMode.KeepAspectRatio))
        picture = picture.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def go_to(self, position: int) -> None:
        """Its line comes to the top."""
        bar, cursor = self.verticalScrollBar(), self._cursor(position)
        self.document().documentLayout().documentSize()  # finishes the layout, which Qt does bit by bit
        bar.setValue(bar.value() + self.cursorRect(cursor).top() - _ABOVE)

    def section_at(self, position: int) -> Section | None:
        return next((one for one in reversed(self.sections) if one.start <= position), None)

    def section_in_view(self) -> Section | None:
        return self.section_at(
            self.cursorForPosition(self.viewport().rect().adjusted(0, 3 * _ABOVE, 0, 0).topLeft()).position()
        )

    def mark(self, query: str) -> dict[Section, list[int]]:
        """Marks the words, blind to case and accents, in the sections that have them all, and says where."""
        words = [re.compile(r"\b" + re.escape(word)) for word in re.findall(r"\w+", fold(query))]
        ends = [*(one.start for one in self.sections[1:]), len(self._text)]
        found: dict[Section, list[int]] = {}
        spans: list[tuple[int, int]] = []
        for section, end in zip(self.sections, ends, strict=False):
            hits = [[hit.span() for hit in word.finditer(self._text, section.start, end)] for word in words]
            if hits and all(hits):
                here = sorted({span for each in hits for span in each})
                found[section] = [start for start, _ in here]
                spans += here
        self.setExtraSelections([self._marked(*span) for span in spans[:_MOST_MARKS]])
        return found

    def _marked(self, start: int, end: int) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = self._cursor(start, end)
        mark.format.setBackground(colors().accent)
        mark.format.setForeground(colors().on_accent)
        return mark

    def _cursor(self, start: int, end: int | None = None) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end or start, QTextCursor.MoveMode.KeepAnchor)
        return cursor
