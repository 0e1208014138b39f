"""Starting, keeping and dropping a grapple."""

import pytest

from cast import (
    OGRE,
    VALERIA,
    afflict,
    biter,
    conditions,
    offers,
    place,
    play,
    refusal,
    seat,
    until_turn_of,
)
from limiar.model import commands as c
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Power

HERO = VALERIA.but(role="companion")
GRABBER = biter("grab")


def held():
    table, troll, her = seat(GRABBER, HERO)
    afflict(table, her, "grappled", partner=troll)
    until_turn_of(table, troll)
    return table, troll, her


@pytest.mark.parametrize(("answer", "left"), [(3, ["grappled"]), (2, []), ("no", [])])
def test_a_hold_takes_a_check_each_turn(answer, left):
    table, troll, her = held()
    table.submit(c.NextTurn())
    assert (table.question.topic, table.question.bonus.total) == ("keep_hold", 10 + 4 + 5)
    table.answer(answer)  # against 22
    if left:
        table.answer(8)  # the bite that holds her wounds her
    assert (conditions(table, troll), conditions(table, her), table.campaign.fight.active) == (
        left,
        left,
        her,
    )


def test_a_check_already_made_is_not_asked_again():
    table, troll, her = held()
    play(table, c.TryManeuver(who=troll, target=her, maneuver="grapple"), 3, 8)
    play(table, c.NextTurn())
    assert conditions(table, her) == ["grappled"]


def test_spending_the_standard_action_on_anything_else_lets_go():
    table, troll, her = held()
    play(table, c.Attack(who=troll, target=her, weapon="claw"), 2)
    play(table, c.NextTurn())
    assert conditions(table, her) == []


def test_a_hold_ends_as_time_passes():
    table, _, her = held()
    play(table, c.EndFight())
    play(table, c.PassTime(rounds=10))
    assert conditions(table, her) == []


def test_the_grab_takes_the_tables_die_or_is_declined():
    table, troll, her = seat(GRABBER, HERO)
    table.submit(c.Attack(who=troll, target=her, weapon="bite"))
    table.answer(12)
    table.answer(8)
    assert (table.question.topic, table.question.bonus.total, list(offers(table))) == ("grab", 14, ["no"])
    table.answer("no")
    assert conditions(table, her) == []
    table.undo()
    table.answer(10)
    assert conditions(table, her) == ["grappled"]


def test_grab_does_not_help_to_break_free():
    table, troll, her = seat(GRABBER, HERO)
    afflict(table, troll, "grappled", partner=her)
    table.submit(c.TryManeuver(who=troll, target=her, maneuver="grapple"))
    assert table.question.bonus.total == 10


@pytest.mark.parametrize(("items", "bonus"), [(HERO.items, 12 - 4), ((), 12)])
def test_grappling_without_two_free_hands(items, bonus):
    table, her, ogre = seat(HERO.but(items=items), OGRE)
    table.submit(c.TryManeuver(who=her, target=ogre, maneuver="grapple"))
    table.answer("no")
    assert table.question.bonus.total == bonus


def test_a_drop_grapples_only_those_it_is_dropped_on():
    table, her, ogre = seat(HERO, OGRE)
    place(table, {her: (0, 0), ogre: (1, 0)})
    afflict(table, her, "grappled")
    assert (conditions(table, her), conditions(table, ogre)) == (["grappled"], [])
    assert refusal(table, c.Move(who=her, waypoints=((0, 1),))) == "held_fast"


@pytest.mark.parametrize(("square", "together"), [((1, 0), True), ((5, 0), False)])
def test_a_drop_on_two_foes_joins_them_only_within_reach(square, together):
    table, her, ogre = seat(HERO, OGRE)
    place(table, {her: (0, 0), ogre: square})
    table.submit(c.AddEffect(targets=(her, ogre), spec=EffectSpec(what="grappled")))
    (hold,) = table.campaign.creatures[her].effects
    assert (hold.partner == ogre, hold.in_control, conditions(table, ogre)) == (
        together,
        together,
        ["grappled"],
    )


def test_a_spell_grapples_only_its_victim():
    table, her, ogre = seat(HERO, OGRE)
    web = Power(name="Web", spell_level=2, outcomes=(EffectSpec(what="grappled", rounds=5),))
    play(table, c.UsePower(who=her, power=web, targets=(ogre,)))
    assert (conditions(table, her), conditions(table, ogre)) == ([], ["grappled"])


@pytest.mark.parametrize(("sheet", "feet"), [(OGRE.but(type="ooze"), 0), (OGRE, 5)])
def test_oozes_and_flyers_are_not_tripped(sheet, feet):
    table, her, foe = seat(HERO, sheet)
    table.submit(c.SetHeight(targets=(foe,), feet=feet))
    assert refusal(table, c.TryManeuver(who=her, target=foe, maneuver="trip")) == "maneuver_proof"


def test_a_hold_taken_again_needs_no_second_check():
    table, troll, her = held()
    play(table, c.TakeAction(who=troll, action="let_go", target=her))
    play(table, c.Attack(who=troll, target=her, weapon="bite"), 12, 8, 15)
    play(table, c.NextTurn())
    assert conditions(table, her) == ["grappled"]


def test_who_is_grabbed_on_the_way_in_and_wins_takes_control():
    table, her, troll = seat(HERO, GRABBER)
    play(table, c.TryManeuver(who=her, target=troll, maneuver="grapple"), "yes", 12, 8, 15, 20)
    holds = [[e.in_control for e in table.campaign.creatures[who].effects] for who in (her, troll)]
    assert holds == [[True], [False]]


def test_what_only_flies_is_not_tripped():
    table, her, wisp = seat(HERO, OGRE.but(speeds={"fly": 50}))
    assert refusal(table, c.TryManeuver(who=her, target=wisp, maneuver="trip")) == "maneuver_proof"
