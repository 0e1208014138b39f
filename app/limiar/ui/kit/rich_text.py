"""The game's words in the theme's colors: a sentence's tones, and a number's terms as a table."""

from collections.abc import Callable
from html import escape

from PySide6.QtGui import QColor

from limiar.model.breakdown import Breakdown, Term
from limiar.text.breakdowns import TermRow, term_rows
from limiar.text.figures import figure
from limiar.text.language import translate
from limiar.text.sources import source_rule
from limiar.text.spans import Tone
from limiar.text.units import distance_text
from limiar.ui.kit.theme.theme import REGULAR, SEMIBOLD, colors

_STARTING_VALUES = frozenset(("base", "score", "rolled"))
TERMS_WIDTH = 260


def tone_style(tone: Tone | None) -> tuple[QColor, int]:
    """Its colour in the current theme, and its font weight."""
    theme = colors()
    return {
        "plain": (theme.text, REGULAR),
        "strong": (theme.text, SEMIBOLD),
        "muted": (theme.muted, REGULAR),
        "harm": (theme.danger, SEMIBOLD),
        "step": (theme.accent, SEMIBOLD),
        "good": (theme.health, SEMIBOLD),
    }[tone or "plain"]


def breakdown_html(
    title: str, breakdown: Breakdown, *, feet: bool = False, link: Callable[[Term], str] | None = None
) -> str:
    """Rich text. With `feet`, the values are distances; `link` gives the address that a term leads to."""
    muted = f"color: {colors().muted.name()}"
    plain = distance_text if feet else figure
    lines = [_line(escape(title), plain(breakdown.total), "font-weight: 700")]
    for position, row in enumerate(term_rows(breakdown)):
        starts = position == 0 and any(term.source in _STARTING_VALUES for term in breakdown.terms[:1])
        value = plain(row.value) if starts or row.value < 0 else "+" + plain(row.value)
        label = _linked(row, link(row.term)) if link and row.term else escape(row.label)
        lines.append(_line(label, value, "" if row.counted else f"{muted}; text-decoration: line-through"))
    notes = [source_rule(term.source) for term in breakdown.terms]
    if not all(term.counted for term in breakdown.terms):
        notes.append(translate("Breakdown", "What is struck out does not stack, or does not apply now."))
    lines += (
        f'<tr><td colspan="2" style="{muted}; font-size: 11px; padding-top: 5px">{escape(note)}</td></tr>'
        for note in dict.fromkeys(notes)
        if note
    )
    return f'<table width="{TERMS_WIDTH}" cellspacing="0" cellpadding="1">{"".join(lines)}</table>'


def _linked(row: TermRow, address: str) -> str:
    label = escape(row.label)
    color, text = (colors().accent, label) if row.counted else (colors().muted, f"<s>{label}</s>")
    return f'<a href="{address}" style="color: {color.name()}; text-decoration: none">{text}</a>'


def _line(label_html: str, value: str, style: str) -> str:
    return (
        f'<tr><td style="white-space: pre-wrap; {style}">{label_html}</td>'
        f'<td align="right" style="white-space: nowrap; padding-left: 12px; {style}">{value}</td></tr>'
    )
