"""Levels and slots are those of the class tables."""

import random

import pytest

from limiar.content import spellbook
from limiar.content.building.editing import followed, with_choice
from limiar.content.spell_slots import casters, filled, overfilled, spent_slots
from limiar.content.spellbook import added, learned, on_offer, prepared
from limiar.model.powers import Power
from limiar.model.sheet import OtherSlots, Sheet

CLERIC = Sheet(name="", classes="Clériga 3", caster_level=3, spell_slots=(4, 2, 1), domain_slots=True)
WIZARD = Sheet(name="", classes="Wizard 5", caster_level=5, spell_slots=(4, 3, 2, 1))


def add(sheet, *keys):
    for key in keys:
        sheet = added(sheet, learned(sheet, key))
    return sheet


def held(sheet, casting):
    return {one.key: one.daily_uses for one in sheet.powers if one.casting == casting}


@pytest.mark.parametrize(
    ("classes", "expected"),
    [
        ("Wizard 5", (3, True, "prepared")),
        ("Feiticeira 6", (3, True, "known")),
        ("Bard 4", (2, True, "known")),
        ("Cleric 3", (2, False, "prepared")),
        ("Oráculo 4", (2, False, "known")),
    ],
)
def test_a_spell_takes_its_level_and_way_from_the_class(classes, expected):
    power = learned(Sheet(name="", classes=classes), "hold_person")
    assert (power.spell_level, power.arcane, power.casting) == expected


def test_a_second_class_casts_at_its_own_level_and_with_its_own_ability():
    power = learned(WIZARD.but(classes="Wizard 5 / Cleric 2"), "bless")
    assert (power.caster_level, power.ability, power.arcane) == (2, "wis", False)


def test_each_class_counts_its_own_slots():
    others = {
        "cleric": OtherSlots(name="Cleric", daily=(3, 1)),
        "bard": OtherSlots(name="Bard", daily=(0, 2)),
    }
    three = WIZARD.but(classes="Wizard 5 / Cleric 1 / Bard 2", other_slots=others)
    sheet = add(three.but(classes="Wizard 5 / Cleric 1"), "magic_missile", "bless", "bless")
    assert [filled(one, 1) for one in casters(sheet).values()] == [(1, 3), (2, 1), (0, 2)]
    assert [(one.key, one.daily) for one in spent_slots(sheet)] == [("slot:1:bard", 2)]
    assert set(held(sheet, "converted")) == {"cure_light_wounds"}
    assert "silence" not in {one.key for one in on_offer(sheet)}


def test_a_monster_with_no_class_gets_a_spell_like_ability_at_its_hit_dice():
    power = learned(Sheet(name="", role="monster", level=6), "darkness")
    assert (power.casting, power.ability, power.caster_level) == ("innate", "cha", 6)


def test_a_spell_off_a_clerics_list_goes_in_the_domain_slot():
    sheet = add(CLERIC, "burning_hands")
    assert (filled(sheet, 1, "domain"), filled(sheet, 1), filled(sheet, 0, "domain")) == (
        (1, 1),
        (0, 2),
        (0, 0),
    )


def test_a_book_keeps_what_is_not_prepared_and_overfilling_is_only_marked():
    sheet = add(WIZARD, "fireball", "haste")
    assert (held(sheet, "prepared"), overfilled(sheet, 3)) == ({"fireball": 1, "haste": 0}, False)
    sheet = add(sheet, "haste")
    assert (filled(sheet, 3), overfilled(sheet, 3)) == ((2, 1), True)
    assert held(prepared(sheet, sheet.powers[0], -1), "prepared") == {"fireball": 0, "haste": 1}
    assert {one.key for one in on_offer(sheet)} == {"fireball", "haste"}


def test_a_clerics_whole_list_is_on_offer_and_what_is_taken_back_leaves_the_sheet():
    keys = {one.key for one in on_offer(CLERIC)}
    assert {"light", "bless", "silence"} <= keys
    assert keys.isdisjoint({"prayer", "magic_missile"})
    assert held(prepared(add(CLERIC, "bless"), learned(CLERIC, "bless"), -1), "prepared") == {}


def test_a_list_spell_that_the_gm_changed_is_not_lost_by_taking_it_back():
    own = learned(CLERIC, "bless").but(text="Ours", daily_uses=1)
    assert prepared(CLERIC.but(powers=(own,)), own, -1).powers == (own.but(daily_uses=0),)


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (CLERIC, {"cure_light_wounds", "cure_moderate_wounds"}),
        (CLERIC.but(alignment=("evil",)), {"inflict_light_wounds", "inflict_moderate_wounds"}),
        (CLERIC.but(classes="Druid 3"), {"summon_natures_ally_i", "summon_natures_ally_ii"}),
        (WIZARD, set()),
    ],
)
def test_spontaneous_spells_come_with_the_first_one_prepared(sheet, expected):
    assert set(held(add(sheet, "light"), "converted")) == expected


def test_they_follow_the_slots_and_stay_away_once_refused():
    sheet = add(CLERIC, "light")
    assert "cure_serious_wounds" in held(
        spellbook.kept_up(sheet, sheet.but(spell_slots=(4, 3, 2, 1))), "converted"
    )
    assert held(add(spellbook.converting(sheet, None), "bless"), "converted") == {}


def test_a_copy_with_metamagic_fills_a_higher_slot_and_goes_with_its_last_use():
    sheet = add(WIZARD, "magic_missile")
    copy = spellbook.with_feat(sheet.powers[0], "empower")
    raised = prepared(sheet, copy, 1)
    assert (filled(raised, 1), filled(raised, 3)) == ((1, 3), (1, 1))
    assert prepared(raised, copy, -1) == sheet


def test_an_unknown_spell_keeps_its_name_and_level():
    (power,) = add(WIZARD, Power(name="Snowball", spell_level=2)).powers
    assert (power.name, power.slot_level, power.daily_uses, power.arcane) == ("Snowball", 2, 1, True)


def test_any_run_of_preparing_counts_right_and_lists_nothing_twice():
    dice, sheet, spells = random.Random(3), CLERIC, on_offer(CLERIC)[:6]
    counts = dict.fromkeys((one.key for one in spells), 0)
    for _ in range(200):
        power, more = dice.choice(spells), dice.choice((1, -1))
        sheet, counts[power.key] = prepared(sheet, power, more), max(0, counts[power.key] + more)
        assert held(sheet, "prepared") == {key: n for key, n in counts.items() if n}
        assert len({one.uses_key for one in sheet.powers}) == len(sheet.powers)


def test_a_clerics_spontaneous_spells_follow_the_energy_channeled():
    cleric = followed(Sheet(name=""), Sheet(name="", classes="Cleric 1"))
    chosen_first = add(with_choice(cleric, "channel", "negative"), "bless")
    chosen_last = with_choice(add(cleric, "bless"), "channel", "negative")
    for sheet in (chosen_first, chosen_last):
        assert set(held(sheet, "converted")) == {"inflict_light_wounds"}
    assert set(held(with_choice(chosen_last, "channel", "positive"), "converted")) == {"cure_light_wounds"}
