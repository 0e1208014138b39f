"""What follows from a creature's size."""

from limiar.geometry.squares import FEET_A_SQUARE
from limiar.model.dice import Dice, parse_dice
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import SIZES, Size

RANK: dict[Size, int] = {size: rank for rank, size in enumerate(SIZES)}
MODIFIER: dict[Size, int] = dict(zip(SIZES, (8, 4, 2, 1, 0, -1, -2, -4, -8), strict=True))
SIDE: dict[Size, int] = dict(zip(SIZES, (1, 1, 1, 1, 1, 2, 3, 4, 6), strict=True))  # squares taken up
SPACE: dict[Size, float] = {**SIDE, "fine": 0.1, "diminutive": 0.2, "tiny": 0.5}  # true width in squares
_DAMAGE = (
    "1", "1d2", "1d3", "1d4", "1d6", "1d8", "1d10", "2d6", "2d8", "3d6", "3d8", "4d6", "4d8", "6d6",
    "6d8", "8d6",
    "8d8", "12d6", "12d8", "16d6",
)  # fmt: skip
_ALIKE = {"2d4": "1d8", "1d12": "2d6", "2d10": "3d8", "3d4": "2d6", "4d4": "2d8"}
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


def tall_reach(size: Size) -> int:
    return _TALL_REACH[RANK[size]] * FEET_A_SQUARE


def natural_reach(sheet: Sheet) -> int:
    """In feet."""
    if sheet.reach is not None:
        return sheet.reach
    return (_LONG_REACH if sheet.quadruped else _TALL_REACH)[RANK[sheet.size]] * FEET_A_SQUARE


def resized(sheet: Sheet, steps: int) -> Sheet:
    """A reach of its own changes by as much as its size's does."""
    size = SIZES[max(0, min(len(SIZES) - 1, RANK[sheet.size] + steps))]
    gain = natural_reach(sheet.but(size=size, reach=None)) - natural_reach(sheet.but(reach=None))
    return sheet.but(size=size, reach=None if sheet.reach is None else max(0, sheet.reach + gain))


def resized_dice(dice: Dice, size: Size, steps: int) -> Dice:
    """What a weapon of that size deals once it is so many sizes larger, or smaller."""
    text = str(Dice(dice.groups)) if dice.groups else ""
    if text == "2d10" and steps < 0:  # it grows as 3d8 does, but shrinks to 2d8
        text = "3d6"
    if (text := _ALIKE.get(text, text)) not in _DAMAGE:
        return dice
    at, rank = _DAMAGE.index(text), RANK[size]
    for n in range(abs(steps)):
        if steps > 0:
            at += 1 if rank + n <= RANK["small"] or at <= _DAMAGE.index("1d6") else 2
        else:
            at -= 1 if rank - n <= RANK["medium"] or at <= _DAMAGE.index("1d8") else 2
    return parse_dice(_DAMAGE[max(0, min(len(_DAMAGE) - 1, at))]).plus(Dice(flat=dice.flat))


def dice_at(size: Size, medium: str) -> str:
    """Of a fist or a claw whose dice are given for a Medium creature."""
    steps = RANK[size] - RANK["medium"]
    return str(resized_dice(parse_dice(medium), "medium", steps)) if steps else medium
