"""Abilities that go off by themselves, afflictions, and recharging."""

from limiar.model.events import AfflictionActed, Event, Recharged, Triggered
from limiar.text.events.registry import Entry, words
from limiar.text.language import say, translate
from limiar.text.spans import fill, named, toned


@words
def _triggered(event: Triggered, _: Event | None) -> Entry:
    sentence = translate("Log", "{who}'s {ability} reaches {target}.")
    ability = toned(say(event.name), "step")
    return Entry(fill(sentence, ability=ability, who=named(event.who), target=named(event.target)))


@words
def _affliction(event: AfflictionActed, _: Event | None) -> Entry:
    sentence = {
        "onset": translate("Log", "{affliction} sets in on {who}."),
        "interval": translate("Log", "{who} still suffers from {affliction}."),
        "dose": translate("Log", "{who} takes another dose of {affliction}: +2 DC, and it lasts longer."),
        "cured": translate("Log", "{who} fights off {affliction}."),
        "ran_out": translate("Log", "{affliction} has run its course in {who}."),
    }[event.how]
    name = toned(say(event.name), "good" if event.how in ("cured", "ran_out") else "step")
    return Entry(fill(sentence, who=named(event.who), affliction=name))


@words
def _recharged(event: Recharged, _: Event | None) -> Entry:
    sentence = translate("Log", "{who} can use {power} again.")
    return Entry(fill(sentence, who=named(event.who), power=toned(say(event.name), "step")))
