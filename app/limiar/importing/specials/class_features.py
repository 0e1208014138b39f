"""The entries of a class's file that a printed special stands for, with the numbers that it prints."""

import re
from functools import cache
from typing import Any, NamedTuple

from limiar.content.building.features import entries_of
from limiar.content.building.settling import Ability, Settler
from limiar.importing.printed import PrintedSpecial
from limiar.importing.specials.as_printed import as_printed, bonus_in, uses_in
from limiar.importing.specials.listing import parted
from limiar.importing.specials.picks import items_in
from limiar.importing.specials.universal import plain


class _Known(NamedTuple):
    entry: dict[str, Any]
    model: type[Ability]
    names: frozenset[str]
    headings: frozenset[str]


@cache
def _known(of: str) -> list[_Known]:
    return [
        _Known(
            entry,
            model,
            frozenset(map(plain, (*entry["name"], *entry.get("aka", ())))),
            frozenset(map(plain, (entry.get("pool", ""), *entry.get("under", ())))) - {""},
        )
        for entry, model in entries_of(of)
        if "name" in entry
    ]


def features_named(of: str, settler: Settler, special: PrintedSpecial) -> list[tuple[Ability, bool]]:
    """Each with whether it has that very name. Under a heading that lists some of its own, only those."""
    names = {plain(special.name), plain(special.term)}
    own = [one for one in _known(of) if not (names.isdisjoint(one.names) and names.isdisjoint(one.headings))]
    if not own:
        return []
    items = {plain(name): numbers for name, numbers in map(parted, items_in(special.entry))}
    choosy = any(not one.names.isdisjoint(items) for one in own)
    found = []
    for entry, model, spelt, _ in own:
        named, first = not names.isdisjoint(spelt), entry.get("level", 1)
        listed = next((numbers for name, numbers in items.items() if name in spelt), None)
        had = named or (listed is not None if choosy else first <= settler.level)
        if not (had and settler.meets(entry.get("needs", ""))):
            continue
        # Each of a list has its own numbers, and all share the heading's uses.
        numbers = special.numbers if named or not choosy else (listed or "").lower()
        bonus = bonus_in(numbers) if named or "under" in entry else None
        at = settler._replace(level=max(first, settler.level), words={} if bonus is None else {"n": bonus})
        ability = as_printed(at.built(entry, model), numbers, bonuses=False)
        uses = uses_in(special.numbers)
        if uses and ability.daily_uses:
            ability = ability.but(daily_uses=uses)
        found.append((ability, named))
    return found


def stated_level(special: PrintedSpecial) -> int | None:
    """As in "as a 14th-level paladin"."""
    found = re.search(
        r"\b([1-9]\d?)(?:st|nd|rd|th|º|°)[- ](?:level|n[ií]vel)", f"{special.numbers} {special.rules}"
    )
    return int(found[1]) if found else None
