"""Never losing a game: the lock, backups, recovery and the travel file, in the real window."""

import os
import sys
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from cast import OGRE, VALERIA, seat
from limiar.cli import sources
from limiar.model.commands import AddCreatures, AddMap, DeleteCreatures
from limiar.model.maps import Map, Picture
from limiar.model.record import Record
from limiar.storage import assets, backups, campaigns, travel
from limiar.text.storage import moment_text
from limiar.ui.desk.document import Document
from limiar.ui.desk.preferences import Preferences
from limiar.ui.shell.backup_list import BackupList
from shell_gestures import choose, press, rename


@pytest.fixture
def window(open_window):
    return open_window(seat(OGRE, VALERIA)[0])


def roster(campaign):
    return [creature.sheet.name for creature in campaign.creatures.values()]


def test_a_second_copy_is_told_and_plays_in_a_copy(window, open_window):
    path = window.document.path
    before = path.read_bytes()
    second = open_window(path)
    assert "open in another Limiar window" in second.notices.news.message()
    press(second.notices.news, "Open a copy")
    second.files.jobs.finish()
    rename(second, "Second")
    second.files.save_as(path)
    assert "open in another Limiar window" in second.notices.news.message()
    assert (roster(second.desk.campaign), path.read_bytes()) == (["Ogre", "Valéria"], before)
    window.close()
    second.files.open(path)
    assert second.document.path == path


def test_an_empty_lock_left_by_a_power_cut_does_not_block(tmp_path, open_window):
    campaigns.save(path := tmp_path / "game.limiar", seat(OGRE)[0].record)
    (tmp_path / ".game.limiar.lock").touch()
    assert open_window(path).document.path == path


def test_a_backup_still_has_a_deleted_character(window, open_window, qtbot):
    window.desk.submit(AddCreatures(sheets=(VALERIA.but(name="<b>Zé</b>"),)))
    window.document.flush()
    window.desk.submit(DeleteCreatures(targets=(list(window.desk.campaign.creatures)[-1],)))
    rename(window, "Played on")
    window.close()
    again, path = open_window(), window.document.path
    qtbot.waitUntil(lambda: len(backups.of(path)) == 3)
    choose(again, "backups")
    browser = again.findChild(BackupList)
    assert browser.summary.text().endswith("Party: Valéria\nRound 1 of a fight against: Ogre")
    qtbot.keyClick(browser.dates, Qt.Key.Key_Down)
    assert browser.summary.text().splitlines()[1] == "Party: Valéria, <b>Zé</b>"
    browser.choose.click()
    again.files.jobs.finish()
    assert roster(again.desk.campaign) == ["Ogre", "Valéria", "<b>Zé</b>"]
    assert again.preferences.recent[1] == path
    assert campaigns.load(path).campaign.name == "Played on"


@pytest.mark.parametrize("length", [0, 300])
def test_a_truncated_file_offers_the_newest_good_backup_and_is_kept(window, open_window, length):
    rename(window, "Later")
    window.close()
    path = window.document.path
    Document.open(window.preferences, path).close()
    spoiled, good = backups.of(path)
    broken = path.read_bytes()[:length]
    for each in (path, spoiled.path):
        each.write_bytes(broken)
    again = open_window()
    again.files.jobs.finish()
    press(again.notices.news, f"Open the backup of {moment_text(good.made)}")
    again.files.jobs.finish()
    assert roster(again.desk.campaign) == ["Ogre", "Valéria"]
    rename(again, "Recovered")
    again.close()
    assert path.read_bytes() == broken


def test_a_spoiled_creature_is_named_and_the_rest_opens(open_window, tmp_path):
    campaigns.save(path := tmp_path / "game.limiar", seat(OGRE, VALERIA)[0].record)
    path.write_bytes(spoiled := path.read_bytes().replace(b'"large"', b'"larje"'))
    window = open_window(path)
    window.files.jobs.finish()
    assert all(words in window.notices.news.message() for words in ("Ogre", "game (recovered).limiar"))
    assert list(window.desk.campaign.creatures.values())[1].sheet == VALERIA
    rename(window, "Played on")
    window.close()
    assert path.read_bytes() == spoiled


