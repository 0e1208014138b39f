"""An item's hardness and hit points, with its enhancement and its damage."""

from limiar.model.items import Item


def item_max_hp(item: Item) -> int:
    return item.max_hp + 10 * item.enhancement if item.max_hp else 0


def item_hp(item: Item) -> int:
    return max(0, item_max_hp(item) - item.damage)


def item_hardness(item: Item) -> int:
    return item.hardness + 2 * item.enhancement


def is_destroyed(item: Item) -> bool:
    return item.damage > 0 and item.max_hp > 0 and item_hp(item) == 0


def is_ready(item: Item) -> bool:
    return item.place == "ready" and not is_destroyed(item)


def is_battered(item: Item) -> bool:
    """At half its hit points or less, which makes it Broken."""
    return bool(item.damage and item.max_hp) and 2 * item_hp(item) <= item_max_hp(item)
