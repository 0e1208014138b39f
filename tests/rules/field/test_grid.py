"""Movement, reach, flanking and cover, as the grid decides them."""

import icepool
import pytest

from cast import OGRE, TROLL, VALERIA, afflict, only, play, refusal, seat
from fights import ROGUE
from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.events import Attacked, PowerUsed, Provoked
from limiar.model.items import DamageDice, Weapon
from limiar.model.maps import Door, Map
from limiar.model.options import Options
from limiar.model.payloads import SavingThrow
from limiar.rules.combat.odds import odds
from limiar.rules.combat.routes import plan
from limiar.rules.field.battlefield import threatened_squares

GUARD = VALERIA.but(role="npc")  # on the foes' side
ARCHER = ROGUE.but(role="companion")


def arrange(*placed, campaign=None, **chart):
    """A fight on a 20 x 20 map, from pairs of a sheet and its square."""
    table, *ids = seat(*(sheet for sheet, _ in placed), campaign=campaign)
    table.submit(c.AddMap(map=Map(name="Hall", columns=20, rows=20, **chart)))
    table.submit(c.Place(squares={who: square for who, (_, square) in zip(ids, placed, strict=True)}))
    return table, *ids


def where(table, who):
    return table.campaign.fight.combatants[who].square


def terms(breakdown):
    return {term.source: term.value for term in breakdown.terms}


@pytest.mark.parametrize(
    ("chart", "goal", "feet"),
    [
        ({}, (4, 4), 30),
        ({"difficult": [(x, y) for x in range(20) for y in range(20)]}, (2, 1), 25),
        ({"slippery": [(1, y) for y in range(20)]}, (2, 0), 15),
        ({"walls": [(1, 0, 1, 1)]}, (1, 0), 15),  # round the wall's end, with no corner cut
        ({"doors": [Door((1, 0, 1, 1), open=True)]}, (1, 0), 5),
    ],
)
def test_what_a_move_costs(chart, goal, feet):
    table, her = arrange((VALERIA, (0, 0)), **chart)
    assert plan(table.campaign, her, (goal,)).feet == feet


def test_movement_spends_move_actions_and_keeps_what_is_left():
    table, her = arrange((VALERIA, (0, 0)))
    play(table, c.Move(who=her, waypoints=((3, 3),)))
    play(table, c.Move(who=her, waypoints=((4, 4),)))  # the fourth diagonal costs 2, and uses up the 30 feet
    assert table.campaign.fight.combatants[her].standard
    assert refusal(table, c.Move(who=her, waypoints=((11, 4),))) == "too_far"
    play(table, c.Move(who=her, waypoints=((10, 4),)))
    assert not table.campaign.fight.combatants[her].standard


@pytest.mark.parametrize(
    ("what", "feet"), [(None, None), ("paralyzed", 15), ("incorporeal", 10), ("helpless", 10)]
)
def test_a_foe_in_a_corridor(what, feet):
    table, her, guard = arrange((VALERIA, (0, 0)), (GUARD, (1, 0)), walls=[(0, 1, 20, 1)])
    if what:
        afflict(table, guard, what)
    route = plan(table.campaign, her, ((2, 0),))
    assert (route.refusal.reason if route.refusal else route.feet) == (feet or "no_way")


def test_an_ally_is_passed_but_not_stood_on():
    table, her, _ = arrange((VALERIA, (0, 0)), (ARCHER, (1, 0)), walls=[(0, 1, 20, 1)])
    assert refusal(table, c.Move(who=her, waypoints=((1, 0),))) == "square_taken"
    assert plan(table.campaign, her, ((2, 0),)).refusal is None


def test_a_large_creature_needs_a_wide_door_and_a_ghost_needs_none():
    table, ogre = arrange((OGRE, (0, 0)), walls=[(3, 0, 3, 1), (3, 2, 3, 20)])
    assert plan(table.campaign, ogre, ((4, 0),)).refusal.reason == "no_way"
    afflict(table, ogre, "incorporeal")
    assert plan(table.campaign, ogre, ((4, 0),)).feet == 20


def test_flyers_ignore_the_ground_and_height_counts_in_reach():
    flyer = VALERIA.but(speeds={"land": 30, "fly": 60})
    table, her, guard = arrange((flyer, (0, 0)), (GUARD, (1, 1)), difficult=[(x, 0) for x in range(20)])
    table.submit(c.SetHeight(targets=(her,), feet=10))
    assert refusal(table, c.Attack(who=her, target=guard)) == "out_of_reach"
    route = plan(table.campaign, her, ((12, 0),))
    assert (route.feet, route.move_actions, route.provokes) == (60, 1, ())


@pytest.mark.parametrize(
    ("first", "goal", "provokes"), [(None, (3, 5), True), (None, (4, 5), False), ("withdraw", (1, 5), False)]
)
def test_leaving_a_threatened_square(first, goal, provokes):
    table, guard, _ = arrange((GUARD, (5, 5)), (VALERIA, (6, 5)))
    if first:
        table.submit(c.TakeAction(who=guard, action=first))
    table.submit(c.Move(who=guard, waypoints=(goal,)))
    assert any(isinstance(event, Provoked) for event in table.log) == provokes


