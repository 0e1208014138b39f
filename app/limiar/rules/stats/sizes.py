"""What follows from a creature's size."""

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SIZES, Size

RANK: dict[Size, int] = {size: rank for rank, size in enumerate(SIZES)}
MODIFIER: dict[Size, int] = dict(zip(SIZES, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))
SIDE: dict[Size, int] = dict(zip(SIZES, (1, 1, 1, 1, 1, 2, 3, 4, 6), strict=True))  # squares taken up
SPACE: dict[Size, float] = {**SIDE, "fine": 0.1, "diminutive": 0.2, "tiny": 0.5}  # true width in squares
_SWARM_SIDE, _TROOP_SIDE = 2, 4
_TALL_REACH = (0, 0, 0, 1, 1, 2, 3, 4, 6)
_LONG_REACH = (0, 0, 0, 1, 1, 1, 2, 3, 4)


def side(sheet: Sheet) -> int:
    """Of the squares that it takes up. A swarm of any size fills ten feet, and a troop twenty."""
    return _crowd_side(sheet) or SIDE[sheet.size]


def width(sheet: Sheet) -> float:
    """Its true width in squares, which for the smallest is less than one."""
    return _crowd_side(sheet) or SPACE[sheet.size]


def _crowd_side(sheet: Sheet) -> int:
    return _SWARM_SIDE if "swarm" in sheet.subtypes else _TROOP_SIDE if "troop" in sheet.subtypes else 0


def is_tiny_or_smaller(size: Size) -> bool:
    return RANK[size] <= RANK["tiny"]


def natural_reach(sheet: Sheet) -> int:
    """In feet."""
    if sheet.reach is not None:
        return sheet.reach
    return (_LONG_REACH if sheet.quadruped else _TALL_REACH)[RANK[sheet.size]] * FEET_A_SQUARE
