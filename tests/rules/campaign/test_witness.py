"""What the players are told of each command."""

import pytest

from cast import OGRE, VALERIA, afflict, hurt, play, seat
from casters import WIZARD, casting
from fights import gestures
from limiar.model import commands as c
from limiar.model.events import CardDrawn
from limiar.rules.campaign.public import public_report, public_results, public_scene
from limiar.rules.campaign.results import Result, results_of
from limiar.rules.campaign.witness import Deed, Report

TOUGH = OGRE.but(max_hp=300)
FOE = WIZARD.but(role="npc")


def told(table):
    events = table.underway
    return public_report(table.campaign, events), public_results(table.campaign, events, events)


def roll(table, command, *answers):
    table.submit(command)
    for answer in answers:
        table.answer(answer)
    while table.question:
        table.take_default()


def test_the_gm_has_a_foes_numbers_and_the_players_only_that_it_was_hit():
    table, her, ogre = seat(VALERIA, TOUGH)
    roll(table, c.Attack(who=her, target=ogre), 15)
    lost = 300 - table.numbers(ogre).hp
    assert results_of(table.latest, table.latest)[:2] == [Result(ogre, "hit"), Result(ogre, "damage", lost)]
    deed = Deed(her, "attack", (ogre,), blows=("hit",))
    assert told(table) == (Report((deed,)), [Result(ogre, "hit")])


def test_damage_that_reaches_the_threshold_shows_a_step_on_the_party_only():
    table, her, ogre = seat(VALERIA.but(role="companion"), TOUGH)
    roll(table, hurt(her, 20, "fire"))
    assert told(table)[1] == [Result(her, "damage", 20), Result(her, "dropped", 1)]
    roll(table, hurt(ogre, 20, "fire"))
    assert Result(ogre, "dropped", 1) in results_of(table.latest, table.latest)
    assert told(table)[1] == [Result(ogre, "damage")]


def test_a_critical_shows_with_its_card():
    table, her, ogre = seat(VALERIA, TOUGH)
    roll(table, c.Attack(who=her, target=ogre), 20, 18)
    (drawn,) = (event.card for event in table.latest if isinstance(event, CardDrawn))
    report, results = told(table)
    assert (report.deeds[0].blows, report.cards) == (("critical",), (drawn,))
    assert Result(ogre, "card", name=drawn.name) in results


@pytest.mark.parametrize("hidden", ["attacker", "target"])
@pytest.mark.parametrize("die", [1, 2, 20])
def test_a_blow_with_one_side_unseen_tells_nothing_but_the_partys_own_wounds(hidden, die):
    table, her, ogre = seat(VALERIA.but(max_hp=300), TOUGH)
    table.submit(c.Hide(targets=(ogre,)))
    who, target = (ogre, her) if hidden == "attacker" else (her, ogre)
    roll(table, c.Attack(who=who, target=target, force=True), die)
    report, results = told(table)
    assert report == Report()
    assert {(r.who, r.verdict) for r in results} <= {(her, "damage"), (her, "dropped")}


def test_the_partys_spell_is_named_with_its_saves_and_a_foes_is_not():
    table, ours, theirs = seat(WIZARD, FOE)
    roll(table, casting(ours, "hold_person", theirs, force=True), 19)
    (deed,), results = told(table)[0].deeds, told(table)[1]
    assert (deed.name.en.lower(), deed.targets, results) == (
        "hold person",
        (theirs,),
        [Result(theirs, "saved")],
    )
    roll(table, casting(theirs, "hold_person", ours, force=True), 19)
    assert told(table)[0] == Report((Deed(theirs, "spell"),))


def test_a_save_that_the_gm_rolls_for_no_cause_in_sight_is_not_shown():
    table, her = seat(VALERIA)
    roll(table, c.RollCheck(targets=(her,), check="will", dc=15), 3)
    assert results_of(table.latest, table.latest) == [Result(her, "failed")]
    assert told(table) == (Report(), [])


def test_the_partys_spells_and_evident_conditions_show_and_a_foes_spells_do_not():
    table, ours, theirs = seat(WIZARD, FOE)
    for who in (ours, theirs):
        play(table, casting(who, "mage_armor", who, force=True))
    for what in ("blinded", "dazzled"):
        afflict(table, theirs, what)
    mine, foe = public_scene(table.campaign, table.numbers).figures
    assert [charm.name.en.lower() for charm in mine.charms] == ["mage armor"]
    assert (foe.charms, foe.conditions) == ((), ("blinded",))


@pytest.mark.parametrize("seed", range(8))
def test_in_random_fights_nothing_told_names_the_unseen_or_counts_a_foe(seed):
    for table in gestures(seed):
        figures = {f.who.id: f for f in public_scene(table.campaign, table.numbers).figures}
        report, results = told(table)
        assert report.cast | {result.who for result in results} <= figures.keys()
        assert all(figures[result.who].vitals for result in results if result.amount is not None)
        assert all(figures[deed.who].vitals for deed in report.deeds if deed.name)
