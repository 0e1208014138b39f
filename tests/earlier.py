"""A creature as Limiar 0.2 imported it and kept it in its library."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from limiar.model.sheet import Sheet
from limiar.storage.library import Kept, Library

ENTRY = (Path(__file__).parent / "importing" / "read-by-0.2.json").read_text(encoding="utf-8")
LURKER = json.loads(ENTRY)["sheet"]["notes"]
OLD_KEY = "0" * 32


def old_library(folder, name="Fen Lurker"):
    library = Library(folder)
    library.put(OLD_KEY, Kept(sheet=Sheet(name=name)))
    with closing(sqlite3.connect(library.path)) as file, file:
        file.execute("UPDATE creatures SET content = ?", [ENTRY.replace('"Fen Lurker"', f'"{name}"')])
    return library
