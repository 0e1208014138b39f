"""Entries that are read one at a time are those of the whole file."""

import tomllib

import pytest

from limiar.content.shelf import Shelf
from limiar.content.spells import listing
from limiar.resources import RESOURCES

GRANTED = sorted(RESOURCES.glob("granted/*.toml"))


@pytest.mark.parametrize("path", [*sorted(RESOURCES.glob("spells/*.toml")), *GRANTED], ids=lambda p: p.stem)
def test_a_shelf_reads_what_toml_does(path):
    shelf, whole = Shelf([path]), tomllib.loads(path.read_text(encoding="utf-8"))
    assert {key: shelf.entry(key) for key in shelf.files} == whole
    for key, entry in whole.items():
        assert [shelf.words(key).get(one) for one in ("name", "aka")] == [entry["name"], entry.get("aka")]
        assert path in GRANTED or listing(key).levels == entry["levels"]
