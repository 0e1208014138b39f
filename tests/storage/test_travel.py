import zipfile

import pytest

from limiar.model.campaign import Campaign
from limiar.model.maps import Map, Picture
from limiar.model.record import Record
from limiar.storage import assets, campaigns, travel
from limiar.storage.errors import StorageError

EMPTY = '{"limiar": 1, "campaign": {}}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Ação.limiar-travel"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "other" / "campaigns"


@pytest.fixture
def record(tmp_path, path):
    """Packed at `path`, with one map whose picture is there and one whose picture is lost."""
    home = tmp_path / "home.limiar"
    cellar = Map(name="Porão", picture=Picture(file=assets.store(assets.folder_of(home), b"pixels", "png")))
    record = Record(
        Campaign(maps={"1": cellar, "2": Map(name="Lost", picture=Picture(file="a" * 64 + ".png"))})
    )
    assert travel.pack(path, record, home) == (["Lost"], [])
    return record


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)


def refusal(path, folder):
    with pytest.raises(StorageError) as caught:
        travel.unpack(path, folder)
    assert not list(folder.glob("*"))
    return caught.value.cause


def test_a_campaign_arrives_with_its_pictures_and_replaces_nothing(record, path, folder):
    first, second = travel.unpack(path, folder), travel.unpack(path, folder)
    assert (first.name, second.name, campaigns.load(second)) == ("Ação.limiar", "Ação 2.limiar", record)
    assert [content for _, content in assets.sound(second)] == [b"pixels"]


def test_names_in_the_archive_are_never_paths(path, folder, tmp_path):
    strays = ("../stray", "pictures/../../../stray", str(tmp_path / "stray"), "..\\astray")
    zipped(path, {"campaign.limiar": EMPTY} | dict.fromkeys(strays, "x"))
    arrived = travel.unpack(path, folder)
    assert {each for each in tmp_path.rglob("*") if each.is_file()} == {path, arrived}


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"notes.txt": ""}, "not_a_campaign"),
        ({"campaign.limiar": '{"limiar": 99}'}, "newer"),
        (
            {
                "campaign.limiar": '{"limiar": 1, "campaign": {"maps": {"1": {"name": "", '
                '"picture": {"file": "../stray.png"}}}}}',
                "pictures/../stray.png": "x",
            },
            "damaged",
        ),
    ],
)
def test_what_is_not_a_sound_campaign_is_refused(path, folder, members, cause):
    zipped(path, members)
    assert refusal(path, folder) == cause


def test_a_file_that_expands_hugely_is_refused_unread(path, folder, monkeypatch):
    zipped(path, {"campaign.limiar": EMPTY + " " * 51_000_000})
    monkeypatch.delattr(zipfile.ZipFile, "open")
    assert refusal(path, folder) == "expands"


@pytest.mark.usefixtures("record")
@pytest.mark.parametrize("spoil", [lambda data: data[:-40], lambda data: data.replace(b"pixels", b"pixies")])
def test_a_spoiled_file_leaves_nothing_behind(path, folder, spoil):
    path.write_bytes(spoil(path.read_bytes()))
    assert refusal(path, folder) == "bad_archive"
