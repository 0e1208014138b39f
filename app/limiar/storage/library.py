"""The creatures that the GM keeps across campaigns, in one SQLite file.

Every change is a transaction on a connection of its own, so a kill, another thread or a second copy of the
program finds the file whole. Nothing is erased: a deleted creature is only marked, and the file is copied
before an import replaces any.
"""

import json
import re
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from limiar.model.base import Frozen
from limiar.model.sheet import READER, Sheet, holds_stat_block
from limiar.model.vocabulary import CreatureType, Size
from limiar.storage import files, migrations
from limiar.storage.errors import Cause, StorageError, naming_failures

FILE = "library.sqlite"
FORMAT = 2
_MARK = int.from_bytes(b"Lmr ")
_BUSY_SECONDS = 5
# The long texts have a table of their own, so that listing does not page through them.
_SCHEMA = (
    (
        "CREATE TABLE listings (key TEXT PRIMARY KEY, en TEXT NOT NULL, pt_BR TEXT NOT NULL,"
        " challenge TEXT NOT NULL, type TEXT NOT NULL, size TEXT NOT NULL, icon TEXT NOT NULL,"
        " source TEXT NOT NULL, deleted INTEGER NOT NULL)"
    ),
    "CREATE TABLE creatures (key TEXT PRIMARY KEY, content TEXT NOT NULL)",
    f"PRAGMA application_id = {_MARK}",
    f"PRAGMA user_version = {FORMAT}",
)
_ROWS = "SELECT key, en, deleted, content FROM listings JOIN creatures USING (key)"
# Those that lack some text, which is far quicker to tell than to parse them all.
_ENTRIES = "listings JOIN creatures USING (key) WHERE NOT instr(content, ?) AND json_valid(content)"
_NEWEST = f'{{"format":{FORMAT},%'
_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_CORRUPT: "damaged",
    sqlite3.SQLITE_NOTADB: "damaged",
    sqlite3.SQLITE_ERROR: "damaged",  # a table or a column is missing
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_READONLY: "no_permission",
    sqlite3.SQLITE_PERM: "no_permission",
}


def source_key(text: str) -> str:
    """Of a stat block, whatever its spacing, capitals and dashes."""
    return _digest(re.sub(r"[^\w+]+", "", text.casefold().replace("×", "x")))


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=16).hexdigest()


class Kept(Frozen):
    """A sheet, with what its import had to say."""

    sheet: Sheet
    source: str = ""  # the file's name
    warnings: tuple[tuple[str, str, str], ...] = ()
    printed: Mapping[str, int] = {}  # the totals that the house rules replace
    printed_attacks: Mapping[str, str] = {}  # by weapon id
    renamed: bool = False
    declined: tuple[str, ...] = ()  # the keys of abilities that the GM keeps as text

    @property
    def key(self) -> str:
        """An import's is that of its text, however it was read. Any other's is that of its sheet."""
        if self.printed:
            return source_key(self.sheet.source_text)
        return _digest(self.sheet.model_dump_json(exclude_defaults=True))


class Added(NamedTuple):
    new: list[str]  # keys; a deleted creature comes back, and counts
    updated: list[str]
    backup: Path | None = None  # of the file before the updates


class Listing(NamedTuple):
    """What a list shows and searches, without the sheet."""

    key: str
    en: str
    pt_BR: str  # noqa: N815
    challenge: str
    type: CreatureType
    size: Size
    icon: str
    source: str = ""
    deleted: bool = False

    @classmethod
    def of(cls, key: str, sheet: Sheet, source: str = "", deleted: bool = False) -> "Listing":
        name = sheet.name
        en, pt_br = (name, name) if isinstance(name, str) else (name.en, name.pt_BR)
        return cls(key, en, pt_br, sheet.challenge, sheet.type, sheet.size, sheet.icon, source, deleted)


