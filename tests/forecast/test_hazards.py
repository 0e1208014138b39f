"""The tactics mind the zones on the ground, and what a blow would do to an ooze."""

import pytest

from cast import OGRE, having, place, play, seat, until_turn_of
from casters import WIZARD, cast
from limiar.content.spells import spell
from limiar.forecast.setup import after
from limiar.forecast.suggestion import suggest
from limiar.model import commands as c
from limiar.model.items import Weapon
from limiar.model.payloads import EffectSpec, Hurt, Lay, Trigger
from limiar.model.powers import Area, Feature, Power
from limiar.model.sheet import Sheet
from monsters import BEAST, HERO

TOUGH = BEAST.but(level=9, max_hp=200, speeds={"land": 40})


def played_out(campaign):
    return after(campaign, *suggest(campaign))


def behind_blades(top, bottom, *, rounds=1):
    """A beast, and a wizard four squares off behind a barrier that deals 9d6 to whoever crosses it."""
    table, wizard, beast = seat(WIZARD.but(caster_level=9), TOUGH)
    place(table, {wizard: (12, 30), beast: (8, 30)})
    cast(table, wizard, "blade_barrier", aim=c.Aim(start=(10, top), point=(10, bottom)))
    for _ in range(rounds):
        until_turn_of(table, beast)
    return table.campaign, beast


def test_it_goes_round_a_short_barrier():
    campaign, beast = behind_blades(29, 32)
    end = played_out(campaign)
    assert end.creatures[beast].wounds == 0
    assert end.fight.combatants[beast].square[0] > 10


@pytest.mark.parametrize(("rounds", "crosses"), [(1, False), (11, True)])
def test_it_waits_before_a_long_one_until_the_fight_has_dragged_on(rounds, crosses):
    campaign, beast = behind_blades(14, 46, rounds=rounds)
    assert (played_out(campaign).creatures[beast].wounds > 0) is crosses


def test_a_shooter_steps_out_of_a_bed_of_embers():
    bow = Weapon(id="bow", name="Bow", dice="1d8", ranged=True, range=100)
    table, wizard, archer = seat(WIZARD, TOUGH.but(items=(bow,)))
    place(table, {wizard: (0, 10), archer: (13, 10)})
    embers = Lay(triggers=(Trigger(on="each_round", outcomes=(Hurt(dice="5", type="fire"),)),))
    power = Power(name="Embers", range=100, area=Area(feet=20), outcomes=(embers,))
    play(table, c.UsePower(who=wizard, power=power, aim=c.Aim(point=(11, 10))))
    until_turn_of(table, archer)
    assert table.campaign.fight.zones[0].inside == (archer,)
    assert played_out(table.campaign).fight.zones[0].inside == ()


@pytest.mark.parametrize(("hit_points", "weapon"), [(60, "club"), (10, "axe")])
def test_an_ooze_is_clubbed_while_a_blade_would_split_it(hit_points, weapon):
    axe = Weapon(id="axe", name="Axe", dice="2d8", damage_types=("slashing",), natural="primary")
    club = Weapon(id="club", name="Club", dice="1d8", damage_types=("bludgeoning",))
    splits = Feature(name="Split", split_by=("slashing",), split_above=10)
    ooze = having(Sheet(name="Ooze", role="pc", max_hp=hit_points), splits)
    table, it, foe = seat(BEAST.but(items=(axe, club)), ooze)
    place(table, {it: (0, 0), foe: (1, 0)})
    assert [one.weapon for one in suggest(table.campaign) if isinstance(one, c.Attack)] == [weapon]


@pytest.mark.parametrize(("rounds", "casts"), [(0, True), (10, False)])
def test_a_lone_foe_stops_stalling_once_the_fight_has_dragged_on(rounds, casts):
    daze = Power(name="Daze", range=60, outcomes=(EffectSpec(what="dazed", rounds=1),))
    table, it, foe = seat(OGRE.but(powers=(daze,)), OGRE.but(role="pc", bab=5))
    place(table, {it: (0, 0), foe: (1, 0)})
    for _ in range(rounds):
        until_turn_of(table, it)
    assert any(isinstance(one, c.UsePower) for one in suggest(table.campaign)) is casts


def test_one_that_only_flies_does_not_hover_for_ever_over_its_prey():
    touch = spell("inflict_critical_wounds").but(daily_uses=1)
    table, it, foe = seat(BEAST.but(speeds={"fly": 60}, caster_level=9, powers=(touch,)), HERO)
    place(table, {it: (0, 0), foe: (1, 0)})
    table.submit(c.SetHeight(targets=(it,), feet=10))
    assert any(isinstance(one, (c.Attack, c.UsePower)) for one in suggest(table.campaign))
