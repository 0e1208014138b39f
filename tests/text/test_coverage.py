"""Everything in the model has words in both languages. The samples are built from the model's own types."""

import re
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin, get_type_hints

import pytest
from PySide6.QtGui import QTextDocument

from limiar.model import amounts, breakdown, cards, creature, items, payloads, powers, vocabulary
from limiar.model.base import Frozen
from limiar.model.breakdown import Breakdown, Source, Term
from limiar.model.campaign import Campaign
from limiar.model.commands import Command
from limiar.model.creature import Creature, Who
from limiar.model.effects import Effect
from limiar.model.events import Event
from limiar.model.payloads import EffectSpec
from limiar.model.refusal import Reason, Refusal
from limiar.model.sheet import Coin, Sheet
from limiar.text import names
from limiar.text.breakdowns import breakdown_line, term_label
from limiar.text.commands import command_label
from limiar.text.events import event_text
from limiar.text.language import using_language
from limiar.text.names.sheets import Part
from limiar.text.refusals import refusal_text
from limiar.ui.kit.rich_text import breakdown_html

NAME = "<b>Zé & Cia</b>  {0} {who} %1 %n"
WHO = Who("c1", NAME)
EFFECT = Effect(id="c1", what="custom", name=NAME, steps=2, rounds=3)
SAMPLES = {
    int: [2],
    float: [2.0],
    bool: [False, True],
    NoneType: [None],
    Who: [WHO],
    Effect: [EFFECT],
    EffectSpec: [EffectSpec(what="custom", name=NAME)],
    cards.Card: [cards.Card(deck="critical", suits=("magic",), name=NAME, text=NAME)],
    powers.Power: [powers.Power(name=NAME)],
    Sheet: [Sheet(name=NAME)],
    Breakdown: [Breakdown(14, (Term("rolled", 17), Term("dr", -3)))],
    Refusal: [Refusal("immune", WHO, "shaken")],
}
CAMPAIGN = Campaign(creatures={"c1": Creature(id="c1", sheet=Sheet(name=NAME), effects=(EFFECT,))})
LISTS = {
    names.ability_name: vocabulary.Ability,
    names.ability_abbreviation: vocabulary.Ability,
    names.save_name: vocabulary.Save,
    names.size_name: vocabulary.Size,
    names.role_name: vocabulary.Role,
    names.side_name: vocabulary.Side,
    names.movement_name: vocabulary.Movement,
    names.damage_name: vocabulary.DamageType,
    names.descriptor_name: vocabulary.Descriptor,
    names.burden_name: items.Burden,
    names.maneuver_name: vocabulary.Maneuver,
    names.kind_name: vocabulary.Kind,
    names.life_name: vocabulary.Life,
    names.cost_name: vocabulary.Cost,
    names.veil_name: vocabulary.Veil,
    names.type_name: vocabulary.CreatureType,
    names.bypass_name: vocabulary.Bypass,
    names.immunity_name: vocabulary.Immunity,
    names.skill_name: vocabulary.Skill,
    names.talent_name: vocabulary.Talent,
    names.effect_name: vocabulary.EffectType,
    names.effect_summary: vocabulary.EffectType,
    names.action_name: vocabulary.Action,
    names.check_name: vocabulary.Check,
    names.goal_name: vocabulary.GrappleGoal,
    names.surge_use_name: vocabulary.SurgeUse,
    names.hero_use_name: vocabulary.HeroUse,
    names.merit_name: vocabulary.Merit,
    names.suit_name: cards.Suit,
    names.mishap_name: payloads.Accident,
    names.moment_name: payloads.Moment,
    names.free_move_name: payloads.FreeMove,
    names.whom_name: payloads.Whom,
    names.ending_name: payloads.Ending,
    names.metamagic_name: vocabulary.Metamagic,
    names.casting_name: powers.Casting,
    names.when_name: breakdown.When,
    names.play_name: powers.Play,
    names.time_unit_name: amounts.TimeUnit,
    names.measure_name: amounts.Measure,
    names.component_name: powers.Component,
    names.shape_name: powers.Area.model_fields["shape"].annotation,
    names.coin_name: Coin,
    names.part_name: Part,
    names.stat_name: breakdown.Stat,
    names.bonus_type_name: breakdown.BonusType,
    names.heft_name: items.Heft,
    names.grip_name: items.Grip,
    names.limb_name: items.Limb,
    names.place_name: items.Place,
    names.vessel_name: items.Vessel,
    names.reactions_name: creature.Reactions,
}
SAME_IN_BOTH = {
    "Fortitude",
    "Colossal",
    "NPC",
    "Animal",
    "Racial",
    "Base",
    "Item",
    "Verbal",
    "Material",
    "Cone",
    "Total",
}


