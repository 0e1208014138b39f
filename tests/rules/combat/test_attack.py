import pytest

from cast import OGRE, TROLL, VALERIA, afflict, conditions, hurt, offers, only, play, seat, until_turn_of
from limiar.model.breakdown import Modifier
from limiar.model.campaign import Campaign
from limiar.model.commands import Attack, Circumstances, EditCreature, Place, SetReactions
from limiar.model.events import Attacked, Damaged
from limiar.model.items import Weapon
from limiar.model.options import Options
from limiar.model.refusal import RefusedError
from limiar.rules.stats.item_damage import item_hp
from limiar.rules.stats.numbers import Numbers

NO_CARDS = Campaign(options=Options(cards=False))


def with_ac(total):
    return OGRE.but(max_hp=500, adjustments=(Modifier(stat="ac", value=total - 13, type="adjustment"),))


def hp_of(table, who, item):
    return item_hp(table.campaign.creatures[who].sheet.item(item))


@pytest.mark.parametrize(("ac", "outcome"), [(30, "hit"), (31, "miss")])
def test_10_a_twenty_counts_as_thirty(ac, outcome):
    table, ogre, target = seat(OGRE, with_ac(ac))
    table.submit(Attack(who=ogre, target=target, circumstances=Circumstances(bonus=-7)))
    table.answer(20)
    assert only(table.log, Attacked).outcome == outcome
    assert (table.question and table.question.topic) == ("confirm_critical" if outcome == "hit" else None)


def test_10_a_one_can_hit_and_still_threatens_a_fumble():
    table, ogre, target = seat(OGRE, with_ac(15))
    table.submit(Attack(who=ogre, target=target, circumstances=Circumstances(bonus=18)))
    table.answer(1)
    table.answer(12)
    assert (only(table.log, Attacked).outcome, table.question.topic) == ("hit", "confirm_fumble")
    assert table.numbers(target).hp == 500 - 12 + 4


@pytest.mark.parametrize(("face", "outcome"), [(17, "hit"), (3, "miss"), (16, "parried")])
def test_11_parrying_with_the_shield(face, outcome):
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(Attack(who=ogre, target=her))
    assert offers(table) == {"parry:shield": 24, "parry:sword": 20}
    table.answer("parry:shield")
    table.answer(face)
    assert only(table.log, Attacked).outcome == outcome
    assert table.campaign.fight.combatants[her].swift_owed


def test_11_the_shield_wears_out():
    table, ogre, her = seat(OGRE, VALERIA)
    play(table, Attack(who=ogre, target=her), "parry:shield", 16, 19)
    assert hp_of(table, her, "shield") == 11
    until_turn_of(table, ogre)
    play(table, Attack(who=ogre, target=her), "parry:shield", 16, 23)
    n = table.numbers(her)
    assert (hp_of(table, her, "shield"), n.hp, n.ac.total) == (5, 72, 17)
    assert n.parry(n.sheet.item("shield")).total == 25


def test_12_the_sword_is_unharmed():
    table, ogre, her = seat(OGRE, VALERIA)
    events = play(table, Attack(who=ogre, target=her), "parry:sword", 12)
    assert (only(events, Attacked).outcome, hp_of(table, her, "sword")) == ("parried", 5)


def test_one_parry_between_turns_and_it_costs_the_swift():
    table, troll, her = seat(TROLL, VALERIA)
    table.submit(Attack(who=troll, target=her, full=True))
    table.answer("parry:sword")
    table.answer(2)
    assert offers(table) == {"stop": None}
    table.answer(2)
    until_turn_of(table, her)
    assert not table.campaign.fight.combatants[her].swift


@pytest.mark.parametrize("what", ["surprised", "stunned", "blinded", "dazed", "pinned"])
def test_no_parry_without_dexterity_or_actions(what):
    table, ogre, her, troll = seat(OGRE, VALERIA, TROLL)
    afflict(table, her, what, partner=troll)
    table.submit(Attack(who=ogre, target=her))
    assert offers(table) == {}


def test_an_automatic_parry_takes_the_best():
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(SetReactions(targets=(her,), reactions="automatic"))
    table.submit(Attack(who=ogre, target=her))
    assert (offers(table), table.question.parry.total, table.question.chance) == ({}, 24, 0.2)


