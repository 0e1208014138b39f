"""Weight: what a creature carries, and the most that it can."""

from typing import Literal

from limiar.model.items import Burden
from limiar.model.sheet import Sheet
from limiar.rules.caching import remembered
from limiar.rules.stats.derivation import innate
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.scores import lasting_score
from limiar.rules.stats.sizes import RANK

_FROM_ELEVEN = (115, 130, 150, 175, 200, 230, 260, 300, 350, 400)
_COINS_A_POUND = 50
_BY_SIZE = (0.125, 0.25, 0.5, 0.75, 1, 2, 4, 8, 16)
_TYPICAL_BODY = (0.1, 0.5, 4, 35, 170, 1000, 10_000, 100_000, 400_000)


def maximum_load(p: Profile) -> float:
    """In pounds, like every weight."""
    strength = lasting_score(p, "str") or 0
    tens, rest = divmod(strength - 11, 10)
    pounds: float = 10 * strength if strength <= 10 else _FROM_ELEVEN[rest] * 4**tens
    rank = RANK[p.sheet.size]
    return pounds * _BY_SIZE[rank] * (1.5 if p.sheet.quadruped and rank >= RANK["medium"] else 1)


@innate
def weight_class(p: Profile) -> Burden | Literal["overloaded"] | None:
    """None for a light load: up to a third of the maximum."""
    return weight_class_with(p, p.sheet)


def weight_class_with(p: Profile, sheet: Sheet) -> Burden | Literal["overloaded"] | None:
    pounds, most = carried(sheet) - sheet.free_load, maximum_load(p)
    if not most or 3 * pounds <= most:
        return None
    return "medium" if 3 * pounds <= 2 * most else "heavy" if pounds <= most else "overloaded"


def max_dex(p: Profile) -> int | None:
    return {None: None, "medium": 3, "heavy": 1, "overloaded": 0}[weight_class(p)]


def check_penalty(p: Profile) -> int:
    return {None: 0, "medium": 3, "heavy": 6, "overloaded": 6}[weight_class(p)]


@remembered(256)
def carried(sheet: Sheet) -> float:
    """A magic bag takes stowed gear and coins, as far as it holds them."""
    on_it, packed, room = 0.0, sum(sheet.coins.values()) / _COINS_A_POUND, 0.0
    for item in sheet.items:
        if item.place == "dropped" or (item.kind == "gear" and item.vehicle):
            continue
        if item.kind == "gear" and item.place == "stowed" and not item.holds:
            packed += item.weight * item.quantity
        else:
            on_it += item.weight * item.quantity
            room += item.holds * item.quantity if item.kind == "gear" else 0.0
    return on_it + max(0.0, packed - room)


def total_weight(sheet: Sheet) -> float:
    return (_TYPICAL_BODY[RANK[sheet.size]] if sheet.weight is None else sheet.weight) + carried(sheet)
