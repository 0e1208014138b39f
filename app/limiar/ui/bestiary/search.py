"""Finding creatures by name in either language, and by CR, type and size."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from limiar.storage.library import Listing
from limiar.ui.text.language import current_language, fold, sort_key

_COUNT = re.compile(r"([0-9]+)\s*(?:[x×]\s)?", re.IGNORECASE)
_CHALLENGE = re.compile(r"([0-9]{1,3})(?:/([1-9]))?")
# "wolves", "lobos", "dragões", "elementais": what is left fits the singular.
_PLURAL = re.compile(r"(?<=...)(?:ves|ies|oes|aes|is|ns|es|s)$")


class Filters(NamedTuple):
    """None lets everything through."""

    lowest: float | None = None
    highest: float | None = None
    type: str | None = None
    size: str | None = None


def split_count(text: str) -> tuple[int, str]:
    """ "6 goblin" is 6 and "goblin"."""
    text = " ".join(text.split())
    found = _COUNT.match(text)
    return (int(found[1]), text[found.end() :].strip()) if found else (1, text)


def name_of(listing: Listing) -> str:
    return listing.pt_BR if current_language() == "pt_BR" else listing.en


@lru_cache(maxsize=256)
def challenge_value(challenge: str) -> float | None:
    found = _CHALLENGE.match(challenge.strip())
    return int(found[1]) / int(found[2] or 1) if found else None


@lru_cache(maxsize=50_000)
def _keys(shown: str, other: str) -> tuple[tuple[str, str], str]:
    return sort_key(shown), f"\n{fold(shown)}\n{fold(other)}\n"


class Index:
    """Listings in the current language's order; those of one name keep the order given."""

    def __init__(self, listings: Iterable[Listing]) -> None:
        portuguese = current_language() == "pt_BR"
        keyed = [(_keys(e.pt_BR, e.en) if portuguese else _keys(e.en, e.pt_BR), e) for e in listings]
        keyed.sort(key=lambda pair: pair[0][0])
        self._rows = [(names, listing) for (_, names), listing in keyed]

    def __len__(self) -> int:
        return len(self._rows)

    def find(self, typed: str, filters: Filters | None = None) -> list[Listing]:
        return [listing for rank in self.ranked(typed, filters) for listing in rank]

    def ranked(self, typed: str, filters: Filters | None = None) -> list[list[Listing]]:
        """Those of that very name, those that begin so, and those that merely have its words."""
        words = fold(typed).split()
        rows = self._rows
        for word in words:
            stem = _PLURAL.sub("", word)
            rows = [row for row in rows if stem in row[0]]
        rows = _filtered(rows, filters or Filters())
        whole = " ".join(words)
        exact, singular = f"\n{whole}\n", f"\n{whole.removesuffix('s')}\n"
        start = "\n" + _PLURAL.sub("", whole)
        ranks: list[list[Listing]] = [[], [], []]
        for names, listing in rows:
            ranks[2 if start not in names else 0 if exact in names or singular in names else 1].append(
                listing
            )
        return ranks


def _filtered(rows: list[tuple[str, Listing]], filters: Filters) -> list[tuple[str, Listing]]:
    if filters.type:
        rows = [row for row in rows if row[1].type == filters.type]
    if filters.size:
        rows = [row for row in rows if row[1].size == filters.size]
    if filters.lowest is not None or filters.highest is not None:
        low, high = filters.lowest or 0, filters.highest or float("inf")
        rows = [r for r in rows if (cr := challenge_value(r[1].challenge)) is not None and low <= cr <= high]
    return rows
