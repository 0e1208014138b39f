"""Finding creatures by name in either language, and by CR, type and size."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from limiar.storage.library import Listing
from limiar.text.language import current_language, fold, sort_key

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
    """The count and the name in "6 goblin"."""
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
    return sort_key(shown), f"{fold(shown)}\n{fold(other)}"


class Index:
    """Listings in the current language's order; those of one name keep the order given."""

    def __init__(self, listings: Iterable[Listing]) -> None:
        portuguese = current_language() == "pt_BR"
        keyed = [(_keys(e.pt_BR, e.en) if portuguese else _keys(e.en, e.pt_BR), e) for e in listings]
        keyed.sort(key=lambda pair: pair[0][0])
        # Copied in order, they lie together in memory, which makes a pass over them several times quicker.
        self._names = [f"\n{names}\n" for (_, names), _ in keyed]
        self._listings = [Listing._make(listing) for _, listing in keyed]

    def __len__(self) -> int:
        return len(self._listings)

    def find(self, typed: str, filters: Filters | None = None) -> list[Listing]:
        exact, beginning, others = self.ranked(typed, filters)
        return exact + beginning + others

    def ranked(self, typed: str, filters: Filters | None = None) -> list[list[Listing]]:
        """Those of that very name, those that begin so, and those that merely have its words."""
        words = fold(typed).split()
        names, listings = self._names, self._listings
        rows: Sequence[int] = range(len(names))
        for word in sorted(words, key=len, reverse=True):
            stem = _PLURAL.sub("", word)
            rows = [row for row in rows if stem in names[row]]
        rows = self._filtered(rows, filters or Filters())
        if not words:
            return [[], [], [listings[row] for row in rows]]
        whole = " ".join(words)
        exact, singular = f"\n{whole}\n", f"\n{whole.removesuffix('s')}\n"
        start = "\n" + _PLURAL.sub("", whole)
        ranks: list[list[Listing]] = [[], [], []]
        for row in rows:
            both = names[row]
            ranks[2 if start not in both else 0 if exact in both or singular in both else 1].append(
                listings[row]
            )
        return ranks

    def _filtered(self, rows: Sequence[int], filters: Filters) -> Sequence[int]:
        listings = self._listings
        if filters.type:
            rows = [row for row in rows if listings[row].type == filters.type]
        if filters.size:
            rows = [row for row in rows if listings[row].size == filters.size]
        if filters.lowest is not None or filters.highest is not None:
            low, high = filters.lowest or 0, filters.highest or float("inf")
            ratings = ((row, challenge_value(listings[row].challenge)) for row in rows)
            rows = [row for row, rating in ratings if rating is not None and low <= rating <= high]
        return rows
