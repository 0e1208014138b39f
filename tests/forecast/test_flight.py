"""A flyer keeps out of reach when it can fight from there."""

import pytest

from cast import OGRE, place, seat
from casters import WIZARD
from limiar.content.spells import spell
from limiar.forecast.setup import Behavior, after, from_sheets
from limiar.forecast.simulation import simulate
from limiar.forecast.suggestion import next_command, suggest
from limiar.model import commands as c
from limiar.model.events import Attacked, Damaged
from limiar.model.items import Weapon
from limiar.model.payloads import Hurt
from limiar.model.powers import Area, Power
from limiar.text.events import entry_at
from limiar.text.spans import spans_text
from limiar.text.units import distance_text
from monsters import BEAST, HERO

WINGS = {"land": 30, "fly": 60}
ARCHER = BEAST.but(speeds=WINGS, items=(Weapon(id="bow", name="Bow", dice="2d8", ranged=True, range=100),))
MAGE = WIZARD.but(role="npc", speeds=WINGS, powers=(spell("magic_missile").but(daily_uses=3),))
BREATH = Power(name="Breath", area=Area(shape="cone", feet=40), outcomes=(Hurt(dice="8d6", type="fire"),))
DRAKE = BEAST.but(speeds=WINGS, powers=(BREATH,))


def turn_of(own, foe, *, apart=5, heights=(0, 0)):
    table, *ids = seat(own, foe)
    table.submit(c.SetSide(targets=(ids[1],), side="party"))
    place(table, {ids[0]: (0, 0), ids[1]: (apart, 0)})
    for who, feet in zip(ids, heights, strict=True):
        table.submit(c.SetHeight(targets=(who,), feet=feet))
    return suggest(table.campaign)


def heights(commands):
    return [command.feet for command in commands if isinstance(command, c.SetHeight)]


@pytest.mark.parametrize(("flyer", "act"), [(ARCHER, c.Attack), (MAGE, c.UsePower), (DRAKE, c.UsePower)])
@pytest.mark.parametrize(("foe", "feet"), [(HERO, 10), (OGRE, 20)])  # its height and its reach
def test_it_spends_its_move_to_rise_just_out_of_reach_and_strikes_from_there(flyer, act, foe, feet):
    commands = turn_of(flyer, foe)
    assert [type(command) for command in commands] == [c.TakeAction, c.SetHeight, act]
    assert heights(commands) == [feet]


def test_having_risen_it_flies_on_at_its_flying_speed_and_breathes():
    table, drake, hero = seat(DRAKE, HERO)
    place(table, {drake: (0, 0), hero: (12, 0)})  # past its breath, and past a move on foot
    shown, played = [type(command) for command in suggest(table.campaign)], []
    start = table.campaign
    while command := next_command(table.campaign, played, start):
        table.submit(command)
        played.append(command)
        while table.question:
            table.take_default()
    assert [type(command) for command in played] == shown == [c.TakeAction, c.SetHeight, c.Move, c.UsePower]


def test_it_stays_up_there_and_comes_down_with_nothing_left_but_its_bite():
    assert heights(turn_of(DRAKE, HERO, heights=(10, 0))) == []
    assert heights(turn_of(DRAKE.but(powers=()), HERO, heights=(20, 0))) == [5]


def test_it_does_not_rise_from_a_melee_nor_from_a_foe_with_wings():
    assert max(heights(turn_of(ARCHER, HERO, apart=1)), default=0) <= 5
    assert max(heights(turn_of(ARCHER, HERO.but(speeds=WINGS))), default=0) <= 5


def test_the_log_says_that_it_took_off_and_not_that_it_walked(qapp):
    table, drake, hero = seat(DRAKE, HERO)
    place(table, {drake: (0, 0), hero: (5, 0)})
    start = len(table.log)
    for command in (*suggest(table.campaign)[:2], c.SetHeight(targets=(drake,), feet=0)):
        table.submit(command)
    lines = [spans_text(entry_at(table.log, at).spans) for at in range(start, len(table.log))]
    assert lines == ["", f"Beast takes to the air, {distance_text(10)} up.", "Beast lands."]


@pytest.mark.parametrize("apart", [3, 12, 21])  # within one move, and within two
def test_it_does_not_end_its_flight_over_an_ally(apart):
    table, drake, hero, *allies = seat(DRAKE.but(powers=()), HERO, BEAST, BEAST, BEAST)
    guarded = [(apart - 1, y) for y in (-1, 0, 1)]
    place(table, {drake: (-4, 0), hero: (apart, 0), **dict(zip(allies, guarded, strict=True))})
    for command in suggest(table.campaign):
        table.submit(command)
        while table.question:
            table.take_default()
    x, y = table.campaign.fight.combatants[drake].square
    assert x > 0
    assert (x, y) not in guarded


def test_a_brute_throws_at_what_it_cannot_reach():
    commands = turn_of(OGRE, ARCHER, apart=2, heights=(0, 20))
    assert [command.weapon for command in commands if isinstance(command, c.Attack)] == ["javelin"]


def test_a_sword_never_gets_at_a_drake_that_breathes_from_above():
    start = from_sheets([HERO], [DRAKE])
    start = after(start, c.SetHeight(targets=tuple(start.creatures)[1:], feet=10))
    for number in range(5):
        result, events = simulate(start, Behavior(), 1, number)
        assert (result.winner, any(isinstance(one, Attacked) for one in events)) == ("foes", False)


def test_a_flying_swarm_flies_over_its_prey_and_drops_on_it():
    sting = Weapon(id="swarm", name="Swarm", dice="2d6", natural="primary", automatic=True, reach=0)
    wasps = BEAST.but(size="diminutive", subtypes=("swarm",), speeds={"land": 5, "fly": 40}, items=(sting,))
    _, events = simulate(from_sheets([HERO], [wasps]), Behavior(), 1, 0)
    assert any(isinstance(event, Damaged) and event.who.name == HERO.name for event in events)


def test_a_flyer_left_with_a_cantrip_comes_down_to_bite():
    pest = BEAST.but(speeds=WINGS, caster_level=5, powers=(spell("ray_of_frost").but(casting="innate"),))
    table, it, her = seat(pest, HERO.but(role="pc"))
    place(table, {it: (0, 0), her: (1, 0)})
    table.submit(c.SetHeight(targets=(it,), feet=10))
    kinds = [type(command) for command in suggest(table.campaign)]
    assert (c.Attack in kinds, c.UsePower in kinds) == (True, False)


def test_a_flying_swarm_drops_on_its_prey_in_the_turn_that_it_arrives():
    stings = Weapon(id="swarm", name="Swarm", dice="2d6", natural="primary", automatic=True)
    wasps = BEAST.but(size="diminutive", subtypes=("swarm",), speeds={"land": 5, "fly": 40}, items=(stings,))
    table, swarm, hero = seat(wasps, HERO)
    place(table, {swarm: (0, 0), hero: (8, 0)})
    start, played = table.campaign, []
    while command := next_command(table.campaign, played, start):
        table.submit(command)
        played.append(command)
        while table.question:
            table.take_default()
    table.submit(c.NextTurn())
    while table.question:
        table.take_default()
    assert table.campaign.fight.combatants[swarm].height == 0
    assert any(isinstance(event, Damaged) and event.who.id == hero for event in table.log)
