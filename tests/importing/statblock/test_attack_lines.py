"""A printed routine gains and loses no blow, and each weapon has its reach."""

import random

import pytest

from cast import OGRE, play, seat
from limiar.model.campaign import Campaign
from limiar.model.commands import Attack
from limiar.model.events import Attacked
from limiar.model.options import Options
from limiar.rules.stats.numbers import Numbers
from plain_block import bonuses, full_attack, imported, warned

TWO, BETTER = "Feats Two-Weapon Fighting", "Feats Improved Two-Weapon Fighting, Two-Weapon Fighting"
ROUTINES = [
    ("Ranged heavy crossbow +10 (1d10/19-20)", "", [10]),
    ("Ranged 3 rocks +10 (1d8+6)", "", [10, 10, 10]),
    ("Ranged composite longbow +9/+9/+4 (1d8+4/x3)", "", [9, 9, 4]),
    ("Melee greataxe +12 (1d12+6/x3)", "", [12]),
    ("Melee 2 flails +12/+7 (1d8+4)", "", [12, 12, 7, 7]),
    ("Melee 2 flails +12/+12/+7/+7 (1d8+4)", "", [12, 12, 7, 7]),
    ("Melee four daggers +12 (1d4+4)", "", [12] * 4),
    ("Melee flurry of blows +11/+11/+6/+6/+1 (2d6+4)", "", [11, 11, 6, 6, 1]),
    ("Melee orc double axe +10/+5 (1d8+4), orc double axe +10 (1d8+2)", TWO, [10, 5, 10]),
    ("Melee two-bladed sword +10/+5 (1d8+4), two-bladed sword +10/+5 (1d8+2)", BETTER, [10, 5, 10, 5]),
    ("Melee longsword +10/+5 (1d8+4), dagger +10/+5 (1d4+2)", TWO, [10, 5, 10, 5]),
    ("Melee longsword +12/+7 (1d8+4), whip +12 (1d3+2)", "", [12, 7, 12]),
    ("Melee spear +12/+7 (1d8+6), kukri +12 (1d4+2), 2 saps +11 (1d6+2)", "", [12, 7, 12, 11, 11]),
    ("Melee longsword 12/7 (1d8+4)", "", [12, 7]),
    ("Melee 2 claws 12 (1d6+4)", "", [12, 12]),
    ("Melee slam +12/+7 (1d8+6)", "", [12, 7]),
    ("Melee mwk boarding hook +13/+8 (1d8+6)", "", [13, 8]),
    ("Melee glaive +12/+7 (1d10+6) or gore +7 (1d6+2), bite +7 (1d4+2)", "", [12, 7, 7, 7]),
    ("Melee glaive +12/+7 (1d10+6) or bite +10 (1d4+2)", "Feats Multiattack", [12, 7, 10]),
    ("Melee Longsword +12/+7 (1d8+4/19-20/x2) and\nDagger +12/+7 (1d4+4/19-20/x2)", "", [12, 7]),
]


@pytest.mark.parametrize(("line", "feats", "blows"), ROUTINES)
def test_the_full_attack_is_the_printed_one(line, feats, blows):
    creature = imported(attacks=line, feats=feats)
    assert bonuses(creature) == blows
    assert {kind for kind, _ in warned(creature)} <= {"assumed_held"}


@pytest.mark.parametrize("seed", range(60))
def test_any_routine_of_held_weapons_is_kept(seed):
    dice, printed, blows = random.Random(seed), [], []
    for name in dice.sample(["longsword", "dagger", "flail", "kukri", "scimitar"], dice.randint(1, 3)):
        first, count = dice.randint(5, 20), dice.randint(1, 3)
        steps = [first - 5 * n for n in range(dice.randint(1, 4))]
        printed.append(
            f"{count} {name}s {'/'.join(f'{step:+}' for step in steps)} (1d6+{dice.randint(1, 9)})"
        )
        blows += steps * count
    creature = imported(attacks=f"Melee {', '.join(printed)}", feats=dice.choice(["", TWO, BETTER]))
    assert (sorted(bonuses(creature)), warned(creature)) == (sorted(blows), [])


