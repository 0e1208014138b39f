"""Potions, scrolls, wands, rods and flasks, as they are used up."""

from limiar.model.commands import UsePower
from limiar.model.items import Gear
from limiar.model.powers import Power
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.rules.caching import remembered
from limiar.rules.combat import opportunity
from limiar.rules.game.game import Game
from limiar.rules.stats.item_damage import is_destroyed

LIQUIDS = ("potion", "oil")


def uses_left(item: Gear) -> int:
    return 0 if is_destroyed(item) else item.quantity if item.charges is None else item.charges


def source(game: Game, command: UsePower) -> Gear | None:
    if command.item is None:
        return None
    item = game.numbers(command.who).profile.sheet.item(command.item)
    if item is None or item.kind != "gear" or not item.is_usable:
        game.refuse(Refusal("gone"))
    if not uses_left(item):
        game.refuse(Refusal("used_up", game.who(command.who), name=item.name))
    return item


def suits(rod: Gear, power: Power) -> bool:
    """Only a real spell, at the level of the slot that it takes, and not twice with one feat."""
    level = power.slot_level if power.casting != "innate" else None
    return level is not None and level <= rod.highest_spell and rod.metamagic not in power.metamagic


def rod_of(game: Game, command: UsePower, power: Power) -> Gear | None:
    if command.rod is None:
        return None
    rod = game.numbers(command.who).profile.sheet.item(command.rod)
    if rod is None or rod.kind != "gear" or not rod.metamagic or rod.place == "dropped":
        game.refuse(Refusal("gone"))
    if not uses_left(rod):
        game.refuse(Refusal("used_up", game.who(command.who), name=rod.name))
    if command.item or not suits(rod, power):
        game.object_to(Refusal("beyond_rod", game.who(command.who), name=rod.name, value=rod.highest_spell))
    return rod


@remembered(256)  # a creature's numbers are known by its sheet's identity
def _less_one_use(sheet: Sheet, item_id: str) -> Sheet:
    item = sheet.item(item_id)
    if item is None or item.kind != "gear":
        return sheet
    if item.charges is not None:
        return sheet.with_item(item.but(charges=item.charges - 1, quantity=min(1, item.quantity)))
    if item.quantity > 1:
        return sheet.with_item(item.but(quantity=item.quantity - 1))
    return sheet.but(items=tuple(one for one in sheet.items if one.id != item.id))


def use_up(game: Game, who: str, item: Gear) -> bool:
    """Returns False, and keeps the potion, if the attacks that it provokes leave its owner unable to act."""
    if item.spell and item.spell.vessel in LIQUIDS:
        could_act = game.numbers(who).can_act
        opportunity.provoke(game, who)
        if could_act and not game.numbers(who).can_act:
            return False
    sheet = _less_one_use(game[who].sheet, item.id)
    if item.charges is not None and item.quantity > 1:  # the others are still full
        others = item.but(id=f"{item.id}-{game.new_id()}", quantity=item.quantity - 1)
        sheet = sheet.but(items=(*sheet.items, others))
    game.update(who, sheet=sheet)
    return True
