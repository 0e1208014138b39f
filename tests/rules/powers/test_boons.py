"""Spells that make a creature better for a while."""

import pytest

from cast import OGRE, TROLL, conditions, hurt, place, play, refusal, seat, until_turn_of
from casters import WIZARD, cast, casting
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.rules.field import positions
from monsters import BEAST, FAILS, HERO, HITS, MISSES


def blessed(key, sheet=HERO, *answers, foe=BEAST):
    table, it, her = seat(foe, sheet)
    play(table, c.Bestow(power=spell(key).but(caster_level=7), targets=(her,)), *answers)
    return table, it, her


def test_example_29_haste():
    table, it, her = seat(WIZARD, HERO)
    cast(table, it, "haste", [her])
    cast(table, it, "haste", [her])
    n = table.numbers(her)
    blows = [(line.bonus.total, str(line.damage())) for line in n.full_attack("sword")]
    assert blows == [(13, "2d8+4"), (13, "2d8+4"), (8, "2d8+4")]
    assert (n.ac.total, n.parry(n.sheet.item("sword")).total, n.creature.effects[0].rounds) == (19, 23, 7)


def test_haste_adds_one_natural_blow_and_at_most_doubles_a_speed():
    table, _, troll = blessed("haste", TROLL.but(speeds={"land": 20}))
    assert (len(table.numbers(troll).full_attack("claw")), table.numbers(troll).speed().total) == (3, 40)


@pytest.mark.parametrize(("sheet", "ac", "dr"), [(WIZARD, 14, 2), (HERO, 18, 3)])
def test_example_32_mage_armor(sheet, ac, dr):
    table, _, who = blessed("mage_armor", sheet)
    assert (table.numbers(who).ac.total, table.numbers(who).armor_dr.total) == (ac, dr)


def test_a_shield_stops_magic_missiles():
    table, it, her = blessed("shield", foe=WIZARD)
    cast(table, it, "magic_missile", [her])
    assert table.numbers(her).hp == 72


def test_the_enlarged_fill_more_squares_reach_farther_and_hit_harder():
    table, _, her = blessed("enlarge_person")
    place(table, {her: (1, 1)})
    n, line = table.numbers(her), table.numbers(her).attack("sword")
    assert (positions.space(table.campaign, her).side, n.reach(line.weapon)) == (2, 10)
    assert (line.bonus.total, str(line.damage()), n.sheet) == (12, "2d6+5", HERO)


def test_flight():
    table, _, it = blessed("fly", WIZARD)
    assert table.numbers(it).speed("fly").total == 60


def test_a_magic_weapon_passes_dr_and_is_not_stored():
    table, it, her = blessed(
        "magic_weapon",
        foe=BEAST.but(reductions=OGRE.edited(reductions=[{"amount": 5, "bypass": ["magic"]}]).reductions),
    )
    until_turn_of(table, her)
    assert table.numbers(her).attack("sword").bonus.total == 13
    play(table, c.Attack(who=her, target=it), 15, 9)
    assert (table.numbers(it).hp, table.numbers(her).sheet) == (51, HERO)


def test_stoneskin_wears_out():
    table, _, it = blessed("stoneskin", BEAST)
    for _ in range(7):
        play(table, hurt(it, 12))
    assert (table.numbers(it).hp, conditions(table, it)) == (60 - 14, [])


def test_resistance_is_to_the_energy_chosen():
    table, _, it = blessed("resist_energy", BEAST, "named:3")
    play(table, hurt(it, 25, "fire"))
    play(table, hurt(it, 4, "cold"))
    assert table.numbers(it).hp == 60 - 5 - 4


@pytest.mark.parametrize(("alignment", "ac"), [((), 18), (("evil",), 20)])
def test_protection_counts_against_its_alignment(alignment, ac):
    table, it, her = blessed("protection_from_evil", foe=BEAST.but(alignment=alignment))
    assert table.preview(c.Attack(who=it, target=her)).question.against.total == ac


def test_temporary_hit_points_go_with_their_spell():
    table, it, her = seat(WIZARD, HERO, start=False)
    cast(table, it, "aid", [her], 12)
    assert table.campaign.creatures[her].temporary_hp == 12
    play(table, c.PassTime(rounds=70))
    assert table.campaign.creatures[her].temporary_hp == 0


@pytest.mark.parametrize("key", ["true_strike", "invisibility"])
def test_what_ends_with_an_attack(key):
    table, it, ogre = seat(BEAST.but(caster_level=1), OGRE.but(natural_armor=60))
    cast(table, it, key)
    play(table, c.Attack(who=it, target=ogre), MISSES)
    assert conditions(table, it) == []


def test_invisibility_outlasts_a_boon_but_not_a_fireball():
    table, it, ogre = seat(WIZARD, OGRE)
    cast(table, it, "invisibility")
    cast(table, it, "blur")
    assert table.numbers(it).conditions == ["invisible"]
    cast(table, it, "fireball", [ogre], 7, 2)
    assert table.numbers(it).conditions == []


@pytest.mark.parametrize(
    ("talents", "answers", "hp"), [((), [20], 72), ((), [21, 9], 66), (("true_seeing",), [9], 66)]
)
def test_a_blur(talents, answers, hp):
    table, it, her = blessed("blur", foe=BEAST.but(talents=talents))
    play(table, c.Attack(who=it, target=her), HITS, *answers)
    assert table.numbers(her).hp == hp


@pytest.mark.parametrize(
    ("answers", "images", "hp"), [([HITS, 2], 2, 72), ([HITS, 1, 9], 3, 66), ([9], 2, 72), ([8], 3, 72)]
)
def test_mirror_images_take_hits_and_near_misses(answers, images, hp):
    table, her, it = seat(HERO.but(caster_level=1), BEAST)
    cast(table, her, "mirror_image", [], 3)
    until_turn_of(table, it)
    play(table, c.Attack(who=it, target=her), *answers)
    assert (table.campaign.creatures[her].effects[0].images, table.numbers(her).hp) == (images, hp)


def test_a_personal_spell_is_for_its_caster_alone():
    table, it, her = seat(WIZARD, HERO)
    assert refusal(table, casting(it, "shield", her)) == "only_itself"


@pytest.mark.parametrize(("alignment", "saves", "held"), [(("evil",), [], False), (("good",), [FAILS], True)])
def test_protection_closes_the_mind_to_its_alignment(alignment, saves, held):
    table, it, her = blessed("protection_from_evil", foe=WIZARD.but(alignment=alignment))
    hold = casting(it, "hold_person", her)
    play(table, hold.but(power=hold.power.but(descriptors=("control",))), *saves)
    assert ("paralyzed" in conditions(table, her)) == held
