"""Second wind, cards and changes of Constitution, at the edge of death."""

import pytest

from cast import OGRE, TROLL, VALERIA, afflict, conditions, only, play, refusal, seat
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.campaign import Campaign
from limiar.model.cards import Card
from limiar.model.events import CheckRolled
from limiar.model.payloads import AbilityLoss, EffectSpec, Hurt
from limiar.model.powers import Feature, Power
from limiar.rules.stats.numbers import Numbers

HERO = VALERIA.but(role="companion")
RAGE = Feature(name="Rage", use="switch", modifiers=(Modifier(stat="con", value=4, type="morale"),))


def dealt(*cards):
    return Campaign(cards=tuple(Card(name="Card", **card) for card in cards))


def switch(table, who, active):
    return c.Switch(who=who, feature=table.numbers(who).sheet.features[0].key, on=active)


def test_a_second_wind_that_leaves_her_below_zero_leaves_her_dying():
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(c.EditCreature(who=her, hp=5))
    play(table, c.Attack(who=ogre, target=her), 15, 21, "yes")
    assert (table.numbers(her).hp, table.numbers(her).life) == (5 - 18 + 10, "dying")


def test_second_wind_is_asked_once_and_again_only_to_stop_a_fall():
    table, troll, her = seat(TROLL.with_item(TROLL.item("claw").but(count=3)), VALERIA)
    table.submit(c.EditCreature(who=her, hp=20))
    play(
        table, c.Attack(who=troll, target=her, weapon="claw", full=True), 15, 11, "no", 15, 11, 15, 11, "yes"
    )
    assert (table.numbers(her).hp, table.numbers(her).life) == (20 - 24 + 10, "standing")


def test_a_killing_criticals_card_lands_before_death_is_cheated():
    gash = {"deck": "critical", "suits": ("bludgeoning",), "outcomes": (EffectSpec(what="bleeding"),)}
    table, ogre, her = seat(OGRE, VALERIA, campaign=dealt(gash))
    table.submit(c.EditCreature(who=her, hp=1, surges=0))
    play(table, c.Attack(who=ogre, target=her), 20, 15, 40, "yes", "Her locket")
    assert (table.numbers(her).life, "bleeding" in conditions(table, her)) == ("stable", False)


@pytest.mark.parametrize("confirmation", [1, 9])
def test_a_fumbles_dc_is_the_ac_that_was_missed(confirmation):
    slip = {
        "deck": "fumble",
        "suits": ("melee",),
        "save": {"save": "ref"},
        "outcomes": (EffectSpec(what="prone"),),
    }
    table, ogre, her = seat(OGRE, HERO, campaign=dealt(slip))
    events = play(table, c.Attack(who=ogre, target=her), 1, confirmation, 10)
    assert (only(events, CheckRolled).against.total, conditions(table, ogre)) == (18, ["prone"])


@pytest.mark.parametrize(("hp", "life"), [(2, "dead"), (3, "dying")])
def test_ending_a_rage_can_kill(hp, life):
    table, her = seat(HERO.but(features=(RAGE,)))
    play(table, switch(table, her, True))
    table.submit(c.EditCreature(who=her, hp=hp))
    play(table, switch(table, her, False))  # 16 hit points go, and she dies at -14
    assert table.numbers(her).life == life


def test_a_spell_that_runs_out_can_kill():
    table, her, ogre = seat(HERO, OGRE)
    afflict(table, ogre, "custom", rounds=1, modifiers=(Modifier(stat="con", value=12),))
    table.submit(c.EditCreature(who=ogre, hp=9))
    play(table, c.NextTurn())
    play(table, c.NextTurn())
    assert (table.numbers(ogre).life, table.campaign.fight.active) == ("dead", her)


def test_a_half_typed_maximum_kills_nobody():
    table, her = seat(HERO)
    table.submit(c.EditCreature(who=her, hp=10))
    for typed in (8, 80):
        table.submit(c.EditSheet(who=her, sheet=HERO.but(max_hp=typed)))
    assert (table.numbers(her).hp, table.numbers(her).life) == (18, "standing")


def test_a_belt_moves_the_threshold_and_surges_and_a_rage_does_not():
    belt = Feature(name="Belt", modifiers=(Modifier(stat="con", value=4, type="enhancement"),))
    table, her = seat(HERO.but(features=(RAGE,)))
    play(table, switch(table, her, True))
    belted, raging = Numbers.fresh(HERO.but(features=(belt,))), table.numbers(her)
    assert (belted.threshold.total, belted.surges.total, belted.surge_value.total) == (18, 12, 12)
    assert (raging.threshold.total, raging.surges.total, raging.surge_value.total) == (14, 10, 12)


def test_a_daily_feature_spends_a_use_and_a_rest_switches_it_off():
    table, her = seat(HERO.but(features=(RAGE.but(daily_uses=1),)), start=False)
    play(table, switch(table, her, True))
    play(table, switch(table, her, False))
    assert refusal(table, switch(table, her, True)) == "no_uses_left"
    play(table, switch(table, her, True).but(force=True))
    play(table, c.Rest())
    assert (table.numbers(her).creature.switched_on, table.numbers(her).creature.spent) == ((), {})


def test_a_renamed_feature_stays_on_and_spent():
    table, her = seat(HERO.but(features=(RAGE.but(daily_uses=2),)))
    play(table, switch(table, her, True))
    fury = RAGE.but(daily_uses=2, name="Fury")
    play(table, c.EditSheet(who=her, sheet=HERO.but(features=(fury,))))
    assert (table.numbers(her).is_on(fury), table.numbers(her).uses_left(fury)) == (True, 1)


@pytest.mark.parametrize(
    "fields",
    [
        {"shots": 3, "outcomes": (Hurt(dice="20", type="force"),)},
        {"outcomes": (Hurt(dice="20", type="force"), AbilityLoss(ability="con", dice="20"))},
    ],
)
def test_all_of_a_spell_lands_before_death_is_cheated(fields):
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(c.EditCreature(who=her, hp=1, surges=0))
    play(table, c.UsePower(who=ogre, power=Power(name="Doom", **fields), targets=(her,)), "yes", "Her locket")
    assert (table.numbers(her).hp, table.numbers(her).life) == (-1, "stable")
