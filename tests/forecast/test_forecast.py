import gc
import multiprocessing
import os
import signal
import threading

import icepool
import pytest

from cast import OGRE, TROLL, VALERIA, seat
from fights import ROGUE
from limiar import build_sheet
from limiar.content.spells import spell
from limiar.forecast import batches, setup, variants
from limiar.forecast.batches import Job, WorkerDiedError
from limiar.forecast.setup import Behavior, EmptySideError
from limiar.forecast.simulation import ROUND_LIMIT, simulate
from limiar.forecast.summary import summarize
from limiar.forecast.unplayed import is_floor, unplayed
from limiar.model import commands as c
from limiar.model.breakdown import Modifier
from limiar.model.campaign import Campaign
from limiar.model.events import Attacked, ParryDeclared, SurgeSpent
from limiar.model.items import Gear, Weapon
from limiar.model.maps import Door, Map
from limiar.model.options import Options
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.storage import campaigns

RECKLESS = Behavior("reckless", "reckless", hero_points=False)


def results(campaign, fights, behavior=RECKLESS):
    return [simulate(campaign, behavior, 7, number)[0] for number in range(fights)]


def test_a_seed_gives_the_same_result_with_any_number_of_workers():
    job = Job(setup.from_sheets([VALERIA, ROGUE], [OGRE, TROLL]), 16, Behavior(), 7)
    alone = summarize(results(job.campaign, 16, job.behavior))
    for workers in (1, 2):
        assert summarize([result for _, batch in batches.run([job], workers) for result in batch]) == alone


def test_a_mirror_match_is_even():
    summary = summarize(results(setup.from_sheets([OGRE] * 2, [OGRE] * 2), 300))
    assert abs(summary.victory - 0.5) <= summary.margin


def duelist(bab, ac, hp):
    """It has no threshold, DR or reach to spare, and its sting is no blow that power attack could help."""
    return Sheet(
        name="Duelist",
        type="construct",  # so it is dead at 0
        max_hp=hp,
        lacks=("threshold",),
        immunities=("critical_hits", "surprised"),
        adjustments=(Modifier(stat="ac", value=ac - 10, type="adjustment"),),
        items=(
            Weapon(
                id="sting", name="Sting", dice="1d6", natural="primary", ranged=True, attack_adjustment=bab
            ),
        ),
    )


@pytest.mark.parametrize(("one", "other"), [((5, 14, 8), (3, 13, 10)), ((8, 12, 5), (0, 16, 12))])
def test_a_duel_agrees_with_exact_odds(one, other):
    def turns_to_win(attacker, defender):
        blow = (icepool.d20.map({20: 30, 1: -10}) + attacker[0] >= defender[1]).if_else(icepool.d6, 0)
        return [
            float(((n @ blow) >= defender[2]).probability(True)) if n else 0.0 for n in range(ROUND_LIMIT + 1)
        ]

    ours, theirs = turns_to_win(one, other), turns_to_win(other, one)
    # Initiative is even: it wins on its nth turn if the other has not done so in n - 1 turns, or in n.
    exact = sum(
        (ours[n] - ours[n - 1]) * (2 - theirs[n - 1] - theirs[n]) / 2 for n in range(1, ROUND_LIMIT + 1)
    )
    summary = summarize(
        results(setup.from_sheets([duelist(*one)], [duelist(*other)], Options(cards=False)), 800)
    )
    assert abs(summary.victory - exact) <= summary.margin


def test_a_fight_that_nobody_can_win_is_a_draw():
    wall = OGRE.but(natural_armor=200)
    (result,) = results(setup.from_sheets([wall], [wall]), 1)
    assert (result.winner, result.rounds) == ("draw", ROUND_LIMIT)


def test_an_empty_side_is_refused():
    with pytest.raises(EmptySideError, match="foes"):
        setup.from_sheets([VALERIA], [])


def test_only_the_careful_parry_and_take_second_wind():
    campaign = setup.from_sheets([VALERIA], [TROLL, OGRE])

    def defenses(behavior):
        events = [event for number in range(5) for event in simulate(campaign, behavior, 1, number)[1]]
        return {type(event) for event in events} & {ParryDeclared, SurgeSpent}

    assert (defenses(Behavior()), defenses(RECKLESS)) == ({ParryDeclared, SurgeSpent}, set())


def test_they_find_their_way_round_a_wall_and_the_campaign_is_untouched():
    table, her, ogre = seat(VALERIA, OGRE.but(items=OGRE.items[:1]), campaign=Campaign())
    table.submit(c.AddMap(map=Map(name="Hall", columns=20, rows=20, walls=((10, 0, 10, 15),))))
    table.submit(c.Place(squares={her: (8, 1), ogre: (12, 1)}))
    before = table.record
    result, events = simulate(setup.from_fight(table.campaign), Behavior(), 1, 0)
    assert (result.winner != "draw", any(isinstance(event, Attacked) for event in events)) == (True, True)
    assert table.record == before


