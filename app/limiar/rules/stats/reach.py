"""The squares that a creature threatens."""

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.items import Weapon
from limiar.rules.stats import gear, offense
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.profile import Profile, steady
from limiar.rules.stats.routines import attack_choices

LONGEST = 24  # squares; no creature reaches farther, and a typing slip must not stall the grid


def melee_weapons(numbers: Numbers) -> list[Weapon]:
    """Those in its hands or on its body that it could strike with now, the usual one first."""
    return _melee_weapons(numbers.profile)


@steady
def _melee_weapons(p: Profile) -> list[Weapon]:
    usable = [w for w in gear.in_hand(p) if not gear.needs_free_arms(p, w)]
    return [w for w in attack_choices(p) if not w.ranged and (w in usable or not gear.is_held_weapon(w))]


def threatens_with(weapon: Weapon) -> bool:
    """Untrained fists, whips and swarms make no attacks of opportunity."""
    return weapon.threatens and not weapon.automatic


def squares(numbers: Numbers, weapon: Weapon, *, attacking: bool = False) -> int:
    """A lunge reaches farther only while it is `attacking` on its own turn."""
    span = offense.reach(numbers.profile, weapon) // FEET_A_SQUARE + (
        attacking and "lunge" in numbers.talents
    )
    return span if span < LONGEST else LONGEST  # noqa: FURB136 - quicker than `min`


def farthest(numbers: Numbers) -> int:
    """How many squares away it threatens."""
    return _farthest(numbers.profile)


@steady
def _farthest(p: Profile) -> int:
    feet = max([offense.reach(p, w) for w in _melee_weapons(p) if threatens_with(w)], default=0)
    return min(LONGEST, feet // FEET_A_SQUARE)
