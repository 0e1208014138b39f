"""Rest, passing time, game sessions and story arcs."""

from limiar.model.events import Event, GameSessionBegan, Rested, StoryArcEnded, TimePassed
from limiar.text.events.registry import Entry, words
from limiar.text.language import translate
from limiar.text.spans import fill, footnote, named
from limiar.text.summaries import duration_text


@words
def _rested(event: Rested, _: Event | None) -> Entry:
    spans = fill(translate("Log", "{who} takes an extended rest."), who=named(event.who))
    return Entry(spans + footnote(translate("Log", "Surges and daily uses are restored.")))


@words
def _passed(event: TimePassed, _: Event | None) -> Entry:
    return Entry(fill(translate("Log", "{time} later"), "muted", time=duration_text(event.rounds)), "heading")


@words
def _session(event: GameSessionBegan, _: Event | None) -> Entry:
    spans = fill(translate("Log", "Game session {number} begins."), "strong", number=event.number)
    return Entry(
        spans + footnote(translate("Log", "Each player character has the session's hero point again."))
    )


@words
def _arc(event: StoryArcEnded, _: Event | None) -> Entry:
    spans = fill(translate("Log", "Story arc {number} ends."), "strong", number=event.number)
    return Entry(spans + footnote(translate("Log", "Each player character may cheat death again.")))