def test_one_more_foe_worsens_the_odds_and_one_fewer_betters_them():
    campaign = setup.from_sheets([VALERIA], [OGRE] * 3)
    ogre = list(campaign.creatures)[-1]
    odds = [
        summarize(results(k, 30)).victory
        for k in (variants.with_one_more(campaign, ogre), campaign, variants.with_one_fewer(campaign, ogre))
    ]
    assert odds[0] < odds[1] < odds[2]


def test_what_is_not_played_is_listed():
    charmer = ROGUE.but(powers=(*ROGUE.powers, spell("charm_person")))
    (omission,) = unplayed(setup.from_sheets([charmer, charmer], [OGRE]))
    assert (omission.what, [name.en for name in omission.names]) == ("powers", ["Charm person"])


def test_only_what_could_matter_is_listed_and_only_the_foes_make_a_floor():
    scribe = OGRE.but(
        powers=(spell("detect_evil"), spell("light"), spell("wish")),
        features=(Feature(name="Scribe Scroll"), Feature(name="Hold breath"), Feature(name="Evil eye")),
        items=(Gear(id="1", name="Potion of haste"), Gear(id="2", name="Rope")),
    )
    omissions = unplayed(setup.from_sheets([OGRE], [scribe]))
    assert [one.names for one in omissions] == [(spell("wish").name,), ("Evil eye",), ("Potion of haste",)]
    assert is_floor(omissions)
    assert not is_floor(unplayed(setup.from_sheets([scribe], [OGRE])))


def test_the_heading_of_a_choice_is_not_said_to_be_left_out():
    cleric = build_sheet("Cleric", "half-elf", {"cleric": 1}, {})
    assert {"domains", "adaptability"} <= {one.key for one in cleric.features}
    assert not [one for one in unplayed(setup.from_sheets([cleric], [OGRE])) if one.what == "features"]


def test_a_worker_that_dies_is_an_error_not_a_hang():
    running = batches.run([Job(setup.from_sheets([OGRE], [OGRE]), 5000, RECKLESS, 1)], 1)
    next(running)
    os.kill(multiprocessing.active_children()[0].pid, signal.SIGTERM)
    with pytest.raises(WorkerDiedError):
        list(running)


def test_cancelling_leaves_no_process():
    cancelled = threading.Event()
    for _ in batches.run([Job(setup.from_sheets([OGRE], [OGRE]), 5000, RECKLESS, 1)], 2, cancelled):
        cancelled.set()
    assert multiprocessing.active_children() == []


def test_foes_back_to_back_across_a_wall_go_round_it():
    table, her, him = seat(VALERIA, VALERIA, campaign=Campaign())
    table.submit(c.SetSide(targets=(him,), side="foes"))
    table.submit(c.AddMap(map=Map(name="Hall", columns=20, rows=20, walls=((10, 0, 10, 15),))))
    table.submit(c.Place(squares={her: (9, 1), him: (10, 1)}))
    _, events = simulate(setup.from_fight(table.campaign), RECKLESS, 1, 0)
    assert any(isinstance(event, Attacked) for event in events)


def test_big_hits_on_many_hit_points_fell_by_the_track():
    (member,) = summarize(
        results(setup.from_sheets([VALERIA.but(max_hp=900)], [OGRE.but(max_hp=900)] * 4), 5)
    ).members
    assert (member.down_by_track, member.down_by_hp) == (1, 0)


def test_a_closed_door_is_no_stalemate_but_a_wall_is():
    table, her, foe = seat(VALERIA, VALERIA.but(role="npc"), start=False)
    walls = ((5, 0, 5, 2), (5, 3, 5, 6))
    for chart, stalemate in (
        ({"doors": (Door((5, 2, 5, 3)),), "walls": walls}, False),
        ({"walls": ((5, 0, 5, 6),)}, True),
    ):
        table.submit(c.AddMap(map=Map(name="Hall", columns=10, rows=6, **chart)))
        table.submit(c.Place(squares={her: (1, 2), foe: (8, 2)}))
        campaign = setup.from_fight(table.campaign)
        results = [simulate(campaign, Behavior(), 1, number)[0] for number in range(3)]
        assert summarize(results).stalemate == stalemate


def test_a_fight_leaves_nothing_for_the_garbage_collector():
    """A worker all but turns it off."""
    creatures = campaigns.load(campaigns.EXAMPLE).campaign.creatures.values()
    start = setup.from_sheets([one.sheet for one in creatures if one.side == "party"], [OGRE, TROLL] * 2)
    for number in range(5):  # what is loaded late leaves its own
        simulate(start, Behavior(), 1, number)
    gc.collect()
    gc.disable()
    try:
        for number in range(5):
            simulate(start, Behavior(), 1, number)
        assert gc.collect() < 50
    finally:
        gc.enable()
