"""What a GM means by typing an item's name, in either language."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from limiar.content.catalogue import Group, catalogue, enhanced, fitted, taken_up
from limiar.content.glossary import plain
from limiar.model.base import Bilingual
from limiar.model.items import Gear, Item
from limiar.model.sheet import Sheet

_BONUS = re.compile(r"\+\s*(1?\d|20)\b")


class Match(NamedTuple):
    item: Item
    stock: Item  # as the catalogue has it
    group: Group
    rank: int  # 0: its whole name; 1: the start of it; 2: words of it


def items_matching(query: str, groups: Mapping[Group, str] | None = None) -> list[Match]:
    """What has every word in a name, or in its group's name.

    A bonus anywhere in it, as in "+1 longsword", is the enhancement of what is found.
    """
    bonus = 0
    if typed := _BONUS.search(query):
        bonus, query = int(typed[1]), query.replace(typed[0], " ", 1)
    words = plain(query).split()
    wanted, found = " ".join(words), []
    for group, items in catalogue().items():
        # The rules take a shot's enhancement from the weapon alone.
        for item in () if bonus and group == "ammunition" else items:
            both = [plain(name) for _, name in item.name] if isinstance(item.name, Bilingual) else []
            if all(word in " ".join((*both, plain((groups or {}).get(group, "")))) for word in words):
                rank = (wanted not in both) + (not any(name.startswith(wanted) for name in both))
                found.append(Match(enhanced(item, bonus), item, group, rank))
    return found


def with_typed_item(sheet: Sheet, typed: str) -> Sheet:
    """The catalogue's best match, made for its size. Anything else is gear of that name."""
    # With nobody to pick from a list, part of a word is no match: a "ring" is not a "string".
    words = set(re.findall(r"[^\W\d_]+", plain(typed)))
    found = [
        one
        for one in items_matching(typed)
        if words
        and any(
            words <= set(re.findall(r"\w+", plain(name))) for name in one.stock.model_dump()["name"].values()
        )
    ]
    best = min(found, key=lambda one: (one.rank, plain(one.stock.name)), default=None)
    return taken_up(sheet, fitted(best.item, sheet) if best else Gear(id="gear", name=typed.strip()))