def test_a_campaign_travels_as_one_file(window, tmp_path):
    pictures = with_a_picture(window)
    record = window.desk.table.record
    choose(window, "travel")
    dialog = window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "Viagem"))
    dialog.accept()
    window.files.open(tmp_path / "Viagem.limiar-travel")
    window.files.jobs.finish()
    assert (window.document.path.name, window.desk.table.record) == ("Viagem.limiar", record)
    assert list(assets.sound(window.document.path)) == pictures
    assert sources.read(tmp_path / "Viagem.limiar-travel") == record.campaign


def test_play_goes_on_while_a_travel_file_unpacks(window, qtbot, tmp_path, monkeypatch):
    travel.pack(path := tmp_path / "big.limiar-travel", seat(OGRE)[0].record, None)
    disk, unpack, played = threading.Event(), travel.unpack, window.document.path
    monkeypatch.setattr(travel, "unpack", lambda *arguments: disk.wait(10) and unpack(*arguments))
    window.files.open(path)
    assert window.notices.working.message() == "Opening “big.limiar-travel”…"
    rename(window, "Meanwhile")
    disk.set()
    qtbot.waitUntil(lambda: window.document.path.stem == "big")
    assert not window.notices.working.isVisible()
    assert campaigns.load(played).campaign.name == "Meanwhile"


def test_backups_that_keep_failing_are_announced_until_one_works(open_window, qtbot, tmp_path):
    campaigns.save(path := tmp_path / "game.limiar", seat(OGRE)[0].record)
    campaigns.backups_folder(path).touch()
    window = open_window(path)
    for name in "ab":
        rename(window, name)
        assert window.document.flush()
    qtbot.waitUntil(window.notices.no_backups.isVisible)
    assert "game.limiar.backups" in window.notices.no_backups.message()
    campaigns.backups_folder(path).unlink()
    rename(window, "c")
    qtbot.waitUntil(window.notices.no_backups.isHidden)


@contextmanager
def read_only(folder):
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or 65534)  # Permissions do not bind root.
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@pytest.mark.skipif(sys.platform == "win32", reason="chmod does not protect a folder on Windows")
@pytest.mark.parametrize("taken_meanwhile", [False, True])
@pytest.mark.usefixtures("qapp")
def test_a_read_only_folder_opens_warns_and_saves_once_it_can(data_dir, taken_meanwhile):
    with tempfile.TemporaryDirectory() as name:
        campaigns.save(path := Path(name) / "game.limiar", seat(OGRE)[0].record)
        path.chmod(0o644)
        before, preferences = path.read_bytes(), Preferences(data_dir)
        document = Document.open(preferences, path)
        document.desk.submit(AddCreatures(sheets=(VALERIA,)))
        record = document.desk.table.record
        document.close()  # Everything is now imported, which the other user may not be able to do.
        path.write_bytes(before)
        with read_only(path.parent):
            document = Document.open(preferences, path)
            document.desk.submit(AddCreatures(sheets=(VALERIA,)))
            assert not document.flush()
        assert (document.problem.cause, path.read_bytes()) == ("no_permission", before)
        if taken_meanwhile:
            other = Document.open(preferences, path)
            assert not document.flush()
            other.close()
            assert not document.flush()
            assert (document.problem.cause, path.read_bytes()) == ("locked", before)
        else:
            assert document.flush()
            assert campaigns.load(path) == record
        document.close()


def synced(window, name="From the laptop"):
    """As a sync client does it: a whole new file, renamed over the open one."""
    assert window.document.flush()
    path = window.document.path
    campaigns.save(arrived := path.with_suffix(".download"), Record(window.desk.campaign.but(name=name)))
    arrived.replace(path)
    return path


def name_in(path):
    return campaigns.load(path).campaign.name


def with_a_picture(window):
    file = assets.store(assets.folder_of(window.document.path), b"pixels", "png")
    window.desk.submit(AddMap(map=Map(name="Porão", picture=Picture(file=file)), use=False))
    return [(file, b"pixels")]


