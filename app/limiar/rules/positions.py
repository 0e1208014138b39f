"""Where creatures stand, and how far apart."""

from limiar.geometry.squares import FEET_A_SQUARE, Space, around, direction, distance, steps
from limiar.model.campaign import Campaign
from limiar.model.commands import Place
from limiar.model.events import Moved
from limiar.model.fight import MAX_SQUARE, Square
from limiar.model.refusal import Refusal
from limiar.rules.game import Game
from limiar.rules.sizes import SIDE


def space(campaign: Campaign, who: str) -> Space | None:
    combatant = campaign.fight.combatants.get(who)
    if combatant is None or combatant.square is None:
        return None
    return Space(*combatant.square, SIDE[campaign.creatures[who].sheet.size])


def feet_between(campaign: Campaign, one: str, other: str) -> int | None:
    """None unless both are on the grid."""
    a, b = space(campaign, one), space(campaign, other)
    return distance(a, b) * FEET_A_SQUARE if a and b else None


def nearest_first(campaign: Campaign, who: str) -> list[str]:
    """The others in the fight; those off the grid come last, in turn order."""

    def how_far(other: str) -> float:
        feet = feet_between(campaign, who, other)
        return float("inf") if feet is None else feet

    return sorted(
        (slot.creature for slot in campaign.fight.order if slot.creature not in (None, who)), key=how_far
    )


def place(game: Game, command: Place) -> None:
    for who, square in command.squares.items():
        combatant = game.fight.combatants.get(who)
        if combatant is None:
            game.refuse(Refusal("gone"))
        old = combatant.square
        if old == square:
            continue
        game.update_combatant(who, square=square)
        if old and square and game.fight.started:
            feet = steps(square[0] - old[0], square[1] - old[1]) * FEET_A_SQUARE
            game.emit(Moved(who=game.who(who), feet=feet))


def push(game: Game, who: str, away_from: str, squares: int) -> None:
    """Straight back, until another creature is in the way."""
    own, pusher = space(game.campaign, who), space(game.campaign, away_from)
    if own is None or pusher is None:
        return
    dx, dy = direction(pusher, own)
    taken = _taken(game, [who, away_from])
    for n in range(1, squares + 1):
        ahead = Space(own.x + n * dx, own.y + n * dy, own.side)
        if steps(n * dx, n * dy) > squares or not taken.isdisjoint(ahead.squares()) or not _on_board(ahead):
            return
        game.update_combatant(who, square=(ahead.x, ahead.y))


def _on_board(spot: Space) -> bool:
    return max(abs(spot.x), abs(spot.y)) <= MAX_SQUARE


def _taken(game: Game, ignored: list[str]) -> set[tuple[int, int]]:
    others = (space(game.campaign, who) for who in game.fight.combatants if who not in ignored)
    return {spot for other in others if other for spot in other.squares()}


def place_around(game: Game, creatures: list[str], square: Square) -> None:
    """Put each on the nearest free squares."""
    taken = _taken(game, creatures)
    for who in creatures:
        side = SIDE[game[who].sheet.size]
        spaces = filter(_on_board, (Space(x, y, side) for x, y in around(*square)))
        free = next(candidate for candidate in spaces if taken.isdisjoint(candidate.squares()))
        taken.update(free.squares())
        game.update_combatant(who, square=(free.x, free.y))
