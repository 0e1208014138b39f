"""The stock weapons, armors and shields, and how an item is fitted to its taker."""

import re
from functools import cache
from itertools import count
from typing import Literal, TypeAlias

from pydantic import TypeAdapter

from limiar.content.items.magic import improved
from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.base import Frozen
from limiar.model.items import Gear, Item, Weapon
from limiar.model.powers import Feature, Power, key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SIZES
from limiar.resources import RESOURCES
from limiar.rules.stats import gear, sizes

Group: TypeAlias = Literal["simple", "martial", "exotic", "natural", "armor", "shield", "ammunition", "gear"]

# fmt: off
_DICE = (
    "1", "1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "2d6", "2d8", "3d6", "3d8",
    "4d6", "4d8", "6d6", "6d8", "8d6",
)
# fmt: on
_SAME_RUNG = {"2d4": "1d8", "1d12": "2d6"}
_NATURAL_DICE = ("1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6", "2d8", "4d6")
_PACKAGING = re.compile(r"^(?:flask|vial)s?_of_|_(?:flask|vial)s?$|_\d\w*$")  # or a pearl's level
_ROD = re.compile(r"\b(?:rods?|bast[aã]o|bast[oõ]es)\b")
_ROD_FEATS = {
    "empower": "empower|potencializ",
    "extend": "extend|estend",
    "maximize": "maximiz",
    "quicken": "quicken|aceler",
    "silent": "silent|silencios",
}
_ARMOR_WEIGHT = dict(zip(SIZES, (0.1, 0.1, 0.1, 0.5, 1, 2, 5, 8, 12), strict=True))


@cache
def catalogue() -> dict[Group, tuple[Item, ...]]:
    """Everything as it is made for a Medium creature."""
    shelves = TypeAdapter(dict[Group, tuple[Item, ...]])
    return shelves.validate_json((RESOURCES / "equipment.json").read_bytes())


def is_light(item: Item) -> bool:
    return bool(item.gifts and any(modifier.stat == "light" for modifier in item.gifts.modifiers))


@cache
def lights() -> dict[str, Item]:
    """The gear that shines while it is held, by id."""
    return {item.id: item for item in catalogue()["gear"] if is_light(item)}


@cache
def _working_gear() -> dict[str, Gear]:
    stock = (item for item in catalogue()["gear"] if item.kind == "gear")
    return {item.id: item for item in stock if item.power or item.holds}


def working(item: Gear) -> Gear:
    """With the power or the room of the stock item that it is named for."""
    named = _PACKAGING.sub("", key_of(item.name))
    stock = _working_gear().get(named) or _working_gear().get(named.removesuffix("s"))
    if stock is None:
        return item
    return item.but(
        power=stock.power, holds=stock.holds, charges=stock.charges, daily_charges=stock.daily_charges
    )


def rods_named(name: str) -> list[Gear]:
    """Books word them in many ways, and "lesser metamagic rods (extend, silent)" is two."""
    name = name.lower()
    if not _ROD.search(name):
        return []
    level = 3 if re.search("lesser|menor", name) else 9 if re.search("greater|maior", name) else 6
    feats = [feat for feat, said in _ROD_FEATS.items() if re.search(said, name)]
    stock = (item for item in catalogue()["gear"] if item.kind == "gear")
    return [rod for rod in stock if rod.metamagic in feats and rod.highest_spell == level]


class Templates(Frozen):
    powers: tuple[Power, ...]
    features: tuple[Feature, ...]


@cache
def templates() -> Templates:
    """What a GM's own abilities start from."""
    return Templates.model_validate_json((RESOURCES / "templates.json").read_bytes())


def weight_for(kind: str, at_medium: float, sheet: Sheet) -> float:
    """Of an item of that kind, made for a creature of this sheet's size."""
    steps = sizes.RANK[sheet.size] - sizes.RANK["medium"]
    return at_medium * (_ARMOR_WEIGHT[sheet.size] if kind in ("armor", "shield") else 2.0**steps)


