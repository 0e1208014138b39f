"""Something that the search can add, and how well a name fits what was typed."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from limiar.model.base import Text
from limiar.model.powers import Feature, Power
from limiar.model.sheet import Sheet
from limiar.ui.workspaces.sheets.spells.finding import words

WHOLE, START, WORDS, AS_TYPED = range(4)


class Offer(NamedTuple):
    rank: int
    name: str
    about: str
    kind: str
    add: Callable[[Sheet], Sheet]
    ability: Feature | Power | None = None
    unfinished: bool = False  # its form opens, to be filled in


@lru_cache(maxsize=4096)
def _spellings(name: Text) -> tuple[str, ...]:
    return (words(name),) if isinstance(name, str) else (words(name.en), words(name.pt_BR))


def rank_of(wanted: str, *names: Text) -> int | None:
    """`wanted` is as `words` gives it. None if no name has a word that starts with each of them."""
    parts = wanted.split()
    fitting = [one for name in names for one in _spellings(name) if all(f" {part}" in one for part in parts)]
    if any(sorted(one.split()) == sorted(parts) for one in fitting):
        return WHOLE
    return START if any(one.startswith(wanted) for one in fitting) else WORDS if fitting else None


def with_ability(ability: Feature | Power, sheet: Sheet) -> Sheet:
    if isinstance(ability, Power):
        return sheet.but(powers=(*sheet.powers, ability))
    return sheet.but(features=(*sheet.features, ability))
