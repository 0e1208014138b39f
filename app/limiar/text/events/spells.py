"""Zones, dispelling, and coming and going by magic."""

from limiar.model.events import Dispelled, Event, Vanished, ZoneActed, ZoneChanged
from limiar.text.events.registry import Entry, words
from limiar.text.language import say, translate
from limiar.text.spans import fill, footnote, named, toned
from limiar.text.summaries import duration_text


@words
def _zone(event: ZoneChanged, _: Event | None) -> Entry:
    sentence = {
        "laid": translate("Log", "{zone} takes hold of the area."),
        "expired": translate("Log", "{zone} runs out."),
        "removed": translate("Log", "{zone} is gone."),
        "burnt": translate("Log", "{zone} burns away where the fire reaches it."),
    }[event.how]
    lasts = duration_text(event.rounds) if event.how == "laid" else ""
    return Entry(fill(sentence, zone=toned(say(event.name), "strong")) + footnote(lasts))


@words
def _zone_acted(event: ZoneActed, _: Event | None) -> Entry:
    sentence = translate("Log", "{zone} reaches {target}.")
    return Entry(fill(sentence, zone=toned(say(event.name), "step"), target=named(event.target)))


@words
def _dispelled(event: Dispelled, _: Event | None) -> Entry:
    sentence = (
        translate("Log", "{spell} is dispelled (DC {dc}).")
        if event.ended
        else translate("Log", "{spell} holds (DC {dc}).")
    )
    return Entry(fill(sentence, spell=toned(say(event.name), "strong"), dc=event.dc))


@words
def _vanished(event: Vanished, _: Event | None) -> Entry:
    sentence = {
        "summoned": translate("Log", "{who} vanishes: the summoning is over."),
        "teleported": translate("Log", "{who} teleports."),
        "away": translate("Log", "{who} vanishes from the fight."),
    }[event.how]
    return Entry(fill(sentence, who=named(event.who)))
