"""Which attack is worth the most, by its expected damage."""

from typing import NamedTuple

from limiar.model.dice import parse_dice
from limiar.model.items import Weapon
from limiar.rules import rolls
from limiar.rules.blow import main_type
from limiar.rules.mitigation import Harm, mitigated, qualities
from limiar.rules.numbers import Numbers
from limiar.rules.offense import AttackLine

_MOST_REMEMBERED = 20_000


class Routine(NamedTuple):
    worth: float  # expected damage
    weapon: Weapon
    off_hand: str | None
    power_attack: bool


def _worth(lines: list[AttackLine], attacker: Numbers, target: Numbers) -> float:
    total = 0.0
    for line in lines:
        weapon = line.weapon
        parts = [(round(line.damage().mean), main_type(weapon, target.sheet))]
        parts += [(round(parse_dice(extra.dice).mean), extra.type) for extra in weapon.extra]
        # A low roll may be soaked and a high one not, so a blow is never worth nothing for its mean alone.
        best = [(line.damage().highest, parts[0][1]), *parts[1:]]
        counts_as = qualities(attacker.sheet, weapon)
        usual, most = (mitigated(target.profile, Harm(tuple(p), counts_as)).total for p in (parts, best))
        ac = target.touch_ac if weapon.touch else target.ac
        total += (1 if weapon.automatic else rolls.chance(line.bonus.total, ac.total)) * max(usual, most / 4)
    return total


_known: dict[tuple[object, ...], tuple[object, tuple[Routine, ...]]] = {}


def routines(attacker: Numbers, target: Numbers, *, full: bool) -> tuple[Routine, ...]:
    """The best use of each weapon against this target, best first."""
    # The key holds all that the answer depends on, or a fight would depend on those played before it.
    defenses = (
        target.ac.total,
        target.touch_ac.total,
        target.armor_dr.total,
        "incorporeal" in target.profile.has,
    )
    key = (attacker.profile, id(target.sheet), full, *defenses)
    if key not in _known:
        if len(_known) > _MOST_REMEMBERED:
            _known.clear()
        _known[key] = target.sheet, _weigh(attacker, target, full)
    return _known[key][1]


def _weigh(attacker: Numbers, target: Numbers, full: bool) -> tuple[Routine, ...]:
    found = []
    for weapon in attacker.weapons:
        seconds = (
            [other.id for other in attacker.second_weapons(weapon) if other in attacker.in_hand]
            if full
            else []
        )
        ways = [
            Routine(
                _worth(
                    numbers.full_attack(weapon.id, second) if full else [numbers.attack(weapon.id)],
                    numbers,
                    target,
                ),
                weapon,
                second,
                numbers is not attacker,
            )
            for numbers in ([attacker] if weapon.ranged else [attacker, attacker.taking("power_attack")])
            for second in (None, *seconds[:1])
        ]
        found.append(max(ways, key=lambda way: way.worth))
    return tuple(sorted(found, key=lambda way: -way.worth))
