"""Conditions, and the condition track."""

from typing import get_args

from limiar.model.effects import Effect
from limiar.model.events import (
    ActionTaken,
    AfflictionActed,
    Aided,
    Damaged,
    EffectAdded,
    EffectChanged,
    EffectEnded,
    Event,
    FeatureSwitched,
    Healed,
    LifeChanged,
    SurgeSpent,
    SwiftBanked,
    TrackMoved,
)
from limiar.model.vocabulary import CARRIED, CONDITIONS, STATES, Stance
from limiar.text.events.registry import Entry, words
from limiar.text.figures import signed
from limiar.text.language import say, translate
from limiar.text.names import effect_name, effect_summary, kind_name, step_label, who_name
from limiar.text.spans import Spans, fill, footnote, named, opening, toned
from limiar.text.summaries import dotted, duration_text, effect_details

_STANCES = get_args(Stance)
_ENDINGS = ("cured", "ran_out")
# Broken is an item's condition, so the creature cannot be said to be it.
_STATES = frozenset((*CONDITIONS, *STATES)) - {"broken", *CARRIED}


@words
def _added(event: EffectAdded, previous: Event | None) -> Entry:
    what = event.effect.what
    if what == "feinted":
        sentence = translate(
            "Log", "{who} falls for the feint: no Dex to AC against the feinter's next blow."
        )
        return Entry(_about(sentence, event))
    if isinstance(previous, SurgeSpent) and previous.bonus and _announces(previous, event):
        sentence = translate("Log", "{bonus} on attack and damage, through the next turn.")
        return Entry(fill(sentence, "muted", bonus=signed(previous.bonus)), "detail")
    if _announces(previous, event) or isinstance(previous, Aided):
        return Entry(toned(effect_summary(what), "muted"), "detail")
    if what in _STANCES and what not in ("aided_attack", "aided_defense"):
        return Entry(_about(translate("Log", "{who} uses {effect}."), event))
    if what in _STATES:
        sentence = translate("Log", "{who} is now {effect}.")
    elif what in CARRIED:
        sentence = translate("Log", "{who} lights a {effect}.")
    elif what == "affliction":
        sentence = translate("Log", "{who} now suffers from {effect}.")
    elif what == "broken":
        sentence = translate("Log", "An item of {who} is now {effect}.")
    elif what == "steps":
        sentence = translate("Log", "{who} drops on the track.")
    else:
        sentence = translate("Log", "{who} gains {effect}.")
    # A spell on several creatures says what it does once.
    alike = isinstance(previous, EffectAdded) and previous.effect.but(id=event.effect.id) == event.effect
    told = () if alike and event.effect.origin else _particulars(event.effect)
    spans = _about(sentence, event) + footnote(say(event.item or "")) + told
    return Entry(spans, "note" if event.effect.until_first_turn else "act")


@words
def _changed(event: EffectChanged, previous: Event | None) -> Entry:
    effect = event.effect
    if not effect.rounds:
        details = footnote(opening(dotted(effect_details(effect))))
        return Entry(_about(translate("Log", "{effect} changes for {who}."), event) + details)
    if effect.what in _STATES:
        sentence = translate("Log", "{who} is {effect} for {duration}.")
    else:
        sentence = translate("Log", "{effect} lasts {duration} for {who}.")
    # A duration is most often typed right after the condition is dropped.
    follows = isinstance(previous, EffectAdded | TrackMoved | LifeChanged) and previous.who == event.who
    spans = _about(sentence, event) + _particulars(effect.but(rounds=None))
    return Entry(spans, "detail" if follows else "act")


@words
def _ended(event: EffectEnded, previous: Event | None) -> Entry:
    what = event.effect.what
    if what == "affliction" and isinstance(previous, AfflictionActed) and previous.how in _ENDINGS:
        return Entry(())  # The line above has said so.
    if what in ("damage", "steps"):
        sentence = translate("Log", "{who} recovers from a drop on the track.")
    elif what in CARRIED:
        sentence = translate("Log", "The {effect} of {who} goes out.")
    elif event.remains:
        sentence = translate("Log", "One cause of {effect} ends for {who}, but another remains.")
    elif what in _STATES and event.why != "climbed":
        sentence = translate("Log", "{who} is no longer {effect}.")
    elif what in _STANCES or event.why == "expired":
        sentence = translate("Log", "{effect} ends for {who}.")
    elif event.why == "climbed":
        sentence = translate("Log", "{who} shakes off {effect}.")
    else:
        sentence = translate("Log", "{who} is rid of {effect}.")
    spans = _about(sentence, event)
    if event.steps_left:
        spans += toned(" " + translate("Log", "%n steps stay, now instant.", None, event.steps_left), "muted")
    return Entry(spans, "note" if event.effect.until_first_turn else "act")


@words
def _switched(event: FeatureSwitched, _: Event | None) -> Entry:
    sentence = (
        translate("Log", "{who} switches on {feature}.")
        if event.active
        else translate("Log", "{who} switches off {feature}.")
    )
    return Entry(fill(sentence, who=named(event.who), feature=toned(say(event.name), "strong")))


@words
def _track(event: TrackMoved, previous: Event | None) -> Entry:
    outcome = {
        0: translate("Log", "back to normal"),
        4: translate("Log", "−10 on rolls, half speed"),
        5: translate("Log", "unconscious"),
    }.get(event.after) or translate("Log", "{penalty} on rolls").format(penalty=step_label(event.after))
    change = toned(f"{event.before} → {event.after}", "step" if event.after > event.before else "good")
    causes = Damaged | Healed | EffectAdded | EffectChanged | EffectEnded | SwiftBanked
    if isinstance(previous, causes) and previous.who.id == event.who.id:
        # The damage has already said, in colour, that a step is lost.
        shown = change[0].text if isinstance(previous, Damaged) else change
        return Entry(
            fill(translate("Log", "Step {change}: {outcome}"), "muted", change=shown, outcome=outcome),
            "detail",
        )
    sentence = translate("Log", "{who}, step {change}: {outcome}")
    return Entry(fill(sentence, "muted", who=named(event.who), change=change, outcome=outcome))


@words
def _swift(event: SwiftBanked, _: Event | None) -> Entry:
    if event.banked:
        sentence = translate("Log", "{who} has spent {banked} of 3 swift actions to climb the track.")
    else:
        sentence = translate("Log", "{who} loses the swift actions spent on climbing.")
    return Entry(fill(sentence, who=named(event.who), banked=event.banked))


def _about(sentence: str, event: EffectAdded | EffectChanged | EffectEnded) -> Spans:
    effect = effect_name(event.effect.what, event.effect.name)
    duration = duration_text(event.effect.rounds)
    if event.effect.until_first_turn:
        return fill(sentence, "muted", who=who_name(event.who), effect=effect, duration=duration)
    return fill(sentence, who=named(event.who), effect=toned(effect, "strong"), duration=duration)


def _announces(previous: Event | None, event: EffectAdded) -> bool:
    """Whether the line above has already named this stance."""
    if not isinstance(previous, ActionTaken | SurgeSpent) or previous.who.id != event.who.id:
        return False
    act = previous.action if isinstance(previous, ActionTaken) else previous.use
    return event.effect.what == {"charge": "charging", "avert_eyes": "averting_eyes"}.get(act, act)


def _particulars(effect: Effect) -> Spans:
    """The usual kind goes without saying: a duration typed next would belie "instant"."""
    usual = kind_name("instant").lower()
    return footnote(opening(dotted(part for part in effect_details(effect) if part != usual)))
