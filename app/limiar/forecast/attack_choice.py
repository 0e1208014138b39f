"""Which attack is worth the most, by its expected damage."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from limiar.model.items import Weapon
from limiar.rules.combat.odds import chances, mean_taken, throws_of
from limiar.rules.field.situation import facing
from limiar.rules.health.mitigation import Harm, guard_of, qualities
from limiar.rules.stats.caching import Cache
from limiar.rules.stats.defense import armor_class
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine, in_scopes
from limiar.rules.stats.profile import Profile, derived

Riders: TypeAlias = Callable[[Weapon, bool], float]  # what a hit brings besides, given whether it wounds


class Routine(NamedTuple):
    worth: float  # expected damage
    weapon: Weapon
    off_hand: str | None
    power_attack: bool


def worth_of(lines: list[AttackLine], attacker: Numbers, target: Numbers, riders: Riders | None) -> float:
    total, scopes = 0.0, facing(attacker, target)
    sneak = is_open(target)
    for plain in lines:
        line = in_scopes(attacker.profile, plain, scopes)
        weapon, ac = line.weapon, target.touch_ac if line.weapon.touch else target.ac
        hit, critical = chances(weapon, line.bonus.total, ac.total, target)
        usual, most = _hits(line, attacker, target, sneak)
        total += (hit - critical) * usual + critical * most
        total += hit * riders(weapon, bool(usual) or weapon.touch) if riders else 0
    return total


_known_hits = Cache[tuple[object, tuple[float, float]]](20_000)


def is_open(target: Numbers) -> bool:
    """To a sneak attack, wherever it comes from."""
    return target.profile.loses_dex and "precision" not in target.immunities


def _hits(line: AttackLine, attacker: Numbers, target: Numbers, sneak: bool) -> tuple[float, float]:
    """What a plain hit deals, and a critical one. Neither changes with the odds of hitting."""
    weapon, sheet, guard = line.weapon, attacker.sheet, guard_of(target.profile)
    key = (id(weapon), id(sheet), id(guard), line.dice, line.flat.total, line.deadly, sneak)
    if known := _known_hits.get(key):
        return known[1]
    harm = Harm((), qualities(sheet, weapon), weapon.nonlethal)
    usual = mean_taken(target, throws_of(attacker, target, line, 1, sneak), harm)
    most = mean_taken(target, throws_of(attacker, target, line, weapon.multiplier, sneak), harm)
    return _known_hits.keep(key, ((weapon, sheet, guard), (usual, most)))[1]


_alike = Cache[object](20_000)


@derived
def defenses(p: Profile) -> object:
    """All that a routine's worth reads of its target, or a fight would depend on those played before it.

    Equal ones are one object, which is quick to hash.
    """
    read = (armor_class(p).total, armor_class(p, touch=True).total, p.loses_dex, guard_of(p))
    return _alike.get(read) or _alike.keep(read, object())


_known = Cache[tuple[Routine, ...]](20_000)


def routines(attacker: Numbers, target: Numbers, *, full: bool) -> tuple[Routine, ...]:
    """The best use of each weapon against this target, best first, by its damage alone."""
    key = (attacker.profile, full, defenses(target.profile), facing(attacker, target))
    found = _known.get(key)
    return _known.keep(key, weigh(attacker, target, full, None)) if found is None else found


def weigh(attacker: Numbers, target: Numbers, full: bool, riders: Riders | None) -> tuple[Routine, ...]:
    found, forceful = [], attacker.taking("power_attack")
    for weapon in attacker.weapons:
        off_hand = attacker.off_hand(weapon) if full else None
        ways = [
            Routine(
                worth_of(
                    numbers.full_attack(weapon.id, second) if full else [numbers.attack(weapon.id)],
                    numbers,
                    target,
                    riders,
                ),
                weapon,
                second,
                numbers is not attacker,
            )
            for numbers in ([attacker] if weapon.ranged else [attacker, forceful])
            for second in ((None, off_hand.id) if off_hand else (None,))
        ]
        found.append(max(ways, key=lambda way: way.worth))
    return tuple(sorted(found, key=lambda way: -way.worth))
