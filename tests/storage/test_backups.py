from datetime import UTC, datetime, timedelta

import pytest

from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import autosave, backups, campaigns

NOW = datetime(2026, 6, 30, 20, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "João.limiar"


def back_up(path, name, moment):
    campaigns.save(path, Record(Campaign(name=name)))
    assert backups.take(path, moment)


def names(path):
    return [campaigns.load(backup.path).campaign.name for backup in backups.of(path)]


def test_an_unchanged_file_is_not_copied_again(path):
    for minutes, name in enumerate("aab"):
        back_up(path, name, NOW + timedelta(minutes=minutes))
    assert names(path) == ["b", "a"]
    assert backups.of(path)[1].made == NOW


def test_older_backups_thin_to_one_an_hour_a_day_and_a_month(path):
    old = ["01-05 10:00", "01-20 10:00", "06-10 10:00", "06-10 22:00", "06-11 10:00"]
    recent = ["06-30 10:05", "06-30 10:55", "06-30 11:05"]
    for name in old + recent:
        back_up(path, name, datetime.fromisoformat(f"2026-{name}Z"))
    (notes := campaigns.backups_folder(path) / "notes.txt").touch()
    for second in range(20):
        back_up(path, str(second), NOW + timedelta(seconds=second))
    assert names(path)[20:] == ["06-30 11:05", "06-30 10:05", "06-11 10:00", "06-10 10:00", "01-05 10:00"]
    assert notes.exists()


@pytest.mark.parametrize(("minutes", "expected"), [(10, ["a"]), (0, ["b", "a"])])
def test_the_saver_backs_up_on_opening_and_when_the_time_has_come(path, monkeypatch, minutes, expected):
    monkeypatch.setattr(autosave, "BACKUP_INTERVAL", timedelta(minutes=minutes))
    campaigns.save(path, Record(Campaign(name="a")))
    saver = autosave.Autosaver(path, lambda: None)
    for name in "bc":
        saver.save(Record(Campaign(name=name)))
        saver.flush()
    saver.close()
    assert names(path) == expected


def test_a_backup_that_fails_does_not_cost_the_save(path):
    campaigns.save(path, Record(Campaign(name="a")))
    campaigns.backups_folder(path).touch()
    saver = autosave.Autosaver(path, lambda: None)
    saver.save(Record(Campaign(name="b")))
    saver.close()
    assert (saver.problem, campaigns.load(path).campaign.name) == (None, "b")


def test_a_new_campaign_does_not_inherit_the_backups_of_a_deleted_one(path):
    back_up(path, "a", NOW)
    path.unlink()
    assert campaigns.claim(path.parent, "João").name == "João 2.limiar"
