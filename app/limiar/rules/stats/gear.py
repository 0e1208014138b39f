"""What is worn, and what is in which hand."""

from functools import cache

from limiar.model.base import Bilingual
from limiar.model.items import MAX_POINTS, Armor, Grip, Item, Shield, Weapon
from limiar.model.payloads import Trigger
from limiar.model.powers import key_of
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Size
from limiar.rules.caching import Cache, remembered
from limiar.rules.stats.derivation import innate
from limiar.rules.stats.item_damage import is_ready
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.sizes import RANK, dice_at
from limiar.rules.stats.weapon_groups import WEAPON_GROUPS

FISTS = "fists"
_FIST_DICE = ("1", "1", "1", "1d2", "1d3", "1d4", "1d6", "1d8", "2d6")


def grip(weapon: Weapon) -> Grip:
    return "both" if weapon.heft == "two_handed" else weapon.grip


def is_held_weapon(weapon: Weapon) -> bool:
    """Whether it takes up a hand, as claws, fists and a swarm's sting do not."""
    return not (weapon.natural or weapon.automatic or weapon.unarmed)


def weapon_scopes(p: Profile, weapon: Weapon) -> tuple[str, ...]:
    """Those that its modifiers need and this weapon meets: a "+1 flaming longsword" is a longsword."""
    return _scopes_met(weapon, kinds) if (kinds := _weapon_scopes(p)) else ()


@innate
def _weapon_scopes(p: Profile) -> tuple[str, ...]:
    return tuple(sorted(scope for scope in p.heeds if scope.startswith("weapon:")))


