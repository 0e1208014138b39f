"""Attacks, parries, confirmations and hero points."""

from limiar.model.events import Attacked, ConfirmationRolled, Drew, Event, HeroPointSpent, ParryDeclared
from limiar.ui.text.events.registry import Entry, words
from limiar.ui.text.events.rolls import roll_sum, roll_total
from limiar.ui.text.language import say, translate
from limiar.ui.text.names import stat_name
from limiar.ui.text.spans import explained, fill, named, toned


@words
def _drew(event: Drew, _: Event | None) -> Entry:
    return Entry(fill(translate("Log", "{who} draws {item}."), who=named(event.who), item=say(event.item)))


@words
def _parry(event: ParryDeclared, _: Event | None) -> Entry:
    sentence = translate("Log", "{who} tries to parry with {item}: {value}.")
    value = explained(stat_name("parry"), event.value)
    return Entry(fill(sentence, who=named(event.who), item=say(event.item), value=value))


@words
def _attacked(event: Attacked, _: Event | None) -> Entry:
    sentence = {
        "hit": translate("Log", "{who} hits {target}: {total} against AC {ac}."),
        "miss": translate("Log", "{who} misses {target}: {total} against AC {ac}."),
        "parried": translate(
            "Log", "{target} parries {who}: {total} reaches AC {ac}, but not parry {parry}."
        ),
        "concealed": translate(
            "Log", "{who} misses {target} for concealment, despite {total} against AC {ac}."
        ),
    }[event.outcome]
    spans = fill(
        sentence,
        who=named(event.who),
        target=named(event.target),
        total=roll_total(stat_name("attack"), event.roll),
        ac=explained(stat_name("ac"), event.defense),
        parry=event.parry or 0,
    )
    notes = [say(event.weapon), roll_sum(event.roll)]
    if event.parry is not None and event.outcome == "hit":
        notes.append(translate("Log", "gets past parry {parry}").format(parry=event.parry))
    if event.concealment:
        chance, rolled = event.concealment
        notes.append(
            translate("Log", "{chance}% concealment, d100 ({rolled})").format(chance=chance, rolled=rolled)
        )
    return Entry(spans + toned("\n" + " · ".join(notes), "muted"))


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


@words
def _hero_point(event: HeroPointSpent, _: Event | None) -> Entry:
    sentence = {
        "before": translate("Log", "{who} spends a {point} for +8 before the roll."),
        "after": translate("Log", "{who} spends a {point} for +4 after the roll."),
        "reroll": translate("Log", "{who} spends a {point} to roll again."),
    }[event.use]
    spans = fill(sentence, who=named(event.who), point=toned(translate("Log", "hero point"), "step"))
    return Entry(spans + toned("\n" + translate("Log", "%n points left.", None, event.left), "muted"))