def samples(hint, text):
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is str or hint in SAMPLES:
        return [text] if hint is str else SAMPLES[hint]
    if origin is Literal:
        return list(arguments)
    if origin in (Union, UnionType, Annotated):
        members = arguments[:1] if origin is Annotated else arguments
        return [value for member in members for value in samples(member, text)]
    if origin is Mapping:
        return [{samples(arguments[0], text)[0]: samples(arguments[1], text)[0]}]
    if origin is tuple:
        return [tuple(samples(member, text)[0] for member in arguments if member is not ...)]
    return variants(hint, text)[:1]


def variants(model, text):
    """One of the model for each value that each of its fields can take."""
    is_model = issubclass(model, Frozen)
    hints = {n: f.annotation for n, f in model.model_fields.items()} if is_model else get_type_hints(model)
    build = model.model_construct if is_model else model
    choices = {field: samples(hint, text) for field, hint in hints.items()}
    if "dice" in choices and hints["dice"] is str:
        choices["dice"] = ["2d6+1"]
    usual = {field: values[0] for field, values in choices.items()}
    return [build(**{**usual, field: value}) for field, values in choices.items() for value in values]


def in_both(word, *arguments):
    worded = []
    for language in ("en", "pt_BR"):
        with using_language(language):
            worded.append(word(*arguments))
    english, portuguese = worded
    assert english
    assert portuguese
    assert english != portuguese or english in SAME_IN_BOTH
    for text in worded:
        assert not re.search(r"[{}<]|%[n\d]|Zé|None", text.replace(NAME, "")), text
    return worded


def shown(html):
    document = QTextDocument()
    document.setHtml(html)
    return document.toRawText().replace("\N{PARAGRAPH SEPARATOR}", "\n").replace("\N{LINE SEPARATOR}", "\n")


def test_every_vocabulary_list_is_among_those_checked():
    checked = [set(get_args(hint)) for hint in LISTS.values()]
    for module in (vocabulary, items, creature, payloads, amounts):
        for name, hint in vars(module).items():
            if get_origin(hint) is Literal:
                assert any(set(get_args(hint)) <= keys for keys in checked), name


@pytest.mark.parametrize(("word", "hint"), LISTS.items())
def test_every_key_has_a_name_of_its_own(word, hint):
    for language in zip(*(in_both(word, key) for key in get_args(hint)), strict=True):
        assert len(set(language)) == len(language)


def test_every_source_has_a_label_and_keeps_a_name(qapp):
    for source in get_args(Source):
        in_both(term_label, Term(source, 1))
        number = Breakdown(1, (Term(source, 1, name=NAME),))
        assert NAME in breakdown_line(number)
        assert shown(breakdown_html(NAME, number)).count(NAME) == 2


@pytest.mark.parametrize("reason", get_args(Reason))
def test_every_reason_is_a_sentence(reason):
    for text in in_both(refusal_text, Refusal(reason, WHO, "custom", NAME, "move", None, 3, 2, WHO)):
        assert text.endswith(".")


@pytest.mark.parametrize("kind", Command.members())
def test_every_command_has_a_label_even_when_its_creatures_are_gone(kind):
    for command in variants(kind, "c1"):
        in_both(command_label, command, CAMPAIGN)
        in_both(command_label, command, Campaign())


@pytest.mark.parametrize("kind", Event.members())
def test_every_event_is_worded_and_keeps_names_as_typed(kind):
    for event in variants(kind, NAME):
        for text in in_both(event_text, event):
            assert NAME in text or not hasattr(event, "who")
