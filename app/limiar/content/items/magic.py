"""The worn items, materials and properties of `magic_items.json`, and what each makes of an item."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal

from limiar.model.amounts import plain
from limiar.model.base import Bilingual, Frozen
from limiar.model.items import Armor, Burden, Gear, Gifts, Item, Missile, Shield, Weapon
from limiar.model.powers import key_of
from limiar.resources import RESOURCES

_LIGHTER: dict[Burden | None, Burden] = {"heavy": "medium"}
_STURDY_DR: dict[Burden | None, int] = {None: 1, "medium": 2, "heavy": 3}
_FEMININE = ("foice", "corrente")  # and whatever ends in "a"


class Worn(Frozen):
    name: Bilingual
    aka: tuple[str, ...] = ()
    bonuses: tuple[int, ...] = ()  # those that it is made with; its gifts are for each point
    weight: float = 0
    gifts: Gifts

    def made(self, bonus: int = 0) -> Gear:
        name, gifts = self.name, self.gifts
        if self.bonuses:
            bonus = bonus or self.bonuses[0]
            name = Bilingual(en=f"{name.en} +{bonus}", pt_BR=f"{name.pt_BR} +{bonus}")
            scaled = tuple(one.but(value=plain(one.value) * bonus) for one in gifts.modifiers)
            gifts = gifts.but(modifiers=scaled, fists=gifts.fists * bonus)
        return Gear(id=key_of(self.name), name=name, weight=self.weight, gifts=gifts)


class Property(Frozen):
    name: Bilingual  # "@" is the Portuguese ending that agrees with the item
    aka: tuple[str, ...] = ()
    on: tuple[Literal["weapon", "armor", "shield"], ...]
    mundane: bool = False  # any other needs an enhancement of at least +1
    fine: bool = False  # it is masterwork
    hardness: int | None = None
    weapon: Mapping[str, Any] = {}  # a weapon's fields; lists are added to its own
    gifts: Gifts | None = None
    blunts: bool = False  # an edge or a point deals 1 less
    sturdy: bool = False  # a third more hit points, and armor gives DR
    light: bool = False  # half the weight, and armor hinders less

    @property
    def suits_ammunition(self) -> bool:
        return "weapon" in self.on and not self.gifts and self.weapon.keys() <= Missile.model_fields.keys()


class Magic(Frozen):
    worn: tuple[Worn, ...]
    properties: tuple[Property, ...]
    foes: Mapping[str, Bilingual]  # of bane weapons, by type or subtype


@cache
def magic() -> Magic:
    return Magic.model_validate_json((RESOURCES / "magic_items.json").read_bytes())


def bane(foe: str) -> Property:
    name = magic().foes[foe]
    return Property(
        name=Bilingual(en=f"{name.en} bane", pt_BR=f"de anticriatura ({name.pt_BR})"),
        aka=(f"{name.en}s bane", f"ruína {name.pt_BR}", f"perdição {name.pt_BR}"),
        on=("weapon",),
        weapon={"banes": [{"scope": f"foe:{foe}", "extra": {"dice": "2d6"}, "bonus": 2}]},
    )


def improved(item: Item, bonus: int, properties: Sequence[Property] = (), pull: int | None = None) -> Item:
    """A catalogue's weapon, armor, shield or ammunition, named as each language writes it."""
    if not (bonus or properties or pull is not None):
        return item
    if item.kind == "gear":
        head = improved(Weapon(id=item.id, name=item.name, damage_types=("piercing",)), bonus, properties)
        lent = Missile().but(**{name: getattr(head, name) for name in Missile.model_fields})
        return item.but(name=head.name, enhancement=head.enhancement, missile=lent)
    bonus = max(bonus, any(not one.mundane for one in properties))
    fine = bool(bonus) or any(one.fine for one in properties)
    item = item.but(name=_name(item, int(bonus), properties, pull), enhancement=int(bonus))
    if item.kind == "weapon":
        item = item.but(masterwork=fine and not bonus, pull=pull)
    elif not any(one.light for one in properties):
        item = item.but(check_penalty=max(0, item.check_penalty - fine))
    for one in properties:
        item = _on_weapon(item, one) if item.kind == "weapon" else _on_armor(item, one)
        item = item.but(
            hardness=one.hardness or item.hardness,
            max_hp=item.max_hp * 4 // 3 if one.sturdy else item.max_hp,
            weight=item.weight / 2 if one.light else item.weight,
        )
    return item


def _name(item: Item, bonus: int, properties: Sequence[Property], pull: int | None) -> Bilingual:
    assert isinstance(item.name, Bilingual)
    noun = item.name.pt_BR.split()[0].lower()
    ending = "a" if noun.endswith(("a", "as")) or noun in _FEMININE else "o"
    plus = [f"+{bonus}"] * bool(bonus)
    ordered = sorted(properties, key=lambda one: one.mundane)
    english = " ".join((*plus, *(one.name.en for one in ordered), item.name.en.lower()))
    after = sorted(properties, key=lambda one: (one.name.pt_BR.startswith("de "), not one.mundane))
    agreeing = (in_portuguese(one.name.pt_BR, ending, plural=noun.endswith("s")) for one in after)
    portuguese = " ".join((item.name.pt_BR, *agreeing, *plus))
    if pull is not None:
        english, portuguese = f"{english} (+{pull} Str)", f"{portuguese} (For +{pull})"
    return Bilingual(en=english[0].upper() + english[1:], pt_BR=portuguese)


def in_portuguese(name: str, ending: str, *, plural: bool) -> str:
    """A property's name as it agrees with its item. Only a lone adjective has a plural."""
    return name.replace("@", ending) + "s" * (plural and name.endswith(("@", "nte")) and " " not in name)


def _on_weapon(weapon: Weapon, one: Property) -> Weapon:
    fields = {
        name: (*getattr(weapon, name), *value) if isinstance(value, list) else value
        for name, value in one.weapon.items()
    }
    if one.blunts and "bludgeoning" not in weapon.damage_types:
        fields["damage_adjustment"] = -1
    if one.gifts:  # only for its own blows
        own = tuple(each.but(weapon=weapon.kinds[0]) for each in one.gifts.modifiers)
        fields["gifts"] = _joined(weapon.gifts, one.gifts.but(modifiers=own))
    return weapon.edited(**fields)


def _on_armor(item: Armor | Shield, one: Property) -> Armor | Shield:
    if one.gifts:
        item = item.but(gifts=_joined(item.gifts, one.gifts))
    if one.sturdy and item.kind == "armor":
        item = item.but(gifts=_joined(item.gifts, Gifts(reduction=_STURDY_DR[item.slows])))
    if one.light:
        item = item.but(
            check_penalty=max(0, item.check_penalty - 3),
            spell_failure=max(0, item.spell_failure - 10),
            max_dex=None if item.max_dex is None else item.max_dex + 2,
        )
    return item.but(slows=_LIGHTER.get(item.slows)) if one.light and item.kind == "armor" else item


def _joined(had: Gifts | None, more: Gifts) -> Gifts:
    if had is None:
        return more
    return had.but(
        modifiers=(*had.modifiers, *more.modifiers),
        resistances=(*had.resistances, *more.resistances),
        reduction=max(had.reduction, more.reduction),
        fortification=max(had.fortification, more.fortification),
    )
