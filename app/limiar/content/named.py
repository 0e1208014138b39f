"""What blocks name without explaining and no rule of monsters covers, read from `resources/named.toml`."""

from functools import cache, lru_cache
from typing import Any

from limiar.content.shelf import Shelf
from limiar.content.spells import signature
from limiar.resources import RESOURCES


@cache
def shelf() -> Shelf:
    return Shelf([RESOURCES / "named.toml"])


@cache
def _keys() -> dict[tuple[str, ...], str]:
    found: dict[tuple[str, ...], str] = {}
    for key in shelf().files:
        words = shelf().words(key)
        found |= {signature(name): key for name in (*words.get("aka", ()), *words.get("name", ()))}
    return found


@lru_cache(maxsize=4096)
def entry_named(name: str) -> dict[str, Any]:
    """By a whole name in either language, with its `key`. Empty if there is none."""
    key = _keys().get(signature(name))
    return {**shelf().entry(key), "key": key} if key else {}
