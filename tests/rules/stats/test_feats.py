"""Feats that move a number. Valéria is level 8, with BAB 8, Str 18 and Dex 14."""

import pytest

from cast import OGRE, TROLL, ability, having
from casters import WIZARD
from featured import ARCHER, knowing
from limiar.content.catalogue import catalogue
from limiar.content.spells import spell
from limiar.model.items import Weapon
from limiar.model.payloads import SavingThrow
from limiar.model.powers import Power
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.scaling import fix
from monsters import HERO

DAGGER = Weapon(id="dagger", name="Dagger", dice="1d4", heft="light", grip="off")
DUELIST = HERO.but(items=(HERO.items[0], DAGGER))
CHANNEL = Power(
    name="Channel",
    pool="channel energy",
    daily_uses=3,
    descriptors=("channel",),
    save=SavingThrow(save="will", dc="cha"),
)


def on(*feats, sheet=HERO):
    sheet = knowing(*feats, sheet=sheet)
    return Numbers.fresh(sheet.but(features=tuple(one.but(starts_on=True) for one in sheet.features)))


def figures(line):
    return line.bonus.total, str(line.damage())


def test_example_29_vital_strike():
    numbers = on("Vital Strike")
    assert figures(numbers.attack("sword")) == (12, "2d8+4")
    assert str(numbers.attack("sword").damage(2)) == "3d8+8"
    assert figures(numbers.blow("sword")) == figures(numbers.charge("sword")[0]) == (12, "1d8+4")
    assert list(map(figures, numbers.full_attack("sword"))) == [(12, "2d8+4"), (7, "2d8+4")]  # deadly strike


@pytest.mark.parametrize(
    ("feats", "sword"),
    [
        (("Vital Strike", "Improved Vital Strike"), (12, "3d8+4")),
        (("Greater Vital Strike",), (12, "4d8+4")),
        (("Weapon Focus (longsword)", "Greater Weapon Focus (longsword)"), (14, "1d8+4")),
        (("Weapon Specialization (longsword)", "Greater Weapon Specialization (longsword)"), (12, "1d8+8")),
        (("Weapon Focus (dagger)", "Deadly Aim", "Rapid Shot", "Power Attack"), (12, "1d8+4")),
    ],
)
def test_her_sword(feats, sword):
    assert figures(on(*feats).attack("sword")) == sword


@pytest.mark.parametrize(
    ("choice", "weapon", "gain"),
    [("longbow", "composite_longbow", 1), ("flail", "heavy_flail", 0), ("dagger", "dagger_thrown", 1)],
)
def test_a_catalogues_weapon_is_of_its_own_kind(choice, weapon, gain):
    item = next(item for shelf in catalogue().values() for item in shelf if item.id == weapon)
    sheet = HERO.but(items=(item.but(name="Heirloom"),))
    focused = on(f"Weapon Focus ({choice})", sheet=sheet)
    assert focused.attack(weapon).bonus.total - on(sheet=sheet).attack(weapon).bonus.total == gain


def test_deadly_aim_and_rapid_shot():
    assert figures(on("Deadly Aim", sheet=ARCHER).attack("bow")) == (7, "1d8+6")
    rapid = on("Rapid Shot", sheet=ARCHER)
    assert [line.bonus.total for line in (rapid.attack("bow"), *rapid.full_attack("bow"))] == [10, 8, 8, 3]


def test_improved_critical_and_natural_attack():
    assert on("Improved Critical (longsword)").attack("sword").weapon.threat == 17
    assert on("Improved Critical (greatclub)", sheet=OGRE).attack("club").weapon.threat == 19
    troll = on("Improved Natural Attack (claws)", sheet=TROLL)
    assert [str(troll.attack(weapon).dice) for weapon in ("claw", "bite")] == ["1d8", "1d8"]


@pytest.mark.parametrize(
    ("feat", "sheet", "read", "gain"),
    [
        ("Toughness", HERO, lambda n: n.max_hp, 8),
        ("Toughness", HERO.but(level=1), lambda n: n.max_hp, 3),
        ("Dodge", HERO, lambda n: n.touch_ac, 1),
        ("Shield Focus", HERO, lambda n: n.ac, 1),
        ("Shield Focus", HERO, lambda n: n.touch_ac, 0),
        ("Shield Focus", DUELIST, lambda n: n.ac, 0),
        ("Two-Weapon Defense", DUELIST, lambda n: n.ac, 1),
        ("Two-Weapon Defense", DUELIST, lambda n: n.taking("total_defense").ac, 2),
        ("Improved Natural Armor", TROLL, lambda n: n.armor_dr, 1),
        ("Double Slice", DUELIST, lambda n: n.full_attack("sword", "dagger")[-1].flat, 2),
        ("Agile Maneuvers", WIZARD, lambda n: n.maneuver(), 2),
        ("Agile Maneuvers", HERO, lambda n: n.maneuver(), 0),
        ("Defensive Combat Training", WIZARD, lambda n: n.discipline(), 4),
        ("Greater Disarm", HERO, lambda n: n.maneuver("disarm"), 2),
        ("Fleet", WIZARD, lambda n: n.speed(), 5),
        ("Improved Initiative", HERO, lambda n: n.initiative, 4),
        ("Iron Will", HERO, lambda n: n.save("will"), 2),
        ("Skill Focus (Stealth)", HERO, lambda n: n.skill("stealth"), 3),
        ("Alertness", HERO.but(level=10, skills={"perception": 13}), lambda n: n.skill("perception"), 4),
        ("Intimidating Prowess", HERO, lambda n: n.skill("intimidate"), 4),
        ("Spell Focus (evocation)", WIZARD, lambda n: n.power_dc(spell("fireball")), 1),
        ("Spell Focus (evocation)", WIZARD, lambda n: n.power_dc(spell("hold_person")), 0),
        ("Improved Channel", HERO, lambda n: n.power_dc(CHANNEL), 2),
        ("Ability Focus (channel)", HERO, lambda n: n.power_dc(CHANNEL), 2),
    ],
)
def test_what_a_feat_adds(feat, sheet, read, gain):
    assert read(on(feat, sheet=sheet)).total - read(on(sheet=sheet)).total == gain


def test_ability_focus_raises_a_riders_dc():
    """10, half of 6 Hit Dice, and +6 for Constitution."""
    poison = ability("Poison", save=SavingThrow(save="fort", dc="con"))
    troll = on("Foco em Habilidade (veneno)", sheet=having(TROLL, poison))
    assert fix(poison.triggers[0], troll.profile).save.dc == 21


def test_feats_add_uses_and_share_a_channels():
    cleric = on("Extra Channel", "Turn Undead", sheet=HERO.but(powers=(CHANNEL,)))
    assert [cleric.allowance(power) for power in cleric.powers] == [("channel_energy", 5)] * 2
    fist = on("Stunning Fist")
    assert fist.uses_left(fist.sheet.features[0]) == 2


@pytest.mark.parametrize(
    ("daily", "ways"),
    [(0, [("standard", 0), ("swift", 3)]), (1, [("swift", 1)]), (5, [("standard", 2), ("swift", 3)])],
)
def test_a_quickened_spell_like_ability_gains_no_uses(daily, ways):
    sheet = HERO.but(powers=(spell("fireball").but(casting="innate", daily_uses=daily),))
    numbers = on("Quicken Spell-Like Ability (fireball)", sheet=sheet)
    assert [(power.cost, power.daily_uses) for power in numbers.powers] == ways
