"""Ferocity, hardness, pools and the other defenses that monsters have."""

import pytest

from cast import having, hurt, play, seat, until_turn_of
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.payloads import Hurt, Resistance, SavingThrow
from limiar.model.powers import Area, Feature, Power
from monsters import BEAST, HERO


def test_ferocity_fights_on_with_one_action_and_loses_a_hit_point_a_round():
    table, it, _ = seat(BEAST.but(talents=("ferocity",)), HERO)
    play(table, hurt(it, 62))
    until_turn_of(table, it)
    assert (table.numbers(it).hp, table.numbers(it).life, table.numbers(it).can_act) == (-3, "disabled", True)


@pytest.mark.parametrize(
    ("kind", "counts_as", "lost"), [("slashing", (), 4), ("fire", (), 4), ("slashing", ("adamantine",), 9)]
)
def test_hardness_stops_blows_and_energy(kind, counts_as, lost):
    table, it = seat(BEAST.but(hardness=5))
    play(table, hurt(it, 9, kind, counts_as=counts_as))
    assert table.numbers(it).hp == 60 - lost


def test_a_pool_absorbs_until_it_is_empty():
    ward = Feature(name="Ward", resistances=(Resistance(type="fire", amount=12, absorbs=True),))
    table, it = seat(having(BEAST, ward))
    for hp in (60, 56, 48):
        play(table, hurt(it, 8, "fire"))
        assert table.numbers(it).hp == hp


def test_channel_resistance_counts_against_a_channel_alone():
    resistance = Feature(name="Resistance", modifiers=(Modifier(stat="saves", value=4, only="channel"),))
    table, her, it = seat(HERO, having(BEAST.but(type="undead"), resistance))
    burst = Power(name="Burst", outcomes=(Hurt(dice="5", type="positive"),), save=SavingThrow(save="will"))
    bonuses = [
        table.preview(
            c.UsePower(who=her, power=burst.but(descriptors=kinds), targets=(it,))
        ).question.bonus.total
        for kinds in ((), ("channel",))
    ]
    assert bonuses == [0, 4]


def test_a_tiny_swarm_takes_half_from_blades_and_more_from_areas():
    table, her, it = seat(HERO, BEAST.but(size="tiny", subtypes=("swarm",)))
    play(table, hurt(it, 8, "slashing"))
    burst = Power(name="Burst", area=Area(), outcomes=(Hurt(dice="8", type="fire"),))
    play(table, c.UsePower(who=her, power=burst, targets=(it,)))
    assert table.numbers(it).hp == 60 - 4 - 12


@pytest.mark.parametrize(
    ("immune", "lost"), [(("bludgeoning", "piercing", "slashing"), 0), (("piercing",), 8)]
)
def test_immunity_to_every_weapon_stops_a_blow_of_no_stated_kind(immune, lost):
    table, it = seat(BEAST.but(immunities=immune))
    play(table, hurt(it, 8, "physical"))
    assert table.numbers(it).hp == 60 - lost


def test_one_slain_before_its_first_turn_does_not_stay_surprised():
    table, _, it = seat(HERO, BEAST, start=False)
    table.submit(c.StartFight())
    assert "surprised" in table.numbers(it).conditions
    play(table, hurt(it, 200))
    assert "surprised" not in table.numbers(it).conditions
