import errno
import json
import os
import re
from pathlib import Path

import pytest

from cast import OGRE, VALERIA, seat
from limiar.model.campaign import Campaign
from limiar.model.commands import Attack, EditSheet
from limiar.model.events import RoundBegan
from limiar.model.record import Record
from limiar.storage import campaigns
from limiar.storage.encoding import Encoder
from limiar.storage.errors import StorageError
from limiar.table import Table


@pytest.fixture
def path(tmp_path):
    return tmp_path / "João.limiar"


@pytest.fixture
def table():
    table, ogre, valeria = seat(OGRE, VALERIA)
    table.submit(Attack(who=ogre, target=valeria))
    return table


def refusal(act, *arguments):
    with pytest.raises(StorageError) as caught:
        act(*arguments)
    return caught.value.cause, caught.value.detail


def test_every_moment_of_an_attack_reopens_the_same(table, path):
    valeria = table.question.target.id
    table.submit(EditSheet(who=valeria, sheet=VALERIA.but(name='<b>Zé & "Cia"</b>\n{0} %1')))
    table.answer(19)
    encoder = Encoder()
    while True:
        campaigns.write(path, table.record, encoder)
        reopened = Table(campaigns.load(path))
        assert (reopened.record, reopened.question) == (table.record, table.question)
        if table.question is None:
            break
        table.take_default(only_this=True)
    assert list(path.parent.iterdir()) == [path]


def test_the_cache_follows_undo_and_serialises_only_what_changed(monkeypatch):
    log = tuple(RoundBegan(round=number) for number in range(900))
    encoder = Encoder()
    for changed in (log, log[:640], (*log[:639], RoundBegan(round=-1), *log[640:]), (), log):
        text = b"".join(encoder.encode(Record(Campaign(), changed)))
        assert [entry["round"] for entry in json.loads(text)["log"]] == [event.round for event in changed]
    dumped = []
    monkeypatch.setattr("limiar.storage.encoding._write_json", lambda value: dumped.append(value) or "")
    encoder.encode(Record(Campaign(), (*log, RoundBegan(round=900))))
    assert [event.round for event in dumped if event] == list(range(896, 901))


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), indent=4).encode(),
    ],
)
def test_a_file_saved_again_by_an_editor_reads_the_same(table, path, resave):
    campaigns.save(path, table.record)
    path.write_bytes(resave(path.read_text("utf-8")))
    assert campaigns.load(path) == table.record


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"", ("not_a_campaign", "")),
        (b"\x89PNG\r\n\x1a\n\xff", ("not_a_campaign", "")),
        (b"[1, 2]", ("not_a_campaign", "")),
        (b'{"limiar": true}', ("not_a_campaign", "")),
        (b"[" * 100_000, ("not_a_campaign", "")),
        (b'{"limiar": 99, "other": 1}', ("newer", 99)),
        (b'{"limiar": 1,\n"campaign": {\n"na', ("damaged", 3)),
        (b'{"limiar": 1,\n"campaign": {"name": "Jo\xe3o"}}', ("damaged", 2)),
        (b'{"limiar": 1}', ("damaged", "campaign")),
        (b'{"limiar": 1, "campaign": {}, "logs": []}', ("damaged", "logs")),
        (b'{"limiar": 1, "campaign": {"last_id": "x"}}', ("damaged", "campaign.last_id")),
        (b'{"limiar": 1, "campaign": {}, "log": [{"is": "Sang"}]}', ("damaged", "log.0")),
        (b'{"limiar": 1, "campaign": {}, "log": [{"is": []}]}', ("damaged", "log.0")),
        (b'{"limiar": 1, "campaign": {}, "pending": {}}', ("damaged", "pending.command")),
        (b'{"limiar": 1, "campaign": {"fight": {"active": "c9"}}}', ("damaged", "campaign.fight.active")),
    ],
    ids=lambda value: str(value)[:60],
)
def test_a_bad_file_is_named_and_never_written_to(path, content, expected):
    path.write_bytes(content)
    assert refusal(campaigns.load, path) == expected
    assert refusal(campaigns.save, path, Record(Campaign())) == expected
    assert path.read_bytes() == content


def test_a_missing_file_a_folder_and_a_huge_file(path):
    assert refusal(campaigns.load, path)[0] == "missing"
    assert refusal(campaigns.load, path.parent)[0] == "not_a_campaign"
    with path.open("wb") as file:
        file.truncate(200_000_001)
    assert refusal(campaigns.load, path) == ("too_large", 200)


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "disk_full"), (errno.EACCES, "no_permission")])
def test_a_failed_save_leaves_the_last_good_file(table, path, monkeypatch, number, cause):
    campaigns.save(path, table.record)

    def refuse(_handle):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", refuse)
    assert refusal(campaigns.save, path, Record(Campaign()))[0] == cause
    assert campaigns.load(path) == table.record
    assert list(path.parent.iterdir()) == [path]


def test_claiming_never_takes_a_name_twice(tmp_path):
    names = [campaigns.claim(tmp_path / "new", "Ação").name for _ in range(3)]
    assert names == ["Ação.limiar", "Ação 2.limiar", "Ação 3.limiar"]


@pytest.mark.parametrize(
    ("name", "stem"), [("../a/b: c?", "a b c"), ("", "Limiar"), ("con", "con_"), ("x" * 300, "x" * 50)]
)
def test_file_names_suit_every_system(name, stem):
    assert campaigns.file_name(name) == f"{stem}.limiar"


def test_the_documented_sample_opens(path, pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "file-format.md").read_text("utf-8")
    path.write_text(re.search(r"```json(.*?)```", page, re.DOTALL)[1], "utf-8")
    assert campaigns.load(path).campaign.creatures["1"].wounds == 3


def test_a_file_of_format_1_opens_at_its_question():
    table = Table(campaigns.load(Path(__file__).parent / "format-1" / "mid-attack.limiar"))
    assert (table.question.topic, table.question.who.name) == ("attack", "Ogre")
    assert table.campaign.creatures[table.question.target.id].wounds == 10
    cellar = table.campaign.map
    assert (cellar.picture.square, cellar.walls, cellar.explored) == (70.5, ((0, 6, 4.5, 6),), (255, 15))
    assert cellar.doors[0].open
    ambush = table.campaign.encounters["9"]
    assert (ambush.map, ambush.party) == ("8", {"2": (1, 7)})
    assert [(band.sheet.name, band.count, band.squares) for band in ambush.bands] == [("Ogre", 2, ((3, 4),))]


def test_the_example_is_ready_for_initiative():
    campaign = campaigns.load(campaigns.EXAMPLE).campaign
    assert sum(creature.sheet.role == "pc" for creature in campaign.creatures.values()) == 4
    assert {slot.initiative for slot in campaign.fight.order} == {None}
    squares = [campaign.fight.combatants[key].square for key in campaign.creatures]
    assert all(0 <= column < 16 and 0 <= row < 11 for column, row in squares)
