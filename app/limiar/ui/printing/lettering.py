"""Inks, type styles, and text set in lines. It is never parsed as markup, so it prints as it was typed."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption

from limiar.text.units import unbroken_measures
from limiar.ui.kit.theme.theme import BOLD, REGULAR, SEMIBOLD, title_font, ui_font
from limiar.ui.printing.flow import Mark, Strip, stacked

# All but the hairline are dark enough to read when printed in grey.
INK, SOFT_INK, ACCENT, HAIRLINE = "#1b1b1b", "#505050", "#7a1f1f", "#c4c4c4"

_UNBROKEN_LINES = 4
_PARAGRAPH_GAP = 7
_UNBOUNDED = 1_000_000


class Style(NamedTuple):
    size: int
    leading: float
    weight: int = REGULAR
    color: str = INK
    serif: bool = False


TITLE = Style(32, 36, color=ACCENT, serif=True)
HEADING = Style(16, 20, color=ACCENT, serif=True)
FIGURE = Style(20, 24, BOLD)
LABEL = Style(14, 19, SEMIBOLD)
BODY = Style(11, 16)
STRONG = Style(11, 16, SEMIBOLD)
ASIDE = Style(11, 16, color=SOFT_INK)
DENSE = Style(10, 13)
SMALL_PRINT = Style(9, 12)
CAPTION = Style(9, 12, color=SOFT_INK)

Run: TypeAlias = tuple[str, Style]


def text_width(runs: Sequence[Run]) -> float:
    """On one line, with a little to spare so that rounding never wraps it."""
    layout = _set(runs, _UNBOUNDED, most=1)
    return layout.lineAt(0).naturalTextWidth() + 1


def text_block(runs: Sequence[Run], width: float, *, centered: bool = False, most: int = 12) -> Strip:
    """Wrapped text that stays in one piece, and so ends in "…" if it needs more than `most` lines."""
    layout = _set(runs, width, centered, most + 1)
    if layout.lineCount() > most:
        layout = _set(_cut(runs, layout.lineAt(most).textStart() - 3), width, centered, most)
    return stacked(_lines(layout, runs[0][1]))


def prose(text: str, width: float, style: Style = BODY, opening: str = "") -> list[Strip]:
    """Text of any length, free to flow over pages. `opening` starts it in bold."""
    strips: list[Strip] = []
    gap, bold = 0, style._replace(weight=SEMIBOLD)
    for line in text.strip().splitlines() or [""]:
        runs = [(f"{opening} " if opening and not strips else "", bold), (line.rstrip(), style)]
        if not (runs[0][0] or runs[1][0]):
            gap = _PARAGRAPH_GAP
            continue
        lines = list(_lines(_set(runs, width), style))
        last = len(lines) - 1
        for n, strip in enumerate(lines):
            # A short paragraph moves whole, and a long one leaves no line alone on a page.
            glued = n < last and (last < _UNBROKEN_LINES or n in (0, last - 1))
            strips.append(strip._replace(glued=glued, gap=0 if n else gap))
        gap = 0
    return strips


def _cut(runs: Sequence[Run], length: int) -> list[Run]:
    kept: list[Run] = []
    for text, style in runs:
        if len(text) >= length:
            return [*kept, (text[: max(0, length)] + "…", style)]
        kept.append((text, style))
        length -= len(text)
    return kept


def _set(runs: Sequence[Run], width: float, centered: bool = False, most: int = _UNBOUNDED) -> QTextLayout:
    whole, spans, start = "", [], 0
    for text, style in runs:
        composed = unicodedata.normalize("NFC", text).replace("\n", "\N{LINE SEPARATOR}").replace("\t", " ")
        composed = unbroken_measures(composed)
        span = QTextLayout.FormatRange()
        span.start, span.format = start, _format(style)
        span.length = len(composed.encode("utf-16-le", "surrogatepass")) // 2
        whole, start = whole + composed, start + span.length
        spans.append(span)
    option = QTextOption(Qt.AlignmentFlag.AlignHCenter if centered else Qt.AlignmentFlag.AlignLeft)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout = QTextLayout(whole, _font(runs[0][1]))
    layout.setTextOption(option)
    layout.setFormats(spans)
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while layout.lineCount() < most and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
    layout.endLayout()
    return layout


def _lines(layout: QTextLayout, style: Style) -> Iterator[Strip]:
    baseline = style.leading / 2 + 0.36 * style.size  # centres the capitals
    for n in range(layout.lineCount()):
        top = baseline - layout.lineAt(n).ascent()
        yield Strip(style.leading, (Mark(0, top, partial(_draw_line, layout, n)),))


def _draw_line(layout: QTextLayout, n: int, painter: QPainter) -> None:
    layout.lineAt(n).draw(painter, QPointF())


@cache
def _font(style: Style) -> QFont:
    font = title_font(style.size) if style.serif else ui_font(style.size, style.weight)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A substituted glyph has no character of its own, so it could not be searched or copied.
    for feature in ("liga", "clig", "calt", "ccmp", "locl"):
        font.setFeature(QFont.Tag(feature), 0)
    return font


@cache
def _format(style: Style) -> QTextCharFormat:
    result = QTextCharFormat()
    result.setFont(_font(style))
    result.setForeground(QColor(style.color))
    return result
