import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLabel

from limiar.content.reference import chapters, entries
from limiar.model.breakdown import Breakdown, Term
from limiar.text import units
from limiar.text.language import using_language
from limiar.ui.parts.explain.popover import explain
from limiar.ui.workspaces.reference.spells import listed, spell_article
from limiar.ui.workspaces.reference.workspace import ReferenceWorkspace


@pytest.fixture
def rules(qtbot):
    with using_language("en"):
        rules = ReferenceWorkspace()
        qtbot.addWidget(rules)
        rules.resize(1366, 700)
        with qtbot.waitActive(rules):
            rules.show()
            rules.activateWindow()
        rules.setFocus()
        yield rules


def test_typing_shows_the_best_match_and_arrows_walk_the_rest(qtbot, qtmodeltester, rules):
    qtmodeltester.check(rules.entries.model())
    qtbot.keyClicks(rules.search, "medo")
    first = rules.entry_id
    qtbot.keyClick(rules.search, Qt.Key.Key_Down)
    assert first != rules.entry_id
    assert {first, rules.entry_id} <= {"shaken", "frightened", "cowering", "spell:fear"}
    assert (rules.search.text(), rules.search.hasFocus()) == ("medo", True)


def test_a_search_that_finds_nothing_says_so_and_clearing_it_returns(qtbot, rules):
    qtbot.keyClicks(rules.search, "<b>{0}zz")
    assert "No rule mentions “<b>{0}zz”" in rules.page.toPlainText()
    rules.search.selectAll()
    qtbot.keyClick(rules.search, Qt.Key.Key_Delete)
    assert rules.entries.currentIndex().data() in rules.page.toPlainText()


def test_every_chapter_opens_from_the_keyboard(qtbot, qtmodeltester, rules):
    qtmodeltester.check(rules.chapters.model())
    rules.chapters.setFocus()
    for chapter in chapters():
        assert rules.entry_id == chapter.entries[0].id
        assert rules.entries.model().rowCount() == len(chapter.entries)
        qtbot.keyClick(rules.chapters, Qt.Key.Key_Down)


def test_rulings_are_marked_and_a_related_link_can_be_followed_and_retraced(qtbot, rules):
    rules.show_rule("defense_bonus")
    assert "RULING\nTwo armor bonuses" in rules.page.toPlainText()
    qtbot.keyClick(rules.page, Qt.Key.Key_Tab)
    qtbot.keyClick(rules.page, Qt.Key.Key_Return)
    assert rules.entry_id == "armor"
    qtbot.keySequence(rules.page, QKeySequence(QKeySequence.StandardKey.Back))
    assert rules.entry_id == "defense_bonus"


def test_escape_leaves_even_in_the_middle_of_a_search(qtbot, rules):
    qtbot.keyClicks(rules.search, "parry")
    with qtbot.waitSignal(rules.left, timeout=500):
        qtbot.keyClick(rules.search, Qt.Key.Key_Escape)


@pytest.mark.parametrize("typed", ["fireball", "bola de fogo"])
def test_a_spell_is_found_under_either_name_with_its_facts(qtbot, rules, monkeypatch, typed):
    monkeypatch.setattr(units, "_units", "imperial")
    qtbot.keyClicks(rules.search, typed)
    facts = (
        "Evocation",
        "Sorcerer 3",
        "Wizard 3",
        "400 ft + 40 ft a level",
        "instantaneous",
        "Reflex halves",
        "5d6",
    )
    assert [fact for fact in facts if fact not in rules.page.toPlainText()] == []


@pytest.mark.parametrize("language", ["en", "pt_BR"])
def test_every_spell_has_a_whole_page(qapp, language):
    with using_language(language):
        for shown in map(spell_article, listed()):
            assert all((shown.summary, *shown.paragraphs, *sum(shown.table, ()))), shown.id
            assert set(shown.related) <= entries().keys()


def test_the_list_of_spells_is_the_last_chapter_and_durations_grow_by_level(qtbot, rules):
    qtbot.keyClick(rules.chapters, Qt.Key.Key_End)
    assert rules.entries.model().rowCount() == len(listed())
    rules.show_rule("spell:barkskin")
    assert "10 minutes a level" in rules.page.toPlainText()


def test_each_term_of_a_breakdown_opens_its_rule(qtbot, rules):
    terms = (Term("armor", 3, "armor", False, "<b>Zé & Cia</b>"), Term("defense_bonus", 4, "armor"))
    popover = explain(rules.back, "AC", Breakdown(4, terms))
    label = popover.findChild(QLabel)
    assert label.text().count("<a href") == len(terms)
    assert "&lt;b&gt;Zé &amp; Cia&lt;/b&gt;" in label.text()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Tab, Qt.Key.Key_Return):
        qtbot.keyClick(label, key)
    assert (rules.entry_id, QApplication.activePopupWidget()) == ("defense_bonus", None)
