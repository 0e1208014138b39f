"""Ability increases and the spells of a book, which stay listed until they are chosen."""

from limiar import build_sheet
from limiar.content.building.editing import followed, with_increase
from limiar.content.building.leveling import level_down, level_up, spells_to_choose, to_choose
from limiar.storage import sheets


def left(sheet, what):
    return sum(one.many for one in to_choose(sheet) if one.what == what)


def test_typed_scores_are_final_and_a_new_level_owes_an_increase():
    sheet = build_sheet("", "", {"fighter": 7}, {})
    retyped = followed(sheet, sheet.but(classes="Fighter 12"))
    assert [left(one, "ability_increase") for one in (sheet, level_up(sheet, "rogue").sheet, retyped)] == [
        0,
        1,
        2,
    ]


def test_an_increase_moves_what_follows_from_it_and_goes_with_its_level(tmp_path):
    third = build_sheet("Bo", "", {"fighter": 3}, {"con": 13})
    fourth = with_increase(level_up(third, "fighter").sheet, "con")
    assert (fourth.abilities["con"], fourth.max_hp) == (14, 10 + 3 * 6 + 4 * 2)
    sheets.save(path := tmp_path / f"bo{sheets.SUFFIX}", fourth)
    lowered = level_down(sheets.load(path)).sheet
    assert (lowered.abilities["con"], lowered.max_hp) == (13, third.max_hp)
    assert level_up(lowered, "fighter").sheet == fourth


def test_an_increase_typed_by_hand_or_waved_away_is_not_owed():
    owing = level_up(build_sheet("", "", {"fighter": 3}, {"str": 17}), "fighter").sheet
    typed, waved = followed(owing, owing.but(abilities={"str": 18})), with_increase(owing, None)
    assert [(one.abilities["str"], left(one, "ability_increase")) for one in (typed, waved)] == [
        (18, 0),
        (17, 0),
    ]


def test_spells_copied_from_scrolls_do_not_use_up_a_levels_two():
    sheet = build_sheet("", "", {"wizard": 3}, {"int": 17})
    assert left(sheet, "spellbook") == 3 + 3 + 2 * 2
    offered = spells_to_choose(sheet)
    assert {one.spell_level for one in offered} == {1, 2}
    sheet = sheet.but(powers=tuple(offered[:13]))
    assert (left(sheet, "spellbook"), spells_to_choose(sheet)) == (0, [])
    assert left(with_increase(level_up(sheet, "wizard").sheet, "int"), "spellbook") == 2


def test_a_sorcerer_is_offered_only_the_levels_that_it_lacks():
    sheet = build_sheet("", "", {"sorcerer": 1}, {})
    sheet = sheet.but(powers=tuple(spells_to_choose(sheet)[:2]))
    assert {one.spell_level for one in spells_to_choose(sheet)} == {0}
