"""The squares that a creature threatens."""

from limiar.geometry.squares import FEET_A_SQUARE, Space, within_reach
from limiar.model.fight import Square
from limiar.rules import gear
from limiar.rules.numbers import Numbers
from limiar.rules.sizes import SIDE

_LONGEST = 24  # squares; no creature reaches farther, and a typing slip must not stall the grid


def melee_reach(numbers: Numbers) -> int | None:
    """In squares, with what it has in hand or on its body. None if it threatens nothing."""
    ready = [w for w in gear.weapons(numbers.profile) if not gear.is_held_weapon(w) or w in numbers.in_hand]
    feet = [numbers.reach(weapon) for weapon in ready if not weapon.ranged]
    return min(_LONGEST, max(feet) // FEET_A_SQUARE) if feet and numbers.can_act else None


def threatened(numbers: Numbers, square: Square) -> frozenset[tuple[int, int]]:
    reach = melee_reach(numbers)
    if not reach:
        return frozenset()
    own = Space(*square, SIDE[numbers.sheet.size])
    nearby = Space(own.x - reach, own.y - reach, own.side + 2 * reach).squares()
    return frozenset(spot for spot in nearby if within_reach(own, Space(*spot), reach))
