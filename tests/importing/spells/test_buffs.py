"""Spells that a block's numbers already hold count once."""

import pytest

from blocks import caster, imported
from cast import play, seat
from limiar.model.commands import Switch, UsePower
from limiar.rules.stats.numbers import Numbers
from limiar.ui.printing.subjects import Subject

BUFFS = (
    "mage armor, shield, barkskin, bull's strength, bear's endurance, heroism, magic weapon, false life, "
    "haste, enlarge person, longstrider, stoneskin"
)
AC = "25, touch 13, flat-footed 22 (+4 armor, +2 Dex, +1 dodge, +4 natural, +4 shield)"
KNOWN = f"Spell-Like Abilities (CL 9th)\nAt will—{BUFFS}"
BASE = "Base Statistics Without {}, the seer's statistics are lower."


def totals(numbers):
    club = numbers.attack("attack-1")
    return {
        "ac": (numbers.ac.total, numbers.touch_ac.total, numbers.armor_dr.total),
        "club": (club.bonus.total, str(club.dice), club.flat.total),
        "body": (
            numbers.max_hp.total,
            numbers.creature.temporary_hp,
            numbers.speed().total,
            numbers.body.size,
        ),
        "saves": [numbers.save(save).total for save in ("fort", "ref", "will")],
        "maneuvers": (numbers.maneuver().total, numbers.discipline().total),
    }


@pytest.mark.parametrize("name", BUFFS.split(", "))
def test_the_printed_totals_hold_even_if_it_is_cast_again(name):
    printed = totals(Numbers.fresh(imported(caster("", ac=AC)).sheet))
    table, seer = seat(imported(caster(KNOWN, ac=AC, tactics=BASE.format(BUFFS))).sheet)
    assert totals(table.numbers(seer)) == printed
    play(table, UsePower(who=seer, power=name))
    assert table.campaign.creatures[seer].effects
    assert totals(table.numbers(seer)) == printed


def test_switched_off_it_has_its_base_statistics():
    tactics = BASE.format("his potion of bear's endurance and mage armor")
    table, seer = seat(imported(caster("", ac="16, touch 12 (+4 armor, +2 Dex)", tactics=tactics)).sheet)
    assert table.numbers(seer).armor_dr.total == 2
    for key in ("bears_endurance", "mage_armor"):
        play(table, Switch(who=seer, feature=key, on=False))
    numbers = table.numbers(seer)
    assert (numbers.max_hp.total, numbers.save("fort").total, numbers.armor_dr.total) == (54 - 2 * 9, 3, 0)


def test_what_is_only_planned_before_combat_is_not_on():
    table, seer = seat(imported(caster(KNOWN, tactics="Before Combat The seer casts bull's strength.")).sheet)
    play(table, UsePower(who=seer, power="bulls_strength"))
    assert table.numbers(seer).attack("attack-1").bonus.total == 6 + 2


def test_constant_spells_are_on():
    lines = "Spell-Like Abilities (CL 9th)\nConstant—fly, see invisibility, mage armor, detect magic"
    numbers = Numbers.fresh(imported(caster(lines, ac="16, touch 12 (+4 armor, +2 Dex)")).sheet)
    assert (numbers.speed("fly").total, "see_invisible" in numbers.talents) == (60, True)
    assert (numbers.armor_dr.total, numbers.sheet.item("armor")) == (2, None)


def test_a_fresh_printout_has_the_spells_that_it_arrives_under():
    table, seer = seat(imported(caster(KNOWN, ac=AC, tactics=BASE.format("mage armor"))).sheet)
    on_paper = Subject(table.campaign, table.campaign.creatures[seer]).numbers(current=False)
    assert totals(on_paper) == totals(table.numbers(seer))


@pytest.mark.parametrize(("gear", "left"), [("club", (5, 2, 0)), ("+1 club", (6, 3, 1))])
def test_an_oiled_weapon_is_plain_once_the_spell_ends(gear, left):
    text = caster("", tactics=BASE.format("magic weapon")).replace("club +6 (1d6+2)", "+1 club +6 (1d6+3)")
    table, seer = seat(imported(f"{text}\nOther Gear {gear}").sheet)

    def club():
        line = table.numbers(seer).attack("attack-1")
        return line.bonus.total, line.flat.total, table.numbers(seer).sheet.item("attack-1").enhancement

    assert club()[:2] == (6, 3)
    play(table, Switch(who=seer, feature="magic_weapon", on=False))
    assert club() == left


@pytest.mark.parametrize(
    ("plan", "free"),
    [
        ("The seer casts bull's strength and freedom of movement.", True),
        ("The seer casts freedom of movement on an ally.", False),
        ("The seer casts freedom of movement if she expects webs.", False),
    ],
)
def test_a_ward_that_is_always_cast_before_combat_is_on(plan, free):
    known = "Spells Known (CL 9th)\n4th (3/day)—freedom of movement"
    table, seer = seat(imported(caster(known, tactics=f"Before Combat {plan}")).sheet)
    assert ("paralyzed" in table.numbers(seer).immunities) == free


def test_a_dispelling_touch_is_played():
    (touch,) = imported(caster("Domain Spell-Like Abilities (CL 9th)\n1/day—dispelling touch")).sheet.powers
    assert (touch.touch, [one.do for one in touch.outcomes], touch.daily_uses) == ("melee", ["dispel"], 1)


def test_passing_constitution_counts_for_neither_the_threshold_nor_the_surges():
    plain = Numbers.fresh(imported(caster("")).sheet)
    buffed = Numbers.fresh(imported(caster("", tactics=BASE.format("bear's endurance"))).sheet)
    assert (plain.threshold.total, buffed.threshold.total) == (14, 10)
    assert (buffed.surges.total, buffed.surge_value.total) == (buffed.sheet.bab, 9 + 2)
    assert (buffed.shown_score("con"), totals(buffed)) == (14, totals(plain))
