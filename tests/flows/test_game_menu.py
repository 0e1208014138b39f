from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton, QTextBrowser

from cast import OGRE, VALERIA, hurt, seat
from limiar.model.events import TimePassed
from limiar.model.options import Options


def trigger(window, name):
    window.top_bar.findChild(QAction, name).trigger()


def test_from_the_fight_to_the_next_session(open_window, qtbot, tmp_path):
    table, her, _ = seat(VALERIA, OGRE)
    table.submit(hurt(her, 17))
    window = open_window(table)
    for name in ("end_fight", "rest", "end_arc", "new_session", "pass_time"):
        trigger(window, name)
    qtbot.keyClicks(QApplication.activePopupWidget().focusWidget(), "3\r")
    assert window.desk.table.log[-1] == TimePassed(rounds=30)
    assert (window.desk.numbers(her).hp, window.desk.numbers(her).hero_points) == (66, 2)
    assert window.desk.campaign.game_session == 2
    assert list(window.stack.built) == ["combat"]
    assert not window.top_bar.findChild(QAction, "end_fight").isEnabled()
    trigger(window, "export_log")
    dialog = window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "log.txt"))
    dialog.accept()
    assert "Valéria" in (tmp_path / "log.txt").read_text("utf-8")


def test_f1_and_links_open_the_rules(window, qtbot):
    qtbot.keyClick(window, Qt.Key.Key_F1)
    assert window.stack.built["rules"].isVisible()
    window.show_workspace("campaign")
    campaign = window.stack.built["campaign"]
    for tab in (1, 2):
        campaign.tabs.setCurrentIndex(tab)
    links = [link for link in campaign.findChildren(QPushButton) if link.text() == "Rule"]
    pages = set()
    for link in links:
        link.click()
        assert window.stack.built["rules"].isVisible()
        pages.add(window.stack.built["rules"].findChild(QTextBrowser).toPlainText())
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
        assert campaign.isVisible()
    assert len(pages) == len(links) == len(Options.model_fields) + 3


def test_the_top_bar_has_room_for_six_tabs(open_window):
    table, her, _ = seat(VALERIA.but(name="Valéria " * 20), OGRE)
    window = open_window(table, "pt_BR")
    window.desk.submit(hurt(her, 5))
    assert window.top_bar.tabs.count() == 6
    assert window.top_bar.minimumSizeHint().width() <= 1366
