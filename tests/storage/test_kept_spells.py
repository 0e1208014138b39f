import sqlite3
from contextlib import closing

import pytest

from cast import OGRE
from limiar.content.spells import spell
from limiar.storage.errors import StorageError
from limiar.storage.kept_spells import KeptSpells
from limiar.storage.library import Kept, Library

OWN = spell("fireball").but(name="<b>Bola</b> do Zé")


def test_reading_makes_no_file_and_spells_share_it_with_creatures(tmp_path):
    kept = KeptSpells(tmp_path)
    assert (kept.spells(), kept.path.exists()) == (([], []), False)
    Library(tmp_path).put("ogre", Kept(sheet=OGRE))
    assert kept.spells() == ([], [])
    kept.keep(OWN.but(range=5))
    kept.keep(OWN)
    assert (KeptSpells(tmp_path).spells(), len(Library(tmp_path).listings())) == (([OWN], []), 1)
    assert len(list(tmp_path.glob("library-*.sqlite"))) == 1
    kept.keep(OWN, deleted=True)
    assert kept.spells() == ([], [])


def test_a_spoiled_spell_is_named_and_spares_the_rest(tmp_path):
    kept = KeptSpells(tmp_path)
    kept.keep(OWN)
    with closing(sqlite3.connect(kept.path)) as file, file:
        file.execute("INSERT INTO spells VALUES ('torn', '{\"name\":', 0)")
    assert kept.spells() == ([OWN], ["torn"])


def test_a_file_that_is_no_library_is_left_alone(tmp_path):
    kept = KeptSpells(tmp_path)
    kept.path.write_bytes(b"notes" * 100)
    with pytest.raises(StorageError):
        kept.keep(OWN)
    assert kept.path.read_bytes() == b"notes" * 100
