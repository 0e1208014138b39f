"""Valéria walks 30 feet and reaches 5. An ogre is two squares across and reaches 10."""

import random

import pytest

from cast import OGRE, VALERIA, afflict, conditions, place, play, refusal, seat
from limiar.model.commands import AddMap, Advance, Attack, Move, SetReactions, TakeAction
from limiar.model.events import Provoked, Skipped
from limiar.model.items import Weapon
from limiar.model.maps import Map
from limiar.rules.combat.approaches import approaches
from limiar.rules.play import rehearse

ORC = OGRE.but(name="Orc", size="medium")
BOW = Weapon(id="bow", name="Bow", dice="1d8", ranged=True, range=60)
ARCHER = VALERIA.but(items=(BOW,))


def facing(foe_at, hero=VALERIA, foe=ORC, walls=()):
    table, who, target = seat(hero, foe)
    if walls:
        table.submit(AddMap(map=Map(name="Yard", columns=40, rows=40, walls=walls)))
    place(table, {who: (0, 0), target: foe_at})
    return table, who, target


def ways(table, who, target, through=()):
    return approaches(table.campaign, Attack(who=who, target=target), rehearse, through)


def finish(table):
    while table.question:
        table.take_default()


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        (1, [("stand", 0), ("full", 0)]),
        (2, [("walk", 5)]),  # a charge takes two squares
        (7, [("walk", 30), ("charge", 30)]),
        (8, [("charge", 35)]),
        (13, [("charge", 60)]),
    ],
)
def test_the_distance_decides_between_standing_walking_and_charging(column, expected):
    found = ways(*facing((column, 0)))
    assert [(way.manner, way.route.feet) for way in found] == expected
    assert not any(way.refusal or way.provokes for way in found)


def test_past_twice_its_speed_it_is_told_how_far_it_can_go():
    (way,) = ways(*facing((14, 0)))
    assert (way.refusal.reason, way.refusal.limit) == ("cannot_close", 30)


def test_walking_into_a_longer_reach_provokes_and_a_step_does_not():
    table, who, ogre = facing((5, 0), foe=OGRE)
    assert [way.provokes for way in ways(table, who, ogre)] == [(ogre,), (ogre,)]
    place(table, {who: (3, 0)})
    (way,) = ways(table, who, ogre)
    assert (way.route.gait, way.provokes) == ("step", ())


def test_a_reach_weapon_stops_short_and_steps_back_from_a_foe_too_near():
    table, ogre, target = facing((6, 0), hero=OGRE.but(role="pc"))
    assert ways(table, ogre, target)[0].route.strides[-1].spot == (3, 0)
    glaive = Weapon(id="glaive", name="Glaive", dice="1d10", heft="two_handed", reach=10)
    way = ways(*facing((1, 0), hero=VALERIA.but(items=(glaive,))))[0]
    assert (way.route.gait, way.route.strides[-1].spot[0]) == ("step", -1)


def test_a_wall_is_walked_around_and_never_charged_through():
    (way,) = ways(*facing((4, 0), walls=((2, 0, 2, 2),)))
    assert way.manner == "walk"
    assert any(stride.spot[1] >= 2 for stride in way.route.strides)
    (way,) = ways(*facing((4, 0), walls=((2, 0, 2, 40),)))
    assert way.refusal.reason == "cannot_close"


def test_an_archer_shoots_from_where_it_stands_and_provokes_whoever_threatens_it():
    way = ways(*facing((9, 0), ARCHER))[0]
    assert (way.manner, way.provokes) == ("stand", ())
    table, who, orc = facing((1, 0), ARCHER)
    assert ways(table, who, orc)[0].provokes == (orc,)


def test_an_archer_behind_a_wall_walks_to_a_clear_shot():
    table, who, orc = facing((9, 0), ARCHER, walls=((1, 0, 1, 3),))
    way = ways(table, who, orc)[0]
    table.submit(way.command)
    assert (way.manner, table.question.topic) == ("walk", "attack")


def test_out_of_a_charges_reach_a_javelin_is_thrown():
    (way,) = ways(*facing((16, 0), hero=ORC.but(role="pc")))
    assert (way.manner, way.weapon.id, way.refusal) == ("stand", "javelin", None)


