"""A number's terms, as a table or on one line."""

from collections.abc import Iterator
from typing import NamedTuple

from limiar.model.breakdown import Breakdown, Term
from limiar.text.figures import figure, signed
from limiar.text.language import say, translate
from limiar.text.names import bonus_type_name
from limiar.text.sources import source_name
from limiar.text.units import distance_text

_NAME_IS_ENOUGH = frozenset(("item", "feature", "custom", "armor", "shield", "rolled"))
_OF_THE_MOMENT = frozenset(("cover", "prone", "flanking", "range", "into_melee", "circumstance"))


class TermRow(NamedTuple):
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
    rows = [row for row in term_rows(breakdown) if row.counted]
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


def term_rows(breakdown: Breakdown) -> Iterator[TermRow]:
    yield from (TermRow(term_label(term), term.value, term.counted, term) for term in breakdown.terms)
    # A total can be held at a floor, and the rows should still add up to it.
    missing = breakdown.total - sum(term.value for term in breakdown.terms if term.counted)
    if breakdown.terms and missing > 0:
        yield TermRow(translate("Breakdown", "Raised to the minimum"), missing)
