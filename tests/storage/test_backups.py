from datetime import UTC, datetime, timedelta

import pytest

from cast import OGRE, VALERIA
from limiar.model.campaign import Campaign
from limiar.model.creature import Creature
from limiar.model.record import Record
from limiar.storage import autosave, backups, campaigns

NOW = datetime(2026, 6, 30, 20, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "João.limiar"


def back_up(path, name, moment):
    backups.take(path, campaigns.save(path, Record(Campaign(name=name))).pieces, moment)


def saver_of(path, record):
    return autosave.Autosaver(path, lambda: None, campaigns.save(path, record))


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
    saver = saver_of(path, Record(Campaign(name="a")))
    for name in "bc":
        saver.save(Record(Campaign(name=name)))
        saver.flush()
    saver.close()
    assert names(path) == expected


def test_a_backup_that_fails_does_not_cost_the_save(path):
    campaigns.backups_folder(path).touch()
    saver = saver_of(path, Record(Campaign(name="a")))
    saver.save(Record(Campaign(name="b")))
    saver.close()
    assert (saver.problem, campaigns.load(path).campaign.name) == (None, "b")


def test_a_new_campaign_does_not_inherit_the_backups_of_a_deleted_one(path):
    back_up(path, "a", NOW)
    path.unlink()
    assert campaigns.claim(path.parent, "João").name == "João 2.limiar"


def roster(*creatures):
    return Record(Campaign(creatures={each.id: each for each in creatures}))


def play(saver, *records):
    for record in records:
        saver.save(record)
        saver.flush()


def backed_up(path):
    found = (campaigns.load(backup.path).campaign for backup in backups.of(path))
    return [creature for campaign in found for creature in campaign.creatures.values()]


@pytest.mark.parametrize(
    "lost",
    [Creature(id="1", sheet=VALERIA), Creature(id="1", sheet=OGRE, side="foes")],
    ids=["character", "monster of the roster"],
)
def test_no_later_deletions_within_two_years_push_out_the_last_backup_of_a_creature(path, lost):
    saver = saver_of(path, roster())
    play(saver, roster(lost), roster())
    for n in range(2, 27):
        play(saver, roster(Creature(id=str(n), sheet=VALERIA)), roster())
    saver.close()
    for minutes in range(25):
        back_up(path, str(minutes), datetime.now(UTC) + timedelta(days=729, minutes=minutes))
    assert lost in backed_up(path)


def keep(path, name, moment):
    backups.take(path, campaigns.save(path, Record(Campaign(name=name))).pieces, moment, kept=True)


def test_deletion_backups_go_after_two_years_but_for_the_newest_twenty(path):
    for day in range(25):
        keep(path, str(day), NOW + timedelta(days=day))
    back_up(path, "two years on", NOW + timedelta(days=733))
    assert names(path)[1:] == [str(day) for day in range(24, 1, -1)]
    back_up(path, "a wrong clock", NOW + timedelta(days=40_000))
    assert names(path)[2:] == [str(day) for day in range(24, 4, -1)]


def test_a_deletion_from_a_long_untouched_campaign_is_kept_from_that_day(path):
    back_up(path, "whole", NOW - timedelta(days=1000))
    keep(path, "whole", NOW)
    for minutes in range(1, 25):
        keep(path, str(minutes), NOW + timedelta(minutes=minutes))
    assert names(path)[-1] == "whole"


def test_one_backup_serves_a_run_of_deletions_and_copies_of_monsters_need_none(path):
    party = [Creature(id=str(n), sheet=VALERIA) for n in range(5)]
    saver = saver_of(path, roster(*party))
    play(saver, *(roster(*party[n:]) for n in range(1, 6)))
    play(saver, roster(Creature(id="9", sheet=OGRE, side="foes", number=1)), roster())
    saver.close()
    assert backed_up(path) == party


def test_a_deleted_character_is_backed_up_once_the_folder_allows(path):
    (blocked := campaigns.backups_folder(path)).touch()
    saver = saver_of(path, roster(lost := Creature(id="1", sheet=VALERIA)))
    play(saver, roster())
    blocked.unlink()
    play(saver, Record(Campaign(name="Played on")))
    saver.close()
    assert backed_up(path) == [lost]
