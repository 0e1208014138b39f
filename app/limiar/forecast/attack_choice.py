"""Which attack is worth the most, by its expected damage."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from limiar.model.items import Weapon
from limiar.rules.combat.odds import chances, mean_taken, throws_of
from limiar.rules.field.situation import facing
from limiar.rules.health.mitigation import Harm, qualities
from limiar.rules.stats.caching import Cache
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine, in_scopes

Riders: TypeAlias = Callable[[Weapon, bool], float]  # what a hit brings besides, given whether it wounds


class Routine(NamedTuple):
    worth: float  # expected damage
    weapon: Weapon
    off_hand: str | None
    power_attack: bool


def _worth(lines: list[AttackLine], attacker: Numbers, target: Numbers, riders: Riders | None) -> float:
    total, scopes = 0.0, facing(attacker, target)
    sneak = target.profile.loses_dex and "precision" not in target.immunities
    for plain in lines:
        line = in_scopes(attacker.profile, plain, scopes)
        weapon, ac = line.weapon, target.touch_ac if line.weapon.touch else target.ac
        hit, critical = chances(weapon, line.bonus.total, ac.total, target)
        harm = Harm((), qualities(attacker.sheet, weapon), weapon.nonlethal)
        usual, most = (
            mean_taken(target, throws_of(attacker, target, line, factor, sneak), harm)
            for factor in (1, weapon.multiplier)
        )
        total += (hit - critical) * usual + critical * most
        total += hit * riders(weapon, bool(usual) or weapon.touch) if riders else 0
    return total


def defenses(target: Numbers) -> tuple[object, ...]:
    """All that a routine's worth reads of its target, or a fight would depend on those played before it."""
    sheet, p = target.body, target.profile
    return (
        *(number.total for number in (target.ac, target.touch_ac, target.armor_dr)),
        *(p.loses_dex, "incorporeal" in p.has, target.immunities, p.reductions, *p.resistances.items()),
        *(sheet.type, sheet.subtypes, sheet.alignment, sheet.vulnerabilities, sheet.size, sheet.hardness),
        *sorted(p.halved),
    )


_known = Cache[tuple[Routine, ...]](20_000)


def routines(attacker: Numbers, target: Numbers, *, full: bool) -> tuple[Routine, ...]:
    """The best use of each weapon against this target, best first, by its damage alone."""
    memo = target.profile.memo
    walls = memo.get(defenses) or memo.setdefault(defenses, _Key(defenses(target)))
    key = (attacker.profile, full, walls, facing(attacker, target))
    found = _known.get(key)
    return _known.keep(key, weigh(attacker, target, full, None)) if found is None else found


class _Key:
    """A long tuple that is hashed once."""

    def __init__(self, parts: tuple[object, ...]) -> None:
        self.parts, self._hash = parts, hash(parts)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Key) and self.parts == other.parts


def weigh(attacker: Numbers, target: Numbers, full: bool, riders: Riders | None) -> tuple[Routine, ...]:
    found = []
    for weapon in attacker.weapons:
        off_hand = attacker.off_hand(weapon) if full else None
        ways = [
            Routine(
                _worth(
                    numbers.full_attack(weapon.id, second) if full else [numbers.attack(weapon.id)],
                    numbers,
                    target,
                    riders,
                ),
                weapon,
                second,
                numbers is not attacker,
            )
            for numbers in ([attacker] if weapon.ranged else [attacker, attacker.taking("power_attack")])
            for second in ((None, off_hand.id) if off_hand else (None,))
        ]
        found.append(max(ways, key=lambda way: way.worth))
    return tuple(sorted(found, key=lambda way: -way.worth))