class Library:
    """Every method raises StorageError. The file is created by the first change."""

    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / FILE
        self._checked = False

    def stamp(self) -> tuple[int, int] | None:
        """Changes whenever any program changes the file."""
        with naming_failures(self.path):
            if not self.path.exists():
                return None
            status = self.path.stat()
        return status.st_mtime_ns, status.st_size

    def listings(self) -> list[Listing]:
        return [Listing._make(row) for row in self._select("SELECT * FROM listings")]

    def get(self, key: str) -> Kept | None:
        rows = self._select(f"{_ROWS} WHERE key = ?", key)
        return self._parsed(rows[0]) if rows else None

    def unkeyed_imports(self) -> list[tuple[str, str]]:
        """The key and the text of each import of Limiar 0.2, which its key does not tell."""
        rows = self._select(
            f"SELECT key, json_extract(content, '$.sheet.notes') FROM {_ENTRIES}"
            " AND json_extract(content, '$.printed.ac') NOT NULL ORDER BY deleted DESC",
            '"source":{',
        )
        return [(key, text) for key, text in rows if isinstance(text, str)]

    def outdated(self) -> list[str]:
        """The keys of the sheets that an earlier reader made."""
        fields = "json_extract(content, '$.sheet.source.reader'), json_extract(content, '$.sheet.notes')"
        rows = self._select(f"SELECT key, {fields} FROM {_ENTRIES} AND NOT deleted", f'"reader":{READER},')
        return [
            key for key, by, notes in rows if (holds_stat_block(str(notes)) if by is None else by < READER)
        ]

    def add(
        self,
        creatures: Iterable[tuple[str, Kept]],
        former: Mapping[str, str] = {},
        update: Callable[[Kept, Kept], Kept] = lambda old, _new: old,
    ) -> Added:
        """All or none. `update` settles one that is here already, under its key or its `former` one."""
        new: dict[str, Kept] = {}
        updated: dict[str, Kept] = {}
        replaced: list[str] = []
        seen: set[str] = set()
        with self._changing() as file:
            for key, kept in creatures:
                if key in seen:
                    continue
                seen.add(key)
                row = _row(file, key) or _row(file, former.get(key, "")) or self._twin(file, kept)
                if row is None:
                    new[key] = kept
                    continue
                old = self._whole(row)
                settled = update(old, kept) if old else kept
                if old is None or settled.sheet != old.sheet:
                    replaced.append(row["key"])
                    # An import of Limiar 0.2 takes its source's key, unless another has it.
                    free = settled.printed and not (_row(file, settled.key) or settled.key in updated)
                    (new if row["deleted"] else updated)[settled.key if free else row["key"]] = settled
                elif row["deleted"]:
                    new[row["key"]] = settled
            backup = self._back_up(file) if replaced else None
            for table in ("listings", "creatures"):
                file.executemany(f"DELETE FROM {table} WHERE key = ?", zip(replaced))
            for key, kept in (new | updated).items():
                _write(file, key, kept, False)
        return Added(list(new), list(updated), backup)

    def put(self, key: str, kept: Kept, deleted: bool = False) -> None:
        with self._changing() as file:
            _write(file, key, kept, deleted)

    def start_afresh(self) -> None:
        """Make a library of an empty file. One that has been filled meanwhile stays as it is."""
        if self.stamp() is None:
            return
        with self._connected(self.path) as file:
            file.execute("BEGIN IMMEDIATE")
            if _is_empty(file):
                for statement in (*_SCHEMA, "COMMIT"):
                    file.execute(statement)

    def _parsed(self, row: sqlite3.Row) -> Kept:
        try:
            # Each entry says its own format, so that reading an older library writes nothing.
            entry = dict(json.loads(row["content"]))
            migrations.sheet(entry, entry.pop("format", 1))
            return Kept.model_validate(entry)
        except (ValueError, TypeError, RecursionError) as error:
            raise StorageError("damaged", self.path, row["en"]) from error

    def _whole(self, row: sqlite3.Row) -> Kept | None:
        with suppress(StorageError):
            return self._parsed(row)
        return None

    def _twin(self, file: sqlite3.Connection, kept: Kept) -> sqlite3.Row | None:
        """An equal sheet that is no import, under the key that an earlier format gave it."""
        if kept.printed:
            return None
        rows = file.execute(
            f"{_ROWS} WHERE en = ? AND content NOT LIKE ?", (Listing.of("", kept.sheet).en, _NEWEST)
        )
        return next((row for row in rows if (old := self._whole(row)) and old.sheet == kept.sheet), None)

    def _back_up(self, file: sqlite3.Connection) -> Path:
        """The day's first copy stands, since it is the one from before all of the day's changes."""
        backup = self.path.with_name(f"library-{datetime.now().astimezone():%Y-%m-%d}.sqlite")
        if not backup.exists():
            files.replace(backup, [file.serialize()])
        return backup

    def _select(self, query: str, *values: str) -> list[sqlite3.Row]:
        if self.stamp() is None:
            return []
        with self._connected(self.path) as file:
            file.execute("BEGIN")
            self._refuse_foreign(file)
            return file.execute(query, values).fetchall()

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        with naming_failures(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.stamp() is None:
            # SQLite would begin with an empty file, which could not be told from a library that was wiped.
            with files.creating(self.path) as draft, self._connected(draft) as file:
                file.executescript(";".join(("PRAGMA journal_mode = OFF", "BEGIN", *_SCHEMA, "COMMIT")))
        with self._connected(self.path) as file:
            file.execute("BEGIN IMMEDIATE")
            self._refuse_foreign(file)
            if not self._checked and (verdict := file.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise StorageError("damaged", self.path, verdict)
            self._checked = True
            yield file
            if file.total_changes:
                file.execute(f"PRAGMA user_version = {FORMAT}")
            file.execute("COMMIT")

    @contextmanager
    def _connected(self, path: Path) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)) as file:
                file.row_factory = sqlite3.Row
                yield file
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            raise StorageError(_CAUSES.get(code, "failed"), self.path, str(error)) from error

    def _refuse_foreign(self, file: sqlite3.Connection) -> None:
        """Refuses a file that is not this version's to change."""
        mark, version = (
            file.execute(f"PRAGMA {n}").fetchone()[0] for n in ("application_id", "user_version")
        )
        if mark == _MARK and version > FORMAT:
            raise StorageError("newer", self.path, version)
        if _is_empty(file):
            raise StorageError("empty", self.path)
        if mark != _MARK:
            raise StorageError("damaged", self.path, "application_id")


def _row(file: sqlite3.Connection, key: str) -> sqlite3.Row | None:
    found: sqlite3.Row | None = file.execute(f"{_ROWS} WHERE key = ?", [key]).fetchone()
    return found


def _is_empty(file: sqlite3.Connection) -> bool:
    marked = file.execute("PRAGMA application_id").fetchone()[0]
    return not (marked or file.execute("SELECT 1 FROM sqlite_master").fetchone())


def _write(file: sqlite3.Connection, key: str, kept: Kept, deleted: bool) -> None:
    listing = Listing.of(key, kept.sheet, kept.source, deleted)
    file.execute("REPLACE INTO listings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", listing)
    file.execute(
        "REPLACE INTO creatures VALUES (?, ?)", (key, f'{{"format":{FORMAT},{kept.model_dump_json()[1:]}')
    )
