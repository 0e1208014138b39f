"""Where creatures stand, and how far apart."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import islice

from limiar.geometry.paths import Ground, Stride, fits, straight
from limiar.geometry.squares import FEET_A_SQUARE, Space, around, direction, distance, gap, steps
from limiar.model.campaign import Campaign
from limiar.model.commands import Hide, Place, SetHeight
from limiar.model.events import Flew, Moved
from limiar.model.fight import MAX_SQUARE, Square
from limiar.model.refusal import Refusal
from limiar.rules.field.board import board
from limiar.rules.game.everyone import everyone
from limiar.rules.game.game import Game

_NEAR_SQUARES = 225


@lru_cache(maxsize=16_384)
def space_at(square: Square, side: int, height: int) -> Space:
    return Space(*square, side, height // FEET_A_SQUARE)


def spaces(campaign: Campaign) -> Mapping[str, Space]:
    """Of everyone on the grid. It stays the same object for as long as nobody moves or changes size."""
    known, combatants = everyone(campaign), campaign.fight.combatants
    while known.altered:
        who = known.altered.pop()
        if who in known.spaces and known.spaces[who].side != known[who].profile.side:
            known.placed = None
    if known.placed is not combatants:
        known.spaces = {
            who: space_at(at.square, known[who].profile.side, at.height)
            for who, at in combatants.items()
            if at.square
        }
        known.placed = combatants
    return known.spaces


def space(campaign: Campaign, who: str) -> Space | None:
    at = campaign.fight.combatants.get(who)
    square = at.square if at else None
    return space_at(square, everyone(campaign)[who].profile.side, at.height) if at and square else None


def feet_between(campaign: Campaign, one: str, other: str) -> int | None:
    """None unless both are on the grid."""
    a, b = space(campaign, one), space(campaign, other)
    return distance(a, b) * FEET_A_SQUARE if a and b else None


def nearest_first(campaign: Campaign, who: str) -> list[str]:
    """The others in the fight; those off the grid come last, in turn order."""

    placed = spaces(campaign)

    def how_far(other: str) -> float:
        return distance(placed[who], placed[other]) if who in placed and other in placed else float("inf")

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
            game.emit(Moved(who=game.who(who), feet=feet, placed=True))


def set_height(game: Game, command: SetHeight) -> None:
    for who in command.targets:
        place, numbers = game.fight.fighting(who), game.numbers(who)
        if place and place.feet_left and command.feet and not place.height and "fly" in numbers.body.speeds:
            # A move that takes off is finished at its flying speed.
            faster = numbers.speed("fly").total - numbers.speed().total
            game.update_combatant(who, feet_left=place.feet_left + max(0, faster))
        if place and place.height != command.feet and "fly" in numbers.body.speeds:
            game.emit(Flew(who=game.who(who), before=place.height, after=command.feet))
        game.update_combatant(who, height=command.feet)


def hide(game: Game, command: Hide) -> None:
    for who in command.targets:
        game.update_combatant(who, hidden=command.hidden)


def _ground(game: Game, side: int, taken: set[tuple[int, int]]) -> Ground:
    terrain = board(game.campaign)
    return Ground(side, terrain.walls, taken, bounds=terrain.bounds)


def push(game: Game, who: str, away_from: str, squares: int) -> None:
    """Straight back, or with negative `squares` straight in, until a wall or another creature stops it."""
    own, pusher = space(game.campaign, who), space(game.campaign, away_from)
    if own is None or pusher is None:
        return
    dx, dy = direction(pusher, own)
    ground = _ground(game, own.side, _taken(game, [who, away_from] if squares > 0 else [who]))
    if squares < 0:
        dx, dy, squares = -dx, -dy, -squares
    for n in range(1, squares + 1):
        way = straight(ground, Stride((own.x, own.y), 0, False), (own.x + n * dx, own.y + n * dy))
        if not way or way[-1].cost > squares or not _on_board(way[-1].spot):
            return
        game.update_combatant(who, square=way[-1].spot)


def draw_in(game: Game, who: str, holder: str) -> None:
    """Until it is beside its holder, or something is in the way."""
    for _ in range((feet_between(game.campaign, who, holder) or 0) // FEET_A_SQUARE):
        own, other = spaces(game.campaign)[who], spaces(game.campaign)[holder]
        if max(gap(own, other)) > 1:
            push(game, who, holder, -1)


def shift(game: Game, who: str, dx: int, dy: int) -> None:
    own = space(game.campaign, who)
    if own and _on_board((own.x + dx, own.y + dy)):
        game.update_combatant(who, square=(own.x + dx, own.y + dy))


def _on_board(spot: tuple[int, int]) -> bool:
    return max(abs(spot[0]), abs(spot[1])) <= MAX_SQUARE


def _taken(game: Game, ignored: list[str]) -> set[tuple[int, int]]:
    others = (space(game.campaign, who) for who in game.fight.combatants if who not in ignored)
    return {spot for other in others if other for spot in other.squares()}


def _nearest_free(ground: Ground, square: Square) -> Square:
    """On this side of any wall, where there is room."""
    center = (square[0] + 0.5, square[1] + 0.5)
    for spot in islice(around(*square), _NEAR_SQUARES):
        free = _on_board(spot) and fits(ground, spot)
        if free and (spot == square or not ground.walls.block(center, (spot[0] + 0.5, spot[1] + 0.5))):
            return spot
    anywhere = Ground(ground.side, barred=ground.barred)
    return next(spot for spot in around(*square) if _on_board(spot) and fits(anywhere, spot))


def place_around(game: Game, creatures: list[str], square: Square) -> None:
    taken = _taken(game, creatures)
    for who in creatures:
        ground = _ground(game, game.numbers(who).profile.side, taken)
        free = _nearest_free(ground, square)
        taken.update(Space(*free, ground.side).squares())
        game.update_combatant(who, square=free)
