import pytest

from cast import OGRE, TROLL, VALERIA, afflict, conditions, hurt, play, seat, until_turn_of
from limiar.model.commands import (
    AddCopies,
    DeleteCreatures,
    EditCreature,
    EndFight,
    Leave,
    NextTurn,
    PassTime,
    Place,
    Reorder,
    SetHeight,
    SetInitiative,
    StartFight,
    Switch,
)
from limiar.model.events import Damaged, Reminded, StabilizationRolled
from limiar.model.powers import Feature


def turns_until_gone(table, who, what):
    """Who acts, from now until the effect ends."""
    acted = []
    while what in conditions(table, who):
        table.submit(NextTurn())
        acted.append(table.campaign.fight.active)
    return acted


@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize("source", [0, 1, 2])
def test_one_round_ends_just_before_its_source_acts_again(source, tied):
    table, *ids = seat(OGRE, OGRE, OGRE, start=False)
    for who in ids if tied else ():
        table.submit(SetInitiative(who=who, initiative=10))
    table.submit(StartFight())
    for _ in range(source):
        table.submit(NextTurn())
    afflict(table, ids[1], "shaken", rounds=1)
    assert turns_until_gone(table, ids[1], "shaken") == ids[source + 1 :] + ids[: source + 1]


@pytest.mark.parametrize("fate", ["removed", "dead", "moved"])
def test_an_effect_ends_on_time_without_its_source(fate):
    table, a, b, c = seat(OGRE, OGRE, OGRE)
    table.submit(NextTurn())
    afflict(table, a, "shaken", rounds=1)
    table.submit(NextTurn())
    table.submit(
        {
            "removed": DeleteCreatures(targets=(b,)),
            "dead": EditCreature(who=b, hp=-99),
            "moved": SetInitiative(who=b, initiative=1),
        }[fate]
    )
    assert turns_until_gone(table, a, "shaken")[-2:] == [a, c]


def test_removing_the_last_on_its_turn_passes_to_the_first():
    table, a, _, c = seat(OGRE, OGRE, OGRE)
    until_turn_of(table, c)
    table.submit(Leave(targets=(c,)))
    assert (table.campaign.fight.active, table.campaign.fight.round) == (a, 2)


def test_newcomers_leave_the_bleeding_creature_active():
    table, _, b = seat(OGRE, OGRE)
    afflict(table, b, "bleeding", bleed="3")
    table.submit(NextTurn())
    table.submit(AddCopies(sheet=OGRE, count=2))
    above, below = list(table.campaign.creatures)[2:]
    table.submit(SetInitiative(who=above, initiative=40))
    table.submit(SetInitiative(who=below, initiative=-5))
    assert (table.campaign.fight.active, table.numbers(b).hp) == (b, 27)


@pytest.mark.parametrize("state", ["stunned", "dying"])
def test_next_undo_next_costs_one_bleed_and_one_tick(state):
    table, a, b = seat(OGRE, OGRE)
    table.submit(NextTurn())
    afflict(table, b, state)
    afflict(table, b, "bleeding", bleed="3", rounds=3)
    table.submit(NextTurn())
    table.submit(NextTurn())
    table.undo()
    assert table.campaign.fight.active == a
    table.submit(NextTurn())
    assert table.numbers(b).hp == (27 if state == "stunned" else 26)
    assert table.campaign.creatures[b].effects[-1].rounds == 2


def test_undoing_a_deletion_brings_everything_back():
    table, _, b = seat(OGRE, OGRE)
    table.submit(Place(squares={b: (3, 4)}))
    play(table, hurt(b, 20))
    afflict(table, b, "bleeding", rounds=4)
    before = table.record
    table.submit(DeleteCreatures(targets=(b,)))
    assert b not in table.campaign.creatures
    table.undo()
    assert table.record == before


def test_everyone_is_surprised_until_their_first_turn():
    table, ogre, her = seat(OGRE, VALERIA, start=False)
    table.submit(StartFight())
    assert (conditions(table, ogre), table.numbers(her).ac.total) == ([], 16)
    table.submit(NextTurn())
    assert table.numbers(her).ac.total == 18


