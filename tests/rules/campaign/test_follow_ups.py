from cast import OGRE, VALERIA, afflict, conditions, play, seat
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.powers import Feature
from limiar.rules.campaign.follow_ups import follow_ups


def offered(table):
    return follow_ups(table.campaign, table.latest)


def test_time_passes_after_a_fight_in_one_gesture():
    table, her, ogre = seat(VALERIA, OGRE)
    afflict(table, ogre, "paralyzed", rounds=4)
    afflict(table, her, "blinded", rounds=600)
    table.submit(c.EndFight())
    assert (conditions(table, ogre), offered(table)) == (["paralyzed"], [c.PassTime(rounds=10)])
    table.submit(*offered(table))
    assert (conditions(table, ogre), conditions(table, her), offered(table)) == ([], ["blinded"], [])


def test_a_hidden_attacker_can_be_revealed():
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(c.Hide(targets=(ogre,)))
    assert offered(table) == []
    play(table, c.Attack(who=ogre, target=her), 2)
    assert offered(table) == [c.Hide(targets=(ogre,), hidden=False)]


def test_a_won_fight_can_be_ended_which_awards_its_experience():
    table, her, friend, ogre = seat(VALERIA.but(xp=10), VALERIA, OGRE.but(xp_award=801))
    table.submit(c.EditCreature(who=ogre, hp=-1))
    assert offered(table) == [c.EndFight()]
    table.submit(c.EndFight())
    assert [table.numbers(who).sheet.xp for who in (her, friend)] == [410, 400]
    assert offered(table) == []


def test_a_rage_left_on_can_be_switched_off_after_the_fight():
    rage = Feature(name="Rage", modifiers=(Modifier(stat="str", value=4), Modifier(stat="ac", value=-2)))
    lasting = Feature(name="Iron Will", modifiers=(Modifier(stat="will", value=2),))
    table, her, _ = seat(VALERIA.but(features=(rage.but(use="switch"), lasting)), OGRE)
    table.submit(c.Switch(who=her, feature="rage", on=True))
    assert offered(table) == []
    table.submit(c.EndFight())
    table.submit(*offered(table))
    assert table.numbers(her).profile.features == [lasting]
