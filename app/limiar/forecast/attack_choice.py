"""Which attack is worth the most, by its expected damage."""

from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from limiar.model.items import Weapon
from limiar.rules.caching import Cache
from limiar.rules.combat.odds import chances, mean_taken, throws_of
from limiar.rules.field.situation import facing
from limiar.rules.health.mitigation import Guard, Harm, guard_of, qualities
from limiar.rules.stats import gear
from limiar.rules.stats.defense import armor_class
from limiar.rules.stats.derivation import derived, innate
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine, in_scopes
from limiar.rules.stats.profile import Profile

Riders: TypeAlias = Callable[[Weapon, bool], float]  # what a hit brings besides, given whether it wounds


class Routine(NamedTuple):
    worth: float  # expected damage
    weapon: Weapon
    off_hand: str | None
    power_attack: bool


class _Blow(NamedTuple):
    """Against one kind of target."""

    weapon: Weapon
    bonus: int  # before the track
    usual: float
    most: float  # of a critical hit


class _Way(NamedTuple):
    blows: list[_Blow]
    off_hand: str | None
    power_attack: bool


def worth_of(lines: list[AttackLine], attacker: Numbers, target: Numbers) -> float:
    return _worth(_blows(lines, attacker, target), attacker.track.penalty, target, None)


def _blows(lines: list[AttackLine], attacker: Numbers, target: Numbers) -> list[_Blow]:
    scopes, sneak, penalty = facing(attacker, target), is_open(target), attacker.track.penalty
    aimed = [in_scopes(attacker.profile, line, scopes) for line in lines] if scopes else lines
    return [
        _Blow(one.weapon, one.bonus.total - penalty, *_hits(one, attacker, target, sneak)) for one in aimed
    ]


def _worth(blows: list[_Blow], penalty: int, target: Numbers, riders: Riders | None) -> float:
    total, ac = 0.0, target.ac.total
    for weapon, bonus, usual, most in blows:
        hit, critical = chances(
            weapon, bonus + penalty, target.touch_ac.total if weapon.touch else ac, target
        )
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


class _Defenses:
    def __init__(self, guard: Guard) -> None:
        self.guard = guard  # kept, since it is known by its identity


_alike = Cache[_Defenses](20_000)


@derived
def defenses(p: Profile) -> object:
    """With touch AC, all that a routine's worth reads of its target.

    Were anything missing, a fight would depend on those played before it.
    Equal ones are one object, which is quick to hash.
    """
    read = (armor_class(p).total, p.loses_dex, id(guard_of(p)))
    return _alike.get(read) or _alike.keep(read, _Defenses(guard_of(p)))


@innate
def _touches(p: Profile) -> bool:
    weapons = gear.weapons(p)
    return any(weapon.touch or gear.loaded(p.sheet, weapon).touch for weapon in weapons)


_known = Cache[tuple[Routine, ...]](20_000)
_known_ways = Cache[tuple[Guard, list[tuple[Weapon, list[_Way]]]]](5_000)


def routines(attacker: Numbers, target: Numbers, *, full: bool) -> tuple[Routine, ...]:
    """The best use of each weapon against this target, best first, by its damage alone."""
    touch = _touches(attacker.profile) and target.touch_ac.total
    key = (attacker.profile, full, defenses(target.profile), touch, facing(attacker, target))
    found = _known.get(key)
    return _known.keep(key, weigh(attacker, target, full, None)) if found is None else found


def weigh(attacker: Numbers, target: Numbers, full: bool, riders: Riders | None) -> tuple[Routine, ...]:
    p, guard = attacker.profile, guard_of(target.profile)
    key = (p.unstepped or p, full, id(guard), is_open(target), facing(attacker, target))
    known = _known_ways.get(key) or _known_ways.keep(key, (guard, _ways(attacker, target, full)))
    found = []
    for weapon, ways in known[1]:
        worths = [_worth(way.blows, p.track.penalty, target, riders) for way in ways]
        _, off_hand, power_attack = ways[worths.index(max(worths))]
        found.append(Routine(max(worths), weapon, off_hand, power_attack))
    return tuple(sorted(found, key=itemgetter(0), reverse=True))


def _ways(attacker: Numbers, target: Numbers, full: bool) -> list[tuple[Weapon, list[_Way]]]:
    """Of using each weapon. Untrained fists are for one who has nothing else to strike with."""
    found, forceful = [], attacker.taking("power_attack")
    armed = any(
        not (weapon.ranged or weapon.unarmed) and gear.grip(weapon) != "both" for weapon in attacker.weapons
    )
    for weapon in attacker.weapons:
        if armed and weapon.unarmed and not weapon.threatens:
            continue
        off_hand = attacker.off_hand(weapon) if full else None
        ways = []
        for numbers in [attacker] if weapon.ranged else [attacker, forceful]:
            for second in (None, off_hand.id) if off_hand else (None,):
                lines = numbers.full_attack(weapon.id, second) if full else [numbers.attack(weapon.id)]
                ways.append(_Way(_blows(lines, numbers, target), second, numbers is not attacker))
        found.append((weapon, ways))
    return found