@pytest.mark.parametrize(
    ("choice", "on_screen", "in_the_file", "plays_in_the_file"),
    [
        ("Open the other version", "From the laptop", "From the laptop", True),
        ("Replace it with this one", "Played here", "Played here", True),
        ("Keep them apart", "Played here", "From the laptop", False),
    ],
)
def test_a_campaign_replaced_by_a_sync_client_keeps_both_whatever_the_gm_chooses(
    window, qtbot, choice, on_screen, in_the_file, plays_in_the_file
):
    pictures = with_a_picture(window)
    path = synced(window)
    rename(window, "Played here")
    qtbot.waitUntil(window.notices.rival.isVisible)
    copy = window.document.path
    assert (name_in(path), name_in(copy)) == ("From the laptop", "Played here")
    assert list(assets.sound(copy)) == pictures
    press(window.notices.rival, choice)
    assert not window.notices.rival.isVisible()
    assert (window.desk.campaign.name, name_in(path)) == (on_screen, in_the_file)
    assert window.document.path == (path if plays_in_the_file else copy)
    rename(window, "Played on")
    assert window.close()
    assert name_in(window.document.path) == "Played on"
    kept = {name_in(each) for each in (path, copy, *(backup.path for backup in backups.of(path)))}
    assert "From the laptop" in kept


def test_coming_back_to_the_window_notices_a_replaced_campaign_before_any_gesture(window, qtbot):
    qtbot.addWidget(other := QLineEdit())
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    synced(window)
    window.activateWindow()
    qtbot.waitUntil(window.notices.rival.isVisible)
    assert "“game 0.limiar” was changed by another program" in window.notices.rival.message()


def test_the_choice_between_two_versions_outlasts_quitting(window, open_window):
    path = synced(window)
    rename(window, "Played here")
    assert window.close()
    again = open_window()
    assert again.desk.campaign.name == "Played here"
    press(again.notices.rival, "Open the other version")
    assert (again.document.path, again.desk.campaign.name) == (path, "From the laptop")


def test_two_versions_with_no_room_for_the_second_show_as_not_saved(window, data_dir):
    path = synced(window)
    (data_dir / "campaigns").touch()
    rename(window, "Played here")
    assert not window.close()
    assert (window.notices.unsaved.isVisible(), name_in(path)) == (True, "From the laptop")


@pytest.mark.parametrize("content", [b"", b"\0" * 300, b'{"theme": "li', b'{"last_campaign": 7}'])
def test_damaged_settings_are_named_and_kept_and_the_campaign_still_opens(
    window, open_window, data_dir, content
):
    window.close()
    (data_dir / "settings.json").write_bytes(content)
    again = open_window()
    assert again.document.path == window.document.path
    assert "settings.json” could not be read" in again.notices.news.message()
    assert (data_dir / "settings.damaged.json").read_bytes() == content
    again.close()
    assert not open_window().notices.news.isVisible()


def test_with_no_settings_at_all_the_campaign_saved_last_opens(open_window, data_dir):
    first = open_window()
    first.files.new("Mine")
    first.close()
    os.utime(data_dir / "campaigns/The Broken Bridge (example).limiar", (0, 0))
    for file in data_dir.glob("settings*"):
        file.unlink()
    assert open_window().desk.campaign.name == "Mine"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not rename a folder with an open lock")
def test_save_as_names_the_pictures_on_a_vanished_disk_and_fetches_them_later(open_window, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    campaigns.save(stick / "game.limiar", seat(OGRE)[0].record)
    window = open_window(stick / "game.limiar")
    pictures = with_a_picture(window)
    window.document.flush()
    away = stick.rename(tmp_path / "unplugged")
    window.files.save_as(tmp_path / "rescued.limiar")
    assert "without the pictures of these maps: Porão" in window.notices.news.message()
    away.rename(stick)
    press(window.notices.news, "Look there again")
    assert list(assets.sound(tmp_path / "rescued.limiar")) == pictures
    assert not window.notices.news.isVisible()
