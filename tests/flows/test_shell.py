"""The window around the workspaces: campaigns, menus, preferences and failures."""

import errno
import gc
import os
import subprocess
import sys
import textwrap

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QSplitter,
)
from shiboken6 import isValid

from cast import OGRE, VALERIA, seat
from limiar.model.commands import AddCopies, Attack, NextTurn
from limiar.model.sheet import Sheet
from limiar.resources import RESOURCES
from limiar.storage import campaigns
from limiar.table import Table
from limiar.text.units import current_units
from limiar.ui.kit.popover import Popover
from limiar.ui.parts.prompt.strip import QuestionStrip
from limiar.ui.shell.menus import Menus
from shell_gestures import choose, press, rename

CONTROL = Qt.KeyboardModifier.ControlModifier


def test_the_first_start_opens_a_copy_of_the_example_and_later_ones_the_last_campaign(open_window, data_dir):
    first = open_window(language="pt_BR")
    assert (first.windowTitle(), current_units()) == ("A Ponte Partida (exemplo) – Limiar", "metric")
    assert first.document.path == data_dir / "campaigns" / "A Ponte Partida (exemplo).limiar"
    assert first.top_bar.state.text() == " · salvo"
    assert list(first.stack.built) == ["combat"]
    rename(first, "Outra")
    assert first.close()
    assert open_window().desk.campaign.name == "Outra"
    assert len(list((data_dir / "campaigns").glob("*.limiar"))) == 1


def test_a_new_campaign_asks_its_name_gives_it_to_its_file_and_opens_in_sheets(qtbot, window):
    choose(window, "new")
    assert window.document.path.stem == "The Broken Bridge (example)"
    qtbot.keyClicks(QApplication.activePopupWidget().focusWidget(), "Mesa do Rui\r")
    assert (window.desk.campaign.name, window.document.path.stem) == ("Mesa do Rui", "Mesa do Rui")
    assert window.stack.built["sheets"].isVisible()


def test_a_new_theme_is_not_spent_on_the_old_workspaces(window, monkeypatch):
    old, there = window.stack, []
    monkeypatch.setattr("limiar.ui.shell.window.apply_theme", lambda *_: there.append(isValid(old)))
    window.prefer(theme="light")
    assert there == [False]


def test_new_campaigns_never_overwrite_and_recent_ones_reopen(window):
    for name in ("One", "Two"):
        window.files.new()
        rename(window, name)
    recent = window.top_bar.findChild(QMenu, "recent")
    recent.aboutToShow.emit()
    assert [action.text() for action in recent.actions()] == ["New campaign", "The Broken Bridge (example)"]
    recent.actions()[0].trigger()
    assert window.desk.campaign.name == "One"


def test_a_wide_undo_button_shows_the_start_of_a_long_name(window):
    window.resize(1920, 1080)
    QApplication.processEvents()
    window.desk.submit(AddCopies(sheet=Sheet(name="Ancient white dragon of the northern wastes")))
    text = window.top_bar.undo.text()
    assert text.startswith("Undo: add Ancient")
    assert text.endswith("…")


def test_renaming_and_undoing_from_the_keyboard(window, qtbot):
    choose(window, "rename")
    field = window.findChild(Popover).findChild(QLineEdit)
    qtbot.keyClicks(field, "<b>Z & Cia</b> {0}")
    qtbot.keyClick(field, Qt.Key.Key_Return)
    assert window.top_bar.name.text() == "<b>Z & Cia</b> {0}"
    assert window.top_bar.undo.text().startswith("Undo: ")
    empty = QLineEdit(window)
    empty.show()
    window.activateWindow()
    empty.setFocus()
    qtbot.waitUntil(empty.hasFocus)
    qtbot.keyClick(empty, Qt.Key.Key_Z, CONTROL)
    assert window.top_bar.name.text() == "The Broken Bridge (example)"
    qtbot.keyClick(empty, Qt.Key.Key_Y, CONTROL)
    qtbot.keyClicks(empty, "12")
    qtbot.keyClick(empty, Qt.Key.Key_Z, CONTROL)
    assert (empty.text(), window.top_bar.name.text()) == ("", "<b>Z & Cia</b> {0}")