def test_an_opportunity_that_fells_the_mover_stops_it_there():
    table, guard, _ = arrange((GUARD, (2, 5)), (VALERIA, (6, 4)))
    table.submit(c.EditCreature(who=guard, hp=3))
    play(table, c.Move(who=guard, waypoints=((8, 5),)), "yes", 15, 12)
    assert (where(table, guard), table.numbers(guard).life) == ((5, 5), "dying")


@pytest.mark.parametrize(("square", "reaches"), [((3, 0), True), ((3, 3), True), ((4, 0), False)])
def test_ten_foot_reach_covers_the_second_diagonal(square, reaches):
    table, ogre, her = arrange((OGRE, (0, 0)), (VALERIA, square))
    attack = c.Attack(who=ogre, target=her)
    assert bool(table.preview(attack).question) if reaches else refusal(table, attack) == "out_of_reach"


def test_a_reach_weapon_cannot_strike_adjacent():
    pike = VALERIA.but(items=(Weapon(id="pike", name="Pike", heft="two_handed", reach=10),))
    table, her, guard = arrange((pike, (0, 0)), (GUARD, (1, 0)))
    assert refusal(table, c.Attack(who=her, target=guard)) == "too_close"


@pytest.mark.parametrize(
    ("ally", "given", "bonus"),
    [((6, 5), None, 2), ((6, 6), None, None), ((6, 5), False, None), ((9, 9), True, 2)],
)
def test_flanking_comes_from_the_grid_and_can_be_overridden(ally, given, bonus):
    table, her, guard, _ = arrange((VALERIA, (4, 5)), (GUARD, (5, 5)), (ARCHER, ally))
    table.submit(c.Attack(who=her, target=guard, circumstances=c.Circumstances(flanking=given)))
    assert terms(table.question.bonus).get("flanking") == bonus


def test_a_stunned_ally_does_not_flank():
    table, her, guard, ally = arrange((VALERIA, (4, 5)), (GUARD, (5, 5)), (ARCHER, (6, 5)))
    afflict(table, ally, "stunned")
    table.submit(c.Attack(who=her, target=guard))
    assert "flanking" not in terms(table.question.bonus)


@pytest.mark.parametrize(
    ("ally", "cover", "into_melee"), [((3, 9), None, None), ((3, 0), 4, None), ((14, 0), None, -4)]
)
def test_shooting_past_and_beside_an_ally(ally, cover, into_melee):
    table, archer, guard, _ = arrange((ARCHER, (0, 0)), (GUARD, (13, 0)), (VALERIA, ally))
    table.submit(c.Attack(who=archer, target=guard, weapon="bow"))
    bonus = terms(table.question.bonus)
    assert (terms(table.question.against).get("cover"), bonus.get("into_melee"), bonus["range"]) == (
        cover,
        into_melee,
        -2,
    )


def test_a_closed_door_is_total_cover():
    table, her, guard = arrange((VALERIA, (0, 0)), (GUARD, (1, 0)), doors=[Door((1, 0, 1, 1))])
    assert refusal(table, c.Attack(who=her, target=guard)) == "total_cover"


def test_a_corner_gives_cover_in_melee_and_against_a_blast():
    table, her, guard = arrange((VALERIA, (0, 0)), (GUARD, (1, 1)), walls=[(1, 0, 1, 1)])
    assert terms(table.preview(c.Attack(who=her, target=guard)).question.against)["cover"] == 4
    table.submit(c.EditMap(id=table.campaign.fight.map, walls=((2, 0, 2, 1.5),)))
    blast = c.Damage(
        targets=(guard,), parts=(DamageDice(dice="9"),), save=SavingThrow(save="ref", dc=15), origin=(8, 0)
    )
    assert terms(table.preview(blast).question.bonus)["cover"] == 2


def test_a_charge_runs_straight_to_the_nearest_square():
    table, troll, her = arrange((TROLL, (0, 0)), (GUARD.but(role="companion"), (9, 0)))
    events = play(table, c.Attack(who=troll, target=her, charge=True), 2)
    assert (where(table, troll), only(events, Attacked).roll.total) == ((6, 0), 12)


@pytest.mark.parametrize(
    ("target", "chart"),
    [
        ((2, 0), {}),
        ((14, 0), {}),
        ((6, 0), {"difficult": [(3, y) for y in range(20)]}),
        ((6, 0), {"walls": [(3, 0, 3, 3)]}),
    ],
)
def test_no_charge_too_near_too_far_or_over_obstacles(target, chart):
    table, her, guard = arrange((VALERIA, (0, 0)), (GUARD, target), **chart)
    assert refusal(table, c.Attack(who=her, target=guard, charge=True)) == "no_charge_line"


