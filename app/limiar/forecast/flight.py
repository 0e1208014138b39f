"""How high a flyer goes: out of reach while it can do enough from there, or else level with its foe."""

from limiar.forecast import footwork, positioning
from limiar.forecast.power_choice import Planner
from limiar.forecast.turn import Turn
from limiar.geometry.squares import FEET_A_SQUARE, gap, half
from limiar.model import commands as c
from limiar.rules.field import positions
from limiar.rules.game import hands
from limiar.rules.stats import reach
from limiar.rules.stats.numbers import Numbers

_ENOUGH = 0.6  # of the best that it could do, since it is not struck in return


def flies(numbers: Numbers) -> bool:
    return "fly" in numbers.body.speeds and "prone" not in numbers.profile.has


def _arm(numbers: Numbers) -> int:
    return reach.longest(numbers.profile, True)


def _ceiling(turn: Turn, who: str) -> int:
    """The lowest height, in feet, that its weapons cannot get to."""
    numbers = turn.game.numbers(who)
    return turn.game.fight.combatants[who].height + (numbers.profile.side + _arm(numbers)) * FEET_A_SQUARE


def is_apart(turn: Turn, target: str) -> bool:
    """Whether one is so far above the other that no walking will bring its weapons to bear."""
    places = turn.game.fight.combatants
    own, other = places[turn.who].height, places[target].height
    if own == other:
        return False
    lower = turn.game.numbers(turn.who if own < other else target)
    return abs(own - other) >= (lower.profile.side + _arm(turn.game.numbers(turn.who))) * FEET_A_SQUARE


def _best(turn: Turn, foes: list[str], *, from_afar: bool) -> float:
    game, who = turn.game, turn.who
    ways = turn.appraiser.routines(who, foes[0], full=True)
    armed = (way for way in ways if way.weapon.ranged or not from_afar)
    plans = Planner(turn.appraiser, who, foes).plans("standard")
    worths = [way.worth for way in armed if hands.has_ammunition(game, who, way.weapon)]
    return max(worths + [plan.worth for plan in plans if not (plan.touches and from_afar)], default=0)


def keep_aloft(turn: Turn, foes: list[str]) -> bool:
    """Whether it is now above all who cannot fly after it. It does not rise out of a melee."""
    game, who = turn.game, turn.who
    walkers = [foe for foe in foes if not flies(game.numbers(foe))] if flies(game.numbers(who)) else []
    if not walkers:
        return False
    now = game.fight.combatants[who].height
    height = max(now, *(_ceiling(turn, foe) for foe in walkers))
    engaged = positioning.is_threatened(game, positions.spaces(game.campaign)[who], foes)
    if height > now and (engaged or height - now > half(game.numbers(who).speed("fly").total)):
        return False
    return _does_enough_from(turn, foes, height) and _go_to(turn, height)


def _does_enough_from(turn: Turn, foes: list[str], height: int) -> bool:
    """Where it is, or once it has flown over to its foe."""
    game, campaign, spaces = turn.game, turn.game.campaign, positions.spaces(turn.game.campaign)
    own, other = spaces[turn.who], spaces[foes[0]]
    enough, squares = _ENOUGH * _best(turn, foes, from_afar=False), [(own.x, own.y)]
    if max(gap(own, other)) > 1:
        squares.append((other.x - own.side, other.y))
    found = False
    for square in squares:
        game.update_combatant(turn.who, height=height, square=square)
        found = found or _best(turn, foes, from_afar=True) > enough
    game.become(campaign)
    return found


def take_wing(turn: Turn, foes: list[str]) -> None:
    """A flyer that is faster in the air keeps just above the ground, or comes level with its foe."""
    numbers = turn.game.numbers(turn.who)
    if flies(numbers):
        faster = numbers.speed("fly").total > numbers.speed().total
        level = turn.game.fight.combatants[foes[0]].height
        if faster and not level and not _arm(numbers):
            _swoop(turn, foes[0])
        else:
            _go_to(turn, max(level, FEET_A_SQUARE * faster))


def _swoop(turn: Turn, foe: str) -> None:
    """With no reach it strikes only within its foe's space, so it flies over and drops there."""

    def feet() -> int:
        spaces = positions.spaces(turn.game.campaign)
        return max(gap(spaces[turn.who], spaces[foe])) * FEET_A_SQUARE

    numbers = turn.game.numbers(turn.who)
    if feet() > max(numbers.speed().total, FEET_A_SQUARE) and _go_to(turn, FEET_A_SQUARE):
        at = positions.spaces(turn.game.campaign)[foe]
        if not turn.attempt(c.Move(who=turn.who, waypoints=((at.x, at.y),))):
            footwork.come_up(turn, foe, None, last_action=True)
    if feet() <= max(numbers.speed().total, FEET_A_SQUARE):
        _go_to(turn, 0)


def _go_to(turn: Turn, height: int) -> bool:
    """More than a square up or down takes its move action."""
    who, place = turn.who, turn.game.fight.combatants[turn.who]
    if abs(height - place.height) > FEET_A_SQUARE and not place.feet_left:
        paid = turn.has("move") and turn.attempt(c.TakeAction(who=who, action="walk"))
        if not paid:
            return False
    return height == place.height or turn.attempt(c.SetHeight(targets=(who,), feet=height))
