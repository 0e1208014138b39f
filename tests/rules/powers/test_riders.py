"""What comes with a hit."""

import pytest

from cast import (
    OGRE,
    TROLL,
    ability,
    afflict,
    conditions,
    having,
    only,
    place,
    play,
    refusal,
    seat,
    until_turn_of,
)
from casters import WIZARD, cast
from limiar.model import commands as c
from limiar.model.amounts import Duration, Scale
from limiar.model.events import CheckRolled, Damaged, Reminded, Triggered
from limiar.model.items import Weapon
from limiar.model.payloads import AbilityLoss, EffectSpec, FreeManeuver, Hurt, Slay
from limiar.table import Table
from monsters import BEAST, FAILS, FANG, HERO, HITS, MISSES, SAVES, facing, fort

PARALYSIS = ability(
    "Paralysis", EffectSpec(what="paralyzed", rounds=Duration(dice="1d4+1")), on="wound", save=fort()
)
DRAIN = ability("Energy drain", EffectSpec(what="drained"))
REND = ability(
    "Rend",
    Hurt(dice="1d6", plus=Scale(of="str", times=1.5), type="slashing"),
    on="second_hit",
    weapons=("claw",),
    once="an_attack",
)


def test_paralysis_needs_a_wound_and_lasts_its_dice():
    table, it, her = facing(PARALYSIS)
    play(table, c.Attack(who=it, target=her), HITS, 3)
    until_turn_of(table, it)
    play(table, c.Attack(who=it, target=her), HITS, 4, FAILS, 3)
    assert table.campaign.creatures[her].records("paralyzed")[0].rounds == 3


def test_temporary_hit_points_do_not_stop_a_rider():
    table, it, her = facing(PARALYSIS)
    table.submit(c.EditCreature(who=her, temporary_hp=20))
    assert only(play(table, c.Attack(who=it, target=her), HITS, 4, SAVES), CheckRolled).success


def test_a_monsters_save_is_rolled_for_it():
    table, it, ogre = facing(ability("Fangs", Slay(), on="wound", save=fort(99)), hero=OGRE)
    play(table, c.Attack(who=it, target=ogre), HITS, 10)
    assert table.numbers(ogre).life == "dead"


def test_a_rider_comes_with_an_opportunity():
    table, her, it = seat(HERO, having(BEAST, DRAIN))
    play(table, c.TryManeuver(who=her, target=it, maneuver="trip"), "yes", HITS, 2, 9)
    assert conditions(table, her) == ["drained"]


def test_a_rider_stays_with_its_weapon():
    table, troll, her = facing(ability("Drain", EffectSpec(what="drained"), weapons=("claw",)), beast=TROLL)
    play(table, c.Attack(who=troll, target=her, weapon="bite"), HITS, 8)
    assert conditions(table, her) == []


def test_example_34_a_blow_that_dr_stops_still_drains():
    table, wight, her = facing(DRAIN)
    play(table, c.Attack(who=wight, target=her), HITS, 2)
    assert (table.numbers(her).hp, conditions(table, her), table.numbers(her).track.step) == (
        72,
        ["drained"],
        1,
    )
    assert table.campaign.creatures[wight].temporary_hp == 5


@pytest.mark.parametrize(("rolls", "left"), [((SAVES, SAVES), 0), ((SAVES, FAILS), 1), ((FAILS, FAILS), 2)])
def test_each_drained_level_has_one_save_a_day_later(rolls, left):
    table, spectre, her = facing(ability("Energy drain", EffectSpec(what="drained", steps=2, dc=16)))
    play(table, c.Attack(who=spectre, target=her), HITS, 2)
    table.submit(c.EndFight())
    play(table, c.PassTime(rounds=23 * 600))
    assert table.numbers(her).track.step == 2
    events = play(table, c.PassTime(rounds=600), *rolls)
    assert [(e.check, e.against.total) for e in events if isinstance(e, CheckRolled)] == [("fort", 16)] * 2
    play(table, c.PassTime(rounds=48 * 600))
    assert table.numbers(her).track.step == left


def test_the_gm_is_told_how_many_more_drained_levels_kill():
    table, her = seat(HERO.but(level=7, role="npc"))
    for steps in (2, 3, 2):
        afflict(table, her, "drained", steps=steps)
    told = [(event.about, event.count) for event in table.log if isinstance(event, Reminded)]
    assert (told, table.numbers(her).life) == ([("drained", 2), ("drained_out", 0)], "dead")


