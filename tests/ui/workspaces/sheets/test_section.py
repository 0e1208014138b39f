import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from cast import VALERIA
from limiar.model.commands import EditSheet


@pytest.fixture
def notes(gm, qtbot):
    """At the foot of the sheet, after an edit to them and to its name."""
    [who] = gm.add(VALERIA)
    qtbot.waitUntil(lambda: gm.space.sheet.page.verticalScrollBar().maximum() > 0)
    gm.desk.submit(EditSheet(who=who, sheet=gm.sheet.but(name="Val", notes="Owes 5 gp")))
    return gm.space.sheet.findChild(QPlainTextEdit)


def test_an_edit_redraws_a_section_only_as_it_is_scrolled_to(gm, notes):
    assert notes.toPlainText() == ""
    gm.space.sheet.page.verticalScrollBar().setValue(10)
    assert notes.toPlainText() == "Owes 5 gp"


def test_tab_never_leads_into_a_stale_section(gm, notes, qtbot):
    gm.space.sheet.focus_name()
    name = gm.space.focusWidget()
    qtbot.keyClick(name, Qt.Key.Key_Tab)
    assert (name.text(), notes.toPlainText()) == ("Val", "Owes 5 gp")


def test_a_section_that_a_taller_window_uncovers_is_redrawn(gm, notes, qtbot):
    gm.space.resize(1366, 3000)
    qtbot.waitUntil(lambda: notes.toPlainText() == "Owes 5 gp")


def test_a_link_brings_its_section_into_sight(gm, notes):
    assert notes.visibleRegion().isEmpty()
    gm.click("Notes")
    assert not notes.visibleRegion().isEmpty()
    gm.click("Top")
    assert gm.space.sheet.page.verticalScrollBar().value() == 0


def test_defenses_and_speeds_are_read_without_opening_their_folds(gm):
    gm.add(VALERIA.but(speeds={"land": 30, "fly": 60}, resistances={"fire": 10}))
    assert "fire 10" in gm.said.lower()
    assert "Fly 18 m" in gm.said
