"""Hero points and healing surges."""

from limiar.model.events import (
    DeathCheated,
    Event,
    HeroPointEarned,
    HeroPointKept,
    HeroPointSpent,
    SurgeSpent,
)
from limiar.text.events.health import surges_left
from limiar.text.events.registry import Entry, words
from limiar.text.language import say, translate
from limiar.text.names import merit_name, surge_use_name
from limiar.text.spans import Spans, fill, footnote, named, opening, toned


def _point() -> Spans:
    return toned(translate("Log", "hero point"), "step")


@words
def _spent(event: HeroPointSpent, _: Event | None) -> Entry:
    sentence = {
        "before": translate("Log", "{who} spends a {point} for +8 before the roll."),
        "after": translate("Log", "{who} spends a {point} for +4 after the roll."),
        "reroll": translate("Log", "{who} spends a {point} to roll again."),
        "special_action": translate("Log", "{who} spends a {point} to attempt the impossible."),
        "act_now": translate(
            "Log", "{who} spends a {point} to act out of turn: one standard or move action."
        ),
        "inspiration": translate(
            "Log", "{who} spends a {point} on inspiration: give a clue, an idea or a tactic."
        ),
        "cheat_death": translate("Log", "{who} spends a {point} to cheat death."),
    }[event.use]
    left = (
        translate("Log", "%n points left.", None, event.left)
        if event.left
        else translate("Log", "No points left.")
    )
    return Entry(fill(sentence, who=named(event.who), point=_point()) + footnote(left))


@words
def _kept(event: HeroPointKept, _: Event | None) -> Entry:
    sentence = {
        "special_action": translate(
            "Log", "{who} keeps the {point}: the GM does not allow the special action."
        ),
        "inspiration": translate("Log", "{who} keeps the {point}: the GM has no hint to give."),
    }[event.use]
    return Entry(fill(sentence, who=named(event.who), point=_point()))


@words
def _earned(event: HeroPointEarned, _: Event | None) -> Entry:
    spans = fill(translate("Log", "{who} earns a {point}."), who=named(event.who), point=_point())
    return Entry(
        spans
        + footnote(merit_name(event.merit), translate("Log", "now has {total}").format(total=event.total))
    )


@words
def _cheated(event: DeathCheated, _: Event | None) -> Entry:
    sentence = translate("Log", "{who} escapes death: unconscious and stable, at −1 hp.")
    return Entry(fill(sentence, who=named(event.who)) + footnote(say(event.story)))


@words
def _surge(event: SurgeSpent, _: Event | None) -> Entry:
    if event.helper:
        sentence = translate("Log", "{helper} gives first aid, and {who} spends a healing surge.")
    else:
        sentence = translate("Log", "{who} spends a healing surge: {use}.")
    helper = named(event.helper) if event.helper else ()
    spans = fill(
        sentence, who=named(event.who), helper=helper, use=toned(surge_use_name(event.use), "strong")
    )
    return Entry(spans + footnote(opening(surges_left(event.left))))
