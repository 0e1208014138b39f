"""Drawing weapons and dropping things."""

from limiar.model.events import ActionTaken, Drew, ItemDropped
from limiar.model.items import Item, Weapon
from limiar.model.refusal import Refusal
from limiar.rules.game.game import Game
from limiar.rules.stats import gear
from limiar.rules.stats.item_damage import is_destroyed
from limiar.rules.stats.numbers import Numbers


def held(numbers: Numbers) -> list[Item]:
    return [*numbers.in_hand, *gear.shields_in_use(numbers.profile)]


def drop(game: Game, who: str, *items: Item, feet: int = 0) -> None:
    for item in items:
        game.update_item(who, item.but(place="dropped", flung=bool(feet)))
        game.emit(ItemDropped.unchecked(who=game.who(who), item=item.name, feet=feet))


def gather(game: Game, who: str) -> None:
    """Pick up all that it dropped or threw."""
    for item in game[who].sheet.items:
        if (back := gear.gathered(item)) is not item:
            game.update_item(who, back)
        elif item.place == "dropped":
            game.update(who, sheet=gear.readied(game[who].sheet, item))
        else:
            continue
        game.emit(ActionTaken.unchecked(who=game.who(who), action="pick_up", item=item.name))


def _pay_to_draw(game: Game, who: str, weapon: Weapon, moving: bool) -> None:
    """It is a move action, or part of a movement for whoever has any base attack."""
    combatant = game.fight.fighting(who)
    if combatant is None or "quick_draw" in game.numbers(who).talents:
        return
    if game[who].sheet.bab and (moving or combatant.moved == "walk"):
        return
    if not combatant.move:
        game.object_to(Refusal("no_action_left", game.who(who), name=weapon.name, cost="move"))
    game.update_combatant(who, move=False)


def wield(game: Game, who: str, weapon_id: str | None, *, moving: bool = False) -> Weapon:
    """The weapon, or the usual one. If it was put away, it is drawn."""
    numbers = game.numbers(who)
    weapon = gear.find_weapon(numbers.profile, weapon_id) if weapon_id else next(iter(numbers.weapons), None)
    if weapon is None:
        game.refuse(Refusal("no_weapon", game.who(who)))
    if weapon.place == "dropped" or is_destroyed(weapon):
        game.object_to(Refusal("weapon_unusable", game.who(who), name=weapon.name))
    if gear.is_held_weapon(weapon):
        if gear.needs_free_arms(numbers.profile, weapon):
            game.object_to(Refusal("two_handed_in_grapple", game.who(who), name=weapon.name))
        # What is thrown with one hand is drawn like ammunition, and leaves the other hand as it is.
        stock = numbers.sheet.item(weapon.ammunition)
        drawn = stock if stock and stock.kind == "weapon" and stock.place != "dropped" else weapon
        if drawn not in numbers.in_hand and (not gear.leaves_the_hand(weapon) or weapon.heft == "two_handed"):
            game.update(who, sheet=gear.readied(numbers.sheet, drawn))
            _pay_to_draw(game, who, weapon, moving)
            game.emit(Drew.unchecked(who=game.who(who), item=weapon.name))
    return weapon


def has_ammunition(game: Game, who: str, weapon: Weapon) -> bool:
    return not _is_counted(weapon) or gear.shots_left(game[who].sheet, weapon) != 0


def _is_counted(weapon: Weapon) -> bool:
    return weapon.ranged or weapon.ammunition is not None


def use_ammunition(game: Game, who: str, weapon: Weapon) -> None:
    if not (_is_counted(weapon) and has_ammunition(game, who, weapon)):
        return
    sheet = game[who].sheet
    thrown = sheet.item(weapon.ammunition) or sheet.item(weapon.id)  # a fumble may have damaged it
    if thrown and thrown.kind != "weapon":
        game.update(who, sheet=gear.less_one(sheet, thrown))
    elif thrown and thrown.kind == "weapon" and gear.leaves_the_hand(weapon):
        place = "dropped" if gear.shots_left(sheet, weapon) == 1 else "stowed"
        game.update_item(who, thrown.but(thrown_away=thrown.thrown_away + 1, place=place))