def fitted(item: Item, sheet: Sheet) -> Item:
    """A catalogue's item as it is made for a creature of this sheet's size."""
    if item.kind == "gear" and (item.gifts or item.power or item.holds):
        return item  # magic fits whoever wears it, and a flask is of one size
    steps = sizes.RANK[sheet.size] - sizes.RANK["medium"]
    if item.max_hp:
        item = item.but(max_hp=max(1, int(item.max_hp * 2**steps)))
    if item.kind in ("armor", "shield"):
        value = item.value // 2 if sizes.is_tiny_or_smaller(sheet.size) else item.value
        item = item.but(value=value)
    if item.kind == "weapon":
        item = item.but(dice=_dice(item, steps), reach=_reach(item, sheet))
    return item.but(weight=weight_for(item.kind, item.weight, sheet))


def equipped(sheet: Sheet, item: Item) -> Sheet:
    """The sheet with one more item, which is stowed if another already has its place.

    A catalogue's bow shoots the arrows that the sheet has, or comes with some. A thrown dagger is
    likewise the one that stabs.
    """
    if item.kind == "weapon" and (shot := _ammunition(item)):
        if not any(other.name == shot.name for other in sheet.items):
            sheet = equipped(sheet, fitted(shot, sheet).but(quantity=shot.quantity * item.quantity))
        if shot.kind == "weapon":
            item = item.but(weight=0, quantity=1)
        item = item.but(ammunition=next(other.id for other in sheet.items if other.name == shot.name))
    # In a stack of their own, more of a bow's arrows would go unused.
    stocks = (sheet.item(weapon.ammunition) for weapon in sheet.weapons if item.kind == "gear")
    if any(stock and stock.name == item.name for stock in stocks) and (joined := gear.stacked(sheet, item)):
        return joined
    taken = {other.id for other in sheet.items}
    place = "stowed" if item.kind == "gear" and is_light(item) else "ready"  # in hand, a torch burns
    item = item.but(id=next(key for n in count(1) if (key := f"{item.id}-{n}") not in taken), place=place)
    added = sheet.edited(items=(*sheet.items, item))
    worn = {other.kind for other in sheet.items if other.place == "ready"} & {"armor", "shield"}
    shared = item.kind == "weapon" and item.thrown and item.ammunition
    if item.kind in worn or shared or gear.readied(added, item) != added:
        return added.with_item(item.but(place="stowed"))
    return added


def taken_up(sheet: Sheet, item: Item) -> Sheet:
    """As `equipped`, but a second, light weapon goes to a free off hand, and gives way to a shield."""
    held = {gear.grip(w): w for w in sheet.weapons if gear.is_held_weapon(w) and w.place == "ready"}
    shielded = any(other.kind == "shield" and other.place == "ready" for other in sheet.items)
    if item.kind == "shield" and "off" in held and not shielded:
        sheet = sheet.with_item(held["off"].but(place="stowed"))
    free = list(held) == ["main"] and not (shielded or held["main"].ranged)
    if (
        free
        and item.kind == "weapon"
        and item.heft == "light"
        and gear.is_held_weapon(item)
        and not item.ranged
    ):
        item = item.but(grip="off")
    return equipped(sheet, item)


def _ammunition(weapon: Weapon) -> Item | None:
    shot = next((one for shelf in catalogue().values() for one in shelf if one.id == weapon.ammunition), None)
    return improved(shot, weapon.enhancement) if shot and shot.kind == "weapon" else shot


def _dice(weapon: Weapon, steps: int) -> str:
    if not steps:
        return weapon.dice
    if weapon.natural:
        return _NATURAL_DICE[max(0, _NATURAL_DICE.index(weapon.dice) + steps)]
    rung = _DICE.index(_SAME_RUNG.get(weapon.dice, weapon.dice))
    for _ in range(steps):
        rung += 1 if rung <= _DICE.index("1d6") else 2
    return _DICE[max(0, rung + min(0, steps))]


def _reach(weapon: Weapon, sheet: Sheet) -> int | None:
    """A reach weapon multiplies its wielder's reach, and gives one square to whoever has none."""
    if weapon.reach is None:
        return None
    return max(FEET_A_SQUARE, sizes.natural_reach(sheet) * weapon.reach // FEET_A_SQUARE)
