"""Saves and checks, spells and abilities, the dice box, and lost entries."""

from limiar.model.events import CheckRolled, DiceRolled, EntryLost, Event, PowerUsed, SpellLost
from limiar.model.vocabulary import SAVES
from limiar.rules.game.rolls import as_attack
from limiar.text.events.registry import Entry, words
from limiar.text.events.rolls import roll_sum, roll_total
from limiar.text.figures import figure
from limiar.text.language import say, translate
from limiar.text.names import check_name, stat_name, who_name
from limiar.text.spans import Spans, explained, fill, footnote, named, toned


@words
def _check(event: CheckRolled, _: Event | None) -> Entry:
    check = check_name(event.check)
    if event.against is None:
        sentence = translate("Log", "{who} rolls {check}: {total}.")
    elif event.purpose == "spell_resistance":
        sentence = (
            translate("Log", "{who} overcomes spell resistance: {total} against {against}.")
            if event.success
            else translate("Log", "{who} fails to overcome spell resistance: {total} against {against}.")
        )
    elif event.success:
        sentence = translate("Log", "{who} {passes} the {check} {roll}: {total} against {against}.")
    else:
        sentence = translate("Log", "{who} {fails} the {check} {roll}: {total} against {against}.")
    spans = fill(
        sentence,
        who=named(event.who) if event.who.id else translate("Log", "The caster"),
        passes=toned(translate("Log", "passes"), "good"),
        fails=toned(translate("Log", "fails"), "harm"),
        check=check,
        roll=translate("Log", "save") if event.check in SAVES else translate("Log", "check"),
        total=roll_total(check, event.roll),
        against=_difficulty(event),
    )
    return Entry(spans + footnote(_purpose(event), roll_sum(event.roll)))


def _difficulty(event: CheckRolled) -> Spans:
    names = {"spell_resistance": translate("Log", "SR"), "escape": stat_name("discipline")}
    name = names.get(event.purpose or "") or translate("Log", "DC")
    return fill("{name} {value}", name=name, value=explained(name, event.against)) if event.against else ()


def _purpose(event: CheckRolled) -> str:
    if event.purpose is None:
        return ""
    if event.purpose == "spell_resistance" and event.success is False:
        text = translate("Log", "{target} resists the spell")
    else:
        text = {
            "feint": translate("Log", "To feint {target}"),
            "stabilize": translate("Log", "To stabilize {target}"),
            "bleeding": translate("Log", "To stop {target} bleeding"),
            "footing": translate("Log", "To rush blindly without falling"),
            "coup_de_grace": translate("Log", "To survive the coup de grace"),
            "card": translate("Log", "To avoid the card's effect"),
            "spell_resistance": translate("Log", "The spell reaches {target}"),
            "escape": translate("Log", "To break free of {target}"),
            "break_free": translate("Log", "To break free"),
            "healing": translate("Log", "To heal in spite of the affliction"),
            "dispel": translate("Log", "To end a spell"),
            "shake_off": translate("Log", "To shake off the effect"),
            "grappled": translate("Log", "To cast while grappled"),
            "entangled": translate("Log", "To cast while entangled"),
            "defensive": translate("Log", "To cast defensively"),
            "wounded": translate("Log", "To keep the spell after taking damage"),
        }[event.purpose]
    return text.format(target=who_name(event.target) if event.target else "")


@words
def _power(event: PowerUsed, _: Event | None) -> Entry:
    if event.targets:
        sentence = (
            translate("Log", "{who} casts {power} on {targets}.")
            if event.spell
            else translate("Log", "{who} uses {power} on {targets}.")
        )
    else:
        sentence = (
            translate("Log", "{who} casts {power}.")
            if event.spell
            else translate("Log", "{who} uses {power}.")
        )
    targets = ", ".join(map(who_name, event.targets))
    return Entry(
        fill(sentence, who=named(event.who), power=toned(say(event.name), "strong"), targets=targets)
    )


@words
def _lost(event: SpellLost, _: Event | None) -> Entry:
    if event.d100 is None:
        sentence, note = translate("Log", "{who} loses concentration, and {spell} is wasted."), ""
    elif event.to == "armor":
        sentence = translate("Log", "Armor hampers the gestures of {who}, and {spell} is wasted.")
        note = translate("Log", "Arcane spell failure, d100 ({rolled})").format(rolled=event.d100)
    elif event.to == "chance":
        sentence = translate("Log", "Nothing answers the call of {who}, and {spell} is wasted.")
        note = f"d100 ({event.d100})"
    else:
        sentence = translate("Log", "{who} cannot hear the words, and {spell} is wasted.")
        note = translate("Log", "Verbal component, d100 ({rolled})").format(rolled=event.d100)
    return Entry(fill(sentence, who=named(event.who), spell=toned(say(event.name), "harm")) + footnote(note))


@words
def _entry_lost(event: EntryLost, _: Event | None) -> Entry:
    sentence = translate("Log", "This part of the log is in “{file}”, which is missing or damaged.")
    return Entry(fill(sentence, file=event.file), "note")


@words
def _dice(event: DiceRolled, _: Event | None) -> Entry:
    sentence = translate("Log", "The GM rolls {dice}: {total}.")
    spans = fill(sentence, dice=event.dice.replace("-", "−"), total=toned(figure(event.total), "strong"))
    if (counts := as_attack(event)) is not None and counts != event.total:
        natural = translate("Log", "Natural {face}: {total} as an attack or a save.")
        spans += fill(" " + natural, "step", face=event.faces[0], total=counts)
    if event.faces in ((), (event.total,)):
        return Entry(spans)
    faces = ", ".join(map(figure, event.faces))
    return Entry(spans + footnote(translate("Log", "Dice: {faces}").format(faces=faces)))
