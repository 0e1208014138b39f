import codecs

import pytest

from cast import OGRE, VALERIA
from limiar.model.base import Bilingual
from limiar.storage import campaigns, sheets
from limiar.storage.errors import StorageError


@pytest.fixture
def path(tmp_path):
    path = tmp_path / sheets.file_name("Valéria")
    sheets.save(path, VALERIA)
    return path


def failure(path):
    with pytest.raises(StorageError) as caught:
        sheets.load(path)
    return caught.value


@pytest.mark.parametrize("name", ["<b>Zé & Cia</b> {0} %1", Bilingual(en="Ogre", pt_BR="Ogro")])
def test_a_sheet_comes_back_as_it_left(path, name):
    sheet = OGRE.but(name=name, abilities={"con": None}, coins={"gold": 3}, portrait="AAAA")
    sheets.save(path, sheet)
    assert (path.name, sheets.load(path)) == ("Valéria.limiar-sheet", sheet)


def test_a_file_saved_again_on_windows_reads_the_same(path):
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert sheets.load(path) == VALERIA


@pytest.mark.parametrize(
    ("old", "new", "cause", "detail"),
    [
        (b'"limiar_sheet": 2', b'"limiar_sheet": 3', "newer", 3),
        (b'"level": 8', b'"level": 0', "damaged", "sheet.level"),
        (b'"level": 8', b'"levle": 8', "damaged", "sheet.levle"),
        (b'"sheet": {', b'"sheet" {', "damaged", 3),
        ("é".encode(), b"\xe9", "damaged", 4),
    ],
)
def test_a_spoiled_or_newer_file_is_refused_with_the_cause(path, old, new, cause, detail):
    path.write_bytes(path.read_bytes().replace(old, new))
    assert (failure(path).cause, failure(path).detail) == (cause, detail)


@pytest.mark.parametrize("content", [b"", b"[]", b'{"name": "Ogre"}', b"\x89PNG", b"[" * 100_000], ids=len)
def test_other_files_are_not_sheets(path, content):
    path.write_bytes(content)
    assert not failure(path).is_campaign


def test_a_campaign_a_missing_file_and_a_huge_one_are_told_apart(path):
    assert failure(campaigns.EXAMPLE).is_campaign
    assert failure(path.with_name("gone")).cause == "missing"
    path.write_bytes(b" " * 5_000_001)
    assert failure(path).cause == "too_large"