def test_example_30_two_claws_rend():
    table, troll, her = facing(REND, beast=TROLL)
    table.submit(c.Attack(who=troll, target=her, weapon="claw", full=True))
    while (question := table.question).item != "Rend":
        table.answer(
            question.dice.lowest
            if question.topic == "damage"
            else HITS
            if question.item == "Claw"
            else MISSES
        )
    assert str(question.dice) == "1d6+7"
    table.answer(13)
    rent = [event for event in table.log if isinstance(event, Damaged)][-1]
    assert (rent.amount.total, rent.step_dropped) == (10, False)


def test_example_30_a_parried_claw_spoils_the_rend():
    table, troll, her = facing(REND, beast=TROLL)
    table.submit(c.Attack(who=troll, target=her, weapon="claw", full=True))
    table.answer("parry:shield")
    table.answer(12)  # 20: past her AC, short of her parry
    while question := table.question:
        table.answer(question.dice.lowest if question.topic == "damage" else HITS)
    assert [event.outcome for event in table.log if hasattr(event, "outcome")][:2] == ["parried", "hit"]
    assert not any(isinstance(event, Triggered) for event in table.log)


@pytest.mark.parametrize(("lost", "life"), [(4, "standing"), (6, "unconscious")])
def test_a_touch_saps_strength_until_it_knocks_out(lost, life):
    shadow = BEAST.but(items=(FANG.but(dice="0", touch=True),))
    weakling = HERO.but(abilities={**HERO.abilities, "str": 6})
    table, it, her = facing(ability("Sap", AbilityLoss(dice="1d6"), on="wound"), beast=shadow, hero=weakling)
    play(table, c.Attack(who=it, target=her), HITS, lost)
    assert (table.campaign.creatures[her].ability_damage, table.numbers(her).life) == ({"str": lost}, life)


@pytest.mark.parametrize(("maneuver", "column"), [("push", 8), ("pull", 6)])
def test_push_and_pull(maneuver, column):
    table, it, her = facing(ability(maneuver, FreeManeuver(maneuver=maneuver)), beast=BEAST.but(reach=10))
    place(table, {it: (5, 5), her: (7, 5)})
    play(table, c.Attack(who=it, target=her), HITS, 2, 20)
    assert table.campaign.fight.combatants[her].square == (column, 5)


@pytest.mark.parametrize(("weapon", "grabs"), [("bite", False), ("claw", True)])
def test_one_mouth_holds_one_creature_and_two_claws_hold_two(weapon, grabs):
    table, troll, first, second = seat(
        having(TROLL, ability("Grab", FreeManeuver(), weapons=(weapon,))), HERO, HERO
    )
    afflict(table, first, "grappled", partner=troll)
    table.submit(c.Attack(who=troll, target=second, weapon=weapon))
    table.answer(HITS)
    table.answer(table.question.dice.lowest)
    assert (table.question is not None and table.question.topic == "grab") == grabs


def test_a_grab_is_not_tried_on_the_larger():
    table, it, ogre = facing(ability("Grab", FreeManeuver()), hero=OGRE)
    play(table, c.Attack(who=it, target=ogre), HITS, 2)
    assert conditions(table, ogre) == []


def test_what_attaches_drinks_at_the_end_of_each_turn_with_no_check():
    drink = ability("Blood drain", AbilityLoss(dice="1", ability="con"), on="holding")
    table, it, her = facing(ability("Attach", FreeManeuver(maneuver="attach")), drink)
    play(table, c.Attack(who=it, target=her), HITS, 2)
    until_turn_of(table, it)
    play(table, c.NextTurn())
    assert table.campaign.creatures[her].ability_damage == {"con": 2}


@pytest.mark.parametrize(
    ("moment", "weapon", "burnt"),
    [
        ("struck", Weapon(id="w", name="Sword", dice="1"), True),
        ("struck", Weapon(id="w", name="Glaive", dice="1", reach=10), False),
        ("struck", Weapon(id="w", name="Bow", dice="1", ranged=True, range=60), False),
        ("touched", Weapon(id="w", name="Sword", dice="1"), False),
        ("touched", Weapon(id="w", name="Claw", dice="1", natural="primary"), True),
    ],
)
def test_what_answers_a_blow(moment, weapon, burnt):
    barbed = having(BEAST, ability("Flames", Hurt(dice="5", type="fire"), on=moment))
    table, her, it = seat(HERO.but(items=(weapon,)), barbed)
    play(table, c.Attack(who=her, target=it), HITS)
    assert table.numbers(her).hp == 72 - 5 * burnt


