"""The worked examples that need no dice."""

import pytest

from cast import OGRE, TROLL, VALERIA, afflict, seat
from limiar.model.commands import SetStep
from limiar.model.events import DiceRolled
from limiar.model.options import Options
from limiar.rules.game.rolls import as_attack
from limiar.rules.stats.defense import armor_class
from limiar.rules.stats.numbers import Numbers


def shown(lines):
    return [(line.weapon.id, line.bonus.total, str(line.damage())) for line in lines]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (VALERIA, (18, 12, 16, 3, 12, 24, 14, 10, 10, 3)),
        (OGRE, (13, 8, 13, 4, 9, 18, 15, 5, 6, 1)),
        (TROLL, (16, 11, 14, 2, 10, 22, 23, 10, 12, 2)),
    ],
)
def test_the_three_creatures(sheet, expected):
    n = Numbers.fresh(sheet)
    numbers = (n.ac, n.touch_ac, n.surprised_ac, n.armor_dr, n.maneuver(), n.discipline(), n.threshold)
    numbers += (n.surges, n.surge_value)
    assert (*(number.total for number in numbers), n.option_step) == expected
    assert all(sum(t.value for t in number.terms if t.counted) == number.total for number in numbers)


def test_7_the_track_reaches_attack_and_parry_only():
    table, her = seat(VALERIA)
    table.submit(SetStep(who=her, step=3))
    n = table.numbers(her)
    assert n.attack("sword").bonus.total == 7
    assert n.parry(VALERIA.item("sword")).total == 17
    assert (n.ac.total, n.option_step, n.surges.total) == (18, 3, 10)


def test_8_single_and_full_attacks():
    n = Numbers.fresh(VALERIA)
    assert shown([n.attack("sword")]) == [("sword", 12, "1d8+4")]
    assert shown(n.full_attack("sword")) == [("sword", 12, "2d8+4"), ("sword", 7, "2d8+4")]
    assert str(n.full_attack("sword")[0].damage(2)) == "3d8+8"
    n = n.taking("power_attack")
    assert shown(n.full_attack("sword")) == [("sword", 9, "2d8+10"), ("sword", 4, "2d8+10")]
    n = n.taking("fighting_defensively")
    assert [line.bonus.total for line in n.full_attack("sword")] == [6, 1]
    assert (n.ac.total, n.touch_ac.total, n.discipline().total) == (21, 15, 27)


def test_9_natural_weapons():
    n = Numbers.fresh(TROLL)
    hard = n.taking("power_attack")
    assert shown([n.attack("bite"), hard.attack("bite")]) == [("bite", 8, "1d8+7"), ("bite", 6, "1d8+13")]
    assert shown(n.full_attack("claw")) == [("claw", 8, "1d6+5")] * 2
    assert shown(hard.full_attack("claw")) == [("claw", 6, "1d6+9")] * 2
    n = Numbers.fresh(TROLL, Options(unpicked_primaries_attack=True))
    assert shown(n.full_attack("claw"))[2:] == [("bite", 3, "1d8+2")]
    assert shown(n.taking("power_attack").full_attack("claw"))[2:] == [("bite", 1, "1d8+4")]


def test_13_broken_armor():
    table, her = seat(VALERIA)
    afflict(table, her, "broken", item="breastplate")
    assert (table.numbers(her).armor_dr.total, table.numbers(her).ac.total) == (1, 18)


@pytest.mark.parametrize(("level", "bonus"), [(8, 3), (3, 1), (4, 2)])
def test_16_focus(level, bonus):
    assert Numbers.fresh(VALERIA.but(level=level)).focus_bonus == bonus


def test_17_grappled():
    table, her, _ = seat(VALERIA, OGRE)
    afflict(table, her, "grappled")
    n = table.numbers(her)
    assert (n.ac.total, n.maneuver().total, n.maneuver("grapple").total) == (16, 10, 12)
    assert n.discipline().total == 22


def test_18_prone():
    table, her = seat(VALERIA)
    afflict(table, her, "prone")
    p = table.numbers(her).profile
    assert [armor_class(p, approach).total for approach in ("melee", "near", "far")] == [14, 18, 22]


@pytest.mark.parametrize(
    ("option", "read", "expected"),
    [
        ("defense_adds_to_armor", lambda n: n.ac.total, 21),
        ("shields_split", lambda n: (n.ac.total, n.armor_dr.total), (17, 4)),
        ("surges_use_score", lambda n: (n.surges.total, n.surge_value.total), (22, 22)),
    ],
)
def test_options_that_move_a_number(option, read, expected):
    assert read(Numbers.fresh(VALERIA, Options(**{option: True}))) == expected


def test_without_iteratives_deadly_strike_stays():
    n = Numbers.fresh(VALERIA, Options(iterative_attacks=False))
    assert shown(n.full_attack("sword")) == [("sword", 12, "2d8+4")]


@pytest.mark.parametrize(
    ("kind", "con", "term"),
    [("humanoid", 15, ("score", 15)), ("undead", None, ("cha", 12)), ("construct", None, ("base", 10))],
)
def test_the_threshold_names_the_score_that_it_comes_from(kind, con, term):
    sheet = OGRE.but(type=kind, abilities={"con": con, "cha": 12})
    assert [t[:2] for t in Numbers.fresh(sheet).threshold.terms] == [term]


@pytest.mark.parametrize(
    ("dice", "faces", "total", "expected"),
    [
        ("1d20+7", (20,), 27, 37),
        ("1d20+7", (1,), 8, -3),
        ("1d20", (19,), 19, None),
        ("2d20", (20, 1), 21, None),
    ],
)
def test_a_plain_d20_says_what_its_extremes_would_count_as(dice, faces, total, expected):
    assert as_attack(DiceRolled(dice=dice, faces=faces, total=total)) == expected
