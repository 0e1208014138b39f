"""The squares that a creature threatens."""

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.items import Weapon
from limiar.rules.stats import gear, offense
from limiar.rules.stats.derivation import steady
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.profile import Profile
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
    return _squares(numbers.profile, weapon, attacking)


def _squares(p: Profile, weapon: Weapon, attacking: bool) -> int:
    feet = p.arm if weapon.reach is None else offense.reach(p, weapon)
    span = feet // FEET_A_SQUARE + (attacking and "lunge" in p.talents)
    return span if span < LONGEST else LONGEST


def ring(p: Profile, weapon: Weapon, attacking: bool = False) -> tuple[int, int]:
    """The farthest that is too close, and its reach. A whip, unlike a polearm, has no such gap."""
    far = _squares(p, weapon, attacking)
    if weapon.reach is None:
        return -1, far
    arm = p.arm // FEET_A_SQUARE
    long = _squares(p, weapon, False) > arm > 0
    return arm if long and weapon.threatens and gear.is_held_weapon(weapon) else -1, far


@steady
def threats(p: Profile) -> list[tuple[Weapon, int, int]]:
    """What it makes attacks of opportunity with, each with its ring."""
    return [(weapon, *ring(p, weapon)) for weapon in _melee_weapons(p) if threatens_with(weapon)]


@steady
def longest(p: Profile, attacking: bool = False) -> int:
    """In squares, with any of its melee weapons."""
    return max([_squares(p, weapon, attacking) for weapon in _melee_weapons(p)], default=0)


@steady
def farthest(p: Profile) -> int:
    """How many squares away it threatens."""
    return max([far for _, _, far in threats(p)], default=0)
