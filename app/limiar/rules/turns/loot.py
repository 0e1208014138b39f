"""What the defeated carried, and handing it out. A foe that stays in the roster keeps the rest."""

from collections import Counter
from itertools import count

from limiar.model import commands as c
from limiar.model.campaign import Campaign, Spoils
from limiar.model.creature import Creature
from limiar.model.events import Looted
from limiar.model.items import Item
from limiar.model.refusal import Refusal
from limiar.model.sheet import MAX_TALLY, Coin, Sheet
from limiar.rules.game.game import Game
from limiar.rules.health import roster
from limiar.rules.stats import gear
from limiar.rules.stats.item_damage import is_destroyed

_WORTH: dict[Coin, int] = {"platinum": 1000, "gold": 100, "silver": 10, "copper": 1}


def _throws(sheet: Sheet, item: Item) -> Item | None:
    """The weapon of which this one is only the thrown use."""
    thrown = sheet.item(item.ammunition) if item.kind == "weapon" else None
    return thrown if thrown and thrown.kind == "weapon" and thrown is not item else None


def _can_be_taken(sheet: Sheet, item: Item) -> bool:
    if item.kind == "weapon" and (not gear.is_held_weapon(item) or item.touch or _throws(sheet, item)):
        return False
    return item.quantity > 0 and not is_destroyed(item)


def _spoils_of(creature: Creature) -> Spoils:
    """A weapon that is also thrown keeps the range of that use."""
    sheet = creature.sheet
    ranges = {weapon.ammunition: weapon.range for weapon in sheet.weapons if _throws(sheet, weapon)}
    items = (item for item in map(gear.gathered, sheet.items) if _can_be_taken(sheet, item))
    return Spoils(
        owner=creature.who,
        items=tuple(item.but(range=ranges[item.id]) if item.id in ranges else item for item in items),
        coins={coin: n for coin, n in sheet.coins.items() if n},
        printed=bool(sheet.source_text),
    )


def on_offer(campaign: Campaign) -> list[Spoils]:
    """Of a foe that is still in the roster, what it has now."""
    found = []
    for spoils in campaign.loot:
        owner = campaign.creatures.get(spoils.owner.id)
        if owner is None or owner.side != "party":
            found.append(_spoils_of(owner) if owner else spoils)
    return [spoils for spoils in found if spoils.items or spoils.coins]


def coins_on_offer(campaign: Campaign) -> dict[Coin, int]:
    piles = on_offer(campaign)
    return {coin: n for coin in _WORTH if (n := sum(spoils.coins.get(coin, 0) for spoils in piles))}


def _keep(game: Game, piles: list[Spoils]) -> None:
    game.become(game.campaign.but(loot=tuple(one for one in piles if one.items or one.coins)))


def collect(game: Game, defeated: tuple[str, ...]) -> None:
    earlier = [spoils for spoils in on_offer(game.campaign) if spoils.owner.id not in defeated]
    real = (who for who in defeated if not any(effect.summoned for effect in game[who].effects))
    _keep(game, [*earlier, *(_spoils_of(game[who]) for who in real)])


def leave(game: Game, _: c.LeaveLoot) -> None:
    _keep(game, [])


def _less(items: tuple[Item, ...], taken: Item) -> tuple[Item, ...]:
    left = (one.but(quantity=one.quantity - taken.quantity) if one.id == taken.id else one for one in items)
    return tuple(one for one in left if one.id != taken.id or one.quantity > 0)


def _take(game: Game, find: c.Find) -> Item | None:
    """Returns the ammunition that it shot."""
    piles, item = on_offer(game.campaign), find.item
    pile = next((spoils for spoils in piles if spoils.owner.id == find.owner), None)
    if pile is None or not any(one.id == item.id and one.quantity >= item.quantity for one in pile.items):
        game.refuse(Refusal("gone"))
    if owner := game.campaign.creatures.get(find.owner):
        left = owner.sheet.but(items=_less(tuple(map(gear.gathered, owner.sheet.items)), item))
        usable = (one for one in left.items if not (same := _throws(owner.sheet, one)) or left.item(same.id))
        game.update(owner.id, sheet=left.but(items=tuple(usable)))
    _keep(game, [one.but(items=_less(one.items, item)) if one is pile else one for one in piles])
    return next((one for one in pile.items if item.kind == "weapon" and one.id == item.ammunition), None)


def _stowed(sheet: Sheet, item: Item, shots: Item | None) -> Sheet:
    """Like gear joins its stack, and a bow shoots its taker's own arrows."""
    item = item.but(place="stowed", flung=False)
    if item.kind == "weapon":
        own = (one.id for one in sheet.items if shots and one.name == shots.name)
        item = item.but(ammunition=next(own, None), joins=None, routine=(), grip="main")
    if joined := gear.stacked(sheet, item):
        return joined
    free = next(key for n in count(1) if not sheet.item(key := f"loot-{n}"))
    if item.kind == "weapon" and item.range and not item.ranged:
        thrown = item.but(
            ranged=True, thrown=True, ammunition=free, quantity=1, weight=0, reach=None, parry=False
        )
        both = item.but(id=free, range=0), thrown.but(id=f"{free}-thrown", gifts=None)
        return sheet.but(items=(*sheet.items, *both))
    return sheet.but(items=(*sheet.items, item.but(id=free)))


def hand_out(game: Game, command: c.HandOut) -> None:
    who = game[command.who].id
    taken = [(find.item, _take(game, find)) for find in sorted(command.finds, key=_is_gear)]
    for item, shots in reversed(taken):  # arrows before their bow
        roster.edit_sheet(game, c.EditSheet(who=who, sheet=_stowed(game[who].sheet, item, shots)))
    if taken:
        game.emit(Looted(who=game.who(who), items=tuple((item.name, item.quantity) for item, _ in taken)))
    if command.coins:
        split_coins(game, c.SplitCoins(targets=(who,)))


def _is_gear(find: c.Find) -> bool:
    return find.item.kind == "gear"


def shares(coins: dict[Coin, int], heads: int) -> list[Counter[Coin]]:
    """Even ones. Each odd coin goes to whoever has had the least."""
    purses = [Counter({coin: n // heads for coin, n in coins.items()}) for _ in range(heads)]
    for coin in _WORTH:
        for _ in range(coins.get(coin, 0) % heads):
            min(purses, key=lambda purse: sum(_WORTH[kind] * n for kind, n in purse.items()))[coin] += 1
    return purses


def split_coins(game: Game, command: c.SplitCoins) -> None:
    takers, coins = tuple(dict.fromkeys(command.targets)), coins_on_offer(game.campaign)
    if not (takers and coins):
        game.refuse(Refusal("gone"))
    piles = on_offer(game.campaign)
    for owner in filter(None, (game.campaign.creatures.get(one.owner.id) for one in piles)):
        game.update(owner.id, sheet=owner.sheet.but(coins={}))
    _keep(game, [spoils.but(coins={}) for spoils in piles])
    for who, share in zip(takers, shares(coins, len(takers)), strict=True):
        purse = Counter(game[who].sheet.coins) + share
        game.update(who, sheet=game[who].sheet.but(coins={k: min(MAX_TALLY, n) for k, n in purse.items()}))
        if +share:
            game.emit(Looted(who=game.who(who), coins=tuple((+share).items())))
