"""Which attack is worth the most, by its expected damage."""

from typing import NamedTuple

from limiar.model.dice import parse_dice
from limiar.model.items import Weapon
from limiar.model.sheet import Sheet
from limiar.rules.combat.blow import main_type
from limiar.rules.game import rolls
from limiar.rules.health.mitigation import Harm, mitigated, qualities
from limiar.rules.stats.caching import Cache
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.offense import AttackLine
from limiar.rules.stats.profile import Profile, derived


class Routine(NamedTuple):
    worth: float  # expected damage
    weapon: Weapon
    off_hand: str | None
    power_attack: bool


@derived
def _taken(p: Profile, harm: Harm) -> int:
    return mitigated(p, harm).total


def _worth(lines: list[AttackLine], attacker: Numbers, target: Numbers) -> float:
    total = 0.0
    for line in lines:
        weapon, damage = line.weapon, line.damage()
        kind, counts_as = main_type(weapon, target), qualities(attacker.sheet, weapon)
        extras = [(round(parse_dice(extra.dice).mean), extra.type) for extra in weapon.extra]
        # A low roll may be soaked and a high one not, so a blow is never worth nothing for its mean alone.
        usual, most = (
            _taken(target.profile, Harm(((amount, kind), *extras), counts_as))
            for amount in (round(damage.mean), damage.highest)
        )
        ac = target.touch_ac if weapon.touch else target.ac
        total += (1 if weapon.automatic else rolls.chance(line.bonus.total, ac.total)) * max(usual, most / 4)
    return total


_known = Cache[tuple[Sheet, tuple[Routine, ...]]](20_000)


def routines(attacker: Numbers, target: Numbers, *, full: bool) -> tuple[Routine, ...]:
    """The best use of each weapon against this target, best first."""
    # The key holds all that the answer depends on, or a fight would depend on those played before it.
    defenses = (
        target.ac.total,
        target.touch_ac.total,
        target.armor_dr.total,
        "incorporeal" in target.profile.has,
    )
    # By identity, which outlasts a dented shield or a spent arrow.
    sheet, p = target.sheet, target.profile
    wards = (id(sheet.subtypes), id(sheet.vulnerabilities), p.reductions, *p.resistances.items())
    key = (attacker.profile, full, target.immunities, sheet.size, sheet.hardness, *defenses, *wards)
    return (_known.get(key) or _known.keep(key, (sheet, _weigh(attacker, target, full))))[1]


def _weigh(attacker: Numbers, target: Numbers, full: bool) -> tuple[Routine, ...]:
    found = []
    for weapon in attacker.weapons:
        off_hand = attacker.off_hand(weapon) if full else None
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
            for second in ((None, off_hand.id) if off_hand else (None,))
        ]
        found.append(max(ways, key=lambda way: way.worth))
    return tuple(sorted(found, key=lambda way: -way.worth))