@remembered(1024)
def _scopes_met(weapon: Weapon, scopes: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(scope for scope in scopes if is_a(weapon, scope[7:]))


def is_a(weapon: Weapon, kind: str) -> bool:
    """One that states its kinds is no other: a heavy flail is not a flail, though both are flails."""
    if kind in WEAPON_GROUPS:
        natural = kind == "natural_group" and weapon.natural
        names = (key_of(weapon.name), *weapon.kinds)
        return bool(natural) or any(
            _says(name, one) for name in names for one in (kind, *WEAPON_GROUPS[kind])
        )
    return kind in weapon.kinds if weapon.kinds else _says(key_of(weapon.name), kind)


def _says(name: str, words: str) -> bool:
    return f"_{words}_" in f"_{name}_" or f"_{words}s_" in f"_{name}_"


def carries(weapon: Weapon, trigger: Trigger) -> bool:
    kinds = trigger.weapon_kinds
    fits = not kinds or any(kind in weapon.damage_types or is_a(weapon, kind) for kind in kinds)
    return fits and trigger.rides_on(weapon)


def leaves_the_hand(weapon: Weapon) -> bool:
    return weapon.thrown and weapon.ranged and is_held_weapon(weapon)


def stacked(sheet: Sheet, item: Item) -> Sheet | None:
    """With that gear added to a stack of its like, if there is one."""
    for one in sheet.items if item.kind == "gear" and item.charges is None and not item.gifts else ():
        if one == item.but(id=one.id, place=one.place, quantity=one.quantity):
            return sheet.with_item(one.but(quantity=min(MAX_POINTS, one.quantity + item.quantity)))
    return None


def shots_left(sheet: Sheet, weapon: Weapon) -> int | None:
    """Of its ammunition, or of itself if it is thrown. None if nothing is counted."""
    if stock := sheet.item(weapon.ammunition):
        if stock.kind != "weapon":
            return stock.quantity
        return 0 if stock.place == "dropped" else max(0, stock.quantity - stock.thrown_away)
    return max(0, weapon.quantity - weapon.thrown_away) if leaves_the_hand(weapon) else None


def loaded(sheet: Sheet, weapon: Weapon) -> Weapon:
    """With what its ammunition lends. Of two enhancements the higher counts, and no property counts twice."""
    stock = sheet.item(weapon.ammunition) if weapon.ammunition else None
    if stock is None or stock.kind != "gear" or not (stock.missile or stock.enhancement):
        return weapon
    lent: dict[str, object] = {"enhancement": max(weapon.enhancement, stock.enhancement)}
    for name, value in stock.missile or ():
        own = getattr(weapon, name)
        if isinstance(own, tuple):
            lent[name] = (*own, *(one for one in value if one not in own))
        else:
            lent[name] = own or value
    return weapon.but(**lent)


def gathered(item: Item) -> Item:
    """With all that was thrown back in its place."""
    return item.but(place="stowed", thrown_away=0) if item.kind == "weapon" and item.thrown_away else item


@innate
def weapons(p: Profile) -> tuple[Weapon, ...]:
    """The sheet's weapons, and fists for a monk and for whoever has no natural weapon."""
    listed = tuple(p.sheet.weapons)
    dice = next((feature.fists for feature in p.features if feature.fists), None)
    if not (dice or all(is_held_weapon(weapon) for weapon in listed)) or p.sheet.item(FISTS):
        return listed
    return (*listed, _fists(p.sheet.size, "improved_unarmed_strike" in p.talents, dice))


@cache
def _fists(size: Size, trained: bool, dice: str | None) -> Weapon:
    return Weapon(
        id=FISTS,
        name=Bilingual(en="Unarmed strike", pt_BR="Ataque desarmado"),
        dice=dice_at(size, dice) if dice else _FIST_DICE[RANK[size]],
        damage_types=("bludgeoning",),
        heft="light",
        unarmed=True,
        nonlethal=not trained,
        threatens=trained,
    )


def find_weapon(p: Profile, weapon_id: str | None) -> Weapon | None:
    return _by_id(p).get(weapon_id)


@innate
def _by_id(p: Profile) -> dict[str | None, Weapon]:
    return {weapon.id: weapon for weapon in weapons(p)}


@innate
def in_hand(p: Profile) -> tuple[Weapon, ...]:
    """The weapons held. Where the sheet marks more than two hands can hold, the first ones count."""
    held: list[Weapon] = []
    for weapon in p.sheet.weapons:
        if is_held_weapon(weapon) and is_ready(weapon) and not any(_clash(weapon, other) for other in held):
            held.append(weapon)
    return tuple(held)


def needs_free_arms(p: Profile, weapon: Weapon) -> bool:
    """Whether a grapple keeps it from being used: nothing two-handed is."""
    return "grappled" in p.has and grip(weapon) == "both"


def _clash(a: Weapon, b: Weapon) -> bool:
    together = (a.joins or b.joins) and (a.joins or a.id) == (b.joins or b.id)
    return not together and (grip(a) == grip(b) or "both" in (grip(a), grip(b)))


def armor_training(p: Profile) -> int:
    return max(0, sum(term.value for term in p.terms("armor_training")))


def max_dex(p: Profile, item: Armor | Shield) -> int | None:
    return item.max_dex if item.max_dex is None or item.kind == "shield" else item.max_dex + armor_training(p)


def check_penalty(p: Profile, item: Armor | Shield) -> int:
    return item.check_penalty if item.kind == "shield" else max(0, item.check_penalty - armor_training(p))


def slows(p: Profile, armor: Armor) -> bool:
    return armor.slows is not None and armor_training(p) < (2 if armor.slows == "heavy" else 1)


def worn_armor(p: Profile) -> list[Armor]:
    return [item for item in p.sheet.items if item.kind == "armor" and is_ready(item)]


def strapped_shields(p: Profile) -> list[Shield]:
    return [item for item in p.sheet.items if item.kind == "shield" and is_ready(item)]


@innate
def shields_in_use(p: Profile) -> tuple[Shield, ...]:
    """A shield does nothing while its hand is on a weapon, and counts again once the hand is free."""
    if any(grip(weapon) != "main" for weapon in in_hand(p)):
        return ()
    return tuple(strapped_shields(p))


@remembered(1024)
def with_item(sheet: Sheet, item: Item) -> Sheet:
    """The same change gives the very same sheet, so that a forecast derives its numbers only once."""
    return sheet.with_item(item)


_stocked = Cache[tuple[Sheet, Sheet]](1024)


def less_one(sheet: Sheet, stock: Item) -> Sheet:
    """After a shot."""
    after = with_item(sheet, stock.but(quantity=stock.quantity - 1))
    _stocked.keep(id(after), (after, stocked(sheet)))
    return after


def stocked(sheet: Sheet) -> Sheet:
    """As it was before its latest shots, as far as is remembered."""
    known = _stocked.get(id(sheet))
    return known[1] if known else sheet


def readied(sheet: Sheet, item: Item) -> Sheet:
    """The sheet with an item in hand or worn, and any weapon that was in its way put away."""
    for other in sheet.weapons if item.kind == "weapon" and is_held_weapon(item) else ():
        in_the_way = item.kind == "weapon" and is_held_weapon(other) and _clash(item, other)
        if in_the_way and other.place == "ready":
            sheet = with_item(sheet, other.but(place="stowed"))
    return with_item(sheet, item.but(place="ready", flung=False))


def breakable(sheet: Sheet) -> list[Item]:
    """What Broken can be put on, likeliest first."""
    items = [item for item in sheet.items if item.kind != "weapon" or is_held_weapon(item)]
    order = ("weapon", "shield", "armor", "gear")
    return sorted(items, key=lambda item: (item.place != "ready", order.index(item.kind)))
