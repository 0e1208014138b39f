import gc
import json
import shutil
import weakref
import zipfile
from datetime import UTC, datetime

import pytest

from cast import OGRE, VALERIA, seat
from limiar.model.campaign import Campaign
from limiar.model.commands import EndFight, RollDice
from limiar.model.events import EntryLost, FightEnded, RoundBegan
from limiar.model.log import PAGE
from limiar.model.record import Record
from limiar.storage import assets, backups, campaigns, files, old_log, travel
from limiar.storage.encoding import Encoder
from limiar.storage.errors import StorageError
from limiar.storage.salvage import Loss, salvage
from limiar.table import UNDO_LIMIT, Table


def rounds(count, first=0):
    return tuple(RoundBegan(round=number) for number in range(first, first + count))


LOG = rounds(4 * PAGE + 7)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "home").mkdir()
    campaigns.save(path := tmp_path / "home" / "João [1].limiar", Record(Campaign(), LOG))
    return path


def page_files(path):
    return [old_log.folder_of(path) / name for name in json.loads(path.read_bytes())["old_log"]]


def test_the_file_holds_only_the_tail_and_a_save_touches_no_page(path, monkeypatch):
    assert (len(page_files(path)), len(json.loads(path.read_bytes())["log"])) == (3, PAGE + 7)
    with monkeypatch.context() as patch:
        patch.setattr(old_log.StoredPage, "text", lambda _: pytest.fail("A page was read."))
        table = Table(campaigns.load(path))
        campaigns.write(path, table.record, Encoder())
        assert table.log_from(len(LOG) - 3) == list(LOG[-3:])
    assert Table(campaigns.load(path)).log == list(LOG)


def test_saved_pages_let_go_of_their_events(tmp_path):
    table = Table(Record(Campaign(), rounds(3 * PAGE)))
    first = weakref.ref(table.log[0])
    campaigns.save(tmp_path / "a.limiar", table.record)
    gc.collect()
    assert (first(), table.log) == (None, list(rounds(3 * PAGE)))


def test_undo_and_redo_go_through_saved_pages_and_the_end_of_a_fight(path):
    table, *_ = seat(OGRE, VALERIA)
    campaigns.save(path, table.record._replace(log=LOG))
    table, encoder, lengths = Table(campaigns.load(path)), Encoder(), []
    for step in range(UNDO_LIMIT):
        lengths.append(table.log_length)
        table.submit(EndFight() if step == 300 else RollDice(dice="1d6"))
        assert table.question is None
    campaigns.write(path, table.record, encoder)
    whole = table.log
    assert len(page_files(path)) == 5
    assert any(isinstance(event, FightEnded) for event in whole)
    for step, length in enumerate(reversed(lengths)):
        table.undo()
        assert table.log_length == length
        if step % 111 == 0:
            campaigns.write(path, table.record, encoder)
            assert campaigns.load(path).log == whole[:length]
    assert (table.log, table.campaign.fight.started) == (list(LOG), True)
    for _ in lengths:
        table.redo()
    campaigns.write(path, table.record, encoder)
    assert campaigns.load(path).log == whole


@pytest.mark.parametrize("writes", range(3))
def test_a_save_cut_short_between_its_files_leaves_the_old_game_whole(path, monkeypatch, writes):
    longer = Record(Campaign(), campaigns.load(path).log.plus(rounds(2 * PAGE, 9000)))
    allowed = [files.replace] * writes

    def write_or_stop(*given, **named):
        allowed.pop()(*given, **named)

    with monkeypatch.context() as patch:
        patch.setattr(files, "replace", write_or_stop)
        with pytest.raises(IndexError):
            campaigns.write(path, longer, Encoder())
    assert campaigns.load(path).log == LOG
    campaigns.write(path, longer, Encoder())
    assert campaigns.load(path).log == LOG + rounds(2 * PAGE, 9000)


def test_a_backup_finds_its_log_after_another_campaign_took_the_file(path, tmp_path):
    backups.take(path, campaigns.stored(path).pieces, datetime.now(UTC))
    campaigns.save(path, Record(Campaign(), rounds(3 * PAGE, 9000)))
    restored = campaigns.create(tmp_path / "new", "a", campaigns.load(backups.of(path)[0].path), [])
    shutil.rmtree(path.parent)
    assert campaigns.load(restored).log == LOG


