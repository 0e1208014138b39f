"""Slots, preparation, metamagic and armor."""

import pytest

from blocks import caster, imported
from cast import VALERIA, only, play, refusal, seat
from casters import WIZARD
from limiar.content.spells import spell
from limiar.model import commands as c
from limiar.model.events import CheckRolled, SpellLost
from monsters import BEAST, FAILS

SHIELD, FIREBALL = spell("shield", "wizard").but(cost="free"), spell("fireball", "wizard")


def knowing(*powers, **fields):
    return seat(WIZARD.but(powers=powers, **fields), BEAST)


def test_each_way_of_having_a_spell_has_its_own_uses():
    ways = [SHIELD.but(casting=how, daily_uses=1) for how in ("prepared", "domain", "innate")]
    table, it, _ = knowing(*ways, SHIELD, spell_slots=(0, 2))
    for _ in range(5):
        play(table, c.UsePower(who=it, power="shield"))
    assert refusal(table, c.UsePower(who=it, power="shield")) == "no_uses_left"


def test_a_spell_in_the_book_must_be_prepared_and_a_cantrip_is_not_used_up():
    cantrip = SHIELD.but(name="Cantrip", spell_level=0, casting="prepared", daily_uses=1)
    table, it, _ = knowing(SHIELD.but(casting="prepared"), cantrip)
    assert refusal(table, c.UsePower(who=it, power="shield")) == "not_prepared"
    play(table, c.UsePower(who=it, power="cantrip"))
    assert table.numbers(it).uses_left(cantrip) is None


def test_a_cure_takes_the_place_of_a_prepared_spell_but_not_of_a_domains():
    prepared = [one.but(casting="prepared", daily_uses=1) for one in (FIREBALL, SHIELD)]
    cure = spell("cure_light_wounds").but(casting="converted", cost="free")
    table, it, _ = knowing(*prepared, SHIELD.but(casting="domain", daily_uses=1), cure)
    table.submit(c.UsePower(who=it, power="cure_light_wounds"))
    assert [option.value for option in table.question.options] == [1, 3]
    table.answer(table.question.options[1].key)
    assert [table.numbers(it).uses_left(one) for one in (*prepared, cure)] == [0, 1, 1]


def test_a_spell_like_ability_has_its_own_caster_level_and_ability():
    table, it, foe = knowing(FIREBALL.but(casting="innate", caster_level=9, ability="cha"))
    table.submit(c.UsePower(who=it, power="fireball", targets=(foe,)))
    assert str(table.question.dice) == "9d6"
    table.answer(9)
    assert table.question.against.total == 13


@pytest.mark.parametrize(
    ("feats", "answers", "lost", "slot"),
    [(("empower",), [21], 31, 5), (("maximize",), [], 42, 6), (("empower", "maximize"), [21], 52, 8)],
)
def test_metamagic_takes_a_higher_slot_and_keeps_the_dc(feats, answers, lost, slot):
    table, it, foe = knowing(FIREBALL, spell_slots=(1,) * 10, talents=("empower_spell", "maximize_spell"))
    events = play(
        table, c.UsePower(who=it, power="fireball", targets=(foe,), metamagic=feats), *answers, FAILS
    )
    assert (table.numbers(foe).hp, only(events, CheckRolled).against.total) == (60 - lost, 17)
    assert (table.campaign.creatures[it].spent, table.campaign.fight.combatants[it].move) == (
        {f"slot:{slot}": 1},
        False,
    )


def test_extended_and_quickened():
    table, it, _ = knowing(spell("shield").but(metamagic=("extend", "quicken")))
    play(table, c.UsePower(who=it, power="shield"))
    turn = table.campaign.fight.combatants[it]
    assert (table.campaign.creatures[it].effects[0].rounds, turn.swift, turn.standard) == (140, False, True)


def test_metamagic_needs_its_feat_and_its_slot():
    quickened = c.UsePower(who="1", power="shield", metamagic=("quicken",))
    assert refusal(knowing(SHIELD)[0], quickened) == "lacks_feat"
    assert (
        refusal(knowing(SHIELD, talents=("quicken_spell",), spell_slots=(0, 2))[0], quickened)
        == "no_such_slot"
    )


@pytest.mark.parametrize(
    ("power", "answers", "lost"),
    [(SHIELD, [25], True), (SHIELD, [26], False), (SHIELD.but(arcane=False), [], False)],
)
def test_armor_spoils_arcane_spells(power, answers, lost):
    table, it, _ = knowing(power, items=(VALERIA.item("breastplate").but(spell_failure=25),))
    events = play(table, c.UsePower(who=it, power="shield"), *answers)
    assert any(isinstance(event, SpellLost) for event in events) == lost


def rods(gear):
    return tuple(
        one for one in imported(f"{caster('')}\nCombat Gear {gear}").sheet.items if one.kind == "gear"
    )


@pytest.mark.parametrize(
    ("gear", "read"),
    [
        ("lesser metamagic rods (extend, silent)", [("extend", 3), ("silent", 3)]),
        ("rod of quicken spell", [("quicken", 6)]),
        ("greater maximize metamagic rod, immovable rod", [("maximize", 9), (None, 9)]),
    ],
)
def test_rods_are_read_from_a_block(gear, read):
    assert [(rod.metamagic, rod.highest_spell) for rod in rods(gear)] == read


def test_a_rod_extends_three_prepared_spells_a_day_in_their_own_slots():
    (rod,), shield = rods("lesser metamagic rod (extend)"), SHIELD.but(casting="prepared", daily_uses=5)
    table, it, _ = knowing(shield, items=(rod,))
    extended = c.UsePower(who=it, power="shield", rod=rod.id)
    for _ in range(3):
        play(table, extended)
    assert (table.campaign.creatures[it].effects[0].rounds, table.numbers(it).uses_left(shield)) == (140, 2)
    assert refusal(table, extended) == "used_up"
    table.submit(c.EndFight())
    table.submit(c.Rest(targets=(it,)))
    assert table.campaign.creatures[it].sheet.item(rod.id).charges == 3


@pytest.mark.parametrize("power", [spell("stoneskin", "wizard"), SHIELD.but(casting="innate")])
def test_a_lesser_rod_takes_neither_a_fourth_level_spell_nor_a_spell_like_ability(power):
    (rod,) = rods("lesser metamagic rod (extend)")
    table, it, _ = knowing(power, items=(rod,))
    assert refusal(table, c.UsePower(who=it, power=power.key, rod=rod.id)) == "beyond_rod"
