"""What can come between the blows of an attack: another target, a 5-foot step, and others' acts."""

from cast import OGRE, TROLL, VALERIA, offers, only, place, play, refusal, seat
from limiar.model import commands as c
from limiar.model.events import Attacked, Skipped
from limiar.model.items import Weapon
from limiar.storage import campaigns
from limiar.table import Table

HERO = VALERIA.but(role="companion")
GUARD = VALERIA.but(role="npc")


def struck(table):
    return [(event.who.id, event.target.id) for event in table.log if isinstance(event, Attacked)]


def answer(table, *answers):
    for each in answers:
        table.answer(each)


def test_a_full_attack_is_split_between_standing_targets():
    table, her, first, second = seat(HERO, OGRE, OGRE)
    play(table, c.Attack(who=her, target=first, full=True), 10, 6, "switch", f"target:{second}", 10, 7)
    assert [table.numbers(who).hp for who in (first, second)] == [28, 27]


def test_every_foe_in_reach_can_be_the_next_target():
    table, her, *foes = seat(HERO, *[OGRE] * 6)
    table.submit(c.Attack(who=her, target=foes[0], full=True))
    answer(table, 10, 6, "switch")
    assert set(offers(table)) == {f"target:{foe}" for foe in foes}


def test_turning_away_from_a_target_costs_it_no_parry():
    table, her, first, second = seat(HERO, GUARD, OGRE)
    table.submit(c.Attack(who=her, target=first, full=True))
    answer(table, 2, "parry:shield", "switch", f"target:{second}", 2)
    assert not table.campaign.fight.combatants[first].swift_owed


def test_the_five_foot_step_comes_between_blows(tmp_path):
    table, her, first, second = seat(HERO, GUARD.but(max_hp=1, abilities={"con": 1}), GUARD)
    place(table, {her: (5, 5), first: (5, 4), second: (7, 5)})
    table.submit(c.Attack(who=her, target=first, full=True))
    answer(table, 10, 20)
    assert (table.question.topic, list(offers(table))) == ("next_target", ["stop"])
    assert refusal(table, c.Move(who=her, waypoints=((6, 7),))) == "too_far"
    table.submit(c.Move(who=her, waypoints=((6, 5),)))
    campaigns.save(tmp_path / "a.limiar", table.record)
    table = Table(campaigns.load(tmp_path / "a.limiar"))
    answer(table, f"target:{second}", 2)
    assert (struck(table), table.campaign.fight.combatants[her].square) == (
        [(her, first), (her, second)],
        (6, 5),
    )


def test_no_step_comes_between_a_hit_and_its_damage():
    table, her, ogre = seat(HERO, OGRE)
    place(table, {her: (5, 5), ogre: (6, 5)})
    table.submit(c.Attack(who=her, target=ogre, full=True))
    table.answer(10)
    assert refusal(table, c.Move(who=her, waypoints=((5, 6),))) == "question_waiting"


def test_a_limb_that_cannot_reach_does_not_strike():
    tail = Weapon(id="tail", name="Tail", natural="secondary", limb="tail", reach=5)
    table, troll, her = seat(TROLL.but(items=(TROLL.item("bite"), tail)), HERO)
    place(table, {troll: (5, 5), her: (8, 5)})
    events = play(table, c.Attack(who=troll, target=her, full=True), 2, "stop")
    assert (len(struck(table)), only(events, Skipped).refusal.reason) == (1, "out_of_reach")


def test_a_hero_point_breaks_in_between_blows_and_can_end_the_attack():
    table, troll, her = seat(TROLL.but(max_hp=5), VALERIA)
    table.submit(c.Attack(who=troll, target=her, weapon="claw", full=True))
    table.answer(2)
    table.submit(c.SpendHeroPoint(who=her, use="act_now"))
    assert (table.question.topic, table.campaign.fight.active) == ("interrupted", her)
    play(table, c.Attack(who=her, target=troll), 10, 12)
    assert (struck(table), table.campaign.fight.active) == ([(troll, her), (her, troll)], troll)


def test_a_readied_action_comes_before_the_blow_which_then_goes_on():
    table, her, ogre = seat(HERO, OGRE)
    play(table, c.Ready(who=her))
    play(table, c.NextTurn())
    table.submit(c.Attack(who=ogre, target=her))
    table.submit(c.ActNow(who=her))
    table.submit(c.Attack(who=her, target=ogre))
    answer(table, 10, 12)
    assert (table.question.topic, table.question.who.id, table.numbers(ogre).hp) == ("attack", ogre, 22)
    table.answer(2)
    assert (struck(table), table.campaign.fight.interrupted) == ([(her, ogre), (ogre, her)], ())


def test_a_target_that_readied_a_move_is_gone_when_the_blow_falls():
    table, her, guard = seat(HERO, GUARD)
    place(table, {her: (5, 5), guard: (6, 5)})
    play(table, c.Ready(who=her))
    play(table, c.NextTurn())
    table.submit(c.Attack(who=guard, target=her))
    table.submit(c.ActNow(who=her))
    table.submit(c.Move(who=her, waypoints=((4, 5),)))
    table.answer("resume")
    assert (table.question, struck(table), table.campaign.fight.active) == (None, [], guard)


def test_a_delayed_turn_does_not_break_into_an_attack():
    table, her, ogre = seat(HERO, OGRE)
    play(table, c.Delay(who=her))
    table.submit(c.Attack(who=ogre, target=her))
    assert refusal(table, c.ActNow(who=her)) == "question_waiting"


def test_a_hero_point_spent_while_delaying_leaves_the_delayed_turn():
    table, her, ogre = seat(VALERIA, OGRE)
    play(table, c.Delay(who=her))
    play(table, c.SpendHeroPoint(who=her, use="act_now"))
    play(table, c.Attack(who=her, target=ogre), 10, 5)
    assert table.campaign.fight.active == ogre
    play(table, c.ActNow(who=her))
    play(table, c.Attack(who=her, target=ogre, full=True), 10, 6, 10, 6)
    assert len(struck(table)) == 3
