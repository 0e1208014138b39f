"""An imported creature's item, as it is once its owner's printed numbers no longer stand for it."""

from limiar.content.items.magic import improved
from limiar.content.items.typed import item_named
from limiar.model.items import Item


def as_found(item: Item) -> Item:
    """What its name says, at its own size and in its own state."""
    known = item_named(item.name if isinstance(item.name, str) else item.name.en)
    if known is None or (known.kind != item.kind and item.kind != "gear"):
        return item.but(attack_adjustment=0, damage_adjustment=0) if item.kind == "weapon" else item
    if known.kind == "gear" and not (known.gifts or known.missile):
        return item
    if item.enhancement > known.enhancement:  # an armor's name leaves its bonus out
        known = (
            known.but(enhancement=item.enhancement)
            if known.enhancement
            else improved(known, item.enhancement)
        )
    known = known.but(
        id=item.id, quantity=item.quantity, damage=item.damage, weight=item.weight or known.weight
    )
    if item.kind == "weapon":
        return known.but(dice=item.dice, ammunition=item.ammunition, range=item.range)
    return known
