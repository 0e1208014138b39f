import pytest

import cast
from cast import OGRE, VALERIA, afflict, biter, conditions, offers, play, refusal, until_turn_of
from limiar.model import commands as c
from limiar.rules.stats.item_damage import item_hp
from limiar.rules.stats.numbers import Numbers

VETERAN = VALERIA.but(role="npc")


def seat(*sheets):
    """Only a player character takes the opportunity that a maneuver gives."""
    table, *ids = cast.seat(*sheets)
    others = tuple(who for who, sheet in zip(ids, sheets, strict=True) if sheet.role != "pc")
    table.submit(c.SetReactions(targets=others, reactions="never"))
    return table, *ids


def attempt(who, target, maneuver, **fields):
    return c.TryManeuver(who=who, target=target, maneuver=maneuver, **fields)


def test_a_grapple_from_the_grab_to_the_pin_and_the_escape():
    table, ogre, her = seat(OGRE, VETERAN)
    play(table, attempt(ogre, her, "grapple"), 19)  # +9, -4 for the club in its hands, against 24
    assert (conditions(table, ogre), conditions(table, her)) == (["grappled"], ["grappled"])
    until_turn_of(table, ogre)
    assert refusal(table, c.Attack(who=ogre, target=her, weapon="club")) == "two_handed_in_grapple"
    play(table, attempt(ogre, her, "grapple", goal="pin"), 12)  # +5, +5 for holding, against 22
    assert table.numbers(her).ac.total == 16  # the two do not add up, and her Dexterity is already +0
    until_turn_of(table, her)
    assert refusal(table, c.Attack(who=her, target=ogre)) == "pinned"
    play(table, attempt(her, ogre, "grapple"), 4)  # +12 against 16
    assert (conditions(table, ogre), conditions(table, her)) == ([], [])


def test_the_one_in_control_may_let_go():
    table, ogre, her = seat(OGRE, VETERAN)
    afflict(table, her, "pinned", partner=ogre)
    play(table, c.TakeAction(who=ogre, action="let_go"))
    assert (conditions(table, ogre), conditions(table, her)) == ([], [])


@pytest.mark.parametrize(("weight", "moves"), [(299, True), (300, False)])
def test_moving_while_grappled_needs_room_under_the_maximum_load(weight, moves):
    table, her, ogre = seat(VETERAN, OGRE.but(weight=weight))
    afflict(table, her, "grappled", partner=ogre)
    walk = c.TakeAction(who=her, action="walk")
    assert bool(play(table, walk)) if moves else refusal(table, walk) == "cannot_carry"


@pytest.mark.parametrize(
    ("strength", "size", "quadruped", "pounds"),
    [
        (8, "medium", False, 80),
        (11, "small", True, 86.25),
        (21, "large", False, 920),
        (30, "large", True, 4800),
    ],
)
def test_the_maximum_load(strength, size, quadruped, pounds):
    sheet = OGRE.but(abilities={"str": strength}, size=size, quadruped=quadruped)
    assert Numbers.fresh(sheet).maximum_load == pounds


@pytest.mark.parametrize(("face", "prone"), [(15, "her"), (14, None), (6, None), (5, "ogre")])
def test_trip_and_its_backfire(face, prone):
    table, ogre, her = seat(OGRE, VETERAN)
    play(table, attempt(ogre, her, "trip"), face)
    assert ("prone" in conditions(table, her), "prone" in conditions(table, ogre)) == (
        prone == "her",
        prone == "ogre",
    )


def test_a_maneuver_provokes_from_its_target_and_the_wound_counts_against_it():
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(attempt(ogre, her, "trip"))
    for answer in ("yes", 10, 9):
        table.answer(answer)
    assert (table.question.topic, table.question.bonus.total, offers(table)) == ("maneuver", 9 - 5, {})


def test_stunned_gives_four_and_loses_dexterity():
    table, ogre, her = seat(OGRE, VETERAN)
    afflict(table, her, "stunned")
    table.submit(attempt(ogre, her, "bull_rush"))
    assert (table.question.bonus.total, table.question.against.total) == (13, 22)


def test_a_disarm_is_parried_only_with_another_item():
    table, ogre, her = seat(OGRE.but(talents=("improved_disarm",), bab=6), VALERIA)
    table.submit(attempt(ogre, her, "disarm", item="shield"))
    assert offers(table) == {}  # the sword's 20 is below her Discipline
    table.cancel()
    table.submit(c.EditSheet(who=ogre, sheet=OGRE.but(talents=("improved_disarm",), size="medium")))
    table.submit(attempt(ogre, her, "disarm", item="sword"))
    assert offers(table) == {"parry:shield": 26}
    table.answer(14)
    assert table.numbers(her).in_hand == ()


def test_sunder_goes_through_hardness():
    table, ogre, her = seat(OGRE, VETERAN)
    play(table, attempt(ogre, her, "sunder", item="sword"), 15, 13)
    n = table.numbers(her)
    assert (item_hp(n.sheet.item("sword")), n.attack("sword").bonus.total) == (2, 10)
    table.submit(c.Repair(who=her, item="sword"))
    assert table.numbers(her).attack("sword").bonus.total == 12


def test_bull_rush_pushes_a_square_and_one_more_for_every_five():
    table, her, ogre = seat(VETERAN, OGRE)
    table.submit(c.Place(squares={her: (0, 0), ogre: (1, 0)}))
    play(table, attempt(her, ogre, "bull_rush"), 12)
    assert table.campaign.fight.combatants[ogre].square == (3, 0)


def test_a_bite_that_trips():
    wolf = biter("trip")
    table, troll, her = seat(wolf, VETERAN)
    play(table, c.Attack(who=troll, target=her, weapon="bite"), 12, 8, 14)
    assert conditions(table, her) == ["prone"]


def test_a_grappler_that_cannot_act_loses_its_hold():
    table, ogre, her = seat(OGRE, VETERAN)
    afflict(table, her, "pinned", partner=ogre)
    afflict(table, ogre, "stunned")
    assert (conditions(table, ogre), conditions(table, her)) == (["stunned"], [])


def test_drawing_takes_the_move_action_and_the_fights_end_picks_things_up():
    table, her, ogre = seat(VETERAN.with_item(VETERAN.item("sword").but(place="stowed")), OGRE)
    assert refusal(table, c.Attack(who=her, target=ogre, weapon="sword", full=True)) == "no_action_left"
    play(table, c.Attack(who=her, target=ogre, weapon="sword"), 2, 5)
    assert not table.campaign.fight.combatants[her].move
    play(table, c.TakeAction(who=her, action="drop", item="sword"))
    play(table, c.EndFight())
    assert [weapon.id for weapon in table.numbers(her).in_hand] == ["sword"]
