"""A number's terms, as a table or on one line."""

from collections.abc import Callable, Iterator
from html import escape
from typing import NamedTuple

from limiar.model.breakdown import Breakdown, Term
from limiar.ui.kit.theme import colors
from limiar.ui.text.figures import figure, signed
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import bonus_type_name
from limiar.ui.text.sources import source_name, source_rule
from limiar.ui.text.units import distance_text

_NAME_IS_ENOUGH = frozenset(("item", "feature", "custom", "armor", "shield", "rolled"))
_STARTING_VALUES = frozenset(("base", "score", "rolled"))
_OF_THE_MOMENT = frozenset(("cover", "prone", "flanking", "range", "into_melee", "circumstance"))
TERMS_WIDTH = 260


class _Row(NamedTuple):
    label: str
    value: int
    counted: bool = True
    term: Term | None = None


def term_label(term: Term) -> str:
    source = source_name(term.source)
    name = say(term.name) if term.name else ""
    label = name if name and term.source in _NAME_IS_ENOUGH else source
    notes = [name] if name and name != label else []
    if term.type != "untyped" and term.source != "defense_bonus" and bonus_type_name(term.type) != source:
        notes.append(bonus_type_name(term.type).lower())
    return f"{label} ({', '.join(notes)})" if notes else label


def breakdown_line(breakdown: Breakdown, *, feet: bool = False) -> str:
    """The terms that count, such as "Base 10 + Dex 2 − Size 1"."""
    rows = [row for row in _rows(breakdown) if row.counted]
    plain = distance_text if feet else figure
    line = " ".join(f"{'−' if row.value < 0 else '+'} {row.label} {plain(abs(row.value))}" for row in rows)
    return line.removeprefix("+ ") or plain(breakdown.total)


def circumstances(number: Breakdown, *, touch: bool = False) -> str:
    """What the moment does to an attack or an AC, to follow its figure: " (cover +4)", or nothing."""
    notes = [translate("Breakdown", "touch")] if touch else []
    notes += [
        f"{source_name(term.source).lower()} {signed(term.value)}"
        for term in number.terms
        if term.source in _OF_THE_MOMENT and term.counted
    ]
    if any(term.source == "dex" and not term.counted for term in number.terms):
        notes.append(translate("Breakdown", "no Dex"))
    return f" ({', '.join(notes)})" if notes else ""


def breakdown_html(
    title: str, breakdown: Breakdown, *, feet: bool = False, link: Callable[[Term], str] | None = None
) -> str:
    """Rich text. With `feet`, the values are distances; `link` gives the address that a term leads to."""
    muted = f"color: {colors().muted.name()}"
    plain = distance_text if feet else figure
    lines = [_line(escape(title), plain(breakdown.total), "font-weight: 700")]
    for position, row in enumerate(_rows(breakdown)):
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


def _rows(breakdown: Breakdown) -> Iterator[_Row]:
    yield from (_Row(term_label(term), term.value, term.counted, term) for term in breakdown.terms)
    # A total can be held at a floor, and the rows should still add up to it.
    missing = breakdown.total - sum(term.value for term in breakdown.terms if term.counted)
    if breakdown.terms and missing > 0:
        yield _Row(translate("Breakdown", "Raised to the minimum"), missing)


def _linked(row: _Row, address: str) -> str:
    label = escape(row.label)
    color, text = (colors().accent, label) if row.counted else (colors().muted, f"<s>{label}</s>")
    return f'<a href="{address}" style="color: {color.name()}; text-decoration: none">{text}</a>'


def _line(label_html: str, value: str, style: str) -> str:
    return (
        f'<tr><td style="white-space: pre-wrap; {style}">{label_html}</td>'
        f'<td align="right" style="white-space: nowrap; padding-left: 12px; {style}">{value}</td></tr>'
    )
