"""The turn's budget, the order's interruptions, and the attack options."""

import pytest

from cast import OGRE, TROLL, VALERIA, afflict, conditions, offers, only, play, refusal, seat, until_turn_of
from fights import ROGUE
from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.cards import Card
from limiar.model.events import Attacked, CheckRolled, Damaged, Provoked
from limiar.model.items import Weapon
from limiar.model.options import Options
from limiar.model.payloads import EffectSpec
from limiar.rules.stats.numbers import Numbers

VETERAN = VALERIA.but(role="npc")  # her numbers, with no reaction or hero point to answer for
THIEF = ROGUE.but(role="npc")


def active(table):
    return table.campaign.fight.active


def test_trading_down_buys_three_swifts_and_no_more():
    table, her = seat(VETERAN)
    for _ in range(3):
        table.submit(c.TakeAction(who=her, action="swift"))
    assert refusal(table, c.TakeAction(who=her, action="swift")) == "no_action_left"


def test_a_step_and_a_walk_rule_each_other_out():
    table, her = seat(VETERAN)
    table.submit(c.TakeAction(who=her, action="five_foot_step"))
    assert refusal(table, c.TakeAction(who=her, action="walk")) == "already_moved"


def test_disabled_gets_one_action_and_a_standard_one_costs_a_hit_point():
    table, her, ogre = seat(VETERAN, OGRE)
    table.submit(c.EditCreature(who=her, hp=0))
    assert refusal(table, c.Attack(who=her, target=ogre, full=True)) == "no_action_left"
    play(table, c.Attack(who=her, target=ogre), 5, 6)
    assert (table.numbers(her).hp, table.numbers(her).life) == (-1, "dying")


def test_the_surprise_round():
    table, her, ogre, troll = seat(VETERAN, OGRE, TROLL, start=False)
    table.submit(c.StartFight(unaware=(her, troll)))
    assert (active(table), table.campaign.fight.round) == (ogre, 0)
    assert refusal(table, c.Attack(who=ogre, target=her, full=True)) == "no_action_left"
    play(table, c.Attack(who=ogre, target=her, charge=True), 6)
    assert only(table.log, Attacked).defense.total == 16
    table.submit(c.NextTurn())
    assert (active(table), table.campaign.fight.round) == (her, 1)


def test_delaying_moves_the_count_and_stretches_nothing():
    table, a, b, third = seat(OGRE, OGRE, OGRE)
    afflict(table, a, "bleeding", bleed="2")
    afflict(table, third, "shaken", rounds=1)
    table.submit(c.Delay(who=a))
    table.submit(c.NextTurn())
    table.submit(c.ActNow(who=a))
    assert ([slot.creature for slot in table.campaign.fight.lineup], active(table)) == ([b, a, third], a)
    table.submit(c.NextTurn())
    assert (active(table), conditions(table, third), table.numbers(a).hp) == (third, ["shaken"], 30)
    table.submit(c.NextTurn())
    assert (active(table), conditions(table, third)) == (b, [])


def test_a_readied_action_interrupts_and_moves_ahead():
    table, a, b, third = seat(OGRE, OGRE, OGRE)
    table.submit(c.Ready(who=a, trigger="it comes near"))
    until_turn_of(table, third)
    table.submit(c.ActNow(who=a))
    play(table, c.Attack(who=a, target=third), 2)
    assert ([slot.creature for slot in table.campaign.fight.lineup], active(table)) == ([b, a, third], third)


def test_11_a_charge():
    # Against her own AC of 18 this parry could not matter, and would not be offered.
    table, ogre, her = seat(OGRE, VALERIA.but(abilities={**VALERIA.abilities, "dex": 10}))
    table.submit(c.Attack(who=ogre, target=her, charge=True))
    assert (table.question.bonus.total, offers(table)["parry:shield"], table.numbers(ogre).ac.total) == (
        9,
        18,
        11,
    )


def test_total_defense():
    table, her, ogre = seat(VETERAN, OGRE)
    table.submit(c.TakeAction(who=her, action="total_defense"))
    assert (table.numbers(her).ac.total, table.numbers(her).discipline().total) == (22, 28)
    assert refusal(table, c.Attack(who=her, target=ogre, opportunity=True)) == "total_defense"