def test_no_charge_at_a_foe_just_behind_a_wall():
    table, her, guard = arrange((VALERIA, (0, 2)), (GUARD, (4, 2)), walls=((4, 0, 4, 6),))
    assert refusal(table, c.Attack(who=her, target=guard, charge=True)) == "no_charge_line"


def test_the_odds_of_a_blow_agree_with_icepool():
    table, ogre, her = arrange(
        (OGRE, (0, 0)), (VALERIA, (2, 0)), campaign=Campaign(options=Options(cards=False))
    )
    total = icepool.d20.map({20: 30, 1: -10}) + 7
    hit = (total >= 18).probability(True)
    critical = hit / 20
    plain, doubled = ((n @ icepool.d8 + flat - 3 >= 14).probability(True) for n, flat in ((2, 7), (4, 14)))
    found = odds(
        table.campaign, ogre, her, table.numbers(ogre).attack("club"), c.Circumstances(concealment=20)
    )
    expected = (
        hit,
        ((total >= 18).probability(True) - (total >= 24).probability(True)),
        (hit - critical) * plain + critical * doubled,
    )
    assert (found.hit, found.parried, found.step) == pytest.approx(
        [0.8 * float(chance) for chance in expected]
    )


def test_a_smaller_map_gathers_the_tokens_outside_it():
    table, her, guard = arrange((VALERIA, (1, 1)), (GUARD, (15, 15)))
    table.submit(c.AddMap(map=Map(name="Cell", columns=6, rows=6)))
    assert (where(table, her), where(table, guard)) == ((1, 1), (3, 3))


def test_a_wall_and_a_reach_weapon_limit_the_threatened_squares():
    table, her = arrange((VALERIA, (5, 5)), walls=((6, 0, 6, 20),))
    assert set(threatened_squares(table.campaign, her)) == {(x, y) for x in (4, 5) for y in (4, 5, 6)}
    pike = Weapon(id="pike", name="Pike", heft="two_handed", reach=10)
    table, her = arrange((VALERIA.but(items=(pike,)), (5, 5)))
    ring = {(x, y) for x in range(3, 8) for y in range(3, 8) if 2 in (abs(x - 5), abs(y - 5))}
    assert set(threatened_squares(table.campaign, her)) == ring
    afflict(table, her, "stunned")
    assert threatened_squares(table.campaign, her) == []


def test_an_opportunity_passed_up_can_be_taken_until_the_turn_ends():
    table, her, guard, other = arrange((VALERIA, (5, 5)), (GUARD, (6, 5)), (GUARD, (15, 15)))
    play(table, c.Move(who=her, waypoints=((1, 5),)), "no")
    assert refusal(table, c.Attack(who=other, target=her, opportunity=True)) == "out_of_reach"
    assert table.preview(c.Attack(who=guard, target=her, opportunity=True)).question.topic == "attack"
    table.submit(c.NextTurn())
    table.submit(c.NextTurn())
    assert refusal(table, c.Attack(who=guard, target=her, opportunity=True)) == "out_of_reach"


@pytest.mark.parametrize("foe", [(7, 6), (7, 2), (6, 2), (8, 5)])
def test_of_equally_short_ways_it_takes_one_that_does_not_provoke(foe):
    """Three east and two north is 20 feet, by either of two diagonals first or by the straight step first."""
    table, her, _ = arrange((VALERIA, (5, 5)), (GUARD, foe))
    route = plan(table.campaign, her, ((8, 3),))
    assert (route.feet, route.provokes) == (20, ())


def test_it_does_not_go_the_long_way_round_unasked():
    table, her, guard = arrange((VALERIA, (2, 0)), (GUARD, (5, 1)))
    route = plan(table.campaign, her, ((8, 0),))
    assert (route.feet, [rival for _, rival in route.provokes]) == (30, [guard])


def test_cover_in_a_doorway_only_puts_the_opportunity_off_to_the_next_square():
    jambs = ((6, 0, 6, 4), (6, 5, 6, 20))
    table, guard, her = arrange((GUARD, (8, 4)), (VALERIA, (5, 5)), walls=jambs)
    assert plan(table.campaign, guard, ((2, 4),)).provokes == (((5, 4), her),)
    table.submit(c.Move(who=guard, waypoints=((2, 4),)))
    assert (table.question.topic, where(table, guard)) == ("opportunity", (5, 4))


def test_a_swarm_fills_ten_feet_and_its_sting_is_logged():
    sting = Weapon(id="sting", name="Swarm + poison", natural="primary", automatic=True)
    table, swarm, guard = arrange(
        (OGRE.but(size="fine", subtypes=("swarm",), items=(sting,)), (5, 5)), (GUARD, (6, 6))
    )
    used = only(play(table, c.Attack(who=swarm, target=guard), 5), PowerUsed)
    assert (used.name, [target.id for target in used.targets]) == ("Swarm + poison", [guard])