def test_spent_actions_are_the_reason_given():
    table, who, orc = facing((5, 0))
    play(table, TakeAction(who=who, action="total_defense"))
    (way,) = ways(table, who, orc)
    assert (way.refusal.reason, way.refusal.cost) == ("no_action_left", "standard")


def test_a_move_already_begun_goes_on_but_rules_out_a_charge():
    table, who, orc = facing((7, 0))
    play(table, Move(who=who, waypoints=((3, 0),)))
    assert [(w.manner, w.route.move_actions) for w in ways(table, who, orc)] == [("walk", 0)]


@pytest.mark.parametrize(("what", "manners"), [("staggered", ["charge"]), ("entangled", ["walk"])])
def test_conditions_leave_only_what_they_allow(what, manners):
    table, who, orc = facing((4, 0))
    afflict(table, who, what)
    assert [way.manner for way in ways(table, who, orc) if not way.refusal] == manners


def test_a_waypoint_beside_the_foe_is_where_it_strikes_from():
    (way,) = ways(*facing((3, 0)), through=((3, 1),))
    assert way.route.strides[-1].spot == (3, 1)


def test_one_undo_takes_back_the_walk_and_the_blow():
    table, who, orc = facing((5, 0))
    table.submit(SetReactions(targets=(orc,), reactions="never"))
    before = table.campaign
    table.submit(Advance(who=who, target=orc, waypoints=((4, 0),)))
    finish(table)
    at = table.campaign.fight.combatants[who]
    assert (at.square, at.move, at.standard) == ((4, 0), False, False)
    table.undo()
    assert table.campaign == before


def test_a_blow_that_cannot_follow_is_refused_before_the_walk_asks_anything():
    table, who, ogre = facing((9, 0), foe=OGRE)
    assert refusal(table, Advance(who=who, target=ogre, waypoints=((8, 0),))) == "no_action_left"


def test_felled_on_the_way_it_strikes_no_blow():
    table, who, ogre = facing((5, 0), hero=VALERIA.but(max_hp=1), foe=OGRE)
    table.submit(SetReactions(targets=(who,), reactions="never"))
    table.submit(SetReactions(targets=(ogre,), reactions="automatic"))
    table.submit(Advance(who=who, target=ogre, waypoints=((4, 0),)))
    table.answer(19)
    finish(table)
    assert table.campaign.fight.combatants[who].square == (3, 0)
    assert "prone" in conditions(table, who) or table.campaign.creatures[who].dead
    assert table.campaign.creatures[ogre].wounds == 0


def test_tripped_short_of_its_foe_it_keeps_its_standard_action():
    table, who, ogre = facing((5, 0), foe=OGRE)
    table.submit(SetReactions(targets=(ogre,), reactions="automatic"))
    table.submit(Advance(who=who, target=ogre, waypoints=((4, 0),)))
    afflict(table, who, "prone")
    table.answer(5)
    at = table.campaign.fight.combatants[who]
    assert (table.question, at.square, at.standard) == (None, (3, 0), True)
    assert [e.refusal.reason for e in table.log if isinstance(e, Skipped)] == ["out_of_reach"]


@pytest.mark.parametrize("seed", range(25))
def test_every_way_offered_plays_as_it_was_foretold(seed):
    rng = random.Random(seed)
    table, who, *foes = seat(rng.choice([VALERIA, ARCHER, OGRE.but(role="pc")]), ORC, OGRE, ORC)
    spots = rng.sample([(x, y) for x in range(0, 12, 2) for y in range(0, 8, 2)], 4)
    walls = tuple((x, y, x, y + 2) for x, y in [(2 * rng.randint(1, 5), rng.randint(0, 6)) for _ in range(3)])
    table.submit(AddMap(map=Map(name="Yard", columns=14, rows=10, walls=walls)))
    place(table, dict(zip((who, *foes), spots, strict=True)))
    table.submit(SetReactions(targets=tuple(foes), reactions="never"))
    for way in [way for foe in foes for way in ways(table, who, foe)]:
        if way.refusal:
            assert refusal(table, way.command)
            continue
        outcome = table.preview(way.command)
        provoked = {by.id for event in outcome.events if isinstance(event, Provoked) for by in event.by}
        assert (outcome.question.topic, provoked) == ("attack", set(way.provokes))
        assert outcome.campaign.fight.combatants[who].square == way.there.fight.combatants[who].square
