import os
import threading

from limiar.model.campaign import Campaign
from limiar.model.record import Record
from limiar.storage import campaigns, files
from limiar.storage.autosave import Autosaver


def named(name):
    return Record(Campaign(name=name))


def test_a_slow_disk_holds_up_nobody_and_the_latest_record_wins(tmp_path, monkeypatch):
    writing, go_on, written, replace = threading.Event(), threading.Event(), [], files.replace

    def slow(path, pieces, **details):
        writing.set()
        go_on.wait()
        replace(path, pieces, **details)
        if path.parent == tmp_path:  # and so not a backup
            written.append(campaigns.load(path).campaign.name)

    monkeypatch.setattr(files, "replace", slow)
    saver = Autosaver(tmp_path / "a.limiar", lambda: None)
    saver.save(named("first"))
    writing.wait()
    for name in ("second", "third"):
        saver.save(named(name))
    assert saver.busy
    go_on.set()
    saver.close()
    assert written == ["first", "third"]


def test_saving_recovers_when_the_folder_comes_back(tmp_path):
    path = tmp_path / "stick" / "a.limiar"
    saver = Autosaver(path, lambda: None)
    saver.save(named("first"))
    saver.flush()
    assert saver.problem.cause == "missing"
    path.parent.mkdir()
    saver.save(named("second"))
    saver.close()
    assert (saver.problem, campaigns.load(path)) == (None, named("second"))


def test_a_record_that_cannot_be_encoded_is_a_failed_save(tmp_path):
    saver = Autosaver(tmp_path / "a.limiar", lambda: None)
    saver.save(Record(Campaign(), (object(),)))
    saver.close()
    assert saver.problem.cause == "failed"


def test_drafts_of_a_killed_program_are_swept(tmp_path):
    for name in (".a [1].limiar.77.tmp", ".b.limiar.77.tmp"):
        (tmp_path / name).touch()
    Autosaver(tmp_path / "a [1].limiar", lambda: None).close()
    assert [path.name for path in tmp_path.iterdir()] == [".b.limiar.77.tmp"]


def test_a_file_changed_with_its_size_and_date_kept_is_not_written_to(tmp_path):
    path = tmp_path / "a.limiar"
    saver = Autosaver(path, lambda: None, campaigns.save(path, named("ours")))
    before = path.stat()
    path.write_bytes(path.read_bytes().replace(b"ours", b"hers"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    saver.save(named("later"))
    saver.close()
    assert (saver.problem.cause, campaigns.load(path)) == ("changed", named("hers"))


def test_a_file_put_back_with_the_same_bytes_goes_on_being_saved(tmp_path):
    path = tmp_path / "a.limiar"
    saver = Autosaver(path, lambda: None, campaigns.save(path, named("ours")))
    campaigns.save(path, named("ours"))
    saver.save(named("later"))
    saver.close()
    assert (saver.problem, campaigns.load(path)) == (None, named("later"))


def test_a_record_that_comes_after_closing_is_not_waited_for(tmp_path):
    saver = Autosaver(tmp_path / "a.limiar", lambda: None)
    saver.close()
    saver.save(named("late"))
    flushing = threading.Thread(target=saver.flush, daemon=True)
    flushing.start()
    flushing.join(10)
    assert not flushing.is_alive()
