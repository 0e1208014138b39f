"""Searching the catalogue, in both languages at once."""

from typing import NamedTuple

from limiar.content.items.typed import Shelf, items_matching
from limiar.content.items.vessels import VESSELS
from limiar.model.items import Item
from limiar.text.figures import critical_text
from limiar.text.language import say, sort_key, translate
from limiar.text.names import suit_name, vessel_name


class Stocked(NamedTuple):
    item: Item
    group: str
    rank: int


def item_summary(item: Item) -> str:
    if item.kind == "weapon":
        return f"{item.dice} · {critical_text(item)}"
    if item.kind == "gear":
        return f"×{item.quantity}"
    return translate("Sheets", "Value {value}").format(value=item.value)


def stock_items(query: str) -> list[Stocked]:
    groups: dict[Shelf, str] = {
        "simple": translate("Sheets", "Simple weapon"),
        "martial": translate("Sheets", "Martial weapon"),
        "exotic": translate("Sheets", "Exotic weapon"),
        "natural": suit_name("natural"),
        "armor": translate("Sheets", "Armor"),
        "shield": translate("Sheets", "Shield"),
        "ammunition": translate("Sheets", "Ammunition"),
        "gear": translate("Sheets", "Adventuring gear"),
        "worn": translate("Sheets", "Magic item"),
        **{vessel: vessel_name(vessel) for vessel in VESSELS},
    }
    found = items_matching(query, groups)
    ranked = sorted(found, key=lambda one: (one.rank, sort_key(say(one.stock.name))))
    return [Stocked(one.item, groups[one.group], one.rank) for one in ranked]