@pytest.mark.parametrize(("sheet", "allowed"), [(VETERAN, 1), (THIEF, 5)])
def test_attacks_of_opportunity_a_round(sheet, allowed):
    table, ogre, her = seat(OGRE.but(natural_armor=90), sheet)
    for _ in range(allowed):
        play(table, c.Attack(who=her, target=ogre, opportunity=True), 2)
    assert refusal(table, c.Attack(who=her, target=ogre, opportunity=True)) == "no_opportunity_left"


@pytest.mark.parametrize(("column", "threatens"), [(2, True), (3, False)])
def test_standing_up_provokes_from_those_in_reach(column, threatens):
    table, ogre, her = seat(OGRE, VALERIA)
    table.submit(c.Place(squares={ogre: (0, 0), her: (column, 0)}))
    afflict(table, ogre, "prone")
    table.submit(c.TakeAction(who=ogre, action="stand_up"))
    assert any(isinstance(event, Provoked) for event in table.log) == threatens
    if threatens:
        table.answer("yes")
        assert table.question.against.total == 9  # still prone


@pytest.mark.parametrize(
    ("talents", "heft", "penalties"),
    [
        ((), "one_handed", (-6, -10)),
        ((), "light", (-4, -8)),
        (("two_weapon_fighting",), "one_handed", (-4, -4)),
        (("two_weapon_fighting",), "light", (-2, -2)),
    ],
)
def test_two_weapons(talents, heft, penalties):
    second = Weapon(id="second", name="Second", dice="1d6", heft=heft, grip="off")
    n = Numbers.fresh(VETERAN.but(talents=talents, items=(*VETERAN.items, second))).taking("power_attack")
    main, off = (9 + penalty for penalty in penalties)
    lines = [(line.bonus.total, str(line.damage())) for line in n.full_attack("sword", "second")]
    assert lines == [(main, "2d8+10"), (main - 5, "2d8+10"), (off, "1d6+5")]


def test_natural_weapons_on_free_limbs_follow_held_ones():
    club = Weapon(id="club", name="Club", dice="2d8", heft="two_handed")
    lines = Numbers.fresh(TROLL.but(items=(*TROLL.items, club))).full_attack("club")
    assert [(line.weapon.id, line.bonus.total, str(line.damage())) for line in lines] == [
        ("club", 8, "2d8+7"),
        ("bite", 3, "1d8+2"),
    ]


@pytest.mark.parametrize(("feet", "into_melee", "bonus"), [(60, False, 10), (65, False, 8), (125, True, 2)])
def test_range_and_shooting_into_melee(feet, into_melee, bonus):
    table, thief, ogre = seat(THIEF, OGRE)
    around = c.Circumstances(distance=feet, into_melee=into_melee)
    table.submit(c.Attack(who=thief, target=ogre, weapon="bow", circumstances=around))
    assert table.question.bonus.total == bonus


@pytest.mark.parametrize(
    ("around", "answers", "taken"),
    [
        ({}, (15, 5), 1),
        ({"flanking": True}, (15, 5, 10), 11),
        ({"flanking": True, "concealment": 20}, (15, 21, 5), 1),
    ],
)
def test_sneak_attack(around, answers, taken):
    table, thief, ogre = seat(THIEF, OGRE)
    events = play(table, c.Attack(who=thief, target=ogre, circumstances=c.Circumstances(**around)), *answers)
    assert only(events, Damaged).amount.total == taken


def test_14_coup_de_grace():
    table, her, ogre = seat(VETERAN, OGRE)
    assert refusal(table, c.CoupDeGrace(who=her, target=ogre)) == "lacks_condition"
    afflict(table, ogre, "helpless")
    table.submit(c.CoupDeGrace(who=her, target=ogre))
    assert str(table.question.dice) == "2d8+8"
    table.answer(5 + 3 + 8)
    assert (table.numbers(ogre).hp, table.numbers(ogre).track.step, table.question.against.total) == (
        18,
        0,
        12,
    )
    table.answer(5)
    assert table.numbers(ogre).life == "dead"


@pytest.mark.parametrize(("option", "dc"), [(False, 11), (True, 21)])
def test_19_the_feints_dc(option, dc):
    table, thief, her = seat(THIEF, VETERAN, campaign=Campaign(options=Options(feint_adds_ten=option)))
    assert only(play(table, c.Feint(who=thief, target=her), 11), CheckRolled).against.total == dc


