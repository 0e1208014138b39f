"""The guide and the list of keys, in the window."""

import re

import pytest
from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut

from limiar.resources import DOCS, RESOURCES
from limiar.ui.grid.keys import action_for
from limiar.ui.shell.help import pages
from limiar.ui.shell.help.keys import key_groups
from shell_gestures import choose


def opened(window, item="guide"):
    choose(window, item)
    return window.menus.guidance.guide


def titles(guide):
    model = guide.contents.model()
    return [model.index(row).data().strip() for row in range(model.rowCount())]


@pytest.mark.parametrize(("language", "title"), [("en", "Game master's guide"), ("pt_BR", "Guia do mestre")])
def test_it_is_in_the_windows_language_and_every_link_and_picture_works(open_window, language, title):
    guide = opened(open_window(language=language))
    assert titles(guide) == [title, *pages.headings(pages.GUIDES[language])]
    html = guide.reader.toHtml()
    pictures, links = re.findall(r'<img src="([^"]+)"', html), re.findall(r'href="([^"]+)"', html)
    assert min(len(pictures), len(links)) > 2
    assert all(guide.reader.loadResource(0, picture).width() > 100 for picture in pictures)
    for link in links:
        page, anchor = pages.destination(link)
        guide.reader.anchorClicked.emit(QUrl(link))
        assert guide.page == (page or pages.GUIDES[language])
        assert not anchor or anchor in [section.anchor for section in guide.reader.sections]
        guide.back.click()
    assert (titles(guide)[0], guide.back.isVisible()) == (title, False)


@pytest.mark.parametrize(
    "link", ["https://example.invalid/a.md", "../README.md", "file:///a.md", "mailto:a@b"]
)
def test_a_link_that_would_leave_the_manual_is_only_text(link):
    assert "<a" not in pages.html_of(f"[out]({link}) <a href='{link}'>raw</a>")
    assert pages.html_of("[in](rules.md#armor)") == '<p><a href="rules.md#armor">in</a></p>\n'


def test_it_loads_no_picture_but_the_manuals(window):
    reader = opened(window).reader
    for name in (QUrl.fromLocalFile(RESOURCES / "icons" / "undo.svg"), "../resources/icons/undo.svg"):
        assert reader.loadResource(0, name).width() == 1
    assert reader.loadResource(0, f"images/{next((DOCS / 'images').iterdir()).name}").width() > 1


def test_the_search_needs_no_accents_and_goes_to_the_section_of_that_name(open_window, qtbot):
    guide = opened(open_window(language="pt_BR"))
    everything = titles(guide)
    qtbot.keyClicks(guide.search, "NEVOA")
    assert 0 < len(titles(guide)) < len(everything)
    assert "névoa" in guide.reader.section_in_view().title
    assert {mark.cursor.selectedText().lower() for mark in guide.reader.extraSelections()} == {"névoa"}
    before = guide.reader.verticalScrollBar().value()
    qtbot.keyClick(guide.search, Qt.Key.Key_Return)
    assert guide.reader.verticalScrollBar().value() > before
    guide.search.setText("zzz (")
    assert (titles(guide), guide.heading.text()) == ([], "0 resultados")
    guide.search.setText("")
    assert titles(guide) == everything


def test_it_follows_a_change_of_language(window):
    opened(window)
    choose(window, "pt_BR")
    assert titles(window.menus.guidance.guide)[0] == "Guia do mestre"


def test_the_list_of_keys_is_read_from_the_menus(window):
    next(one for one in window.menus.listed[0].actions() if one.objectName() == "backups").setShortcut(
        "Ctrl+B"
    )
    guide = opened(window, "keys")
    assert guide.reader.section_in_view().title == "Keys"
    text = guide.reader.toPlainText()
    assert ("Backups\nCtrl+B" in text, "Measure a distance\nL\n" in text) == (True, True)
    assert window.workspace == "combat"


def test_every_key_of_the_fight_is_listed(window):
    combat = window.stack.built["combat"]
    groups = key_groups(window, window.menus.listed)
    listed = {key for uses in groups.values() for use in uses for key in use.keys}
    bound = {key.toString() for one in combat.findChildren(QShortcut) for key in one.keys()}  # noqa: SIM118
    assert bound - listed == set()
    plain = Qt.KeyboardModifier.NoModifier
    taken = (key for key in Qt.Key if action_for(combat.grid, QKeyEvent(QEvent.Type.KeyPress, key, plain)))
    by_hand = {key for use in groups["The grid"] if not use.run for key in use.keys if "Shift" not in key}
    assert {QKeySequence(key).toString() for key in taken} == by_hand


def test_a_tables_rule_runs_under_every_column(window):
    reader = opened(window).reader
    reader.show_markdown("| Does | Key |\n|---|--:|\n| Undo | Z |")
    (table,) = reader.document().rootFrame().childFrames()
    assert [table.cellAt(1, n).format().toTableCellFormat().bottomBorder() for n in (0, 1)] == [1, 1]
