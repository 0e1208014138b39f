"""Events in words. Each topic's module registers a function for each of its events."""

from collections.abc import Sequence

from limiar.model.events import ActionTaken, Damaged, EntryLost, Event, Flew, LifeChanged
from limiar.text.events import (  # noqa: F401 - Importing them registers their wordings.
    abilities,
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
    spells,
    time,
)
from limiar.text.events.registry import Entry, event_entry
from limiar.text.spans import spans_text

__all__ = ["Entry", "entry_at", "event_entry", "event_text"]


def entry_at(log: Sequence[Event], position: int) -> Entry:
    """An event as it reads between its neighbours."""
    event = log[position]
    if isinstance(event, EntryLost) and position and log[position - 1] == event:
        return Entry(())  # One line speaks for a whole lost page.
    if isinstance(event, ActionTaken) and event.action == "walk":
        following = log[position + 1 : position + 2]
        if any(isinstance(one, Flew) and one.who == event.who for one in following):
            return Entry(())  # It only paid for the flight.
    if isinstance(event, Damaged) and LifeChanged(who=event.who, life="dead") in log[position : position + 2]:
        event = event.but(threshold=None)  # The track no longer matters.
    return event_entry(event, log[position - 1] if position else None)


def event_text(event: Event) -> str:
    return spans_text(event_entry(event).spans)