def test_preferences_apply_at_once_keep_the_game_and_leak_nothing(open_window):
    table, ogre, valeria = seat(OGRE, VALERIA)
    window = open_window(table)
    desk = window.desk
    desk.select([valeria])
    desk.submit(Attack(who=ogre, target=valeria))
    question, counts = desk.table.question, []
    for _ in range(2):
        for name in ("light", "en", "dark", "pt_BR"):
            choose(window, name)
        gc.collect()
        counts.append((len(QApplication.allWidgets()), desk.receivers("2changed()")))
    assert counts[0] == counts[1]
    assert (window.top_bar.tabs.tabText(1), current_units()) == ("Fichas", "imperial")
    assert (window.desk, desk.selection, desk.table.question) == (desk, (valeria,), question)
    choose(window, "undo")
    assert desk.table.question is None
    choose(window, "metric")
    window.close()
    assert (open_window(language=None).top_bar.tabs.tabText(0), current_units()) == ("Combate", "metric")


def test_a_wanted_sheet_opens_with_the_question_still_in_sight(open_window):
    table, ogre, valeria = seat(OGRE, VALERIA)
    table.submit(Attack(who=ogre, target=valeria))
    window = open_window(table)
    window.desk.navigation.sheet_wanted.emit(valeria)
    assert window.top_bar.tabs.currentIndex() == 1
    assert "Valéria" in [each.text() for each in window.stack.built["sheets"].findChildren(QLineEdit)]
    assert sum(strip.isVisible() for strip in window.findChildren(QuestionStrip)) == 1


def test_the_layout_is_as_it_was_left(open_window):
    def dividers(window):
        return [each.sizes() for each in window.stack.built["combat"].findChildren(QSplitter)]

    first = open_window()
    at_first = dividers(first)
    (splitter,) = first.stack.built["combat"].findChildren(QSplitter)
    splitter.moveSplitter(splitter.sizes()[0] + 30, 1)
    dragged = dividers(first)
    assert [sizes[0] for sizes in dragged] == [at_first[0][0] + 30]
    choose(first, "players")
    choose(first, "rules")
    assert first.close()
    again = open_window()
    assert (list(again.stack.built), again.top_bar.tabs.currentIndex()) == (["rules"], 5)
    choose(again, "combat")
    QApplication.processEvents()
    assert dividers(again) == dragged
    again.appear()
    assert again.players.window.isVisible()
    again.players.close()


def test_a_long_undo_leaves_the_name_whole(open_window):
    window = open_window(language="pt_BR")
    bar = window.top_bar
    rename(window, "A Maldição do Trono Rubro")
    assert bar.name.width() >= bar.name.sizeHint().width()
    assert bar.undo.text().startswith("Desfazer")


def test_a_system_menu_bar_takes_the_menus_and_only_about_and_quit_move(open_window, monkeypatch):
    monkeypatch.setattr(Menus, "isNativeMenuBar", lambda _menus: True)
    window = open_window()
    window.prefer(language="pt_BR")
    roles = {
        action.text(): action.menuRole().name
        for title in window.menuBar().actions()
        for action in title.menu().actions()
        if action.objectName() and action.menuRole() != action.MenuRole.NoRole
    }
    assert roles == {"Sair": "QuitRole", "Sobre o Limiar": "AboutRole"}
    assert window.top_bar.findChild(Menus) is None


def test_about_credits_the_author_of_the_rules_and_shows_every_licence(window):
    choose(window, "about")
    assert any("Bastet" in each.text() and each.isVisible() for each in window.findChildren(QLabel))
    texts = window.findChild(QDialog).findChildren(QPlainTextEdit)
    shown = {each.toPlainText()[:200].strip() for each in texts}
    assert shown == {file.read_text("utf-8")[:200].strip() for file in RESOURCES.glob("licenses/**/*.txt")}


@pytest.fixture
def full_disk(window, monkeypatch):
    """The open campaign's folder has no more room."""
    full, replace = window.document.path.parent, os.replace

    def refuse(source, target):
        if os.fspath(target).startswith(str(full)):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        replace(source, target)

    monkeypatch.setattr(os, "replace", refuse)


