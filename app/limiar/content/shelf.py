"""Entries of TOML files, each parsed only when it is asked for: whole files take too long."""

import json
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

_HEADER = re.compile(r"\n\[([\w-]+)\]\n")
# Lists of strings are most of an entry, and JSON reads them many times faster.
_WORDS = re.compile(r'\n(name|aka|text) = \[((?:[\s,]*+"[^"\\]*+")++)[\s,]*+\]')


class Shelf:
    """An entry runs from its `[key]` line to the next, and has its own fields before any inner table."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.files: dict[str, str] = {}  # the stem of each entry's
        self._texts: dict[str, str] = {}
        self._words: dict[str, dict[str, list[str]]] = {}
        for path in sorted(paths):
            _, *pieces = _HEADER.split("\n" + path.read_text(encoding="utf-8"))
            self._texts.update(zip(pieces[::2], pieces[1::2], strict=True))
            self.files.update(dict.fromkeys(pieces[::2], path.stem))

    def entry(self, key: str) -> dict[str, Any]:
        head = self.head(key)
        own, tables = _WORDS.sub("", head), self._texts[key][len(head) - 1 :]
        fields = tomllib.loads(f"[{key}]{own}{tables}")[key]
        return {**self.words(key), **fields}

    def head(self, key: str) -> str:
        """The text of its own fields, each after a line break."""
        return "\n" + self._texts[key].partition("\n[")[0]

    def words(self, key: str) -> dict[str, list[str]]:
        """Its `name`, `aka` and `text`."""
        if key not in self._words:
            fields = ",".join(f'"{field}":[{strings}]' for field, strings in _WORDS.findall(self.head(key)))
            self._words[key] = json.loads(f"{{{fields}}}")
        return self._words[key]
