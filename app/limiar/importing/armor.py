"""The parts of a printed AC as things that conditions can move: armor, a shield and typed bonuses."""

import re
from typing import cast, get_args

from limiar.content.glossary import Thing, both, find, glossary
from limiar.importing.drafts import draft_profile
from limiar.importing.printed import Caveat, PrintedCreature
from limiar.model.breakdown import BonusType, Modifier
from limiar.model.items import Armor, Item, Shield
from limiar.model.powers import Feature
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Size
from limiar.rules.stats import gear
from limiar.rules.stats.scores import ability_modifier
from limiar.rules.stats.sizes import RANK

_HP_A_POINT = 5
_STEEL, _HIDE = 10, 2
_THICKEST_HIDE = 3
_DERIVED = ("dex", "size", "natural")


def item_hp(at_medium: int, size: Size) -> int:
    return max(1, int(at_medium * 2.0 ** (RANK[size] - RANK["medium"]))) if at_medium else 0


def with_armor(sheet: Sheet, printed: PrintedCreature, caveats: list[Caveat]) -> Sheet:
    """The sheet, which already has its weapons, with every part of its AC."""
    items: list[Item] = []
    features: list[Feature] = []
    worn = (
        find(printed.gear.replace("natural armor", ""), glossary().armor)
        if "armor" in printed.ac_parts
        else None
    )
    conjured = (
        "armor" in printed.ac_parts and not worn and re.search(r"mage armor|bracers of armor", printed.gear)
    )
    for name, value in printed.ac_parts.items():
        if name == "armor" and value > 0 and not conjured:
            dex = printed.ac_parts.get("dex", 0)
            limit = dex if 0 <= dex < ability_modifier(draft_profile(sheet), "dex").total else None
            items.append(_armor(value, limit, worn, printed))
        elif name == "shield" and value > 0 and _has_a_free_hand(sheet):
            items.append(_shield(value, printed))
        elif name not in _DERIVED:
            features.append(_bonus(name, value, caveats))
    natural = max(0, printed.ac_parts.get("natural", 0))
    return sheet.but(
        items=(*sheet.items, *items), features=(*sheet.features, *features), natural_armor=natural
    )


def _has_a_free_hand(sheet: Sheet) -> bool:
    return all(gear.grip(weapon) == "main" for weapon in gear.in_hand(draft_profile(sheet)))


def _enhancement(term: str, value: int, printed: PrintedCreature) -> int:
    found = "+" in printed.gear and re.search(rf"\+(\d) (?:[a-z]+ ){{0,3}}{term}", printed.gear)
    return min(int(found[1]), value - 1) if found else 0


def _armor(
    value: int, max_dex: int | None, worn: tuple[str, Thing] | None, printed: PrintedCreature
) -> Armor:
    term, thing = worn or (
        "armor",
        Thing(pt="armadura", hardness=_STEEL if value > _THICKEST_HIDE else _HIDE),
    )
    magic = _enhancement(term, value, printed)
    return Armor(
        id="armor",
        name=both(term, thing.pt),
        value=value - magic,
        enhancement=magic,
        hardness=thing.hardness,
        max_dex=max_dex,
        max_hp=item_hp(_HP_A_POINT * (value - magic), printed.size),
    )


def _shield(value: int, printed: PrintedCreature) -> Shield:
    shields = glossary().shields
    usual = "light shield" if value == 1 else "heavy shield"
    term, thing = find(printed.gear, shields) or (usual, shields[usual])
    magic = _enhancement(term, value, printed)
    return Shield(
        id="shield",
        name=both(term, thing.pt),
        value=value - magic,
        enhancement=magic,
        hardness=thing.hardness,
        max_hp=item_hp(thing.hp, printed.size),
    )


def _bonus(name: str, value: int, caveats: list[Caveat]) -> Feature:
    portuguese = glossary().bonuses.get(name)
    if portuguese is None:
        caveats.append(Caveat("ac_part", f"{value:+} {name}"))
    kind = cast("BonusType", name) if portuguese and name in get_args(BonusType) else "untyped"
    modifier = Modifier(stat="ac", value=value, type=kind)
    return Feature(name=both(name, portuguese) if portuguese else name, modifiers=(modifier,))
