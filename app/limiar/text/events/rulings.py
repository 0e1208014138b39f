"""What the GM overrode or set by hand."""

from limiar.model.events import Edited, Event, Overridden, Skipped
from limiar.text.events.registry import Entry, words
from limiar.text.language import translate
from limiar.text.refusals import refusal_text
from limiar.text.spans import fill, named, toned


@words
def _overridden(event: Overridden, _: Event | None) -> Entry:
    return Entry(
        fill(
            translate("Log", "The GM goes ahead anyway: {why}"),
            why=toned(refusal_text(event.refusal), "muted"),
        )
    )


@words
def _skipped(event: Skipped, _: Event | None) -> Entry:
    return Entry(fill(translate("Log", "No effect: {why}"), why=toned(refusal_text(event.refusal), "muted")))


@words
def _edited(event: Edited, _: Event | None) -> Entry:
    stat = {
        "hp": translate("Log", "hit points"),
        "temporary_hp": translate("Log", "temporary hit points"),
        "nonlethal": translate("Log", "nonlethal damage"),
        "surges": translate("Log", "healing surges"),
        "hero_points": translate("Log", "hero points"),
    }[event.stat]
    sentence = translate("Log", "The GM sets the {stat} of {who}: {before} → {after}.")
    return Entry(fill(sentence, stat=stat, who=named(event.who), before=event.before, after=event.after))
