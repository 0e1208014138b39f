"""Constricting, raking, swallowing whole and the ways out."""

import pytest

from cast import VALERIA, ability, afflict, conditions, hurt, place, play, refusal, until_turn_of
from limiar.model import commands as c
from limiar.model.items import Weapon
from limiar.model.payloads import EffectSpec, FreeManeuver, Hurt
from limiar.model.powers import Power, Stomach
from monsters import BEAST, FANG, HERO, HITS, MISSES, facing

GRAB = ability("Grab", FreeManeuver(), weapons=("bite",))
GULLET = ability("Swallow whole", Hurt(dice="7", type="acid"), on="swallowed").but(
    stomach=Stomach(ac=13, hp=7)
)
WORM = BEAST.but(size="huge", natural_armor=20)
KNIFE = Weapon(id="knife", name="Knife", dice="1d4", heft="light", damage_types=("slashing",), place="stowed")


def swallowed():
    table, it, her = facing(GRAB, GULLET, beast=WORM, hero=HERO.but(items=(*HERO.items, KNIFE)))
    place(table, {it: (2, 2), her: (5, 2)})
    play(table, c.Attack(who=it, target=her), HITS, 2, HITS)
    until_turn_of(table, it)
    play(table, c.NextTurn(), HITS, 2)
    return table, it, her


def test_constriction_comes_with_each_check_won_and_dr_applies_to_each():
    table, it, her = facing(GRAB, ability("Constrict", Hurt(dice="10"), on="hold"))
    play(table, c.Attack(who=it, target=her), HITS, 5, HITS)
    assert table.numbers(her).hp == 72 - 2 - 7
    until_turn_of(table, it)
    play(table, c.NextTurn(), HITS, 5)
    assert table.numbers(her).hp == 72 - 2 * (2 + 7)


def test_rakes_come_on_the_turn_after_the_grab():
    rakes = Weapon(id="rake", name="Rake", natural="primary", limb="legs", count=2, rake=True)
    table, it, her = facing(GRAB, beast=BEAST.but(items=(FANG, rakes)))
    play(table, c.Attack(who=it, target=her), HITS, 2, HITS)
    until_turn_of(table, it)
    events = play(table, c.NextTurn(), HITS, 2, MISSES, MISSES)
    assert [event.weapon for event in events if hasattr(event, "outcome")][1:] == ["Rake", "Rake"]


def test_the_swallowed_are_digested_each_round_and_their_swallower_is_free():
    table, it, her = swallowed()
    assert (conditions(table, it), conditions(table, her), table.numbers(her).hp) == ([], ["swallowed"], 65)
    play(table, c.NextTurn())
    assert table.numbers(her).hp == 58


def test_only_a_light_blade_cuts_a_way_out():
    table, it, her = swallowed()
    assert refusal(table, c.Attack(who=her, target=it, weapon="sword")) == "cannot_cut"
    table.submit(c.Attack(who=her, target=it, weapon="knife"))
    assert table.question.against.total == 12  # and DR 1, whatever its hide
    table.answer(15)
    table.answer(8)
    assert conditions(table, her) == []
    assert table.campaign.fight.combatants[her].square is not None


def test_breaking_free_leads_back_to_the_mouth():
    table, _, her = swallowed()
    play(table, c.BreakFree(who=her, effect=table.campaign.creatures[her].effects[0].id), HITS)
    assert conditions(table, her) == ["grappled"]


def test_the_dead_let_their_prey_out():
    table, it, her = swallowed()
    play(table, hurt(it, 200))
    assert conditions(table, her) == []


def test_a_fast_swallow_needs_no_second_turn():
    for talents, left in (((), None), (("fast_swallow",), ["swallowed"])):
        table, it, her = facing(GRAB, GULLET, beast=WORM.but(talents=talents))
        play(table, c.Attack(who=it, target=her), HITS, 2, HITS)
        gulp = c.TryManeuver(who=it, target=her, maneuver="grapple", goal="swallow")
        if left is None:
            assert refusal(table, gulp) == "cannot_swallow"
        else:
            play(table, gulp, HITS, 2)
            assert conditions(table, her) == left


def test_a_web_is_escaped_at_its_dc():
    web = Power(name="Web", touch="ranged", outcomes=(EffectSpec(what="entangled", dc=18, escapable=True),))
    table, it, her = facing()
    play(table, c.UsePower(who=it, power=web, targets=(her,)), HITS)
    escape = c.BreakFree(who=her, effect=table.campaign.creatures[her].effects[0].id)
    for face, left in ((13, ["entangled"]), (14, [])):  # Strength +4
        until_turn_of(table, her)
        play(table, escape, face)
        assert conditions(table, her) == left


def test_the_staggered_have_one_action_and_a_sleeper_wakes_when_hurt():
    table, it, her = facing()
    afflict(table, it, "staggered")
    afflict(table, her, "asleep")
    assert refusal(table, c.Attack(who=it, target=her, full=True)) == "no_action_left"
    assert not table.numbers(her).awake
    play(table, hurt(her, 5))
    assert table.numbers(her).awake


def test_one_who_cheats_death_in_the_jaws_is_not_then_crushed_and_digested():
    squeeze = ability("Constrict", Hurt(dice="30"), on="hold")
    table, it, her = facing(GRAB, GULLET, squeeze, beast=WORM, hero=VALERIA)
    play(table, c.Attack(who=it, target=her), HITS, 2, HITS)
    until_turn_of(table, it)
    table.submit(c.EditCreature(who=her, hp=1, surges=0))
    play(table, c.TryManeuver(who=it, target=her, maneuver="grapple"), HITS, 20, "yes", "It spits her out")
    assert (table.numbers(her).hp, table.numbers(her).life) == (-1, "stable")
    assert {"swallowed", "grappled"}.isdisjoint(conditions(table, her))


@pytest.mark.parametrize(("start", "end"), [((7, 3), (5, 3)), ((6, 6), (5, 5)), ((5, 2), (5, 2))])
def test_whom_it_grabs_from_afar_is_drawn_up_beside_it(start, end):
    table, it, her = facing(GRAB, beast=WORM.but(reach=15))
    place(table, {it: (2, 2), her: start})  # it takes up three squares a side
    play(table, c.Attack(who=it, target=her), HITS, 2, HITS)
    assert table.campaign.fight.combatants[her].square == end
