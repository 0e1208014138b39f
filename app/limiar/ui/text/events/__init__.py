"""Events in words. Each topic's module registers a function for each of its events."""

from limiar.model.events import Event
from limiar.ui.text.events import (  # noqa: F401
    actions,
    attacks,
    checks,
    effects,
    health,
    heroics,
    maneuvers,
    order,
    reminders,
    rulings,
    time,
)
from limiar.ui.text.events.registry import Entry, event_entry
from limiar.ui.text.spans import spans_text

__all__ = ["Entry", "event_entry", "event_text"]


def event_text(event: Event) -> str:
    return spans_text(event_entry(event).spans)
