"""Finds the function that words an event."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from limiar.model.events import Event
from limiar.text.spans import Spans

Worded = TypeVar("Worded", bound=Event)


class Entry(NamedTuple):
    spans: Spans
    # A detail goes on from the entry above it, and a note is bookkeeping in small print.
    rank: Literal["heading", "act", "detail", "note"] = "act"


Wording: TypeAlias = Callable[[Worded, Event | None], Entry]

_wordings: dict[type[Event], Wording[Any]] = {}


def words(wording: Wording[Worded]) -> Wording[Worded]:
    """Register `wording(event, previous)` for the class that `event` is annotated with."""
    _wordings[wording.__annotations__["event"]] = wording
    return wording


def event_entry(event: Event, previous: Event | None = None) -> Entry:
    """Given the event logged just before, it leaves out what that one has already said."""
    return _wordings[type(event)](event, previous)
