"""What a card, a spell, an effect or a modifier does, on one line."""

from collections.abc import Iterable, Iterator
from typing import cast

from limiar.model.amounts import ROUNDS_A_DAY, ROUNDS_A_MINUTE, ROUNDS_AN_HOUR
from limiar.model.breakdown import Modifier
from limiar.model.cards import Card
from limiar.model.dice import parse_dice
from limiar.model.effects import Effect
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power
from limiar.model.vocabulary import MANEUVERS, Skill
from limiar.rules.stats.checks import power_dc
from limiar.rules.stats.numbers import Numbers
from limiar.text import names
from limiar.text.figures import dice_text, signed
from limiar.text.language import translate
from limiar.text.units import distance_text


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def duration_text(rounds: int | None) -> str:
    """In the largest unit that divides it."""
    if rounds is None:
        return translate("Gist", "no time limit")
    if rounds == 0 or rounds % ROUNDS_A_MINUTE:
        return translate("Gist", "%n round(s)", None, rounds)
    if rounds % ROUNDS_AN_HOUR:
        return translate("Gist", "%n minute(s)", None, rounds // ROUNDS_A_MINUTE)
    if rounds % ROUNDS_A_DAY:
        return translate("Gist", "%n hour(s)", None, rounds // ROUNDS_AN_HOUR)
    return translate("Gist", "%n day(s)", None, rounds // ROUNDS_A_DAY)


def modifier_amount(modifier: Modifier) -> str:
    """Such as "+2" or, for speed, "+3 m"."""
    value = signed(modifier.value)
    return value[0] + distance_text(abs(modifier.value)) if modifier.stat == "speed" else value


def modifier_text(modifier: Modifier) -> str:
    """Such as "+2 Attack (morale, melee)"."""
    value, only = modifier_amount(modifier), modifier.only
    notes = [] if modifier.type == "untyped" else [names.bonus_type_name(modifier.type).lower()]
    stat = names.stat_name(modifier.stat)
    if only == "melee" or only == "ranged":
        notes.append(names.suit_name(only).lower())
    elif only in MANEUVERS:
        notes.append(names.maneuver_name(only))
    elif only:
        stat = names.skill_name(cast("Skill", only))
    text = translate("Gist", "{value} {stat}").format(value=value, stat=stat)
    return f"{text} ({', '.join(notes)})" if notes else text


def effect_details(effect: Effect | EffectSpec) -> Iterator[str]:
    if effect.kind and (effect.steps or effect.kind == "persistent"):
        yield names.kind_name(effect.kind).lower()
    if effect.steps:
        yield translate("Gist", "%n step(s)", None, effect.steps)
    if effect.bleed:
        yield translate("Gist", "{dice} a turn").format(dice=_dice(effect.bleed))
    yield from map(modifier_text, effect.modifiers)
    if effect.rounds:
        yield duration_text(effect.rounds)


def spec_summary(spec: EffectSpec) -> str:
    """Such as "Shaken, 2 rounds". An effect with no name of its own is just what it does."""
    nameless = spec.what in ("custom", "steps") and not spec.name and (spec.steps or spec.modifiers)
    name = [] if nameless else [names.effect_name(spec.what, spec.name)]
    return ", ".join((*name, *effect_details(spec)))


def card_summary(card: Card) -> str:
    """What the rules will apply, without the card's name or story."""
    effects = [spec_summary(spec) for spec in card.effects]
    if card.ability:
        text = translate("Gist", "{dice} {ability} damage")
        effects.append(text.format(dice=_dice(card.dice), ability=names.ability_abbreviation(card.ability)))
    if card.mishap:
        dice = "" if card.mishap in ("drop_weapon", "provoke") else f": {_dice(card.dice)}"
        effects.append(names.mishap_name(card.mishap) + dice)
    if card.save and effects:
        effects.append(translate("Gist", "{save} negates").format(save=names.save_name(card.save)))
    if card.deck == "critical":
        effects.insert(0, translate("Gist", "Damage ×{multiplier}").format(multiplier=card.multiplier))
    return dotted(effects) or translate("Gist", "No further effect")


def power_summary(power: Power, numbers: Numbers) -> str:
    """`numbers` are its user's, and give the DC."""
    return dotted((*_outcomes(power), *_delivery(power, numbers))) or translate("Gist", "No dice or effect")


def _outcomes(power: Power) -> Iterator[str]:
    yield " + ".join(f"{_dice(part.dice)} ({names.damage_name(part.type).lower()})" for part in power.damage)
    if power.damage and power.nonlethal:
        yield translate("Gist", "nonlethal")
    if power.healing:
        yield translate("Gist", "heals {dice}").format(dice=_dice(power.healing))
    if power.healing and power.healer_pays:
        yield translate("Gist", "the healer spends the surge")
    if power.temporary_hp:
        yield translate("Gist", "{dice} temporary hp").format(dice=_dice(power.temporary_hp))
    if power.effect:
        yield spec_summary(power.effect)


def _delivery(power: Power, numbers: Numbers) -> Iterator[str]:
    if power.area:
        area = translate("Gist", "{shape}, {size}")
        yield area.format(shape=names.shape_name(power.area.shape), size=distance_text(power.area.feet))
    if power.touch:
        yield (
            translate("Gist", "melee touch") if power.touch == "melee" else translate("Gist", "ranged touch")
        )
    if power.save:
        halves = power.damage and power.save.half
        text = (
            translate("Gist", "{save} DC {dc} halves")
            if halves
            else translate("Gist", "{save} DC {dc} negates")
        )
        yield text.format(save=names.save_name(power.save.save), dc=power_dc(numbers.profile, power).total)
    if power.resistible:
        yield translate("Gist", "spell resistance applies")


def _dice(text: str) -> str:
    return dice_text(parse_dice(text))
