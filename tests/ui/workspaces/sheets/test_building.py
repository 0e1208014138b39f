"""Building a character from its ancestry and classes, and giving it a level."""

from PySide6.QtWidgets import QApplication, QLabel

from limiar.ui.kit.popover import Popover


def built(gm, classes, ancestry=""):
    gm.click("New character")
    gm.keys(f"Dagna\n{ancestry}\n{classes}\n")
    return gm.sheet


def test_typing_the_classes_says_what_changed_and_what_is_left(gm):
    sheet = built(gm, "Clériga 5", "Anã")
    assert (sheet.bab, sheet.saves, sheet.speeds["land"]) == (3, {"fort": 4, "ref": 1, "will": 4}, 20)
    assert "BAB:\xa00\xa0→\xa03" in gm.said
    assert "Left to choose: 3 feats, 10 skill ranks" in gm.said


def test_a_level_is_shown_before_it_is_taken_and_is_one_undo(gm):
    before = built(gm, "Fighter 3")
    gm.click("Level up")
    assert ("BAB:\xa03\xa0→\xa04" in gm.said, "1 bonus feat" in gm.said, gm.sheet) == (True, True, before)
    assert gm.type("Hit Die rolled", "x\n").error()
    gm.type("Hit Die rolled", "9\n")
    assert (gm.sheet.classes, gm.sheet.bab, gm.sheet.max_hp) == ("Fighter 4", 4, 10 + 6 + 6 + 9)
    assert "+1 to an ability score" in gm.said
    gm.desk.undo()
    assert gm.sheet == before


def test_a_second_class_is_taken_and_given_back(gm):
    built(gm, "Fighter 2")
    gm.click("Level up")
    gm.choose("Class of the new level", "Rogue")
    gm.click("Take the level")
    assert (gm.sheet.classes, gm.sheet.sneak_dice, gm.sheet.saves["ref"]) == ("Fighter 2 / Rogue 1", 1, 2)
    gm.click("What its classes give, and your own classes")
    gm.click("Take back the last level")
    assert (gm.sheet.classes, gm.sheet.sneak_dice) == ("Fighter 2", 0)


def test_a_typed_number_stays_and_shows_among_the_terms(gm):
    built(gm, "Wizard 4")
    gm.type("BAB", "5\n")
    gm.click("What its classes give, and your own classes")
    gm.tile("BAB").click()
    terms = gm.space.findChild(Popover).findChild(QLabel).text()
    assert ("Wizard" in terms, "+3" in terms) == (True, True)


def test_a_choice_is_made_on_the_sheet(gm):
    built(gm, "Ranger 1")
    gm.choose("Favored enemy 1", "Undead")
    assert gm.sheet.build.choices["favored_enemy"] == ("undead",)


def test_a_domain_and_a_rage_power_are_chosen_from_lists(gm):
    built(gm, "Cleric 1 / Barbarian 2")
    gm.choose("Domain 1", "Fire")
    gm.choose("Rage power 1", "Clear mind (from level 8)")
    assert {"fire_bolt", "clear_mind"} <= {one.key for one in gm.sheet.features_and_powers}


def test_an_unknown_class_stays_text_until_the_gm_defines_it(gm):
    sheet = built(gm, "Runesmith 6", "Tortle")
    assert (sheet.classes, sheet.ancestry, sheet.bab) == ("Runesmith 6", "Tortle", 0)
    assert "no table for Runesmith" in gm.said
    gm.click("What its classes give, and your own classes")
    gm.click("Define the class Runesmith yourself")
    gm.choose("Hit Die", "d10")
    gm.choose("BAB a level", "+1")
    gm.pick("Good saves", "Will")
    gm.click("Casts spells")
    assert (gm.sheet.bab, gm.sheet.max_hp, gm.sheet.saves["will"]) == (6, 10 + 5 * 6, 5)
    assert (gm.sheet.spell_slots, "no table" in gm.said) == ((4, 3, 3, 2), False)
    gm.click("Drop your definition of Runesmith")
    QApplication.processEvents()
    assert (gm.sheet.bab, gm.sheet.spell_slots) == (0, ())


def test_an_ability_increase_waits_until_it_is_chosen(gm):
    built(gm, "Fighter 3")
    who = gm.numbers.creature.id
    gm.click("Level up")
    gm.click("Take the level")
    built(gm, "Rogue 8")
    assert "ability score" not in gm.said
    gm.space.show_creature(who)
    assert "+1 to an ability score" in gm.said
    gm.click("+1 Strength")
    assert (gm.sheet.abilities["str"], "ability score" in gm.said) == (11, False)


def test_the_spells_for_a_book_are_chosen_where_they_are_listed(gm):
    built(gm, "Wizard 1")
    assert "3 spells for the book" in gm.said
    assert gm.type("Choose a new spell", "fireball").error()
    for typed in ("magic mis", "sono", "grease"):
        gm.type("Choose a new spell", f"{typed}\n")
    assert [(one.key, one.daily_uses) for one in gm.sheet.powers] == [
        ("magic_missile", 0),
        ("sleep", 0),
        ("grease", 0),
    ]
    assert "for the book" not in gm.said


def with_runesmith(gm):
    built(gm, "Runesmith 2")
    gm.click("What its classes give, and your own classes")
    gm.click("Define the class Runesmith yourself")
    gm.choose("BAB a level", "+1")
    return gm.numbers.creature.id


def test_the_gms_class_is_typed_on_another_sheet_in_one_undo(gm):
    with_runesmith(gm)
    sheet = built(gm, "runesmith 5")
    assert (sheet.bab, sheet.max_hp, "no table" in gm.said) == (5, 8 + 4 * 5, False)
    assert "BAB:\xa00\xa0→\xa05" in gm.said
    gm.desk.undo()
    assert (gm.sheet.classes, gm.sheet.bab) == ("", 0)
    gm.desk.redo()
    assert gm.sheet == sheet


def test_the_gms_class_is_offered_in_level_up_and_changes_for_everyone(gm):
    first = with_runesmith(gm)
    built(gm, "Fighter 2")
    second = gm.numbers.creature.id
    gm.click("Level up")
    gm.choose("Class of the new level", "Runesmith")
    gm.click("Take the level")
    assert (gm.sheet.classes, gm.sheet.bab) == ("Fighter 2 / Runesmith 1", 3)
    gm.choose("BAB a level", "+½")
    assert [gm.desk.numbers(who).sheet.bab for who in (first, second)] == [1, 2]
    gm.desk.undo()
    assert [gm.desk.numbers(who).sheet.bab for who in (first, second)] == [2, 3]


def test_enter_goes_from_known_classes_to_the_scores_and_from_unknown_ones_to_the_level(gm):
    built(gm, "Cleric 7", "Human")
    gm.keys("14\n12\n")
    assert (gm.sheet.level, gm.sheet.bab, gm.sheet.abilities["str"], gm.sheet.abilities["dex"]) == (
        7,
        5,
        14,
        12,
    )
    built(gm, "Runesmith")
    gm.keys("6\n")
    assert (gm.sheet.level, gm.sheet.abilities.get("str", 10)) == (6, 10)
