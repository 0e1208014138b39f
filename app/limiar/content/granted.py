"""Finding the entries of `resources/granted`, which `building/granted.py` describes and builds."""

from functools import cache
from typing import Any

from limiar.content.shelf import Shelf
from limiar.content.spells import by_name, signature
from limiar.resources import RESOURCES

MAGIC = "magic"  # Domains, schools and bloodlines share some powers, and so one shelf.
SHELVES = {
    MAGIC: ("domains", "schools", "bloodlines"),
    "rage_power": ("rage_power",),
    "rogue_talent": ("rogue_talent",),
    "hex": ("hex",),
}
_OWN = ("aka", "about")  # never taken from the entry that it is like


@cache
def shelf_of(shelf: str) -> Shelf:
    return Shelf(RESOURCES / "granted" / f"{stem}.toml" for stem in SHELVES[shelf])


@cache
def entry_of(shelf: str, key: str) -> dict[str, Any]:
    entry = shelf_of(shelf).entry(key)
    model = entry_of(shelf, entry["like"]) if "like" in entry else {}
    return {**{name: value for name, value in model.items() if name not in _OWN}, **entry}


def key_named(shelf: str, name: str) -> str | None:
    """By a whole name in either language, whatever its case and accents."""
    return by_name(shelf_of(shelf)).get(signature(name))


def power_named(name: str) -> str | None:
    """Of one that a block may list among its spell-like abilities."""
    key = key_named(MAGIC, name)
    return key if key and entry_of(MAGIC, key).get("kind") != "feature" else None
