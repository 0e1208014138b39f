"""Abilities that go off by themselves, afflictions, and recharging."""

import re

from limiar.model.events import AfflictionActed, Event, FeatUsed, Recharged, Triggered
from limiar.text.events.registry import Entry, words
from limiar.text.figures import figure
from limiar.text.language import fold, say, translate
from limiar.text.names import talent_name
from limiar.text.spans import fill, named, toned


@words
def _triggered(event: Triggered, _: Event | None) -> Entry:
    sentence = translate("Log", "{who}'s {ability} reaches {target}.")
    ability = toned(say(event.name), "step")
    # An acid arrow is not its victim's, and "the mummy's mummy rot" says it twice.
    owner = re.escape(fold(say(event.who.name)))
    if event.who == event.target or re.search(rf"\b{owner}\b", fold(say(event.name))):
        sentence = translate("Log", "{zone} reaches {target}.")
        return Entry(fill(sentence, zone=ability, target=named(event.target)))
    return Entry(fill(sentence, ability=ability, who=named(event.who), target=named(event.target)))


@words
def _feat_used(event: FeatUsed, _: Event | None) -> Entry:
    sentence = translate("Log", "{who} uses {feat}.")
    if event.roll and event.against:
        sentence = (
            translate("Log", "{who} stops {target} with {feat}: {total} against Discipline {against}.")
            if event.roll.total >= event.against.total
            else translate(
                "Log", "{who} fails to stop {target} with {feat}: {total} against Discipline {against}."
            )
        )
    elif event.feat == "selective_channeling":
        sentence = translate("Log", "{who} leaves {target} out with {feat}.")
    elif event.feat == "deflect_arrows":
        sentence = translate("Log", "{who} knocks the missile aside with {feat}.")
    elif event.target:
        sentence = translate("Log", "{who} uses {feat} against {target}.")
    return Entry(
        fill(
            sentence,
            who=named(event.who),
            feat=toned(talent_name(event.feat), "step"),
            target=named(event.target or event.who),
            total=figure(event.roll.total if event.roll else 0),
            against=figure(event.against.total if event.against else 0),
        )
    )


@words
def _affliction(event: AfflictionActed, _: Event | None) -> Entry:
    sentence = {
        "onset": translate("Log", "{affliction} sets in on {who}."),
        "interval": translate("Log", "{who} still suffers from {affliction}."),
        "dose": translate("Log", "{who} takes another dose of {affliction}: +2 DC, and it lasts longer."),
        "cured": translate("Log", "{who} fights off {affliction}."),
        "ran_out": translate("Log", "{affliction} has run its course in {who}."),
        "uncursed": translate(
            "Log", "{who} is rid of the curse of {affliction}, but not yet of the disease."
        ),
    }[event.how]
    name = toned(say(event.name), "good" if event.how in ("cured", "ran_out") else "step")
    return Entry(fill(sentence, who=named(event.who), affliction=name))


@words
def _recharged(event: Recharged, _: Event | None) -> Entry:
    sentence = translate("Log", "{who} can use {power} again.")
    return Entry(fill(sentence, who=named(event.who), power=toned(say(event.name), "step")))
