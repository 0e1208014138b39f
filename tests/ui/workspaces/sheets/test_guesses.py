"""What the sheet works out from the little that a GM types."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from cast import VALERIA
from limiar import build_sheet
from limiar.model.sheet import Sheet
from limiar.ui.kit.forms.boxes import Flow
from limiar.ui.kit.layouts import laid_out


@pytest.mark.parametrize("typed", ["+1 longsword", "espada longa +1", "Longsword+1"])
def test_a_magic_weapon_is_typed_as_sheets_write_it(gm, typed):
    gm.add(VALERIA.but(items=()))
    gm.type("Add to the sheet", f"{typed}\n")
    assert (gm.field("Name of the item").text(), gm.sheet.items[0].name.pt_BR) == (
        "+1 longsword",
        "Espada longa +1",
    )
    assert (gm.column("Attack")[0], gm.column("Damage")[0]) == ("+13", "1d8+5")


def test_a_second_light_weapon_takes_the_off_hand_until_a_shield_does(gm):
    gm.add(Sheet(name="Kestrel", bab=1, talents=("two_weapon_fighting",)))
    gm.type("Add to the sheet", "longsword\nshort sword\ndagger\n")
    assert [(w.grip, w.place) for w in gm.sheet.weapons] == [
        ("main", "ready"),
        ("off", "ready"),
        ("main", "stowed"),
    ]
    both, *alone = gm.column("Full attack")[:3]
    assert ("1d8" in both, "1d6" in both, alone) == (True, True, ["+1 · 1d6", "+1 · 1d4"])
    gm.keys("buckler\n")
    assert [item.place for item in gm.sheet.items] == ["ready", "stowed", "stowed", "ready"]


def test_typing_the_classes_is_one_step_that_sets_the_rest(gm):
    gm.click("New character")
    gm.type("Classes", "Clérigo 6\n")
    assert (gm.field("Level or HD").text(), gm.sheet.icon) == ("6", "cleric")
    assert (gm.sheet.caster_level, gm.sheet.casting_ability) == (6, "wis")
    gm.desk.undo()
    assert gm.sheet == Sheet(name="New character", role="pc")


def test_the_first_spell_shows_that_the_caster_level_is_missing(gm):
    def warned():
        return any(
            "caster level is 0" in each.text() and each.isVisible() for each in gm.space.findChildren(QLabel)
        )

    gm.add(VALERIA)
    gm.type("Add to the sheet", "bless\n")
    assert warned()
    gm.type("Caster level", "3\n")
    assert not warned()


def test_a_companion_is_asked_about_its_reactions(gm):
    gm.click("Companion")
    assert gm.numbers.creature.reactions == "ask"


def test_a_list_of_choices_stays_open_while_they_are_ticked(gm, qtbot):
    gm.add(Sheet(name=""))
    gm.click("Resistances and immunities")
    menu = gm.every("Has no")[0].menu()
    menu.popup(gm.space.pos())
    first, second = menu.actions()[:2]
    for entry in (first, second, first):
        qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(entry).center())
    menu.setActiveAction(first)
    qtbot.keyClick(menu, Qt.Key.Key_Space)
    assert (menu.isVisible(), gm.sheet.lacks) == (True, (second.data(), first.data()))
    menu.close()


def test_rage_comes_ready_made_and_is_switched_from_its_row(gm):
    gm.add(VALERIA)
    gm.type("Add to the sheet", "furia\n")
    assert gm.tile("AC").value() == "18"
    gm.qtbot.keyClick(gm.listed("Feats and abilities"), Qt.Key.Key_Return)
    gm.type("Add to the sheet", "iron will\n")
    assert [gm.tile(name).value() for name in ("AC", "Fortitude", "Will")] == ["16", "+10", "+7"]


def test_typing_con_in_a_new_modifier_picks_constitution(gm):
    gm.add(VALERIA)
    gm.click("All adjustments")
    gm.click("Add a modifier")
    gm.qtbot.keyClicks(gm.every("Number changed")[0], "Con")
    assert gm.sheet.adjustments[-1].stat == "con"


def test_every_level_of_slots_is_in_sight(gm, qtbot):
    gm.add(Sheet(name="", spell_slots=(4,) * 10))
    flow = next(each for each in gm.space.findChildren(Flow) if each.isVisible())
    last = list(laid_out(flow))[9]
    qtbot.waitUntil(lambda: last.y() > 0 and flow.rect().contains(last.geometry()))
    qtbot.waitUntil(lambda: flow.parentWidget().rect().contains(flow.geometry()))


def test_a_wide_screen_has_spells_and_feats_in_sight(gm, qtbot):
    gm.add(VALERIA)
    adder = gm.field("Sneak attack dice")
    for size, in_sight in (((1920, 1000), True), ((1366, 720), False)):
        gm.space.resize(*size)
        qtbot.waitUntil(lambda in_sight=in_sight: adder.visibleRegion().isEmpty() != in_sight)


def test_an_ancestry_and_a_class_fill_the_sheet_and_undo_brings_a_level_back(gm):
    gm.add(Sheet(name="Dagna", role="pc", abilities={"con": 14}))
    gm.type("Ancestry", "Anã\n")
    gm.type("Classes", "Clériga 5\n")
    fifth = gm.sheet
    assert (gm.tile("Hit points").value(), fifth.bab, fifth.speeds["land"]) == ("38/38", 3, 20)
    gm.type("Classes", "Clériga 4\n")
    assert gm.tile("Hit points").value() == "31/31"
    gm.desk.undo()
    assert gm.sheet == fifth


def test_a_wild_shape_opens_in_the_form(gm):
    sheet = build_sheet("", "", {"druid": 4}, {})
    gm.add(sheet.but(features=tuple(one for one in sheet.features if one.key == "wild_shape_wolf")))
    gm.pick_feature()
    gm.click("Details", -1)
    assert any("bite 1d6" in label.text() for label in gm.space.findChildren(QLabel))
