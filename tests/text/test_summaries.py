import re

import pytest

from cast import VALERIA, ability
from casters import WIZARD
from limiar.content.spells import listings, spell
from limiar.model.amounts import Duration, Scale
from limiar.model.breakdown import Modifier
from limiar.model.campaign import Campaign
from limiar.model.cards import Card
from limiar.model.payloads import (
    AbilityLoss,
    Course,
    Cure,
    EffectSpec,
    FreeManeuver,
    Hurt,
    Mishap,
    SavingThrow,
    Slay,
)
from limiar.model.powers import Area, Feature, Power
from limiar.rules.combat.cards import all_cards
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import using_language
from limiar.text.notes import own_text
from limiar.text.summaries import (
    card_summary,
    duration_text,
    feature_summary,
    modifier_text,
    power_summary,
    spec_summary,
)
from limiar.text.summaries.basics import time_left_text


@pytest.fixture(autouse=True)
def _in_portuguese():
    with using_language("pt_BR"):
        yield


def test_a_duration_takes_the_largest_unit_that_divides_it():
    assert [duration_text(n) for n in (1, 15, 20, 900, 4800, 14400, None)] == [
        "1 rodada", "15 rodadas", "2 minutos", "90 minutos", "8 horas", "1 dia", "sem prazo",
    ]  # fmt: skip


def test_modifiers_name_their_type_and_their_limit():
    assert (
        modifier_text(Modifier(stat="attack", value=1, type="morale", only="melee"))
        == "+1 em Ataque (moral, corpo a corpo)"
    )
    assert modifier_text(Modifier(stat="skills", value=-2, only="stealth")) == "−2 em Furtividade"
    assert modifier_text(Modifier(stat="speed", value=-10)) == "−3 m em Deslocamento"


def test_an_effect_gives_its_kind_steps_and_duration():
    hunger = EffectSpec(what="custom", name="Fome {0}", kind="persistent", steps=2, rounds=600)
    assert spec_summary(hunger) == "Fome {0}, persistente, 2 passos, 1 hora"


def test_only_a_critical_card_has_a_multiplier():
    card = Card(
        deck="fumble",
        suits=("melee",),
        name="x",
        outcomes=(Mishap(what="damage_weapon", dice="1d4"),),
        save=SavingThrow(save="ref"),
    )
    assert card_summary(card) == "Dano na arma: 1d4 · Reflexos anula"
    assert card_summary(card.but(deck="critical", outcomes=())) == "Dano ×2"


def test_no_card_of_limiars_shows_a_nameless_effect():
    assert not [card for card in all_cards(Campaign()) if "Outro efeito" in card_summary(card)]


def test_a_spell_gives_its_users_dc():
    fire = (Hurt(dice="5d6", type="fire"),)
    fireball = Power(name="x", spell_level=3, outcomes=fire, save=SavingThrow(save="ref"), area=Area(feet=20))
    wise = Numbers.fresh(VALERIA.but(casting_ability="wis"))
    assert power_summary(fireball, wise) == "5d6 (fogo) · Explosão de 6 m · Reflexos CD 14 reduz à metade"


@pytest.mark.parametrize(
    ("outcome", "words"),
    [
        (Hurt(dice="1d6", count=Scale(of="hit_dice", most=7), type="cold"), "7d6 (frio)"),
        (Cure(dice="1d8", plus=Scale(of="str")), "cura 1d8+4"),
        (AbilityLoss(dice="1d4", ability="con", drain=True), "1d4 de dreno em CON"),
        (EffectSpec(what="paralyzed", rounds=Duration(dice="1d4+1")), "Paralisado, 1d4+1 rodadas"),
        (FreeManeuver(maneuver="pull", feet=10), "Puxar 3 m"),
        (Slay(), "Morte"),
    ],
)
def test_each_outcome_is_worded_with_its_users_numbers(outcome, words):
    assert power_summary(Power(name="x", outcomes=(outcome,)), Numbers.fresh(VALERIA)) == words


def test_a_poison_gives_its_weapon_save_and_course():
    poison = ability(
        "x",
        AbilityLoss(dice="1d2"),
        on="wound",
        weapons=(VALERIA.weapons[0].id,),
        save=SavingThrow(save="fort", dc="str"),
        course=Course(times="4", cure=2),
    )
    assert feature_summary(poison, Numbers.fresh(VALERIA)) == (
        "Ao ferir (longsword): 1d2 de dano em FOR · Fortitude CD 18 anula · "
        "a cada rodada por 4 rodadas, cura com 2 sucessos seguidos"
    )


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_every_spell_is_worded_with_plain_numbers(language):
    with using_language(language):
        for key in listings():
            power = spell(key)
            for one in (power, *map(power.varied, power.choices)):
                for numbers in (Numbers.fresh(WIZARD), None):
                    text = power_summary(one, numbers)
                    assert text
                    assert not re.search(r"[{}_=]|%n|None|\(s\)|: $|: ·", text), (key, text)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("magic_missile", "4 × 1d4+1"),
        ("lightning_bolt", "7d6 (eletricidade) · Linha de 36 m · Reflexos CD 17 reduz à metade"),
        ("haste", "até 7 alvos · 7 rodadas"),
        ("fly", "Deslocamento 18 m (voo)"),
        ("mirror_image", "1d4+2 imagens"),
        ("web", "terreno difícil"),
    ],
)
def test_a_spell_shows_the_numbers_of_a_seventh_level_caster(key, words):
    assert words in power_summary(spell(key), Numbers.fresh(WIZARD))


def test_a_summary_neither_repeats_the_name_nor_shows_bookkeeping():
    dodge = Feature(name="Esquiva sobrenatural", talents=("uncanny_dodge",))
    bonus = Modifier(stat="saves", value=2, type="racial", only="poison")
    hardy = Feature(
        name="Hardy", text="+2.", modifiers=(bonus, bonus.but(value=-2, when=("against_spells",)))
    )
    assert [feature_summary(one) for one in (dodge, hardy)] == ["", ""]


def test_a_long_time_left_is_told_in_hours():
    assert [time_left_text(minutes * 10) for minutes in (70, 541, 599)] == [
        "70 minutos",
        "9 horas",
        "10 horas",
    ]


def test_a_note_does_not_repeat_its_name_above_a_paragraph():
    aura = Feature(name="Unnatural aura", text="Unnatural aura (30 ft.)\nBeasts shun it.")
    assert own_text(aura) == "30 ft.\nBeasts shun it."