@pytest.mark.usefixtures("full_disk")
def test_a_failed_save_warns_until_the_game_is_saved_elsewhere(window, qtbot, tmp_path):
    path = window.document.path
    good = path.read_bytes()
    rename(window, "Later")
    qtbot.waitUntil(window.notices.unsaved.isVisible)
    choose(window, "light")
    assert "no room on the disk" in window.notices.unsaved.message()
    assert window.top_bar.state.text() == " · not saved"
    assert not window.close()
    press(window.notices.unsaved, "Save as…")
    dialog = window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "elsewhere"))
    dialog.accept()
    assert not window.notices.unsaved.isVisible()
    assert campaigns.load(tmp_path / "elsewhere.limiar").campaign.name == "Later"
    rename(window, "Later still")
    assert window.close()
    assert campaigns.load(tmp_path / "elsewhere.limiar").campaign.name == "Later still"
    assert path.read_bytes() == good


@pytest.mark.usefixtures("full_disk")
def test_a_campaign_that_was_never_saved_leaves_no_empty_file(window):
    window.files.new()
    choose(window, "quit")
    press(window.notices.unsaved, "Leave without saving")
    assert [path.stem for path in window.document.path.parent.glob("*.limiar")] == [
        "The Broken Bridge (example)"
    ]


def test_settings_that_cannot_note_a_new_file_are_named_and_tried_again(window, data_dir, tmp_path):
    (settings := data_dir / "settings.json").unlink()
    settings.mkdir()
    window.files.save_as(tmp_path / "elsewhere.limiar")
    assert all(words in window.notices.news.message() for words in ("Next time, open", "settings.json"))
    settings.rmdir()
    window.close()
    assert "elsewhere.limiar" in settings.read_text("utf-8")


@pytest.mark.usefixtures("full_disk")
def test_unsaved_changes_are_left_only_on_purpose(window):
    rename(window, "Later")
    window.files.new()
    assert window.desk.campaign.name == "Later"
    choose(window, "quit")
    press(window.notices.unsaved, "Leave without saving")
    assert not window.isVisible()


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b'{"limiar": 99}', "newer Limiar"), (b'{"limiar": 1, "camp', "cut short at line 1")],
)
def test_a_file_that_does_not_open_is_named_and_never_written_to(open_window, tmp_path, content, cause):
    path = tmp_path / "bad.limiar"
    path.write_bytes(content)
    window = open_window(path)
    window.files.jobs.finish()
    assert all(words in window.notices.news.message() for words in ("bad.limiar", cause))
    rename(window, "Played on")
    window.files.open(path)
    window.files.save_as(path)
    window.close()
    assert path.read_bytes() == content
    assert campaigns.load(window.document.path).campaign.name == "Played on"


