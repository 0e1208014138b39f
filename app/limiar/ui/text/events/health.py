"""Damage, healing, and life and death."""

from limiar.model.breakdown import Breakdown
from limiar.model.events import (
    Attacked,
    ConfirmationRolled,
    Damaged,
    Event,
    Healed,
    ItemDamaged,
    LifeChanged,
    StabilizationRolled,
    TrackMoved,
)
from limiar.ui.text.events.registry import Entry, words
from limiar.ui.text.events.rolls import roll_sum, roll_total
from limiar.ui.text.figures import figure
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import damage_name, effect_name, stat_name
from limiar.ui.text.sources import source_name
from limiar.ui.text.spans import Span, Spans, fill, named, toned


@words
def _damaged(event: Damaged, previous: Event | None) -> Entry:
    amount = (
        translate("Log", "{amount} nonlethal damage")
        if event.nonlethal
        else translate("Log", "{amount} damage")
    )
    spans = _arithmetic(event.amount, amount)
    if event.threshold is not None and event.step_dropped:
        sentence = translate("Log", "{damage}, reaches Con {threshold}: {drop}")
        drop = toned(translate("Log", "drops a step"), "step")
        spans = fill(sentence, "muted", damage=spans, threshold=event.threshold, drop=drop)
    elif event.threshold is not None and 0 < event.amount.total < event.threshold:
        sentence = translate("Log", "{damage}, under Con {threshold}")
        spans = fill(sentence, "muted", damage=spans, threshold=event.threshold)
    types = ", ".join(
        damage_name(kind).lower() for kind in event.types if kind not in ("physical", "untyped")
    )
    cause = effect_name("bleeding") if event.bleed else types
    rolled = " ".join(filter(None, (event.dice.replace("-", "−") if "d" in event.dice else "", cause)))
    spans += toned("\n" + " · ".join(filter(None, (rolled, _hp_left(event.hp)))), "muted")
    was_hit = (
        isinstance(previous, Attacked) and previous.target.id == event.who.id and previous.outcome == "hit"
    )
    if was_hit:
        return Entry(spans, "detail")
    follows = isinstance(previous, ConfirmationRolled)
    return Entry(fill("{who}: ", who=named(event.who)) + spans, "detail" if follows else "act")


@words
def _item_damaged(event: ItemDamaged, previous: Event | None) -> Entry:
    state = {
        "whole": toned(_hp_left(event.hp), "muted"),
        "broken": fill(
            "{hp}, {state}", "muted", hp=_hp_left(event.hp), state=toned(effect_name("broken"), "step")
        ),
        "destroyed": toned(translate("Log", "item destroyed"), "harm"),
    }[event.state]
    spans = fill(
        translate("Log", "{item} ({who}): {damage}; {state}"),
        "muted",
        item=toned(say(event.item), "plain"),
        who=named(event.who),
        damage=_arithmetic(event.amount, translate("Log", "{amount} damage")),
        state=state,
    )
    return Entry(spans, "detail" if isinstance(previous, Attacked) else "act")


@words
def _healed(event: Healed, _: Event | None) -> Entry:
    amount = fill(translate("Log", "{hp} hp"), "good", hp=event.amount)
    notes = [translate("Log", "Now at {hp} hp").format(hp=figure(event.hp))]
    if event.surges_left is not None:
        notes.append(translate("Log", "%n surges left", None, event.surges_left))
    spans = fill(translate("Log", "{who} heals {amount}."), who=named(event.who), amount=amount)
    return Entry(spans + toned("\n" + " · ".join(notes), "muted"))


@words
def _life(event: LifeChanged, previous: Event | None) -> Entry:
    verdict = {
        "standing": toned(translate("Log", "is back in the fight"), "good"),
        "disabled": toned(translate("Log", "is disabled: one action a turn"), "step"),
        "unconscious": toned(translate("Log", "is unconscious"), "harm"),
        "stable": toned(translate("Log", "is stable"), "step"),
        "dying": toned(translate("Log", "is dying"), "harm"),
        "dead": toned(translate("Log", "dies"), "harm"),
    }[event.life]
    follows = isinstance(previous, Damaged | Healed | TrackMoved | StabilizationRolled)
    return Entry(
        fill("{who} {verdict}.", who=named(event.who), verdict=verdict), "detail" if follows else "act"
    )


@words
def _stabilization(event: StabilizationRolled, _: Event | None) -> Entry:
    if event.roll is None:
        spans = fill(translate("Log", "{who} cannot stabilize while bleeding."), who=named(event.who))
        return Entry(spans + toned("\n" + _hp_left(event.hp), "muted"))
    if event.stable:
        sentence = translate("Log", "{who} stabilizes: {total} against DC 15.")
    else:
        sentence = translate("Log", "{who} fails to stabilize: {total} against DC 15.")
    spans = fill(
        sentence, who=named(event.who), total=roll_total(translate("Log", "Stabilization"), event.roll)
    )
    return Entry(spans + toned(f"\n{roll_sum(event.roll)} · {_hp_left(event.hp)}", "muted"))


def _hp_left(hp: int) -> str:
    return translate("Log", "now at {hp} hp").format(hp=figure(hp))


def _arithmetic(amount: Breakdown, result: str) -> Spans:
    """Such as "17 − DR 3 = 14 damage", where `result` words the last part."""
    total = Span(
        result.format(amount=amount.total), "harm" if amount.total else "plain", (stat_name("damage"), amount)
    )
    terms = [term for term in amount.terms if term.counted and term.value]
    if len(terms) < 2:
        return (total,)
    parts = []
    for term in terms:
        label = "" if term.source == "rolled" else source_name(term.source) + " "
        parts.append(f"{'−' if term.value < 0 else '+'} {label}{abs(term.value)}")
    return Span(" ".join(parts).removeprefix("+ ") + " = ", "muted"), total
