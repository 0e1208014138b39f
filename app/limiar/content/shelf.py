"""Entries of TOML files, each parsed only when it is asked for: whole files take too long."""

import json
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

_HEADER = re.compile(r"\n\[([\w-]+)\]\n")
_NAMES = re.compile(r"\n(name|aka) = (\[[^\]]*\])")


class Shelf:
    """An entry runs from its `[key]` line to the next, and has its own fields before any inner table."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self.files: dict[str, str] = {}  # the stem of each entry's
        self._texts: dict[str, str] = {}
        for path in sorted(paths):
            _, *pieces = _HEADER.split("\n" + path.read_text(encoding="utf-8"))
            self._texts.update(zip(pieces[::2], pieces[1::2], strict=True))
            self.files.update(dict.fromkeys(pieces[::2], path.stem))

    def entry(self, key: str) -> dict[str, Any]:
        fields: dict[str, Any] = tomllib.loads(f"[{key}]\n{self._texts[key]}")[key]
        return fields

    def head(self, key: str) -> str:
        """The text of its own fields, each after a line break."""
        return "\n" + self._texts[key].partition("\n[")[0]

    def names(self, key: str) -> dict[str, list[str]]:
        """Its `name` and its `aka`."""
        return {field: json.loads(re.sub(r",\s*\]", "]", it)) for field, it in _NAMES.findall(self.head(key))}
