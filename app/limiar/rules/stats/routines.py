"""Which blows make up an attack: iteratives, two weapons and the natural weapon routines."""

from collections.abc import Collection

from limiar.model.breakdown import Term
from limiar.model.items import Weapon
from limiar.model.vocabulary import Talent
from limiar.rules.stats import gear
from limiar.rules.stats.derivation import innate
from limiar.rules.stats.item_damage import is_destroyed
from limiar.rules.stats.offense import Blow, Use, scopes_of
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.stacking import stack

_MOST_ITERATIVES = 4


@innate
def attack_choices(p: Profile) -> tuple[Weapon, ...]:
    """The weapons that can lead an attack, the usual one first."""
    usable = [weapon for weapon in gear.weapons(p) if weapon.place != "dropped" and not is_destroyed(weapon)]
    usable = [weapon for weapon in usable if not weapon.rake]
    if any(weapon.natural == "primary" and not weapon.ranged for weapon in usable):
        usable = [weapon for weapon in usable if weapon.natural != "secondary" or weapon.ranged]
    held = [weapon.id for weapon in gear.in_hand(p) if gear.grip(weapon) != "off"]

    def rank(weapon: Weapon) -> tuple[bool, ...]:
        return weapon.id not in held, weapon.unarmed, weapon.ranged, not weapon.natural

    return tuple(sorted(usable, key=rank))


def second_weapons(p: Profile, weapon: Weapon) -> list[Weapon]:
    """What the off hand could add to a full attack with this weapon, whatever it holds already first."""
    if not gear.is_held_weapon(weapon) or gear.grip(weapon) != "main" or _joining(p, weapon):
        return []
    others = (w for w in attack_choices(p) if w.id != weapon.id and w.ranged == weapon.ranged)
    one_handed = [other for other in others if gear.is_held_weapon(other) and gear.grip(other) != "both"]
    return sorted(one_handed, key=lambda other: other not in gear.in_hand(p))


@innate
def full_attack(p: Profile, weapon_id: str, off_hand_id: str | None = None) -> tuple[Blow, ...]:
    weapon = gear.find_weapon(p, weapon_id)
    if weapon is None:
        raise KeyError(weapon_id)
    if weapon.automatic:
        return (Blow(weapon.id, "primary"),)
    extra = extra_attacks(p, weapon)
    if weapon.natural:
        blows = _natural_routine(p, weapon)
        return (*blows[:1] * extra, *blows)
    off_hand = gear.find_weapon(p, off_hand_id)
    blows = _held_routine(p, weapon, off_hand)
    if not weapon.ranged:
        both = off_hand or gear.grip(weapon) == "both" or gear.shields_in_use(p)
        blows += _on_free_limbs(p, (2 if both else 1) + sum(other.count for other in _joining(p, weapon)))
    first, *rest = *blows[:1] * extra, *blows
    bow = weapon.ranged and any(gear.is_a(weapon, kind) for kind in ("bow", "longbow", "shortbow"))
    return (first._replace(twin=bow and "manyshot" in p.talents), *rest)


def extra_attacks(p: Profile, weapon: Weapon) -> int:
    """Such as haste's, at its highest bonus."""
    return max(0, stack(p.terms("extra_attacks", *scopes_of(p, weapon, Blow(weapon.id, "primary")))).total)


def rakes(p: Profile) -> tuple[Blow, ...]:
    return tuple(Blow(w.id, "primary") for w in p.sheet.weapons if w.rake for _ in range(w.count))


def charge(p: Profile, weapon_id: str, off_hand_id: str | None = None) -> tuple[Blow, ...]:
    """One blow or, in a pounce, the full attack and any rake."""
    pounce = "pounce" in p.talents
    blows = full_attack(p, weapon_id, off_hand_id) + rakes(p) if pounce else (Blow(weapon_id),)
    return tuple(blow._replace(charge=True) for blow in blows)


def _iteratives(p: Profile, most: int, raised: int = 0) -> list[tuple[Term, ...]]:
    count = min(most, 1 + max(0, p.sheet.bab + raised - 1) // 5) if p.options.iterative_attacks else 1
    return [(Term("iterative", -5 * n),) for n in range(count)]


def two_weapon_penalties(talents: Collection[Talent], off_hand: Weapon) -> tuple[int, int]:
    """Of the main hand, and of the other."""
    main, off = (-4, -4) if "two_weapon_fighting" in talents else (-6, -10)
    relief = 2 if off_hand.heft == "light" else 0
    return main + relief, off + relief


def steps_of(p: Profile, weapon: Weapon) -> list[tuple[Term, ...]]:
    """The penalties of each of its own blows."""
    if weapon.routine:
        first = max(weapon.routine)
        return [
            (Term("printed", first), Term("iterative", step - first))
            for step in weapon.routine
            if step == first or p.options.iterative_attacks
        ]
    if weapon.natural:
        return [()] * weapon.count
    scopes = scopes_of(p, weapon, Blow(weapon.id, "primary"))
    steps = _iteratives(p, _MOST_ITERATIVES, stack(p.terms("base_attack", *scopes)).total)
    twice = steps[1 : 1 + max(0, stack(p.terms("extra_iteratives", *scopes)).total)]
    return sorted(steps[:1] * (weapon.count - 1) + steps + twice, key=lambda step: -step[0].value)


def _joining(p: Profile, weapon: Weapon) -> list[Weapon]:
    return [
        other
        for other in p.sheet.weapons
        if other.joins == weapon.id != other.id and other in attack_choices(p)
    ]


def _held_routine(p: Profile, weapon: Weapon, off_hand: Weapon | None) -> list[Blow]:
    steps = steps_of(p, weapon)
    if off_hand is None:
        others = [Blow(one.id, "off_hand", step) for one in _joining(p, weapon) for step in steps_of(p, one)]
        return [Blow(weapon.id, "primary", step) for step in steps] + others
    talents = p.talents
    main, off = two_weapon_penalties(talents, off_hand)
    off_attacks = 1 + ("improved_two_weapon_fighting" in talents) + ("greater_two_weapon_fighting" in talents)
    return [Blow(weapon.id, "primary", (*step, Term("two_weapons", main))) for step in steps] + [
        Blow(off_hand.id, "off_hand", (*step, Term("two_weapons", off)))
        for step in _iteratives(p, off_attacks)
    ]


def _melee_naturals(p: Profile) -> list[Weapon]:
    return [
        weapon
        for weapon in p.sheet.weapons
        if weapon.natural and not (weapon.ranged or weapon.automatic or weapon.rake)
    ]


def _natural_routine(p: Profile, picked: Weapon) -> list[Blow]:
    use: Use = "primary" if picked.natural == "primary" else "secondary"
    blows = [Blow(picked.id, use, step) for step in steps_of(p, picked)]
    for weapon in () if picked.ranged else _melee_naturals(p):
        if weapon.id != picked.id and (weapon.natural == "secondary" or p.options.unpicked_primaries_attack):
            blows += [Blow(weapon.id, "secondary")] * weapon.count
    return blows


def _on_free_limbs(p: Profile, hands_used: int) -> list[Blow]:
    blows: list[Blow] = []
    for weapon in _melee_naturals(p):
        count = weapon.count - (hands_used if weapon.limb == "arms" else 0)
        blows += [Blow(weapon.id, "secondary")] * count
    return blows
