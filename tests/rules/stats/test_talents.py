"""A worked example of each feat and attack option that changes a blow."""

import pytest

from cast import OGRE, VALERIA, afflict, conditions, hurt, offers, place, play, refusal, seat
from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.items import Weapon
from limiar.model.payloads import Hurt, SavingThrow
from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers

HERO = VALERIA.but(role="companion")
BOW = Weapon(id="bow", name="Bow", ranged=True, range=100, heft="two_handed")


@pytest.mark.parametrize("condition", ["surprised", "unseen"])
@pytest.mark.parametrize(("talents", "ac"), [((), 16), (("uncanny_dodge",), 18)])
def test_uncanny_dodge_keeps_dexterity(condition, talents, ac):
    table, ogre, her = seat(OGRE, HERO.but(talents=talents))
    afflict(table, *((her, "surprised") if condition == "surprised" else (ogre, "invisible")))
    table.submit(c.Attack(who=ogre, target=her))
    assert (table.question.against.total, offers(table)) == (ac, {})


@pytest.mark.parametrize(
    ("talent", "face", "taken"),
    [("evasion", 2, 24), ("evasion", 19, 0), ("improved_evasion", 2, 12), ("improved_evasion", 19, 0)],
)
def test_improved_evasion_halves_a_failed_save(talent, face, taken):
    table, her = seat(HERO.but(talents=(talent,)))
    play(table, hurt(her, 24, "fire", save=SavingThrow(save="ref", dc=15)), face)
    assert table.numbers(her).hp == 72 - taken


@pytest.mark.parametrize(("talents", "topic"), [((), "concealment"), (("see_invisible",), "damage")])
def test_seeing_the_invisible_lifts_the_miss_chance(talents, topic):
    table, her, ogre = seat(HERO.but(talents=talents), OGRE)
    afflict(table, ogre, "invisible")
    table.submit(c.Attack(who=her, target=ogre))
    table.answer(10)
    assert table.question.topic == topic


@pytest.mark.parametrize(("talents", "bonus"), [((), 6), (("precise_shot",), 10)])
def test_precise_shot_fires_into_melee(talents, bonus):
    table, archer, friend, ogre = seat(HERO.but(items=(BOW,), talents=talents), HERO, OGRE)
    place(table, {archer: (0, 5), friend: (8, 5), ogre: (6, 5)})
    table.submit(c.Attack(who=archer, target=ogre))
    assert table.question.bonus.total == bonus


@pytest.mark.parametrize(("feats", "off_hand"), [(1, [13]), (2, [13, 8]), (3, [13, 8, 3])])
def test_each_two_weapon_feat_adds_an_off_hand_attack(feats, off_hand):
    talents = ("two_weapon_fighting", "improved_two_weapon_fighting", "greater_two_weapon_fighting")[:feats]
    dagger = Weapon(id="dagger", name="Dagger", heft="light", grip="off")
    numbers = Numbers.fresh(HERO.but(bab=11, talents=talents, items=(HERO.item("sword"), dagger)))
    assert [line.bonus.total for line in numbers.full_attack("sword", "dagger")] == [13, 8, 3, *off_hand]


def test_a_feinted_creature_still_parries():
    table, ogre, her = seat(OGRE, HERO)
    play(table, c.Feint(who=ogre, target=her), 15)
    table.submit(c.Attack(who=ogre, target=her, force=True))
    assert (table.question.against.total, offers(table)["parry:shield"]) == (16, 24)


def test_focus_adds_to_a_rays_damage():
    table, her, ogre = seat(HERO, OGRE)
    ray = Power(name="Ray", spell_level=2, touch="ranged", outcomes=(Hurt(dice="4d6", type="fire"),))
    play(table, c.SpendSurge(who=her, use="focus"))
    table.submit(c.UsePower(who=her, power=ray, targets=(ogre,)))
    table.answer(10)
    assert str(table.question.dice) == "4d6+3"


@pytest.mark.parametrize(("face", "bonuses"), [(3, [14, 7]), (2, [12, 7])])
def test_aid_gives_two_to_the_allys_next_attack(face, bonuses):
    table, helper, her, ogre = seat(OGRE.but(role="companion"), HERO, OGRE)
    play(table, c.AidAnother(who=helper, ally=her, target=ogre), face)  # +7 against AC 10
    play(table, c.NextTurn())
    table.submit(c.Attack(who=her, target=ogre, full=True))
    first = table.question.bonus.total
    table.answer(10)
    table.answer(6)
    assert [first, table.question.bonus.total] == bonuses


def test_aid_gives_two_to_ac_against_that_foe_alone():
    table, helper, ogre, other, her = seat(HERO, OGRE, OGRE, HERO)
    play(table, c.AidAnother(who=helper, ally=her, target=ogre, goal="defense"), 10)
    attacks = (c.Attack(who=who, target=her, force=True) for who in (ogre, other))
    assert [table.preview(attack).question.against.total for attack in attacks] == [20, 18]


def test_a_naturally_invisible_creature_arrives_invisible():
    table, stalker = seat(OGRE.but(talents=("natural_invisibility",)), campaign=Campaign())
    assert conditions(table, stalker) == ["invisible"]
    table.submit(c.EditSheet(who=stalker, sheet=OGRE))
    assert conditions(table, stalker) == []


def compelled(condition, answer):
    table, ogre, her, other = seat(OGRE, HERO, OGRE)
    place(table, {ogre: (8, 5), her: (5, 5), other: (5, 15)})
    play(table, hurt(her, 5))
    afflict(table, her, condition)
    play(table, c.NextTurn(), answer)
    return table, her, other


def test_the_panicked_can_only_flee():
    table, her, _ = compelled("panicked", "flee")
    forbidden = (
        c.Move(who=her, waypoints=((7, 5),)),
        c.SpendSurge(who=her, use="second_wind"),
        c.Ready(who=her),
        c.Delay(who=her),
        c.TakeAction(who=her, action="drop_prone"),
    )
    assert {refusal(table, act) for act in forbidden} == {"panicked"}
    assert play(table, c.Move(who=her, waypoints=((0, 5),)))


@pytest.mark.parametrize(("d4", "reason"), [(2, "bewildered"), (4, "confused")])
def test_the_confused_do_as_the_d4_says(d4, reason):
    table, her, other = compelled("confused", d4)
    forbidden = (
        c.Move(who=her, waypoints=((4, 5),)),
        c.Delay(who=her),
        c.TakeAction(who=her, action="withdraw"),
        c.Attack(who=her, target=other),
        c.UsePower(who=her, power=Power(name="Shout", cost="free")),
    )
    assert {refusal(table, act) for act in forbidden} == {reason}