def test_19_a_feint_opens_one_blow_of_the_feinters():
    table, troll, ogre, her = seat(TROLL, OGRE, VETERAN)
    play(table, c.Feint(who=troll, target=her), 11)
    until_turn_of(table, ogre)
    play(table, c.Attack(who=ogre, target=her), 2)
    until_turn_of(table, troll)
    play(table, c.Attack(who=troll, target=her, full=True), 2, 2)
    assert [event.defense.total for event in table.log if isinstance(event, Attacked)] == [18, 16, 18]


def test_an_unused_feint_lapses_after_the_next_turn():
    table, troll, her = seat(TROLL, VETERAN)
    play(table, c.Feint(who=troll, target=her), 11)
    until_turn_of(table, troll)
    assert conditions(table, her) == ["feinted"]
    table.submit(c.NextTurn())
    assert conditions(table, her) == []


def deck(*cards):
    return Campaign(cards=tuple(Card(name="Card", **card) for card in cards))


def test_8_a_card_sets_the_multiplier_and_its_dc_is_the_confirmation():
    stun = {
        "deck": "critical",
        "suits": ("slashing",),
        "save": {"save": "fort"},
        "outcomes": (EffectSpec(what="stunned", rounds=1),),
    }
    table, her, ogre = seat(
        VETERAN, OGRE, campaign=deck(stun, {"deck": "critical", "suits": ("piercing",), "multiplier": 5})
    )
    table.submit(c.Attack(who=her, target=ogre, full=True))
    table.answer(19)
    table.answer(7)
    assert str(table.question.dice) == "3d8+8"
    table.answer(11)
    assert table.question.against.total == 19
    table.answer(12)
    assert conditions(table, ogre) == ["stunned"]


def test_a_higher_multiplier_gives_more_cards_to_choose_from():
    pick = VETERAN.with_item(VETERAN.item("sword").but(multiplier=4))
    table, her, ogre = seat(pick, OGRE, campaign=deck(*[{"deck": "critical", "suits": ("slashing",)}] * 5))
    table.submit(c.Attack(who=her, target=ogre))
    table.answer(20)
    table.answer(10)
    assert (table.question.topic, len(table.question.options)) == ("pick_card", 3)


def test_a_physical_deck_asks_for_the_multiplier():
    table, her, ogre = seat(VETERAN, OGRE, campaign=Campaign(options=Options(physical_deck=True)))
    table.submit(c.Attack(who=her, target=ogre))
    for answer in (20, 10, "multiplier:3"):
        table.answer(answer)
    assert str(table.question.dice) == "3d8+12"


def test_a_fumble_that_drops_the_weapon_ends_the_routine():
    slip = {"deck": "fumble", "suits": ("melee",), "outcomes": ({"do": "mishap", "what": "drop_weapon"},)}
    table, her, troll = seat(VETERAN, TROLL, campaign=deck(slip))
    play(table, c.Attack(who=her, target=troll, full=True), 1, 3)
    assert table.numbers(her).in_hand == ()


def test_a_coup_de_grace_is_lethal_even_with_fists():
    table, her, ogre = seat(VETERAN, OGRE)
    afflict(table, ogre, "helpless")
    play(table, c.CoupDeGrace(who=her, target=ogre, weapon="fists"), 14, 20)
    assert table.numbers(ogre).hp == 20


def test_a_death_cheated_under_a_coup_de_grace_needs_no_save():
    table, ogre, her, pet = seat(OGRE, VALERIA, TROLL.but(role="companion"))
    table.submit(c.EditCreature(who=pet, owner=her, hp=-20))
    play(table, c.CoupDeGrace(who=ogre, target=pet), 30, "yes", "")
    assert table.numbers(pet).life == "stable"


def test_two_weapons_take_two_hands_in_a_grapple():
    table, thief, ogre = seat(THIEF, OGRE)
    afflict(table, thief, "grappled", partner=ogre)
    assert (
        refusal(table, c.Attack(who=thief, target=ogre, full=True, off_hand="dagger"))
        == "two_handed_in_grapple"
    )


def test_a_hero_point_on_initiative():
    table, her = seat(VALERIA, start=False)
    play(table, c.RollInitiative(targets=(her,)), "hero_before", 5)
    assert table.campaign.fight.slot_of(her).initiative == 15
