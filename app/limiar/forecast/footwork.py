"""How a creature moves in its turn."""

from collections.abc import Iterable
from itertools import islice

from limiar.forecast import positioning
from limiar.forecast.hazards import ON_STAYING, Hazards
from limiar.forecast.turn import Turn
from limiar.geometry.paths import Stride
from limiar.geometry.squares import FEET_A_SQUARE, around, distance
from limiar.model import commands as c
from limiar.model.fight import Square
from limiar.model.items import Weapon
from limiar.rules.combat import routes
from limiar.rules.combat.routes import Route
from limiar.rules.field import battlefield, positions

_TRIED_SQUARES = 4  # around a target, before it is given up as unreachable
_WAY_OUT = 6  # squares, within which it looks for one


def get_clear(turn: Turn, foes: list[str]) -> bool:
    """Whether it can shoot without provoking, after a 5-foot step if need be."""
    game, who = turn.game, turn.who
    if not positioning.is_threatened(game, positions.spaces(game.campaign)[who], foes):
        return True
    return may_step(turn) and step(turn, positioning.steps_to_safety(game, who, foes))


def _is_worse(turn: Turn, route: Route) -> bool:
    """Than to stay where it is, for the zones on the ground."""
    if not turn.game.fight.zones:
        return False
    hazards, own = Hazards(turn), positions.spaces(turn.game.campaign)[turn.who]
    return hazards.of_walking(route.strides) > hazards.of_staying((own.x, own.y))


def leave_hazard(turn: Turn) -> None:
    """With what is left of its turn, by the nearest way out that provokes nobody."""
    game, who = turn.game, turn.who
    own = positions.spaces(game.campaign).get(who)
    lingering = any(one.on in ON_STAYING for zone in game.fight.zones for one in zone.triggers)
    if not (own and lingering and game.numbers(who).can_act):
        return
    if not (hazards := Hazards(turn)).of_staying((own.x, own.y)):
        return
    paid = game.fight.combatants[who].feet_left + routes.pace(game.campaign, who) * turn.has("move")
    span = min(_WAY_OUT, max(may_step(turn), paid // FEET_A_SQUARE))
    near = islice(around(own.x, own.y), (2 * span + 1) ** 2)
    for square in islice((one for one in near if not hazards.of_staying(one)), _TRIED_SQUARES):
        if routes.is_too_far(game.campaign, who, square, max(1, paid // FEET_A_SQUARE)):
            continue
        route = routes.plan(game.campaign, who, (square,))
        safe = not (route.refusal or route.provokes or hazards.of_walking(route.strides))
        if safe and turn.attempt(c.Move.unchecked(who=who, waypoints=(square,))):
            return


def may_step(turn: Turn) -> bool:
    return turn.game.fight.combatants[turn.who].moved is None


def step(turn: Turn, squares: list[Square]) -> bool:
    """A 5-foot step to any of them."""
    turn.dice.shuffle(squares)
    for square in squares:
        route = routes.plan(turn.game.campaign, turn.who, (square,))
        if route.gait == "step" and not route.refusal and not _is_worse(turn, route):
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
        hazards, strides = Hazards(turn), routes.plan(game.campaign, who, (station,)).strides
        for n, ((x, y), cost, _) in enumerate(strides, 1):
            spot = own._replace(x=x, y=y)
            if (
                cost > squares
                or positioning.is_threatened(game, spot, foes)
                or hazards.of_walking(strides[:n])
            ):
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
    stations: Iterable[Square]
    stations = positioning.attack_squares(game, who, target, weapon, within=within, dice=turn.dice)
    hazards, bearable = Hazards(turn), 0.0
    if hazards.perils:  # it takes no more from them than a turn of its own would deal
        stations = sorted(stations, key=hazards.of_staying)
        bearable = max([way.worth for way in turn.appraiser.routines(who, target, full=True)], default=0)
    for station in islice(stations, _TRIED_SQUARES):
        if within and routes.is_too_far(game.campaign, who, station, within):
            continue
        waypoints = hazards.way_to(station)
        route = routes.plan(game.campaign, who, waypoints)
        if route.refusal and route.refusal.reason != "too_far":
            continue
        if last_action:
            if _go_part_way(turn, [one for one in route.strides if one.cost <= squares], hazards, bearable):
                return True
        elif not (
            route.refusal
            or route.move_actions > turn.has("move")
            or (turn.careful and len(route.provokes) > 1)
            or hazards.of_walking(route.strides) > bearable
        ):
            return turn.attempt(c.Move.unchecked(who=who, waypoints=waypoints))
    return False


def _go_part_way(turn: Turn, strides: list[Stride], hazards: Hazards, bearable: float) -> bool:
    """To one of the last few squares where it can stop."""
    game, who = turn.game, turn.who
    while strides and hazards.of_walking(strides) > bearable:
        strides.pop()
    own, spots = positions.spaces(game.campaign)[who], [stride.spot for stride in strides]
    for end in range(len(spots), max(0, len(spots) - _TRIED_SQUARES + 1), -1):
        x, y = spots[end - 1]
        waypoints = tuple(spots[:end][-c.MAX_WAYPOINTS :]) if hazards.perils else ((x, y),)
        free = positioning.is_free(game, who, own._replace(x=x, y=y))
        if free and turn.attempt(c.Move.unchecked(who=who, waypoints=waypoints)):
            return True
    return False
