"""Conditions, and the condition track."""

from limiar.model.events import (
    Damaged,
    EffectAdded,
    EffectChanged,
    EffectEnded,
    Event,
    Healed,
    SwiftBanked,
    TrackMoved,
)
from limiar.ui.text.events.registry import Entry, words
from limiar.ui.text.language import translate
from limiar.ui.text.names import effect_name, step_label, who_name
from limiar.ui.text.spans import Spans, fill, footnote, named, toned
from limiar.ui.text.summaries import effect_details


@words
def _added(event: EffectAdded, _: Event | None) -> Entry:
    if event.effect.what in ("power_attack", "fighting_defensively", "charging", "total_defense", "focus"):
        return Entry(_about(translate("Log", "{who} uses {effect}."), event))
    if event.effect.what == "feinted":
        sentence = translate(
            "Log", "{who} falls for the feint: no Dex to AC against the feinter's next blow."
        )
        return Entry(_about(sentence, event))
    spans = _about(translate("Log", "{who} gains {effect}."), event) + footnote(*effect_details(event.effect))
    return Entry(spans, "note" if event.effect.until_first_turn else "act")


@words
def _changed(event: EffectChanged, _: Event | None) -> Entry:
    return Entry(
        _about(translate("Log", "{effect} changes on {who}."), event)
        + footnote(*effect_details(event.effect))
    )


@words
def _ended(event: EffectEnded, _: Event | None) -> Entry:
    sentence = {
        "removed": translate("Log", "{who} is rid of {effect}."),
        "expired": translate("Log", "{effect} ends for {who}."),
        "climbed": translate("Log", "{who} shakes off {effect}."),
    }[event.why]
    spans = _about(sentence, event)
    if event.steps_left:
        spans += toned(" " + translate("Log", "%n steps stay, now instant.", None, event.steps_left), "muted")
    return Entry(spans, "note" if event.effect.until_first_turn else "act")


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
    if event.effect.until_first_turn:
        return fill(sentence, "muted", who=who_name(event.who), effect=effect)
    return fill(sentence, who=named(event.who), effect=toned(effect, "strong"))
