import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from cast import OGRE
from limiar.storage.errors import StorageError
from limiar.storage.library import FORMAT, Kept, Library

KILLED = """
import os, sys
from pathlib import Path
from limiar.model.sheet import Sheet
from limiar.storage.library import Kept, Library

def creatures():
    for n in range(100):  # more than SQLite holds in memory
        yield str(n), Kept(sheet=Sheet(name="Rat", notes="x" * 90_000))
    os._exit(9)

Library(Path(sys.argv[1])).add(creatures())
"""


def ogres(*hit_points):
    return [(kept.key, kept) for kept in (Kept(sheet=OGRE.but(max_hp=hp)) for hp in hit_points)]


def altered(library, statement):
    with closing(sqlite3.connect(library.path, isolation_level=None)) as file:
        file.execute(statement)


@pytest.fixture
def library(tmp_path):
    made = Library(tmp_path / "João #1 100%")
    made.add(ogres(30))
    return made


def test_reading_creates_no_file(tmp_path):
    assert Library(tmp_path).listings() == []
    assert list(tmp_path.iterdir()) == []


def test_an_equal_creature_is_kept_once_and_a_namesake_beside_it(library):
    (_, _), (key, kept) = both = ogres(30, 31)
    assert library.add(both * 2).new == [key]
    assert (len(library.listings()), library.get(key)) == (2, kept)


def test_a_deleted_creature_returns_when_imported_again(library):
    ((key, kept),) = ogres(30)
    library.put(key, kept, deleted=True)
    assert library.add(ogres(30)).new == [key]
    assert [bool(listing.deleted) for listing in library.listings()] == [False]


def test_a_kill_in_the_middle_of_an_import_leaves_what_was_there(library):
    before = library.listings()
    assert subprocess.call([sys.executable, "-c", KILLED, library.path.parent]) == 9
    assert library.listings() == before
    assert len(library.add(ogres(31)).new) == 1


def test_a_kill_in_the_first_import_does_not_look_like_a_wiped_library(tmp_path):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    assert subprocess.call([sys.executable, "-c", KILLED, tmp_path], env=environment) == 9
    assert Library(tmp_path).listings() == []


def test_two_copies_of_the_program_both_get_their_creatures_in(tmp_path):
    with ThreadPoolExecutor(2) as pool:
        new = list(pool.map(lambda hp: Library(tmp_path).add(ogres(*range(hp, hp + 40))).new, (1, 21)))
    assert sorted(map(len, new)) == [20, 40]
    assert len(Library(tmp_path).listings()) == 60


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda it: it.path.write_bytes(b"Ogre CR 3\n" * 50), "damaged"),
        (lambda it: it.path.write_bytes(it.path.read_bytes()[:9000]), "damaged"),
        (lambda it: altered(it, "PRAGMA application_id = 0"), "damaged"),
        (lambda it: altered(it, "DROP TABLE listings"), "damaged"),
        (lambda it: altered(it, f"PRAGMA user_version = {FORMAT + 1}"), "newer"),
        (lambda it: it.path.write_bytes(b""), "empty"),
    ],
    ids=["text", "cut", "foreign", "table", "newer", "emptied"],
)
def test_a_bad_file_is_named_and_never_written(library, spoil, cause):
    spoil(library)
    before, again = library.path.read_bytes(), Library(library.path.parent)
    for use in (again.listings, lambda: again.add(ogres(31))):
        with pytest.raises(StorageError) as caught:
            use()
        assert (caught.value.cause, caught.value.path) == (cause, library.path)
    assert library.path.read_bytes() == before


def test_one_spoiled_creature_does_not_stop_the_rest(library):
    altered(library, "UPDATE creatures SET content = '{'")
    (other,) = library.add(ogres(31)).new
    with pytest.raises(StorageError, match="damaged"):
        library.get(ogres(30)[0][0])
    assert library.get(other).sheet.max_hp == 31
