"""How a creature moves in its turn."""

from itertools import islice

from limiar.forecast import positioning
from limiar.forecast.turn import Turn
from limiar.geometry.squares import FEET_A_SQUARE, distance
from limiar.model import commands as c
from limiar.model.fight import Square
from limiar.model.items import Weapon
from limiar.rules.combat import routes
from limiar.rules.field import battlefield, positions

_TRIED_SQUARES = 4  # around a target, before it is given up as unreachable


def get_clear(turn: Turn, foes: list[str]) -> bool:
    """Whether it can shoot without provoking, after a 5-foot step if need be."""
    game, who = turn.game, turn.who
    if not positioning.is_threatened(game, positions.spaces(game.campaign)[who], foes):
        return True
    return may_step(turn) and step(turn, positioning.steps_to_safety(game, who, foes))


def may_step(turn: Turn) -> bool:
    return turn.game.fight.combatants[turn.who].moved is None


def step(turn: Turn, squares: list[Square]) -> bool:
    """A 5-foot step to any of them."""
    turn.dice.shuffle(squares)
    for square in squares:
        route = routes.plan(turn.game.campaign, turn.who, (square,))
        if route.gait == "step" and not route.refusal:
            return turn.attempt(c.Move.unchecked(who=turn.who, waypoints=(square,)))
    return False


def draw_back(turn: Turn, foe: str) -> bool:
    """One move, as far as it goes from a foe that is nearer than that."""
    game, who = turn.game, turn.who
    spaces, squares = positions.spaces(game.campaign), routes.pace(game.campaign, who) // FEET_A_SQUARE
    own, other = spaces[who], spaces[foe]
    if not turn.has("move") or distance(own, other) >= squares:
        return False
    ends = [(own.x + dx * squares, own.y + dy * squares) for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))]
    ends.sort(key=lambda end: -distance(own._replace(x=end[0], y=end[1]), other))
    return any(turn.attempt(c.Move.unchecked(who=who, waypoints=(end,))) for end in ends[:-1])


def nearest_safe_stop(turn: Turn, foes: list[str]) -> Square | None:
    """As near to the first of them as one move takes it, short of any that threatens."""
    game, who = turn.game, turn.who
    own, squares = positions.spaces(game.campaign)[who], routes.pace(game.campaign, who) // FEET_A_SQUARE
    if positioning.is_threatened(game, own, foes):
        return None
    stop = None
    for station in islice(
        positioning.attack_squares(game, who, foes[0], None, within=None, dice=turn.dice), 1
    ):
        for (x, y), cost, _ in routes.plan(game.campaign, who, (station,)).strides:
            spot = own._replace(x=x, y=y)
            if cost > squares or positioning.is_threatened(game, spot, foes):
                break
            stop = (x, y) if positioning.is_free(game, who, spot) else stop
    return stop


def come_in_sight(turn: Turn, target: str) -> bool:
    """A shooter walks only as far as it takes to have a line past the walls."""
    game, who = turn.game, turn.who
    spaces = positions.spaces(game.campaign)
    if battlefield.wall_cover(game.campaign, spaces[who], spaces[target]) != "total":
        return False
    squares = routes.pace(game.campaign, who) // FEET_A_SQUARE
    for station in islice(
        positioning.attack_squares(game, who, target, None, within=None, dice=turn.dice), 1
    ):
        for stride in routes.plan(game.campaign, who, (station,)).strides:
            spot = spaces[who]._replace(x=stride.spot[0], y=stride.spot[1])
            if (
                stride.cost <= squares
                and battlefield.wall_cover(game.campaign, spot, spaces[target]) != "total"
                and turn.attempt(c.Move.unchecked(who=who, waypoints=(stride.spot,)))
            ):
                return True
    return False


def come_up(turn: Turn, target: str, weapon: Weapon | None, *, last_action: bool) -> bool:
    """Move next to the target, keeping the standard action; or, with `last_action`, as near as it can."""
    game, who = turn.game, turn.who
    spaces = positions.spaces(game.campaign)
    own = spaces[who]._replace(z=spaces[target].z) if last_action else spaces[who]
    if weapon is None and positioning.in_reach(game, who, None, own, spaces[target]):
        return True
    paid = game.fight.combatants[who].feet_left  # as after taking to the air
    squares = (paid + routes.pace(game.campaign, who) * (turn.has("move") + last_action)) // FEET_A_SQUARE
    within = None if last_action else max(1, squares)
    attack_squares = positioning.attack_squares(game, who, target, weapon, within=within, dice=turn.dice)
    for station in islice(attack_squares, _TRIED_SQUARES):
        route = routes.plan(game.campaign, who, (station,))
        if route.refusal and route.refusal.reason != "too_far":
            continue
        if not last_action:
            if (
                route.refusal
                or route.move_actions > turn.has("move")
                or (turn.careful and len(route.provokes) > 1)
            ):
                continue
            return turn.attempt(c.Move.unchecked(who=who, waypoints=(station,)))
        stops = [stride.spot for stride in route.strides if stride.cost <= squares]
        for x, y in stops[:-_TRIED_SQUARES:-1]:
            free = positioning.is_free(game, who, spaces[who]._replace(x=x, y=y))
            if free and turn.attempt(c.Move.unchecked(who=who, waypoints=((x, y),))):
                return True
    return False
