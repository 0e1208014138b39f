"""Feats that change a move. Valéria has AC 18 and a speed of 30 ft."""

import pytest

from cast import only, play, refusal, until_turn_of
from featured import ARCHER, DUMMY, fight, knowing
from limiar.model import commands as c
from limiar.model.events import ActionTaken
from limiar.model.maps import Map
from limiar.rules.combat import routes
from monsters import HERO

MISS = 1


def go(who, *square):
    return c.Move(who=who, waypoints=(square,))


def square(table, who):
    return table.campaign.fight.combatants[who].square


def alert(table, who):
    table.submit(c.SetReactions(targets=(who,), reactions="automatic"))


def test_mobility_counts_against_a_move_and_not_against_a_shot():
    table, her, foe = fight(knowing("Mobility", sheet=ARCHER), DUMMY, at=((1, 0), (0, 0)))
    alert(table, foe)
    against = []
    for command in (go(her, 5, 0), c.Attack(who=her, target=foe)):
        table.submit(command)
        against.append(table.question.against.total)
        table.cancel()
    assert against == [20, 16]


def test_an_attack_ends_anyone_elses_move():
    table, her, foe = fight(HERO, DUMMY, at=((0, 0), (3, 0)))
    play(table, go(her, 2, 0))
    play(table, c.Attack(who=her, target=foe), MISS)
    assert refusal(table, go(her, 0, 0)) == "too_far"


def test_spring_attack_moves_on_without_provoking_its_target():
    table, her, foe = fight(knowing("Spring Attack"), DUMMY, at=((0, 0), (3, 0)))
    alert(table, foe)
    play(table, go(her, 2, 0))
    table.submit(c.Attack(who=her, target=foe))
    while table.question:
        table.answer(MISS)
    play(table, go(her, -2, 0))
    assert (square(table, her), refusal(table, go(her, -3, 0))) == ((-2, 0), "too_far")


def test_spring_attack_also_gets_in_past_a_long_reach():
    table, her, foe = fight(
        knowing("Spring Attack", "Vital Strike"), DUMMY.but(reach=10), at=((0, 0), (4, 0))
    )
    alert(table, foe)
    play(table, go(her, 3, 0), "feat:spring_attack")
    table.submit(c.Attack(who=her, target=foe))
    table.answer(15)
    assert str(table.question.dice) == "1d8+4"


def test_shot_on_the_run():
    table, her, foe = fight(knowing("Shot on the Run", sheet=ARCHER), DUMMY, at=((0, 0), (9, 9)))
    play(table, go(her, 2, 0))
    play(table, c.Attack(who=her, target=foe), MISS)
    play(table, go(her, 6, 0))
    assert square(table, her) == (6, 0)


@pytest.mark.parametrize(("height", "left"), [(5, 50), (0, 0)])
def test_flyby_attack_is_for_the_air(height, left):
    bird = knowing("Flyby Attack", sheet=HERO.but(speeds={"land": 30, "fly": 60}))
    table, her, foe = fight(bird, DUMMY, at=((0, 0), (3, 0)))
    table.submit(c.SetHeight(targets=(her,), feet=height))
    play(table, go(her, 2, 0))
    play(table, c.Attack(who=her, target=foe), MISS)
    assert table.campaign.fight.combatants[her].feet_left == left


def test_step_up_follows_and_spends_the_next_step():
    table, foe, her = fight(DUMMY, knowing("Step Up"), at=((1, 0), (0, 0)))
    play(table, go(foe, 2, 0), "feat:step_up")
    assert square(table, her) == (1, 0)
    until_turn_of(table, her)
    assert refusal(table, c.TakeAction(who=her, action="five_foot_step")) == "already_moved"
    until_turn_of(table, her)
    assert routes.plan(table.campaign, her, ((0, 0),)).gait == "step"


def test_stand_still_stops_a_foe_for_its_turn():
    table, foe, her = fight(DUMMY, knowing("Stand Still"), at=((1, 0), (0, 0)))
    play(table, go(foe, 5, 0), 10)
    assert (square(table, foe), refusal(table, go(foe, 5, 0))) == ((1, 0), "already_moved")
    assert table.campaign.fight.combatants[her].opportunities == 1


def test_nimble_moves_eases_one_square_a_turn():
    table, her, _ = fight(knowing("Nimble Moves"), DUMMY)
    table.submit(c.AddMap(map=Map(name="Bog", columns=9, rows=1, difficult=((1, 0), (2, 0), (3, 0)))))
    table.submit(c.Place(squares={her: (0, 0), _: (8, 0)}))
    assert routes.plan(table.campaign, her, ((1, 0),)).gait == "step"
    play(table, go(her, 2, 0))
    assert (
        table.campaign.fight.combatants[her].feet_left,
        routes.plan(table.campaign, her, ((3, 0),)).feet,
    ) == (15, 10)


def test_run():
    table, her, _ = fight(knowing("Run"), DUMMY)
    assert only(play(table, c.TakeAction(who=her, action="run")), ActionTaken).feet == 150


@pytest.mark.parametrize(("to", "topic"), [(1, "damage"), (2, "concealment")])
def test_wind_stance(to, topic):
    table, foe, her = fight(knowing("Wind Stance", sheet=DUMMY), ARCHER, at=((0, 0), (0, 9)))
    play(table, go(foe, to, 0))
    until_turn_of(table, her)
    table.submit(c.Attack(who=her, target=foe))
    table.answer(10)
    assert table.question.topic == topic
