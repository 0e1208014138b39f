import shutil

import pytest

from cast import OGRE, seat
from limiar.model.campaign import Campaign
from limiar.model.commands import NextTurn
from limiar.model.events import RoundBegan
from limiar.model.log import PAGE
from limiar.model.record import Record
from limiar.storage import assets, backups, campaigns, old_log
from limiar.table import Table
from limiar.ui.parts.log.export import log_text
from limiar.ui.parts.log.view import LogView
from limiar.ui.shell import copies
from shell_gestures import press

LOG = tuple(RoundBegan(round=number) for number in range(1, 4 * PAGE))


@pytest.fixture
def window(open_window):
    return open_window(Table(seat(OGRE)[0].record._replace(log=LOG)))


def test_the_log_on_screen_follows_play_and_undo_over_a_new_page(window):
    (view,) = (each for each in window.findChildren(LogView) if each.isVisible())
    window.desk.submit(NextTurn(force=True))
    assert window.document.flush()
    assert len(window.desk.table.paged_log.pages) == 3
    assert view.model().events == window.desk.table.log
    window.desk.undo()
    view.show_start()
    assert (view.model().events, view.model().text(view.rowAt(0))) == (LOG, "Round 1")


def test_the_version_that_steps_aside_for_a_sync_client_takes_its_log(window, qtbot):
    path = window.document.path
    campaigns.save(path, Record(Campaign()))
    window.document.check()
    qtbot.waitUntil(window.notices.rival.isVisible)
    shutil.rmtree(assets.folder_of(path))
    assert campaigns.load(window.document.path).log == LOG
    press(window.notices.rival, "Replace it with this one")
    assert (window.document.path, campaigns.load(path).log) == (path, LOG)


def test_a_copy_and_a_restored_backup_have_logs_of_their_own(window, tmp_path):
    assert window.document.flush()
    path = window.document.path
    made = [
        copies.duplicated(tmp_path / "copy" / "one", path),
        copies.restored(backups.of(path)[0], tmp_path / "copy" / "two", path),
    ]
    shutil.rmtree(assets.folder_of(path))
    assert [campaigns.load(each.path).log for each in made] == [LOG, LOG]


def test_save_as_and_the_export_name_a_page_that_is_away(window, tmp_path):
    name = window.desk.table.paged_log.pages[0].events.name
    file = old_log.folder_of(window.document.path) / name
    away = file.rename(tmp_path / "away")
    (tmp_path / "other").mkdir()
    window.files.save_as(path := tmp_path / "other" / "b.limiar")
    assert name in window.notices.news.message()
    text = log_text(window.desk.table.paged_log)
    assert (text.count(name), text.count("== Round")) == (1, len(LOG) - PAGE)
    away.rename(file)
    press(window.notices.news, "Look there again")
    assert (window.notices.news.isVisible(), campaigns.load(path).log) == (False, LOG)
