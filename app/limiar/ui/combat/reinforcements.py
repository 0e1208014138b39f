"""Newcomers to a fight that is on the grid are offered squares by their side."""

from limiar.model.campaign import Campaign
from limiar.model.commands import AddCopies, Join
from limiar.model.fight import Square
from limiar.model.sheet import Sheet
from limiar.model.vocabulary import Side
from limiar.rules.roster import usual_side


def _gathering(campaign: Campaign, side: Side) -> Square | None:
    """By the last ally on the grid, or else by the last of anyone."""
    placed = {who: at.square for who, at in campaign.fight.combatants.items() if at.square}
    allies = [square for who, square in placed.items() if campaign.creatures[who].side == side]
    return next(reversed(allies or list(placed.values())), None)


def copies(campaign: Campaign, sheet: Sheet, count: int, *, hidden: bool) -> AddCopies:
    square = _gathering(campaign, usual_side(sheet))
    return AddCopies(sheet=sheet, count=count, square=square, hidden=hidden)


def joining(campaign: Campaign, targets: tuple[str, ...], *, hidden: bool = False) -> Join:
    """A group of mixed sides, or with someone already in the fight, is left for the GM to place."""
    sides = {campaign.creatures[who].side for who in targets}
    together = len(sides) == 1 and campaign.fight.combatants.keys().isdisjoint(targets)
    return Join(targets=targets, square=_gathering(campaign, *sides) if together else None, hidden=hidden)
