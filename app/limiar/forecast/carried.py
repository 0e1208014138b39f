"""The potions, scrolls and wands that the tactics can use."""

from limiar.content.items.vessels import power_in
from limiar.model.items import Item
from limiar.model.powers import Power
from limiar.model.sheet import Sheet
from limiar.rules.powers.vessels import uses_left


def power_of(item: Item, owner: Sheet) -> Power | None:
    """Anyone drinks a potion. Only a caster is trusted with a scroll or a wand, and nobody with an oil."""
    if item.kind != "gear" or item.spell is None or item.place == "dropped" or not uses_left(item):
        return None
    vessel = item.spell.vessel
    return power_in(item.spell) if vessel == "potion" or (vessel != "oil" and owner.caster_level) else None
