"""Weapons and armor as spells, feats and a change of size leave them. None of this is ever stored."""

from collections.abc import Collection

from limiar.model.dice import parse_dice
from limiar.model.items import Item, Weapon
from limiar.model.payloads import Enchantment
from limiar.model.vocabulary import Alignment
from limiar.rules.stats import gear, sizes
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import stack


def takes(item: Item, spell: Enchantment) -> bool:
    if item.kind != "weapon":
        return item.kind == spell.of
    if spell.kinds and not any(gear.is_a(item, kind) for kind in spell.kinds):
        return False
    held = gear.is_held_weapon(item)
    return {"held": held, "melee": held and not item.ranged, "ranged": item.ranged, "natural": not held}.get(
        spell.of, False
    )


def _upon(p: Profile, item: Item) -> list[Enchantment]:
    return [spell for on, spell in p.enchantments if on in (None, item.id) and takes(item, spell)]


def enhancement(p: Profile, item: Item) -> int:
    return max([item.enhancement, *(p.number(spell.enhancement) for spell in _upon(p, item))])


def confirms(p: Profile, weapon: Weapon, alignment: Collection[Alignment]) -> bool:
    """Whether its threats against a foe of that alignment need no second roll."""
    return any(kind in alignment for spell in _upon(p, weapon) for kind in spell.confirms)


def against(weapon: Weapon, scopes: Collection[str]) -> Weapon:
    """With the banes that its target brings out."""
    if not (banes := [bane for bane in weapon.banes if bane.scope in scopes]):
        return weapon
    return weapon.but(
        enhancement=weapon.enhancement + max(bane.bonus for bane in banes),
        extra=(*weapon.extra, *(bane.extra for bane in banes)),
    )


def enchanted(p: Profile, weapon: Weapon) -> Weapon:
    weapon = gear.loaded(p.sheet, weapon)
    grown = sizes.RANK[p.sheet.size] - sizes.RANK[p.own_size]
    kinds = gear.weapon_scopes(p, weapon)
    larger, widened = stack(p.terms("weapon_size", *kinds)).total, p.highest("threat_range", *kinds)
    if not (grown or larger or widened or weapon.keen or p.enchantments):
        return weapon
    spells = _upon(p, weapon)
    # A missile is its own size again once it flies, though a smaller bow shoots it more weakly.
    if weapon.id == gear.FISTS or (weapon.ranged and (grown > 0 or weapon.thrown)):
        grown = 0
    steps = grown + larger + max((spell.sizes for spell in spells), default=0)
    keen = any(spell.keen for spell in spells) and {"slashing", "piercing"} & set(weapon.damage_types)
    times = max(widened, 2 if keen or weapon.keen else 1)  # they do not stack
    return weapon.but(
        dice=str(sizes.resized_dice(parse_dice(weapon.dice), p.own_size, steps)) if steps else weapon.dice,
        enhancement=enhancement(p, weapon),
        # A spell's bonus makes it magic, and passes no other DR.
        counts_as=(*weapon.counts_as, *(kind for spell in spells for kind in spell.counts_as)),
        extra=(*weapon.extra, *(extra for spell in spells for extra in spell.extra)),
        threat=min(weapon.threat, max(15, 21 - times * (21 - weapon.threat))),
    )
