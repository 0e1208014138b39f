"""Where a creature would like to stand. The rules decide whether it gets there."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from limiar.geometry.cover import flank
from limiar.geometry.squares import FEET_A_SQUARE, Space, block, distance, steps
from limiar.model.fight import Square
from limiar.model.items import Weapon
from limiar.rules.field import battlefield, positions
from limiar.rules.game.game import Game
from limiar.rules.stats import reach


def _helpers(game: Game, who: str, target: str) -> list[Space]:
    """Of the allies near enough to flank the target with."""
    spaces, side = positions.spaces(game.campaign), game[who].side
    other, creatures = spaces[target], game.campaign.creatures
    return [
        at
        for ally, at in spaces.items()
        if ally != who
        and creatures[ally].side == side
        and distance(at, other) <= at.side
        and game.numbers(ally).awake
    ]


def is_free(game: Game, who: str, spot: Space) -> bool:
    """Nor over or under anyone, whose token it would hide and whom it could not land beside."""
    x, y, side, _ = spot
    for other, (at_x, at_y, at_side, _) in positions.spaces(game.campaign).items():
        overlaps = -side < x - at_x < at_side and -side < y - at_y < at_side
        if overlaps and other != who and game.numbers(other).awake:
            return False
    return True


def _flanks(spot: Space, helpers: list[Space], other: Space) -> bool:
    for at in helpers:  # noqa: SIM110 - a generator would cost more than the test
        if flank(spot, at, other):
            return True
    return False


@lru_cache(maxsize=1024)
def _beside(own: Space) -> list[Space]:
    around = Space(own.x - 1, own.y - 1, 3).squares()
    return [Space(x, y, own.side, own.z) for x, y in around if (x, y) != (own.x, own.y)]


def in_reach(game: Game, who: str, weapon: Weapon | None, spot: Space, other: Space) -> bool:
    """Whether from that spot the weapon, or else a hand, gets to the other space."""
    near = (
        battlefield.reaches(game.numbers(who), weapon, spot, other) if weapon else distance(spot, other) <= 1
    )
    return near and battlefield.wall_cover(game.campaign, spot, other) != "total"


def attack_squares(
    game: Game, who: str, target: str, weapon: Weapon | None, *, within: int | None, dice: Random
) -> Iterator[Square]:
    """Free squares from which it would reach the target: flanking ones first, then the nearest.

    With no limit it is only drawing near, for which beside the target at any height will do.
    """
    spaces = positions.spaces(game.campaign)
    own, other = spaces[who], spaces[target]
    span = reach.squares(game.numbers(who), weapon) if weapon else 1
    helpers = _helpers(game, who, target) if weapon else []
    margin = span + own.side - 1
    ranked, (from_x, from_y, side, z) = [], own
    for x, y in block(other.x - margin, other.y - margin, other.side + span + margin):
        far = steps(x - from_x, y - from_y)
        if within is None or far <= within:
            spot = positions.space_at((x, y), side, z * FEET_A_SQUARE)
            ranked.append((not (helpers and _flanks(spot, helpers, other)), far, dice.random(), spot))
    for _, _, _, spot in sorted(ranked):
        level = spot._replace(z=other.z) if within is None else spot
        if in_reach(game, who, weapon, level, other) and (not span or is_free(game, who, spot)):
            yield spot.x, spot.y


def steps_to_flank(game: Game, who: str, target: str, weapon: Weapon) -> list[Square]:
    """Squares next to its own that flank the target, unless it already does."""
    spaces, helpers = positions.spaces(game.campaign), _helpers(game, who, target)
    own, other = spaces[who], spaces[target]
    if not helpers or _flanks(own, helpers, other):
        return []
    return [
        (spot.x, spot.y)
        for spot in _beside(own)
        if _flanks(spot, helpers, other)
        and in_reach(game, who, weapon, spot, other)
        and is_free(game, who, spot)
    ]


def is_threatened(game: Game, spot: Space, foes: list[str]) -> bool:
    return any(battlefield.threatening(game.campaign, foe, spot) for foe in foes)


def steps_to_safety(game: Game, who: str, foes: list[str]) -> list[Square]:
    """Squares next to its own from which a shot provokes nobody."""
    return [
        (spot.x, spot.y)
        for spot in _beside(positions.spaces(game.campaign)[who])
        if is_free(game, who, spot) and not is_threatened(game, spot, foes)
    ]
