"""The three hints of the first minute."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cast import OGRE, VALERIA, seat
from limiar.model import commands as c
from limiar.model.campaign import Campaign
from limiar.model.payloads import EffectSpec
from shell_gestures import choose


def shown(window):
    return window.hint_card.hint if window.hint_card.isVisible() else None


def settle(desk):
    while desk.table.question:
        desk.take_default()


def test_each_goes_when_it_is_followed_and_stays_gone(open_window, qtbot):
    table, her, ogre = seat(VALERIA, OGRE, start=False)
    window = open_window(table)
    desk, card = window.desk, window.hint_card
    assert (shown(window), "press N" in card.text.text()) == ("attack", True)
    desk.submit(c.StartFight())
    settle(desk)
    assert (shown(window), "press W" in card.text.text()) == ("attack", True)
    desk.submit(c.Attack(who=her, target=ogre, force=True))
    assert shown(window) is None  # while the die is asked for
    settle(desk)
    assert shown(window) == "condition"
    desk.submit(c.AddEffect(targets=(ogre,), spec=EffectSpec(what="shaken")))
    assert shown(window) == "print"
    desk.select([ogre])
    with qtbot.waitSignal(desk.navigation.print_wanted) as asked:
        qtbot.mouseClick(card.print, Qt.MouseButton.LeftButton)
    assert asked.args == [[her]]
    preview = QApplication.activeModalWidget()
    assert preview.preview.pages
    preview.close()
    desk.undo()
    assert shown(window) is None
    window.close()
    assert shown(open_window()) is None


def test_dismissing_one_is_remembered_and_help_brings_them_back(open_window, qtbot):
    window = open_window()
    qtbot.mouseClick(window.hint_card.dismiss, Qt.MouseButton.LeftButton)
    assert shown(window) == "condition"
    assert not window.hint_card.isAncestorOf(window.focusWidget())
    window.close()
    window = open_window()
    assert shown(window) == "condition"
    choose(window, "hints")
    assert shown(window) == "attack"


def test_what_was_done_unasked_is_not_hinted_at(window):
    window.desk.submit(c.AddEffect(targets=("1",), spec=EffectSpec(what="shaken")))
    assert shown(window) == "attack"
    window.hint_card.dismiss.click()
    assert shown(window) == "print"


def test_an_empty_campaign_gets_no_hint_that_cannot_be_followed(open_window):
    assert shown(open_window(Campaign())) is None


def test_it_covers_neither_the_tools_nor_an_offer(open_window):
    window = open_window(language="pt_BR")
    window.resize(1280, 720)
    combat = window.stack.built["combat"]
    combat.strip.propose("An offer")
    QApplication.processEvents()
    card = window.hint_card.geometry()
    assert (shown(window), combat.pane.rect().contains(card)) == ("attack", True)
    assert not card.intersects(combat.strip.geometry())
    assert not card.intersects(combat.grid.tools.geometry())


def test_the_view_menu_turns_the_results_off_for_good(open_window):
    window = open_window()
    assert window.desk.shows_results()
    choose(window, "show_results")
    assert not window.desk.shows_results()
    window.close()
    assert not open_window().preferences.settings.show_results


def test_on_the_grid_the_first_leads_to_the_drag_which_walks_up(open_window):
    table, her, ogre = seat(VALERIA.but(name="<b>Val"), OGRE)
    table.submit(c.Place(squares={her: (0, 0), ogre: (5, 0)}))
    text = open_window(table).hint_card.text
    assert (text.text(), text.textFormat()) == (
        "To attack, drag <b>Val's token onto a target.",
        Qt.TextFormat.PlainText,
    )