def test_a_file_renamed_without_its_folder_finds_its_log_and_takes_it_along(path):
    renamed = path.rename(path.with_name("João (conflicted copy).limiar"))
    campaigns.save(renamed, campaigns.load(renamed))
    shutil.rmtree(assets.folder_of(path))
    assert campaigns.load(renamed).log == LOG


def test_pages_filled_in_this_run_outlive_their_folder(tmp_path):
    record = Table(Record(Campaign(), LOG)).record
    campaigns.save(path := tmp_path / "a.limiar", record)
    shutil.rmtree(assets.folder_of(path))
    campaigns.save(path, record)
    assert campaigns.load(path).log == LOG


@pytest.mark.parametrize(
    "spoil",
    [
        lambda file: file.unlink(),
        lambda file: file.write_bytes(b""),
        lambda file: file.write_bytes(file.read_bytes()[:-90]),
        lambda file: file.write_bytes(file.read_bytes().replace(b"600", b"601")),
        lambda file: file.write_bytes(b"\xff\x00" * 99),
    ],
)
def test_a_lost_page_is_named_in_its_place_until_it_is_back(path, tmp_path, monkeypatch, spoil):
    monkeypatch.setattr(old_log, "_RETRY_SECONDS", 0)
    file = page_files(path)[1]
    sound = file.read_bytes()
    spoil(file)
    record = campaigns.load(path)
    lost = record.log[PAGE]
    assert isinstance(lost, EntryLost)
    assert lost.file.endswith(file.name)
    assert record.log == LOG[:PAGE] + (lost,) * PAGE + LOG[2 * PAGE :]
    assert travel.pack(tmp_path / "a.limiar-travel", record, path).pages == [file.name]
    campaigns.save(elsewhere := tmp_path / "b.limiar", record)
    assert old_log.lacking(elsewhere, record.log) == [file.name]
    file.write_bytes(sound)
    campaigns.save(elsewhere, record)
    assert record.log == campaigns.load(elsewhere).log == LOG


def test_a_lost_page_is_not_sought_again_for_each_of_its_entries(path, monkeypatch):
    log, searches = campaigns.load(path).log, []
    monkeypatch.setattr(old_log, "_RETRY_SECONDS", 3600)
    monkeypatch.setattr(old_log.StoredPage, "text", lambda page: searches.append(page.name))
    assert {type(event) for event in log[:PAGE]} == {EntryLost}
    assert searches == [page_files(path)[0].name]


def test_a_page_saved_again_by_an_editor_reads_the_same(path):
    for file in page_files(path):
        file.write_text(json.dumps(json.loads(file.read_bytes()), indent=4), "utf-8-sig", newline="\r\n")
    assert campaigns.load(path).log == LOG


def test_a_travel_file_carries_the_log_and_opens_with_a_spoiled_page(path, tmp_path):
    travel.pack(packed := tmp_path / "a.limiar-travel", campaigns.load(path), path)
    shutil.rmtree(path.parent)
    assert campaigns.load(travel.unpack(packed, tmp_path / "one")).log == LOG
    packed.write_bytes(packed.read_bytes().replace(b'"round": 7}', b'"round": 8}'))
    assert zipfile.ZipFile(packed).testzip().startswith("log/")
    log = campaigns.load(travel.unpack(packed, tmp_path / "two")).log
    assert (type(log[0]), log[PAGE:]) == (EntryLost, LOG[PAGE:])


def test_salvage_keeps_the_pages_and_refuses_a_name_that_is_a_path(path, tmp_path):
    document = json.loads(path.read_bytes())
    document["old_log"][1], document["log"][0] = "../../secret.json", {"is": "Nothing"}
    path.write_text(json.dumps(document))
    with pytest.raises(StorageError) as caught:
        campaigns.load(path)
    record, losses = salvage(caught.value)
    assert losses == [Loss("old_log", "501\N{EN DASH}1000"), Loss("log", "1501")]
    recovered = campaigns.load(campaigns.create(tmp_path / "new", "a", record, []))
    assert recovered.log == LOG[:500] + LOG[1000:1500] + LOG[1501:]


def test_a_long_log_of_format_2_opens_whole_and_is_paged_by_the_first_save(tmp_path):
    entries = [{"is": "RoundBegan", "round": event.round} for event in LOG]
    (path := tmp_path / "old.limiar").write_text(json.dumps({"limiar": 2, "campaign": {}, "log": entries}))
    record = campaigns.load(path)
    assert (record.log, list(tmp_path.iterdir())) == (LOG, [path])
    campaigns.save(path, record)
    assert (len(page_files(path)), campaigns.load(path).log) == (3, LOG)
