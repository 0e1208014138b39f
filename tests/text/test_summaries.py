import pytest

from cast import VALERIA
from limiar.model.breakdown import Modifier
from limiar.model.campaign import Campaign
from limiar.model.cards import Card
from limiar.model.items import DamageDice
from limiar.model.payloads import EffectSpec, SavingThrow
from limiar.model.powers import Area, Power
from limiar.rules.combat.cards import all_cards
from limiar.rules.stats.numbers import Numbers
from limiar.text.language import using_language
from limiar.text.summaries import card_summary, duration_text, modifier_text, power_summary, spec_summary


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
    card = Card(deck="fumble", suits=("melee",), name="x", mishap="damage_weapon", dice="1d4", save="ref")
    assert card_summary(card) == "Dano na arma: 1d4 · Reflexos anula"
    assert card_summary(card.but(deck="critical", mishap=None)) == "Dano ×2"


def test_no_card_of_limiars_shows_a_nameless_effect():
    assert not [card for card in all_cards(Campaign()) if "Outro efeito" in card_summary(card)]


def test_a_spell_gives_its_users_dc():
    fire = (DamageDice(dice="5d6", type="fire"),)
    fireball = Power(name="x", spell_level=3, damage=fire, save=SavingThrow(save="ref"), area=Area(feet=20))
    wise = Numbers.fresh(VALERIA.but(casting_ability="wis"))
    assert power_summary(fireball, wise) == "5d6 (fogo) · Explosão de 6 m · Reflexos CD 14 reduz à metade"
