"""Spells that stand between a creature and its harm."""

import pytest

from cast import OGRE, conditions, hurt, only, place, play, refusal, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.model import commands as c
from limiar.model.events import Attacked, CheckRolled
from limiar.rules.field.situation import blow_situation
from monsters import BEAST, FAILS, HERO, MISSES, SAVES

PLAYED = BEAST.but(role="companion")  # so that its saves are asked for


def miss_chance(table, who, target):
    numbers = table.numbers(who)
    line = numbers.attack(numbers.weapons[0].id)
    return blow_situation(table.campaign, who, target, line, c.UNSTATED).miss_chance


def test_an_attacker_that_fails_against_a_sanctuary_loses_the_blow_and_leaves_it_alone():
    table, it, foe = seat(WIZARD, PLAYED)
    cast(table, it, "sanctuary")
    until_turn_of(table, foe)
    events = play(table, c.Attack(who=foe, target=it), FAILS)
    assert only(events, CheckRolled).against.total == 15
    assert not any(isinstance(event, Attacked) for event in events)
    until_turn_of(table, foe)
    assert refusal(table, c.Attack(who=foe, target=it)) == "deterred"


def test_one_save_passes_a_sanctuary_for_good_and_an_attack_of_its_own_ends_it():
    table, it, foe = seat(WIZARD, PLAYED)
    cast(table, it, "sanctuary")
    for answers in ((SAVES, MISSES), (MISSES,)):
        until_turn_of(table, foe)
        assert only(play(table, c.Attack(who=foe, target=it), *answers), Attacked).outcome == "miss"
    until_turn_of(table, it)
    cast(table, it, "ray_of_frost", [foe], MISSES)
    assert conditions(table, it) == []


def test_a_sanctuary_turns_a_spell_aimed_at_it_but_not_an_area():
    table, it, rival = seat(WIZARD, WIZARD)
    cast(table, it, "sanctuary")
    until_turn_of(table, rival)
    cast(table, rival, "magic_missile", [it], FAILS)
    cast(table, rival, "burning_hands", [it], 8, FAILS)
    assert table.numbers(it).hp == 32


def test_half_of_a_shielded_allys_wounds_are_its_casters_while_they_stay_near():
    table, it, ally = seat(WIZARD, BEAST)
    place(table, {it: (0, 0), ally: (8, 0)})
    cast(table, it, "shield_other", [ally])
    play(table, hurt(ally, 9, "fire"))
    assert (table.numbers(ally).hp, table.numbers(it).hp) == (56, 35)
    place(table, {ally: (9, 0)})
    play(table, hurt(ally, 9, "fire"))
    assert (table.numbers(ally).hp, table.numbers(it).hp, conditions(table, ally)) == (47, 35, [])


@pytest.mark.parametrize(("choice", "face", "lost"), [(1, FAILS, 4), (1, SAVES, 0), (0, FAILS, 9)])
def test_a_chill_shield_halves_fire_and_a_save_then_negates_it(choice, face, lost):
    table, it, rival = seat(WIZARD, WIZARD)
    cast(table, it, "fire_shield", choice=choice)
    until_turn_of(table, rival)
    cast(table, rival, "fireball", [it], 9, face)
    assert table.numbers(it).hp == 40 - lost


def test_nothing_but_a_dispelling_crosses_a_resilient_sphere():
    table, it, foe = seat(WIZARD, BEAST)
    cast(table, it, "resilient_sphere", [foe], FAILS)
    assert refusal(table, casting(it, "magic_missile", foe)) == "unaffected"
    until_turn_of(table, foe)
    assert (refusal(table, c.Attack(who=foe, target=it)), table.numbers(foe).speed().total) == ("cut_off", 0)
    until_turn_of(table, it)
    cast(table, it, "dispel_magic", [foe])
    assert conditions(table, foe) == []


def test_only_force_reaches_the_ethereal_who_reach_nobody():
    table, it, rival = seat(WIZARD, WIZARD)
    cast(table, it, "ethereal_jaunt")
    assert table.numbers(it).speed("fly").total == 15
    assert refusal(table, casting(it, "magic_missile", rival)) == "unaffected"
    until_turn_of(table, rival)
    cast(table, rival, "see_invisibility", force=True)
    assert refusal(table, casting(rival, "fireball", it)) == "unaffected"
    cast(table, rival, "magic_missile", [it], 4, 4, 4, 4)
    assert table.numbers(it).hp == 32  # halved, as it is incorporeal


def test_blinking_foils_half_of_what_comes_and_a_fifth_of_what_goes():
    table, it, rival = seat(WIZARD, WIZARD)
    cast(table, it, "blink")
    assert (miss_chance(table, rival, it), miss_chance(table, it, rival)) == (50, 20)
    cast(table, it, "blindness_deafness", [rival], 20, choice=0)
    until_turn_of(table, rival)
    cast(table, rival, "blindness_deafness", [it], 50, choice=0)
    assert (conditions(table, it), conditions(table, rival)) == (["custom"], [])
    cast(table, rival, "fireball", [it], 9, FAILS)
    cast(table, rival, "see_invisibility", force=True)
    assert (table.numbers(it).hp, miss_chance(table, rival, it)) == (36, 20)


@pytest.mark.parametrize(("sees", "bonus", "ac"), [(False, 7, 10), (True, 5, 12)])
def test_a_blinking_attacker_strikes_as_if_invisible(sees, bonus, ac):
    table, it, rival = seat(WIZARD, WIZARD)
    cast(table, it, "blink")
    if sees:
        cast(table, rival, "see_invisibility", force=True)
    table.submit(casting(it, "ray_of_frost", rival, force=True))
    while table.question.topic != "attack":
        table.answer(99)
    assert (table.question.bonus.total, table.question.against.total) == (bonus, ac)


@pytest.mark.parametrize(("alignment", "roll", "left"), [("evil", 12, 1), ("evil", 11, 2), ("good", None, 2)])
def test_protection_from_evil_gives_a_new_save_against_an_evil_master(alignment, roll, left):
    table, it, master, her = seat(WIZARD, WIZARD.but(role="npc", alignment=(alignment,)), HERO)
    cast(
        table, master, "dominate_person", [her], FAILS, force=True
    )  # DC 19, against Will +3, +2 for the new save and +2 for the ward
    cast(table, it, "protection_from_evil", [her], *filter(None, [roll]), force=True)
    assert len(conditions(table, her)) == left


def test_a_gaseous_creature_drifts_with_no_armor_and_no_attack():
    table, it, her, foe = seat(WIZARD, HERO, OGRE)
    cast(table, it, "gaseous_form", [her])
    numbers = table.numbers(her)
    assert (numbers.armor_dr.total, numbers.speed().total, numbers.speed("fly").total) == (0, 0, 10)
    until_turn_of(table, her)
    assert refusal(table, c.Attack(who=her, target=foe)) == "gaseous"