def test_a_weapon_of_many_arms_used_alone_has_no_penalty_for_the_others():
    line = "Melee short sword +10/+5 (1d6+4), 3 short swords +10 (1d6+2)"
    creature = imported(attacks=line, feats="Feats Multiweapon Fighting")
    assert Numbers.fresh(creature.sheet).attack("attack-1").bonus.total == 8 + 4
    assert [str(blow.damage()) for blow in full_attack(creature)] == ["2d6+4"] * 2 + ["1d6+2"] * 3


def test_a_printed_routine_follows_the_option_against_iteratives():
    sheet = imported(attacks="Melee 2 flails +12/+7 (1d8+4)").sheet
    table, who = seat(sheet, campaign=Campaign(options=Options(iterative_attacks=False)))
    assert [blow.bonus.total for blow in table.numbers(who).full_attack("attack-1")] == [12, 12]


@pytest.mark.parametrize(
    ("line", "weapon", "count"),
    [
        ("kama +12/+7 (1d6+4) or flurry of blows +10/+10/+5/+5 (1d10+4)", "attack-2", 4),
        ("longsword +12/+7 (1d8+4), dagger +12 (1d4+2), 2 saps +12 (1d6+2)", "attack-1", 5),
    ],
)
def test_every_blow_is_struck_in_a_fight_with_nothing_to_draw(line, weapon, count):
    table, who, target = seat(imported(attacks=f"Melee {line}").sheet, OGRE.but(natural_armor=90))
    play(table, Attack(who=who, target=target, weapon=weapon, full=True), *[2] * count)
    assert sum(isinstance(event, Attacked) for event in table.log) == count
    assert table.question is None


def test_the_blow_that_haste_gives_is_not_counted_twice():
    tactics = "TACTICS\nBase Statistics Without haste, its statistics are AC 15."
    creature = imported(attacks="Melee longsword +13/+13/+8 (1d8+4)", special=tactics)
    assert bonuses(creature) == [13, 13, 8]
    assert "haste" in creature.sheet.starting_switches


@pytest.mark.parametrize(
    ("kind", "attacks", "line", "reaches"),
    [
        ("Medium", "glaive +12/+7 (1d10+6), bite +7 (1d4+2)", "", [10, 5]),
        ("Medium", "glaive +12/+7 (1d10+6), bite +7 (1d4+2)", "Space 5 ft.; Reach 10 ft.", [10, 5]),
        ("Large", "ranseur +11/+6 (2d6+6)", "Space 10 ft.; Reach 10 ft.", [20]),
        ("Medium", "whip +12/+7 (1d3+4)", "", [15]),
        ("Medium", "bite +12 (1d8+4), 2 claws +12 (1d4+4)", "Reach 5ft. (15ft. with bite)", [15, 5]),
        ("Medium", "bite +12 (1d8+4), 2 claws +12 (1d4+4)", "Reach 5 feet (10 feet w/ claws)", [5, 10]),
        ("Medium", "bite +12 (1d8+4), sting +12 (1d4+4)", "Reach 10 ft. with tail", [5, 10]),
        ("Medium", "bite +12 (1d8+4), gore +12 (1d4+4)", "Reach 5 ft. (bite 10 ft.)", [10, 5]),
    ],
)
def test_reach(kind, attacks, line, reaches):
    sheet = imported(kind=f"N {kind} monstrous humanoid", attacks=f"Melee {attacks}", reach=line).sheet
    assert [Numbers.fresh(sheet).reach(weapon) for weapon in sheet.weapons] == reaches


@pytest.mark.parametrize(
    ("printed", "name", "feet"),
    [
        ("Crossbow, Heavy", "Heavy crossbow", 120),
        ("+1 Longbow, Composite (Str +2)", "+1 composite longbow", 110),
        ("Axe, Throwing", "Throwing axe", 10),
    ],
)
def test_a_name_in_an_indexs_order(printed, name, feet):
    (weapon,) = imported(attacks=f"Ranged {printed} +10/+5 (1d8/20/x2)").sheet.weapons
    assert (weapon.name.en, weapon.range) == (name, feet)
