"""Damage, healing, and life and death."""

from limiar.model.breakdown import Breakdown, Term
from limiar.model.events import (
    AbilityChanged,
    Attacked,
    CardDrawn,
    CheckRolled,
    ConfirmationRolled,
    CoupDealt,
    Damaged,
    DeathCheated,
    EffectAdded,
    Event,
    Healed,
    ItemDamaged,
    LifeChanged,
    ManeuverWorked,
    Rested,
    StabilizationRolled,
    SurgeSpent,
    TemporaryHpGained,
    TrackMoved,
)
from limiar.model.vocabulary import SAVES
from limiar.text.events.registry import Entry, words
from limiar.text.events.rolls import roll_sum, roll_total
from limiar.text.figures import figure
from limiar.text.language import say, translate
from limiar.text.names import (
    ability_abbreviation,
    ability_name,
    damage_name,
    effect_name,
    effect_summary,
    stat_name,
)
from limiar.text.sources import source_name
from limiar.text.spans import Span, Spans, explained, fill, footnote, named, toned


@words
def _damaged(event: Damaged, previous: Event | None) -> Entry:
    amount = (
        translate("Log", "{amount} nonlethal damage")
        if event.nonlethal
        else translate("Log", "{amount} damage")
    )
    spans = _arithmetic(event.amount, amount)
    if event.threshold and (event.step_dropped or 0 < event.amount.total < event.threshold.total):
        spans = fill(
            translate("Log", "{damage}, reaches {limit} {threshold}: {drop}")
            if event.step_dropped
            else translate("Log", "{damage}, under {limit} {threshold}"),
            "muted",
            damage=spans,
            limit=_threshold_name(event.threshold),
            threshold=explained(stat_name("threshold"), event.threshold),
            drop=toned(translate("Log", "drops a step"), "step"),
        )
    types = ", ".join(
        damage_name(kind).lower() for kind in event.types if kind not in ("physical", "untyped")
    )
    cause = effect_name("bleeding") if event.bleed else types
    rolled = " ".join(filter(None, (event.dice.replace("-", "−") if "d" in event.dice else "", cause)))
    sneak = translate("Log", "{amount} from sneak attack").format(amount=event.precision)
    bruises = translate("Log", "{amount} nonlethal in all").format(amount=event.bruises)
    spans += footnote(
        rolled, sneak if event.precision else "", bruises if event.nonlethal else "", _hp_left(event.hp)
    )
    was_hit = (
        isinstance(previous, Attacked) and previous.target.id == event.who.id and previous.outcome == "hit"
    )
    if was_hit:
        return Entry(spans, "detail")
    saved = isinstance(previous, CheckRolled) and previous.who.id == event.who.id and previous.check in SAVES
    follows = saved or isinstance(previous, ConfirmationRolled | CardDrawn | CoupDealt | ManeuverWorked)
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
def _healed(event: Healed, previous: Event | None) -> Entry:
    sentence = {
        None: translate("Log", "{who} heals {amount}."),
        "fast_healing": translate("Log", "{who} regains {amount} from fast healing."),
        "regeneration": translate("Log", "{who} regenerates {amount}."),
        "rest": translate("Log", "{who} regains {amount} from rest."),
    }[event.by]
    if not event.amount:
        sentence = translate("Log", "{who} is healed, but has no hit points to regain.")
    amount = fill(translate("Log", "{hp} hp"), "good", hp=event.amount)
    follows = isinstance(previous, SurgeSpent | Rested) and previous.who.id == event.who.id
    surges = "" if follows or event.surges_left is None else surges_left(event.surges_left)
    spans = fill(sentence, who=named(event.who), amount=amount)
    spans += footnote(translate("Log", "Now at {hp} hp").format(hp=figure(event.hp)), surges)
    return Entry(spans, "detail" if follows else "act")


def surges_left(count: int) -> str:
    return translate("Log", "%n surges left", None, count) if count else translate("Log", "no surges left")


@words
def _temporary_hp(event: TemporaryHpGained, _: Event | None) -> Entry:
    if event.total > event.offered:
        sentence = translate("Log", "{who} keeps the larger pool of temporary hp: {total}, not {offered}.")
    else:
        sentence = translate("Log", "{who} gains temporary hp: {total}.")
    return Entry(
        fill(sentence, who=named(event.who), total=toned(str(event.total), "good"), offered=event.offered)
    )


@words
def _ability(event: AbilityChanged, _: Event | None) -> Entry:
    restored = event.points < 0
    sentence = {
        (False, False): translate("Log", "{who} takes {points} {ability} damage."),
        (False, True): translate("Log", "{who} takes {points} {ability} drain."),
        (True, False): translate("Log", "{who} heals {points} {ability} damage."),
        (True, True): translate("Log", "{who} recovers {points} drained {ability}."),
    }[restored, event.drain]
    points = toned(str(abs(event.points)), "good" if restored else "harm")
    spans = fill(sentence, who=named(event.who), points=points, ability=ability_name(event.ability))
    total = translate("Log", "Still lost: {total}").format(total=event.total)
    hp = "" if event.hp is None else _hp_left(event.hp)
    return Entry(spans + footnote("" if event.total in (0, event.points) else total, hp))


@words
def _life(event: LifeChanged, previous: Event | None) -> Entry:
    if isinstance(previous, EffectAdded) and (previous.who, previous.effect.what) == (event.who, event.life):
        return Entry(toned(effect_summary(previous.effect.what), "muted"), "detail")
    verdict = {
        "standing": toned(translate("Log", "recovers"), "good"),
        "disabled": toned(translate("Log", "is disabled: one action a turn"), "step"),
        "unconscious": toned(translate("Log", "is unconscious"), "harm"),
        "stable": toned(translate("Log", "is stable"), "step"),
        "dying": toned(translate("Log", "is dying"), "harm"),
        "dead": toned(translate("Log", "dies"), "harm"),
    }[event.life]
    if event.revived and event.life == "standing":
        verdict = toned(translate("Log", "returns to life"), "good")
    follows = isinstance(
        previous, Damaged | Healed | TrackMoved | StabilizationRolled | DeathCheated | AbilityChanged
    )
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


def _threshold_name(threshold: Breakdown) -> str:
    """It goes by the name of its score, Con or an undead's Cha, unless something has moved it."""
    match [term.source for term in threshold.terms if term.counted and term.value]:
        case ["score"]:
            return ability_abbreviation("con")
        case ["cha"]:
            return ability_abbreviation("cha")
    return translate("Log", "threshold")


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
    line, left = "", 0
    for term in terms:
        left += term.value
        line += _step(term, left)
    return Span(line.removeprefix(" + ") + " = ", "muted"), total


def _step(term: Term, left: int) -> str:
    """One step of that sum. A half, or what was left to absorb, is not a save's or a DR's own figure."""
    halves = {
        "halved": translate("Log", "halved"),
        "save": translate("Log", "halved by the save"),
        "evasion": translate("Log", "halved by evasion"),
    }
    ends = {
        "save": translate("Log", "avoided by the save"),
        "evasion": translate("Log", "avoided by evasion"),
        "dr": translate("Log", "all absorbed by DR"),
        "hardness": translate("Log", "all absorbed by hardness"),
        "resistance": translate("Log", "all absorbed by resistance"),
    }
    if said := (halves if left else halves | ends).get(term.source):
        return ", " + said
    label = "" if term.source == "rolled" else source_name(term.source) + " "
    return f" {'−' if term.value < 0 else '+'} {label}{abs(term.value)}"
