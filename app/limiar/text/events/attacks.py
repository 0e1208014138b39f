"""Attacks, maneuver rolls, parries and confirmations."""

from limiar.model.events import Attacked, ConfirmationRolled, Drew, Event, MultiplierEntered, ParryDeclared
from limiar.model.vocabulary import Maneuver
from limiar.text.breakdowns import circumstances
from limiar.text.events.registry import Entry, words
from limiar.text.events.rolls import roll_sum, roll_total
from limiar.text.language import say, translate
from limiar.text.names import maneuver_name, stat_name, veil_name
from limiar.text.spans import explained, fill, footnote, named, toned


@words
def _drew(event: Drew, _: Event | None) -> Entry:
    return Entry(fill(translate("Log", "{who} draws {item}."), who=named(event.who), item=say(event.item)))


@words
def _parry(event: ParryDeclared, _: Event | None) -> Entry:
    sentence = translate("Log", "{who} tries to parry with {item}: {value}.")
    value = explained(stat_name("parry"), event.value)
    return Entry(fill(sentence, who=named(event.who), item=say(event.item), value=value))


def _blow(event: Attacked) -> str:
    return {
        "hit": translate("Log", "{who} hits {target}: {total} against AC {ac}."),
        "miss": translate("Log", "{who} misses {target}: {total} against AC {ac}."),
        "parried": translate(
            "Log", "{target} parries {who}: {total} reaches AC {ac}, but not parry {parry}."
        ),
        "concealed": translate(
            "Log", "{who} misses {target} for concealment, despite {total} against AC {ac}."
        ),
        "image": translate("Log", "{who} strikes an image of {target}: {total} against AC {ac}."),
    }[event.outcome]


def _maneuver(event: Attacked, maneuver: Maneuver) -> str:
    # A grapple check may be to seize, to hold on or to break free: the next line says which.
    won, lost = {
        "grapple": (
            translate("Log", "{who} wins the grapple check against {target}"),
            translate("Log", "{who} loses the grapple check against {target}"),
        ),
        "trip": (translate("Log", "{who} trips {target}"), translate("Log", "{who} fails to trip {target}")),
        "disarm": (
            translate("Log", "{who} disarms {target}"),
            translate("Log", "{who} fails to disarm {target}"),
        ),
        "sunder": (
            translate("Log", "{who} strikes an item of {target}"),
            translate("Log", "{who} fails to strike an item of {target}"),
        ),
        "bull_rush": (
            translate("Log", "{who} bull rushes {target}"),
            translate("Log", "{who} fails to bull rush {target}"),
        ),
    }[maneuver]
    figures = translate("Log", "{total} against Discipline {ac}.")
    return {
        "hit": f"{won}: {figures}",
        "miss": f"{lost}: {figures}",
        "parried": translate(
            "Log",
            "{maneuver} by {who} is parried by {target}: {total} reaches Discipline {ac}, but not parry"
            " {parry}.",
        ),
        "concealed": translate(
            "Log",
            "{maneuver} by {who} misses {target} for concealment, despite {total} against Discipline {ac}.",
        ),
        "image": translate("Log", "{maneuver} by {who} meets only an image of {target}."),
    }[event.outcome]


@words
def _attacked(event: Attacked, _: Event | None) -> Entry:
    spans = fill(
        _maneuver(event, event.maneuver) if event.maneuver else _blow(event),
        who=named(event.who),
        target=named(event.target),
        maneuver=maneuver_name(event.maneuver) if event.maneuver else "",
        total=roll_total(stat_name("maneuver" if event.maneuver else "attack"), event.roll),
        ac=explained(stat_name("discipline" if event.maneuver else "ac"), event.defense)
        + toned(circumstances(event.defense, touch=event.touch), "plain"),
        parry=explained(stat_name("parry"), event.parry) if event.parry else (),
    )
    opportunity = translate("Log", "Attack of opportunity") if event.opportunity else ""
    spans += footnote(opportunity, say(event.weapon), roll_sum(event.roll) + circumstances(event.roll.bonus))
    if event.parry and event.outcome == "hit":
        beaten = " · " + translate("Log", "gets past parry {parry}")
        spans += fill(beaten, "muted", parry=explained(stat_name("parry"), event.parry))
    if event.images is not None:
        left = translate("Log", "an image is destroyed: %n left", None, event.images)
        spans += toned(f" · {left}", "step")
    if event.concealment:
        chance, rolled = event.concealment
        note = " · " + translate("Log", "{chance}% concealment, d100 ({rolled})")
        spans += fill(note, "muted", chance=chance, rolled=rolled)
        spans += toned(f" · {veil_name(event.veil)}", "muted") if event.veil else ()
    return Entry(spans)


@words
def _multiplier(event: MultiplierEntered, _: Event | None) -> Entry:
    sentence = translate("Log", "The table's card multiplies the damage by {multiplier}.")
    return Entry(fill(sentence, "muted", multiplier=event.multiplier), "detail")


@words
def _confirmation(event: ConfirmationRolled, previous: Event | None) -> Entry:
    verdict = {
        ("critical", True): toned(translate("Log", "Critical hit"), "harm"),
        ("critical", False): toned(translate("Log", "Critical not confirmed"), "plain"),
        ("fumble", True): toned(translate("Log", "Fumble"), "harm"),
        ("fumble", False): toned(translate("Log", "Fumble avoided"), "plain"),
    }[event.threat, event.confirmed]
    spans = fill(
        translate("Log", "{verdict}: {total} against {against} · {sum}"),
        "muted",
        verdict=verdict,
        total=roll_total(translate("Log", "Confirmation"), event.roll),
        against=event.against,
        sum=roll_sum(event.roll),
    )
    if isinstance(previous, Attacked) and previous.who.id == event.who.id:
        return Entry(spans, "detail")
    return Entry(fill("{who} · ", who=named(event.who)) + spans)
