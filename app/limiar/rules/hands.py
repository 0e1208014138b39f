"""Drawing weapons and dropping things."""

from limiar.model.events import Drew, ItemDropped
from limiar.model.items import Item, Weapon
from limiar.model.refusal import Refusal
from limiar.rules import gear
from limiar.rules.game import Game
from limiar.rules.numbers import Numbers
from limiar.rules.profile import is_destroyed


def held(numbers: Numbers) -> list[Item]:
    return [*numbers.in_hand, *gear.shields_in_use(numbers.profile)]


def drop(game: Game, who: str, *items: Item) -> None:
    for item in items:
        game.update(who, sheet=game[who].sheet.with_item(item.but(place="dropped")))
        game.emit(ItemDropped(who=game.who(who), item=item.name))


def wield(game: Game, who: str, weapon_id: str | None) -> Weapon:
    """The weapon, or the usual one. If it was put away it is drawn, with the move action if one is left."""
    numbers = game.numbers(who)
    weapon = gear.find_weapon(numbers.profile, weapon_id) if weapon_id else next(iter(numbers.weapons), None)
    if weapon is None:
        game.refuse(Refusal("no_weapon", game.who(who)))
    if weapon.place == "dropped" or is_destroyed(weapon):
        game.object_to(Refusal("weapon_unusable", game.who(who), name=weapon.name))
    if gear.is_held_weapon(weapon):
        if "grappled" in numbers.profile.has and gear.grip(weapon) == "both":
            game.object_to(Refusal("two_handed_in_grapple", game.who(who), name=weapon.name))
        if weapon not in numbers.in_hand:
            game.update(who, sheet=gear.readied(numbers.sheet, weapon))
            game.update_combatant(who, move=False)
            game.emit(Drew(who=game.who(who), item=weapon.name))
    return weapon


def has_ammunition(game: Game, who: str, weapon: Weapon) -> bool:
    stock = game[who].sheet.item(weapon.ammunition)
    return stock is None or stock.quantity > 0


def use_ammunition(game: Game, who: str, weapon: Weapon) -> None:
    stock = game[who].sheet.item(weapon.ammunition)
    if stock and stock.quantity:
        game.update(who, sheet=game[who].sheet.with_item(stock.but(quantity=stock.quantity - 1)))
