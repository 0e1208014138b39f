"""Newcomers to a fight that is on the grid are offered squares behind their side, clear of the melee."""

from itertools import islice

from limiar.geometry.paths import Ground, fits
from limiar.geometry.squares import Space, around, distance
from limiar.model.campaign import Campaign
from limiar.model.commands import AddCopies, Join
from limiar.model.fight import MAX_SQUARE, Square
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.rules.field.board import board
from limiar.rules.field.positions import spaces
from limiar.rules.health.roster import usual_side

_CLEAR = 6  # squares from the nearest opponent: about a move
_SEARCHED = (2 * _CLEAR + 1) ** 2


def _gathering(campaign: Campaign, side: Side) -> Square | None:
    """The nearest of the clearest squares in sight of the rearmost ally, or of anyone if it has none."""
    placed, terrain = spaces(campaign), board(campaign)
    if not placed:
        return None
    allies = [space for who, space in placed.items() if campaign.creatures[who].side == side]
    opponents = [space for who, space in placed.items() if campaign.creatures[who].side != side]

    def clearance(space: Space) -> int:
        return min([_CLEAR, *(distance(space, opponent) for opponent in opponents)])

    rear = max(reversed(allies or opponents), key=clearance)
    home, ground = (rear.x, rear.y), Ground(1, bounds=terrain.bounds)
    in_sight = (
        (x, y)
        for x, y in islice(around(*home), _SEARCHED)
        if fits(ground, (x, y))
        and max(abs(x), abs(y)) <= MAX_SQUARE
        and not terrain.walls.block((rear.x + 0.5, rear.y + 0.5), (x + 0.5, y + 0.5))
    )
    return max(
        in_sight, key=lambda square: clearance(rear._replace(x=square[0], y=square[1], side=1)), default=home
    )


def copies(campaign: Campaign, sheet: Sheet, count: int, *, hidden: bool) -> AddCopies:
    square = _gathering(campaign, usual_side(sheet))
    return AddCopies(sheet=sheet, count=count, square=square, hidden=hidden)


def joining(campaign: Campaign, targets: tuple[str, ...], *, hidden: bool = False) -> Join:
    """A group of mixed sides, or with someone already in the fight, is left for the GM to place."""
    sides = {campaign.creatures[who].side for who in targets}
    together = len(sides) == 1 and campaign.fight.combatants.keys().isdisjoint(targets)
    return Join(targets=targets, square=_gathering(campaign, *sides) if together else None, hidden=hidden)
