"""Sentences made of styled pieces. What the GM typed is only ever a piece's text, never markup."""

from string import Formatter
from typing import Literal, NamedTuple, TypeAlias

from limiar.model.breakdown import Breakdown
from limiar.model.creature import Who
from limiar.text.figures import figure
from limiar.text.names import who_name

Tone: TypeAlias = Literal["plain", "strong", "muted", "harm", "step", "good"]


class Span(NamedTuple):
    text: str
    tone: Tone | None = None  # None: that of the sentence it is put in
    opens: tuple[str, Breakdown] | None = None  # the title and terms of the number that it shows


Spans: TypeAlias = tuple[Span, ...]


def fill(template: str, tone: Tone = "plain", /, **values: str | int | Spans) -> Spans:
    """Like `template.format`, but a value may bring its own style."""
    spans: list[Span] = []
    for words, field, _, _ in Formatter().parse(template):
        spans.append(Span(words, tone))
        value = values[field] if field else ()
        if isinstance(value, tuple):
            spans += (span._replace(tone=span.tone or tone) for span in value)
        else:
            spans.append(Span(value if isinstance(value, str) else figure(value), tone))
    return tuple(span for span in spans if span.text)


def toned(text: str, tone: Tone) -> Spans:
    return (Span(text, tone),)


def footnote(*parts: str) -> Spans:
    """A second line in small words, if any part has something to say."""
    line = " · ".join(filter(None, parts))
    return toned("\n" + line, "muted") if line else ()


def opening(words: str) -> str:
    """Limiar's own words, as they start a line."""
    return words[:1].upper() + words[1:]


def named(who: Who) -> Spans:
    return toned(who_name(who), "strong")


def explained(title: str, number: Breakdown) -> Spans:
    return (Span(figure(number.total), None, (title, number)),)


def spans_text(spans: Spans) -> str:
    return "".join(span.text for span in spans)
