"""Adding, listing, keeping and preparing spells."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from cast import OGRE, VALERIA
from limiar.content.spellbook import learned
from limiar.content.spells import listings, spell
from limiar.model.commands import EditSheet, Rest, SetSpent
from limiar.model.powers import Power
from limiar.text.language import using_language
from limiar.ui.parts.prompt.strip import QuestionStrip
from limiar.ui.workspaces.sheets.forms import listing
from limiar.ui.workspaces.sheets.spells import finding

SEARCH, NAME = "Add to the sheet", "Name of the spell or ability"
WIZARD = VALERIA.but(classes="Wizard 5", abilities={"int": 18}, caster_level=5, spell_slots=(4, 4, 3, 2))
CLERIC = WIZARD.but(classes="Cleric 5", abilities={"wis": 16}, casting_ability="wis", domain_slots=True)


def lines(view):
    return [view.entries.cells(row) for row in view.entries.rows]


def held(gm):
    return {(one.key, one.casting): one.daily_uses for one in gm.sheet.powers if one.is_prepared}


def press(gm, view, name, button=None):
    row = next(n for n in range(view.model().rowCount()) if view.model().index(n).data() == name)
    view.scrollTo(index := view.model().index(row))
    rect = view.visualRect(index)
    point = rect.center() if button is None else QPoint(rect.right() - 14 - 28 * button, rect.center().y())
    gm.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)


@pytest.mark.parametrize("typed", ["fireball", "BOLA DE FOGO", "fireb"])
def test_a_spell_is_added_by_typing_and_enter_and_shows_its_numbers(gm, typed):
    gm.add(WIZARD)
    gm.type(SEARCH, f"{typed}\n")
    heading, (name, _, reach, dc, uses, effect) = lines(gm.powers)
    assert (heading[0], heading[4]) == ("Level 3", "prepared: 1 of 2")
    assert (name, reach, dc, uses) == ("Fireball", "180 m", "DC 17", "1/1")
    assert "5d6 (fire)" in effect
    assert gm.field(SEARCH).hasFocus()


def test_an_unknown_name_is_added_with_its_slot_and_dc(gm):
    gm.add(WIZARD.but(classes="Sorcerer 6"))
    gm.type(SEARCH, "<b>Snow</b> & {0} 2\n")
    assert lines(gm.powers)[1][:5] == ["<b>Snow</b> & {0}", "", "", "DC 16", "3/3"]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("summon monster 3", ("summon_monster_iii", "prepared", 0)),
        ("greater invisibility", ("invisibility_greater", "prepared", 0)),
        ("escuridão 3/dia", ("darkness", "innate", 3)),
        ("At will: light", ("light", "innate", 0)),
    ],
)
def test_what_is_typed_says_which_spell_and_how(qapp, typed, expected):
    power = finding.offers(typed, WIZARD, ())[0].value
    assert (power.key, power.casting, power.daily_uses) == expected


def test_every_spell_is_found_first_by_either_name_and_can_be_worded(gm):
    gm.add(WIZARD)
    for language in ("en", "pt_BR"):
        with using_language(language):
            for key, each in list(listings().items())[language == "en" :: 16]:
                assert finding.offers(getattr(each.name, language), WIZARD, ())[0].value.key == key
            model = listing.EntryModel()
            model.show_rows((), gm.numbers)
            assert all(model.cells(listing.Row(key, spell(key)))[5] for key in listings())


def test_sixty_spells_add_no_widget_and_only_those_in_sight_are_worded(gm, monkeypatch):
    worded = set()
    monkeypatch.setattr(listing, "effect_text", lambda power, _: worded.add(power.key) or "")
    many = tuple(learned(WIZARD, key) for key in list(listings())[:60])
    (who,) = gm.add(WIZARD.but(powers=many[:1]))
    before = len(gm.space.findChildren(QWidget))
    gm.desk.submit(EditSheet(who=who, sheet=WIZARD.but(powers=many)))
    gm.powers.grab()
    assert len(gm.space.findChildren(QWidget)) == before
    assert 0 < len(worded) < 15


def test_the_form_follows_its_spell_and_half_typed_text_goes_to_no_other(gm):
    one, two = Power(name="One"), Power(name="Two")
    (who,) = gm.add(WIZARD.but(powers=(one, two)))
    press(gm, gm.powers, "Two")
    gm.desk.submit(EditSheet(who=who, sheet=WIZARD.but(powers=(two,))))
    gm.type(NAME, "Dois\n")
    assert gm.sheet.powers == (two.but(name="Dois"),)
    gm.type(NAME, "Lost")
    gm.desk.submit(EditSheet(who=who, sheet=WIZARD.but(powers=(one, one.but(name="Three")))))
    gm.space.finish_typing()
    assert [power.name for power in gm.sheet.powers] == ["One", "Three"]


def test_delete_removes_the_picked_one_and_undo_brings_it_back(gm):
    gm.add(sheet := WIZARD.but(powers=(spell("web"), spell("sleep"))))
    press(gm, gm.powers, "Web")
    gm.qtbot.keyClick(gm.powers, Qt.Key.Key_Delete)
    assert (gm.sheet.powers, gm.every(NAME)) == ((spell("sleep"),), [])
    gm.desk.undo()
    assert gm.sheet == sheet


def test_a_changed_copy_is_kept_and_found_from_another_sheet(gm, tmp_path):
    gm.desk.data_dir = tmp_path
    _, other = gm.add(WIZARD, OGRE.but(classes="Sorcerer 6"))
    gm.type(SEARCH, "fireball\n")
    gm.click("Make a copy")
    gm.keys("Frostball\n")
    gm.choose("Damage type", "Cold", -1)
    gm.click("Keep in the library")
    assert gm.sheet.powers[0].damage[0].type == "fire"
    gm.space.show_creature(other)
    gm.type(SEARCH, "frostb\n")
    (power,) = gm.sheet.powers
    assert (power.name, power.damage[0].type, power.casting) == ("Frostball", "cold", "known")


def test_a_damaged_library_is_named_and_the_list_is_still_searched(gm, tmp_path):
    gm.desk.data_dir = tmp_path
    (tmp_path / "library.sqlite").write_bytes(b"notes" * 100)
    gm.add(WIZARD)
    gm.type(SEARCH, "haste\n")
    gm.click("Keep in the library")
    assert gm.sheet.powers[0].key == "haste"
    assert (
        sum("library.sqlite" in each.text() and each.isVisible() for each in gm.space.findChildren(QLabel))
        == 2
    )


def test_a_cleric_prepares_from_the_whole_list_by_click_and_by_key(gm, qtmodeltester):
    (who,) = gm.add(CLERIC)
    gm.space.show_preparing(who)
    page = gm.space.preparing
    qtmodeltester.check(page.today.model())
    press(gm, page.offer, "Prayer")
    gm.type("Search, and Enter prepares one", "bless\n\nburning hands\nprotection from evil")
    gm.qtbot.keyClick(page.search, Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    assert held(gm) == {
        ("prayer", "prepared"): 1,
        ("bless", "prepared"): 2,
        ("burning_hands", "domain"): 1,
        ("protection_from_evil", "domain"): 1,
    }
    assert lines(page.today)[1][4] == "prepared: 2 of 4 · domain or school: 2 of 1 · more than its slots"
    press(gm, page.today, "Bless", 2)
    press(gm, page.today, "Prayer")
    gm.qtbot.keyClick(page.today, Qt.Key.Key_Delete)
    assert (held(gm)["bless", "prepared"], ("prayer", "prepared") in held(gm)) == (1, False)
    press(gm, page.today, "Bless", 0)
    menu = QApplication.activePopupWidget()
    next(one for one in menu.actions() if one.text().startswith("Extended · Level 2")).trigger()
    menu.close()
    assert (gm.sheet.powers[-1].metamagic, gm.sheet.powers[-1].slot_level) == (("extend",), 2)


def test_the_preparing_screen_leads_on_to_the_partys_next_caster(gm, qtbot):
    ready = WIZARD.but(name="Otto", powers=(learned(WIZARD, "haste"),))
    cleric, _, wizard = gm.add(CLERIC, VALERIA, ready)
    gm.space.show_preparing(cleric)
    with qtbot.waitSignal(gm.desk.navigation.preparing_wanted, timeout=500) as asked:
        gm.click("Otto")
    assert asked.args == [wizard]


def test_undoing_the_caster_away_leaves_the_preparing_screen(gm):
    (who,) = gm.add(CLERIC)
    gm.space.show_preparing(who)
    gm.desk.undo()
    assert not gm.space.preparing.isVisible()


def test_a_rest_keeps_the_list_and_offers_to_change_it(gm, qtbot):
    qtbot.addWidget(strip := QuestionStrip(gm.desk))
    who, _ = gm.add(WIZARD, VALERIA)
    gm.type(SEARCH, "haste\n")
    gm.desk.submit(SetSpent(who=who, key=gm.sheet.powers[0].uses_key, spent=1))
    gm.desk.submit(Rest())
    assert lines(gm.powers)[1][4] == "1/1"
    with qtbot.waitSignal(gm.desk.navigation.preparing_wanted, timeout=500) as asked:
        strip.passing.choices.pick(0)
    assert asked.args == [who]