def program(data_dir, path, script):
    """The real program in a process of its own, which runs `script` with its `window` once that is up."""
    driver = textwrap.dedent("""
        import faulthandler, sys
        faulthandler.dump_traceback_later(90, exit=True)  # a script that never runs must fail, not hang
        from PySide6.QtCore import QTimer
        from limiar.__main__ import main
        from limiar.model.commands import *
        from limiar.ui.shell.window import MainWindow
        def show(window):
            window.setVisible(True)
            QTimer.singleShot(0, lambda: exec(sys.argv[1], globals() | {"window": window}))
        MainWindow.show = MainWindow.showMaximized = show
        sys.exit(main(sys.argv[2:]))
    """)
    return subprocess.Popen(
        [sys.executable, "-c", driver, textwrap.dedent(script), path, "--data-dir", data_dir, "--lang", "en"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdout=subprocess.PIPE,
        encoding="utf-8",
    )


def test_a_program_killed_in_the_middle_of_an_attack_reopens_at_that_question(
    open_window, data_dir, tmp_path
):
    table, ogre, valeria = seat(OGRE, VALERIA)
    campaigns.save(tmp_path / "fight.limiar", table.record)
    script = f"""
        for _ in range(4):
            window.desk.submit(NextTurn())
        window.desk.submit(Attack(who={ogre!r}, target={valeria!r}))
        window.desk.answer(15)
        window.document.status_changed.connect(lambda: window.document.saving or print("idle", flush=True))
        QTimer.singleShot(60_000, window.close)
    """
    with program(data_dir, tmp_path / "fight.limiar", script) as process:
        said = process.stdout.readline()
        process.kill()
    assert said == "idle\n"
    for command in (*[NextTurn()] * 4, Attack(who=ogre, target=valeria)):
        table.submit(command)
    table.answer(15)
    reopened = open_window().desk.table
    assert (reopened.campaign.fight.round, reopened.question.topic) == (3, "damage")
    assert (reopened.question, reopened.log) == (table.question, table.log)


def test_a_file_opened_from_the_finder_takes_the_window(data_dir, tmp_path):
    for name in ("first", "Ação"):
        campaigns.save(tmp_path / f"{name}.limiar", seat(OGRE)[0].record)
    script = """
        from PySide6.QtGui import QFileOpenEvent, QGuiApplication
        event = QFileOpenEvent(str(window.document.path.with_stem("Ação")))
        QGuiApplication.sendEvent(QGuiApplication.instance(), event)
        print(window.document.path.stem)
        window.close()
    """
    with program(data_dir, tmp_path / "first.limiar", script) as process:
        assert process.stdout.read() == "Ação\n"


def test_an_unexpected_exception_is_shown_and_logged_and_the_fight_goes_on(data_dir, tmp_path):
    table, _, valeria = seat(OGRE, VALERIA)
    campaigns.save(tmp_path / "fight.limiar", table.record)
    script = """
        def go_on():
            if not window.notices.news.message():
                return QTimer.singleShot(0, go_on)
            print(window.notices.news.message())
            window.desk.submit(NextTurn())
            window.close()
        QTimer.singleShot(0, go_on)
        1 / 0
    """
    with program(data_dir, tmp_path / "fight.limiar", script) as process:
        assert "ZeroDivisionError" in process.stdout.read()
    assert process.returncode == 0
    assert "Traceback" in (data_dir / "errors.log").read_text("utf-8")
    assert Table(campaigns.load(tmp_path / "fight.limiar")).campaign.fight.active == valeria


def test_a_native_crash_leaves_a_trace_that_the_next_start_dates(data_dir, tmp_path):
    campaigns.save(path := tmp_path / "fight.limiar", seat(OGRE)[0].record)
    with program(data_dir, path, "def doomed(): faulthandler._sigsegv()\ndoomed()") as process:
        assert process.wait() != 0
    assert "in doomed" in (data_dir / "errors.log").read_text("utf-8")
    for _ in range(2):
        with program(data_dir, path, "window.close()") as process:
            assert process.wait() == 0
    assert (data_dir / "errors.log").read_text("utf-8").count("The crash above: 2") == 1


@pytest.mark.parametrize(
    "export",
    [
        "window.files.export(folder / 'game.limiar-travel'); window.files.jobs.finish()",
        "from limiar.ui.parts.log.export import _write; _write(window, window.desk, '', folder / 'log.txt')",
        "from limiar.storage import sheets; from cast import OGRE; sheets.save(folder / 'ogre', OGRE)",
    ],
    ids=["travel", "log", "sheet"],
)
def test_what_a_killed_export_left_is_gone_at_the_next_start(data_dir, tmp_path, export):
    campaigns.save(path := tmp_path / "fight.limiar", seat(OGRE)[0].record)
    (folder := tmp_path / "Área").mkdir()
    (theirs := folder / ".notes.7.tmp").touch()
    script = f"""
        import os, pathlib
        folder = pathlib.Path({str(folder)!a})
        window.document.flush()
        os.fsync = lambda _handle: os._exit(9)
        {export}
        window.close()
    """
    with program(data_dir, path, script) as process:
        assert process.wait() == 9
    assert len(list(folder.iterdir())) == 2
    with program(data_dir, path, "window.close()") as process:
        assert process.wait() == 0
    assert list(folder.iterdir()) == [theirs]


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have one file dialog")
def test_linux_loads_the_theme_that_asks_the_desktop_for_its_file_dialog(data_dir, tmp_path):
    campaigns.save(path := tmp_path / "fight.limiar", seat(OGRE)[0].record)
    script = "print('libqxdgdesktopportal' in open('/proc/self/maps').read()); window.close()"
    with program(data_dir, path, script) as process:
        assert process.stdout.read() == "True\n"
