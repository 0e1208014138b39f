"""Who is in the fight, its rounds and turns, and movement."""

from limiar.model.events import (
    ActionTaken,
    Event,
    FightEnded,
    Flew,
    InitiativeSet,
    Joined,
    Left,
    Moved,
    Renumbered,
    RoundBegan,
    TurnBegan,
)
from limiar.text.events.registry import Entry, words
from limiar.text.events.rolls import roll_sum, roll_total
from limiar.text.figures import grouped
from limiar.text.language import translate
from limiar.text.names import stat_name, who_name
from limiar.text.spans import fill, footnote, named, toned
from limiar.text.units import distance_text


@words
def _joined(event: Joined, _: Event | None) -> Entry:
    return Entry(fill(translate("Log", "{who} joins the fight."), "muted", who=who_name(event.who)), "note")


@words
def _left(event: Left, _: Event | None) -> Entry:
    return Entry(fill(translate("Log", "{who} leaves the fight."), who=named(event.who)))


@words
def _renumbered(event: Renumbered, _: Event | None) -> Entry:
    changes = ", ".join(f"{who_name(was)} → {who_name(was._replace(number=n))}" for was, n in event.changes)
    sentence = translate("Log", "Numbered as the players see them: {changes}.")
    return Entry(fill(sentence, "muted", changes=changes), "note")


@words
def _initiative(event: InitiativeSet, _: Event | None) -> Entry:
    sentence = translate("Log", "Initiative of {who}: {total}")
    total = roll_total(stat_name("initiative"), event.roll) if event.roll else event.initiative
    spans = fill(sentence, "muted", who=who_name(event.who), total=total)
    return Entry(spans + fill(" · {sum}", "muted", sum=roll_sum(event.roll)) if event.roll else spans, "note")


@words
def _round(event: RoundBegan, _: Event | None) -> Entry:
    title = translate("Log", "Round {round}") if event.round else translate("Log", "Surprise round")
    return Entry(fill(title, "muted", round=event.round), "heading")


@words
def _turn(event: TurnBegan, _: Event | None) -> Entry:
    return Entry(fill(translate("Log", "{who}'s turn"), "muted", who=who_name(event.who)), "note")


@words
def _ended(event: FightEnded, _: Event | None) -> Entry:
    if event.rounds:
        spans = toned(translate("Log", "The fight ends after %n rounds.", None, event.rounds), "strong")
    else:
        spans = toned(translate("Log", "The fight ends in the surprise round."), "strong")
    if event.xp:
        spans += fill(" {xp} XP", "good", xp=grouped(event.xp))
    each = translate("Log", "{xp} XP for each player character").format(xp=grouped(event.xp_each))
    return Entry(spans + footnote(each if event.xp_each else ""))


@words
def _flew(event: Flew, _: Event | None) -> Entry:
    if not event.after:
        sentence = translate("Log", "{who} lands.")
    elif not event.before:
        sentence = translate("Log", "{who} takes to the air, {height} up.")
    else:
        sentence = translate("Log", "{who} now flies {height} up.")
    return Entry(fill(sentence, who=named(event.who), height=distance_text(event.after)))


@words
def _moved(event: Moved, previous: Event | None) -> Entry:
    distance = distance_text(event.feet)
    if event.stopped:
        sentence = translate("Log", "{who} had moved {distance}.")
        return Entry(fill(sentence, "muted", who=who_name(event.who), distance=distance), "detail")
    if event.step:
        return Entry(fill(translate("Log", "{who} takes a 5-foot step."), who=named(event.who)))
    if event.placed:
        sentence = translate("Log", "The token of {who} is placed {distance} away.")
        return Entry(fill(sentence, who=named(event.who), distance=distance))
    if isinstance(previous, ActionTaken) and (previous.who, previous.action) == (event.who, "charge"):
        return Entry(fill(translate("Log", "Covers {distance}."), "muted", distance=distance), "detail")
    return Entry(fill(translate("Log", "{who} moves {distance}."), who=named(event.who), distance=distance))