def test_ties_go_to_the_higher_modifier_and_can_be_dragged():
    table, ogre, her = seat(OGRE, VALERIA, start=False)
    table.submit(SetInitiative(who=her, initiative=20))
    assert [slot.creature for slot in table.campaign.fight.lineup] == [her, ogre]
    table.submit(Reorder(who=ogre, before=her))
    assert [slot[1:] for slot in table.campaign.fight.lineup] == [(ogre, 20), (her, 20)]


@pytest.mark.parametrize(("face", "life", "hp"), [(13, "stable", -3), (12, "dying", -4)])
def test_stabilizing_is_a_constitution_check(face, life, hp):
    table, _, b = seat(OGRE, OGRE)
    table.submit(EditCreature(who=b, hp=-3))
    play(table, NextTurn(), face)
    assert (table.numbers(b).life, table.numbers(b).hp) == (life, hp)


def test_ending_a_fight():
    table, her, ogre = seat(VALERIA, OGRE)
    play(table, hurt(her, 20))
    afflict(table, her, "dazed", rounds=3)
    afflict(table, her, "blinded", rounds=600)
    table.submit(EditCreature(who=ogre, hp=-20))
    events = play(table, EndFight())
    assert events[0].xp == 800
    assert (conditions(table, her), table.numbers(her).hp) == (["damage", "dazed", "blinded"], 55)
    assert (table.campaign.fight.started, list(table.campaign.fight.combatants)) == (False, [her])


def test_fallen_foes_roll_unasked_and_pass_but_the_party_keeps_its_turns():
    table, her, first, second, friend = seat(VALERIA, OGRE, OGRE, VALERIA)
    for who in (first, second, friend):
        table.submit(EditCreature(who=who, hp=-1))
    table.submit(NextTurn(skip_fallen=True))
    rolled = [event.who.id for event in table.log if isinstance(event, StabilizationRolled)]
    assert (rolled, table.campaign.fight.active) == ([first, second], friend)
    assert (table.question.topic, table.question.who.id) == ("stabilize", friend)
    table.cancel()
    assert table.campaign.fight.active == her
    table.submit(NextTurn())
    assert (table.question.topic, table.question.who.id) == ("stabilize", first)


def test_skipping_the_fallen_stops_where_nobody_is_left_standing():
    table, *ogres = seat(OGRE, OGRE)
    for who in ogres:
        table.submit(EditCreature(who=who, nonlethal=31))
    table.submit(NextTurn(skip_fallen=True))
    assert table.campaign.fight.round == 2


def test_a_feat_switched_in_a_fight_is_logged():
    table, her, _ = seat(VALERIA.but(features=(Feature(name="Rage", use="switch"),)), OGRE)
    (event,) = play(table, Switch(who=her, feature="rage", on=True))
    assert (event.who.id, event.name, event.active) == (her, "Rage", True)


@pytest.mark.parametrize(("feet", "dice"), [(5, []), (25, ["2d6"]), (300, ["20d6"])])
def test_a_flyer_that_is_struck_down_falls(feet, dice):
    table, ogre = seat(OGRE)
    table.submit(SetHeight(targets=(ogre,), feet=feet))
    events = play(table, hurt(ogre, 31, "fire"))
    assert [event.dice for event in events if isinstance(event, Damaged)][1:] == dice
    assert table.campaign.fight.combatants[ogre].height == 0


def test_the_gm_is_reminded_of_a_fall_and_of_why_a_troll_is_not_dead():
    table, ogre, troll = seat(OGRE, TROLL.but(regeneration=5))
    table.submit(SetHeight(targets=(ogre,), feet=10))
    events = play(table, hurt(ogre, 31, "fire")) + play(table, hurt(troll, 63 + 23, "cold"))
    reminders = [(event.who.id, event.about) for event in events if isinstance(event, Reminded)]
    assert reminders == [(ogre, "falls"), (troll, "regenerates")]


def test_whoever_can_act_stands_up_as_time_passes():
    table, her, ogre = seat(VALERIA, OGRE)
    for who in (her, ogre):
        afflict(table, who, "prone")
    afflict(table, ogre, "paralyzed")
    play(table, EndFight())
    assert conditions(table, her) == ["prone"]
    play(table, PassTime(rounds=10))
    assert (conditions(table, her), conditions(table, ogre)) == ([], ["prone", "paralyzed"])