@pytest.mark.parametrize(
    ("answers", "total"),
    [(("hero_before", 9), 29), ((9, "hero_after"), 25), ((9, "hero_reroll", 3), 15), ((9, "keep"), 21)],
)
def test_23_hero_points_on_a_roll(answers, total):
    table, her, target = seat(VALERIA, with_ac(25))
    table.submit(EditCreature(who=her, hero_points=3))
    table.submit(Attack(who=her, target=target))
    for answer in answers:
        table.answer(answer)
    assert only(table.log, Attacked).roll.total == total
    assert table.numbers(her).hero_points == (3 if "keep" in answers else 2)


def test_a_critical_multiplies_all_but_deadly_strike():
    table, her, target = seat(VALERIA, with_ac(13), campaign=NO_CARDS)
    table.submit(Attack(who=her, target=target, full=True))
    table.answer(19)
    table.answer(10)
    assert str(table.question.dice) == "3d8+8"


@pytest.mark.parametrize(("squares", "ac"), [(2, 18), (3, 22)])
def test_18_an_archer_and_a_prone_target(squares, ac):
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(Place(squares={ogre: (0, 0), her: (1 + squares, 0)}))
    afflict(table, her, "prone")
    table.submit(Attack(who=ogre, target=her, weapon="javelin"))
    assert (table.question.bonus.total, table.question.against.total, offers(table)) == (1, ac, {})


@pytest.mark.parametrize(
    ("amount", "kind", "counts_as", "taken"),
    [
        (12, "slashing", (), 0),
        (13, "slashing", ("magic",), 6),
        (20, "fire", (), 10),
        (20, "fire", ("magic",), 10),
    ],
)
def test_20_incorporeal(amount, kind, counts_as, taken):
    table, ghost = seat(TROLL.but(natural_armor=0))
    afflict(table, ghost, "incorporeal")
    assert only(play(table, hurt(ghost, amount, kind, counts_as=counts_as)), Damaged).amount.total == taken


def test_stances_last_until_the_next_turn():
    table, her, ogre = seat(VALERIA, with_ac(40))
    table.submit(EditCreature(who=her, hero_points=0))
    play(table, Attack(who=her, target=ogre, power_attack=True, defensively=True), 5)
    until_turn_of(table, ogre)
    assert table.numbers(her).ac.total == 21
    until_turn_of(table, her)
    assert conditions(table, her) == []


def test_a_refused_attack_changes_nothing_and_can_be_forced():
    table, her, ogre = seat(VALERIA, OGRE)
    before = table.campaign
    with pytest.raises(RefusedError) as refused:
        table.submit(Attack(who=ogre, target=her))
    assert (refused.value.refusal.reason, refused.value.forceable) == ("not_its_turn", True)
    assert table.campaign is before
    table.submit(Attack(who=ogre, target=her, force=True))
    assert table.question.topic == "attack"


def test_questions_say_which_blow_it_is_and_what_takes_a_parried_one():
    table, her, ogre = seat(VALERIA, OGRE)
    table.submit(Attack(who=her, target=ogre, full=True))
    assert table.question.blow == (1, 2)
    table.cancel()
    table.submit(Attack(who=ogre, target=her, force=True))
    assert table.question.blow is None
    table.answer("parry:shield")
    table.answer(16)
    assert (table.question.topic, table.question.struck) == ("damage", VALERIA.item("shield").name)


@pytest.mark.parametrize(
    ("talents", "place", "second"),
    [
        (("two_weapon_fighting",), "ready", "dagger"),
        ((), "ready", None),
        (("two_weapon_fighting",), "stowed", None),
    ],
)
def test_the_usual_full_attack_has_two_weapons_only_with_the_feat_and_both_in_hand(talents, place, second):
    main = Weapon(id="sword", name="Sword", place=place)
    dagger = Weapon(id="dagger", name="Dagger", heft="light", grip="off")
    found = Numbers.fresh(VALERIA.but(items=(main, dagger), talents=talents)).off_hand(main)
    assert (found and found.id) == second


def test_questions_warn_of_an_immune_target_sneak_dice_to_come_and_a_fatal_wound():
    table, her, ogre = seat(VALERIA.but(sneak_dice=3), OGRE.but(immunities=("slashing",)))
    afflict(table, ogre, "stunned")
    table.submit(Attack(who=her, target=ogre))
    assert table.question.futile
    table.answer(15)
    assert str(table.question.sneak) == "3d6"
    table.cancel()
    for amount, fatal in ((72 + 13, False), (72 + 14, True)):
        table.submit(hurt(her, amount, "fire"))
        assert (table.question.topic, table.question.fatal) == ("second_wind", fatal)
        table.cancel()