def test_two_that_answer_each_other_do_not_loop():
    burning = having(
        BEAST,
        ability("Flames", Hurt(dice="5", type="fire"), on="struck"),
        ability("Heat", Hurt(dice="1", type="fire")),
    )
    table, one, other = seat(burning, burning)
    play(table, c.Attack(who=one, target=other), HITS, 2)
    assert [table.numbers(who).hp for who in (one, other)] == [55, 57]


def test_what_is_only_narrated_rolls_its_save_and_says_so():
    table, it, her = facing(ability("Curse", save=fort()))
    assert only(play(table, c.Attack(who=it, target=her), HITS, 2, FAILS), Reminded).name == "Curse"


def test_a_rider_survives_a_restart_and_is_undone():
    table, it, her = facing(PARALYSIS)
    before = table.campaign
    table.submit(c.Attack(who=it, target=her))
    table.answer(HITS)
    table.answer(9)
    assert Table(table.record).question == table.question
    for _ in range(3):
        table.undo()
    assert table.campaign == before


def test_a_powerful_charge_changes_the_dice():
    table, it, her = facing(beast=BEAST.but(items=(FANG.but(charge_dice="4d6"),)))
    table.submit(c.Attack(who=it, target=her, charge=True))
    table.answer(HITS)
    assert table.question.dice.groups == ((4, 6),)


def test_a_pounce_is_a_full_attack_with_rakes_and_the_charges_bonus():
    claws = Weapon(id="claw", name="Claw", natural="primary", count=2)
    rakes = claws.but(id="rake", name="Rake", limb="legs", rake=True)
    table, it, her = facing(beast=BEAST.but(items=(FANG, claws, rakes), talents=("pounce",)))
    assert refusal(table, c.Attack(who=it, target=her, weapon="rake")) == "rake_only"
    table.submit(c.Attack(who=it, target=her, weapon="claw", charge=True))
    blows = []
    while question := table.question:
        blows.append((question.item, question.bonus.total))
        table.answer(MISSES)
    assert sorted(name for name, _ in blows) == ["Claw", "Claw", "Rake", "Rake"]  # one kind of primary
    assert {bonus for _, bonus in blows} == {4 + 2}


def test_the_usual_full_attack_leads_with_the_poisoned_weapon():
    sting = FANG.but(id="sting", name="Sting", dice="2d6", limb="tail")
    poison = ability("Poison", AbilityLoss(dice="1"), on="wound", weapons=("sting",))
    table, it, _ = facing(poison, beast=BEAST.but(items=(FANG, sting)))
    assert table.numbers(it).full_attack_weapon == sting


def test_the_same_bleed_is_one_record_however_often_it_lands():
    table, it, her = facing(ability("Bleed", EffectSpec(what="bleeding", bleed="2"), on="wound"))
    for _ in range(3):
        play(table, c.Attack(who=it, target=her, force=True), HITS, 5)
    assert conditions(table, her) == ["bleeding"]


def test_the_spell_energy_drain_allows_its_saves_a_day_later():
    table, wizard, her = seat(WIZARD, HERO)
    cast(table, wizard, "energy_drain", (her,), HITS, 3)
    table.submit(c.EndFight())
    events = play(table, c.PassTime(rounds=24 * 600), 20, FAILS, FAILS)
    assert [(e.check, e.against.total) for e in events if isinstance(e, CheckRolled)] == [("fort", 23)] * 3
    assert table.numbers(her).track.step == 2


def test_what_a_drain_gives_its_drainer_lasts_an_hour():
    table, wight, her = facing(DRAIN)
    play(table, c.Attack(who=wight, target=her), HITS, 2)
    play(table, c.EndFight())
    play(table, c.PassTime(rounds=599))
    assert table.campaign.creatures[wight].temporary_hp == 5
    play(table, c.PassTime(rounds=1))
    assert table.campaign.creatures[wight].temporary_hp == 0
