"""What is typed is saved, or the bar does not say so; and it never lands on something else."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QPlainTextEdit

from cast import OGRE, VALERIA, seat
from flows.walk_hand import Hand
from flows.walk_memory import settle
from form_gestures import Typist, pick_first_entries
from limiar.model.base import MAX_TEXT
from limiar.model.breakdown import Modifier
from limiar.model.commands import Attack, EditSheet
from limiar.model.payloads import EffectSpec
from limiar.model.powers import Feature, Power
from limiar.storage import campaigns
from limiar.ui.parts.conditions.palette import ConditionPalette
from limiar.ui.parts.inspector.vitals import VitalsPopover

Key = Qt.Key
BLESSED = Feature(name="Blessed", modifiers=(Modifier(stat="attack", value=1),))
FEAR = Power(name="Fear", outcomes=(EffectSpec(what="shaken", rounds=2),))


def bar(window):
    settle()
    return window.top_bar.state.text().removeprefix(" · ")


def on_disk(window):
    window.document.flush()
    return campaigns.load(window.document.path).campaign


def shown(within, kind, name=None):
    found = Hand(within.window(), 1, lambda _: None).shown(within, kind)
    return [each for each in found if name in (None, each.accessibleName())]


def open_sheet(window, who):
    window.show_sheet(who)
    sheet = window.stack.built["sheets"].sheet
    sheet.sections.catch_up()
    settle()
    return sheet


def unfold(sheet):
    pick_first_entries(sheet)
    for fold in shown(sheet, QAbstractButton):
        if fold.property("fold"):
            fold.click()
    settle()


def type_over(qtbot, field, text):
    field.setFocus()
    field.selectAll()
    qtbot.keyClicks(field, text)


def a_hero(window):
    return next(who for who, each in window.desk.campaign.creatures.items() if each.sheet.role == "pc")


def notes_of_sheet(window):
    who = a_hero(window)
    box = shown(open_sheet(window, who), QPlainTextEdit, "Notes")[0]
    return box, lambda campaign: campaign.creatures[who].sheet.notes


def notes_of_encounter(window):
    window.show_workspace("encounters")
    page = window.stack.built["encounters"]
    return page.details.notes.box, lambda campaign: campaign.encounters[page.current].notes


@pytest.mark.parametrize("notes", [notes_of_sheet, notes_of_encounter])
def test_notes_reach_the_file_while_they_are_typed_and_are_one_undo(qtbot, window, notes):
    (box, read), before = notes(window), window.desk.campaign
    type_over(qtbot, box, "Owes the ")
    qtbot.waitUntil(lambda: read(on_disk(window)) == "Owes the")
    qtbot.keyClicks(box, "guild")
    qtbot.waitUntil(lambda: bar(window) == "saved" and read(on_disk(window)) == "Owes the guild")
    assert (box.hasFocus(), box.toPlainText()) == (True, "Owes the guild")
    window.desk.undo()
    assert window.desk.campaign == before
    assert box.toPlainText() != "Owes the guild"


@pytest.mark.parametrize("notes", [notes_of_sheet, notes_of_encounter])
def test_notes_that_are_too_long_are_not_called_saved(qtbot, window, notes):
    box, _ = notes(window)
    box.setFocus()
    box.insertPlainText("a " * MAX_TEXT)
    box.clearFocus()
    qtbot.waitUntil(lambda: bar(window) == "editing")


def test_notes_typed_while_a_question_waits_leave_it_waiting(qtbot, open_window):
    table, valeria, ogre = seat(VALERIA, OGRE)
    table.submit(Attack(who=valeria, target=ogre, force=True))
    window, question = open_window(table), table.question
    box, read = notes_of_sheet(window)
    for word, text in (("One", "One"), (" two", "One two")):
        box.setFocus()
        qtbot.keyClicks(box, word)
        qtbot.waitUntil(lambda text=text: read(window.desk.campaign) == text)
    assert window.desk.table.question.topic == question.topic


def each_page(window):
    who = a_hero(window)
    sheet = window.desk.numbers(who).sheet
    sheet = sheet.but(features=(BLESSED,), powers=(FEAR,), items=sheet.items[:1])
    window.desk.submit(EditSheet(who=who, sheet=sheet))
    unfold(open_sheet(window, who))
    yield "sheets"
    for key in ("encounters", "campaign"):
        window.show_workspace(key)
        yield key
    decks = window.stack.built["campaign"]
    decks.tabs.setCurrentIndex(2)
    Typist(None, decks.built[2]).pick("Add an outcome", "Condition")
    yield "decks"
    window.show_workspace("combat")
    yield "combat"


def test_no_field_holds_a_change_while_the_bar_says_saved(qtbot, window):
    changed = set()
    for page in each_page(window):
        settle()
        for field in shown(window, (QLineEdit, QPlainTextEdit)):
            if not field.isVisible() or field.isReadOnly():
                continue
            before = window.desk.campaign
            type_over(qtbot, field, "3")
            said, typed = bar(window), window.desk.campaign
            field.clearFocus()
            if window.desk.campaign != typed:
                changed.add(page)
                assert said != "saved", field.accessibleName()
            if window.desk.campaign != before:
                window.desk.undo()
            elif isinstance(field, QLineEdit):
                field.undo()
                field.setModified(False)
    assert changed == {"sheets", "encounters", "campaign", "decks"}


def test_the_bar_says_saved_again_once_a_value_is_taken_or_dropped(qtbot, window):
    sheet = open_sheet(window, a_hero(window))
    strength = shown(sheet, QLineEdit, "Strength")[0]
    undo = window.top_bar.undo.geometry()
    for text, key, word in (
        ("7", Key.Key_Return, "saved"),
        ("x", Key.Key_Return, "editing"),
        ("9", Key.Key_Escape, "saved"),
    ):
        type_over(qtbot, strength, text)
        qtbot.waitUntil(lambda: bar(window) == "editing")
        assert window.top_bar.undo.geometry() == undo
        qtbot.keyClick(strength, key)
        qtbot.waitUntil(lambda word=word: bar(window) == word)
    type_over(qtbot, window.stack.built["sheets"].roster.search, "a")
    qtbot.waitUntil(lambda: bar(window) == "saved")


def test_a_spin_box_is_not_called_saved_until_it_is_finished(qtbot, window):
    who = a_hero(window)
    popover = VitalsPopover(window.top_bar, window.desk, who, "hp")
    popover.popup()
    qtbot.keyClicks(popover.boxes["hp"], "3")
    qtbot.waitUntil(lambda: bar(window) == "editing")
    qtbot.keyClick(popover.boxes["hp"], Key.Key_Return)
    qtbot.waitUntil(lambda: bar(window) == "saved")
    assert window.desk.numbers(who).hp == 3


def decks_with_an_effect(qtbot, window):
    window.show_workspace("campaign")
    window.stack.built["campaign"].tabs.setCurrentIndex(2)
    decks = window.stack.built["campaign"].built[2]
    decks.add.click()
    Typist(qtbot, decks).pick("Add an outcome", "Condition")
    settle()
    return decks


def test_closing_the_window_keeps_what_is_half_typed(qtbot, window):
    duration = Typist(qtbot, decks_with_an_effect(qtbot, window)).field("Duration")
    type_over(qtbot, duration, "7")
    path = window.document.path
    window.close()
    assert campaigns.load(path).campaign.cards[-1].outcomes[0].rounds == 7


def test_refused_text_does_not_follow_to_the_next_sheet(qtbot, open_window):
    twin = VALERIA.but(features=(BLESSED,), powers=(FEAR,))
    table, first, second = seat(twin, twin.but(name="Twin"))
    window = open_window(table)
    unfold(sheet := open_sheet(window, first))
    before = window.desk.campaign
    names = ("Strength", "Bonus or penalty", "Duration", "Quantity")
    for name in names:
        type_over(qtbot, shown(sheet, QLineEdit, name)[0], "zzz")
        qtbot.keyClick(QApplication.focusWidget(), Key.Key_Return)
    type_over(qtbot, sheet.findChild(ConditionPalette).search, "zzz")
    type_over(qtbot, shown(sheet, QLineEdit, "Add to the sheet")[0], "zzz")
    assert sum(field.text() == "zzz" for field in shown(sheet, QLineEdit)) == len(names) + 2
    open_sheet(window, second)
    assert [f.accessibleName() for f in shown(sheet, QLineEdit) if f.text() == "zzz" or f.error()] == []
    assert window.desk.campaign == before
    qtbot.waitUntil(lambda: bar(window) == "saved")


def test_refused_text_does_not_pass_to_the_row_that_takes_its_place(qtbot, window):
    pick_first_entries(sheet := open_sheet(window, a_hero(window)))
    type_over(qtbot, field := shown(sheet, QLineEdit, "Hit points left")[0], "zzz")
    shown(sheet, QAbstractButton, "Remove this item")[0].click()
    assert (field.text().isdecimal(), field.error()) == (True, "")


def test_refused_text_does_not_follow_to_the_next_encounter_or_card(qtbot, window):
    window.show_workspace("encounters")
    page = window.stack.built["encounters"]
    type_over(qtbot, page.details.picker.field, "zzz")
    page.shelf.duplicate.click()
    assert page.details.picker.field.text() == ""
    decks = decks_with_an_effect(qtbot, window)
    type_over(qtbot, duration := Typist(qtbot, decks).field("Duration"), "zzz")
    decks.duplicate.click()
    assert (duration.text(), duration.error()) == ("", "")


@pytest.mark.parametrize(
    ("units", "typed", "feet", "reads"),
    [
        ("metric", "9", 30, "+9 m"),
        ("metric", "-1,5", -5, "−1.5 m"),
        ("metric", "10 ft", 10, "+3 m"),
        ("imperial", "9", 9, "+9 ft"),
    ],
)
def test_a_speed_modifier_is_in_the_gms_unit(qtbot, open_window, units, typed, feet, reads):
    quick = BLESSED.but(modifiers=(Modifier(stat="speed", value=20),))
    table, who = seat(VALERIA.but(features=(quick,)))
    window = open_window(table)
    window.prefer(units=units)
    unfold(sheet := open_sheet(window, who))
    field = shown(sheet, QLineEdit, "Bonus or penalty")[0]
    assert field.text() == ("+6 m" if units == "metric" else "+20 ft")
    type_over(qtbot, field, typed)
    qtbot.keyClick(field, Key.Key_Return)
    assert (window.desk.numbers(who).sheet.features[0].modifiers[0].value, field.text()) == (feet, reads)


def test_a_figure_typed_before_speed_is_chosen_is_in_the_gms_unit_too(qtbot, open_window):
    table, who = seat(VALERIA.but(features=(BLESSED,)))
    window = open_window(table)
    window.prefer(units="metric")
    unfold(sheet := open_sheet(window, who))
    type_over(qtbot, field := shown(sheet, QLineEdit, "Bonus or penalty")[0], "9")
    Typist(qtbot, sheet).every("Number changed")[0].setFocus()
    for key, expected in (("Speed", (30, "+9 m")), ("Damage", (9, "+9"))):
        Typist(qtbot, sheet).choose("Number changed", key)
        assert (window.desk.numbers(who).sheet.features[0].modifiers[0].value, field.text()) == expected
