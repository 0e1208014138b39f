"""A creature's way across the grid: its cost, the actions that it takes, and where it provokes."""

from typing import Literal, NamedTuple

from limiar.geometry.paths import Ground, Spot, Stride, cheapest, search, straight
from limiar.geometry.squares import FEET_A_SQUARE, Space, block, distance, steps, within_reach
from limiar.geometry.walls import NO_WALLS
from limiar.model.campaign import Campaign
from limiar.model.fight import Square
from limiar.model.items import Weapon
from limiar.model.refusal import Refusal
from limiar.rules.caching import remembered
from limiar.rules.combat import opportunity
from limiar.rules.field import battlefield, light, positions, sight
from limiar.rules.field.board import board
from limiar.rules.game import actions
from limiar.rules.game.everyone import everyone
from limiar.rules.stats import reach
from limiar.rules.stats.derivation import derived
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.profile import Profile
from limiar.rules.stats.sizes import RANK, is_tiny_or_smaller
from limiar.rules.stats.stacking import stack

_SHORTEST_CHARGE = 2
_SLIPS_PAST = 3  # sizes apart
_ARM = Weapon.model_construct(id="", name="", natural="primary")


class Route(NamedTuple):
    strides: tuple[Stride, ...]  # after the square where it stands; their costs are in squares
    gait: Literal["step", "walk"]
    move_actions: int  # that it must spend, beyond the movement it has left
    feet_left: int  # of those actions, once it arrives
    provokes: tuple[tuple[Spot, str], ...]  # each square that it leaves at a price, and to whom
    refusal: Refusal | None = None
    eased: int = 0  # difficult squares that it crosses as plain ones

    @property
    def feet(self) -> int:
        return self.strides[-1].cost * FEET_A_SQUARE if self.strides else 0


def is_flying(campaign: Campaign, who: str) -> bool:
    combatant = campaign.fight.combatants.get(who)
    return combatant is not None and combatant.height > 0


def is_grounded(campaign: Campaign, who: str) -> bool:
    """Whether bad ground hinders it."""
    mover = Numbers.of(campaign, who)
    return not (
        "incorporeal" in mover.profile.has or "sure_footed" in mover.talents or is_flying(campaign, who)
    )


def gropes(campaign: Campaign, who: str) -> bool:
    """Whether blindness or the dark makes all ground slippery."""
    mover = Numbers.of(campaign, who)
    blind = "blinded" in mover.profile.has or sight.is_in_the_dark(campaign, who)
    return blind and "blind_fight" not in mover.talents


def pace(campaign: Campaign, who: str) -> int:
    """The feet that one move action covers. A prone creature crawls."""
    numbers = Numbers.of(campaign, who)
    if "prone" in numbers.profile.has:
        return FEET_A_SQUARE
    speeds = numbers.body.speeds
    if "fly" in speeds and is_flying(campaign, who):
        return numbers.speed("fly").total
    return numbers.speed().total or max((numbers.speed(mode).total for mode in speeds), default=0)


class _Crowd(NamedTuple):
    impassable: frozenset[Spot]
    awkward: frozenset[Spot]  # the paralyzed, crossed as difficult terrain
    occupied: frozenset[Spot]  # where it cannot stop


@derived
def _bars(p: Profile) -> Literal["awkward", "solid"] | None:
    """What its body is to those who would cross its space."""
    if "paralyzed" in p.has:
        return "awkward"
    return (
        None if "helpless" in p.has or "incorporeal" in p.has or is_tiny_or_smaller(p.sheet.size) else "solid"
    )


@remembered(1)  # a drag plans the same move at every square
def _crowd(campaign: Campaign, who: str) -> _Crowd:
    known, spaces = everyone(campaign), positions.spaces(campaign)
    mover, own, foes = known[who], spaces[who], battlefield.foes_of(campaign, who)
    slips = (
        "incorporeal" in mover.profile.has
        or is_tiny_or_smaller(mover.body.size)
        or "swarm" in mover.sheet.subtypes
    )
    impassable: set[Spot] = set()
    awkward: set[Spot] = set()
    occupied: set[Spot] = set()
    for other, space in spaces.items():
        if other == who or slips or (space.z != own.z and distance(space._replace(x=own.x, y=own.y), own)):
            continue
        bar = _bars(known[other].profile)
        if bar == "awkward":
            awkward.update(space.squares())
        elif bar == "solid":
            squares = space.squares()
            occupied.update(squares)
            if other in foes and abs(RANK[known[other].body.size] - RANK[mover.body.size]) < _SLIPS_PAST:
                impassable.update(squares)
    return _Crowd(frozenset(impassable), frozenset(awkward), frozenset(occupied))


def _ground(campaign: Campaign, who: str, crowd: _Crowd) -> Ground:
    mover, terrain = Numbers.of(campaign, who), board(campaign)
    ghostly, blind = "incorporeal" in mover.profile.has, gropes(campaign, who)
    grounded = is_grounded(campaign, who)
    layers = (
        terrain.difficult | crowd.awkward if crowd.awkward else terrain.difficult,
        () if blind else terrain.slippery,
    )
    return Ground(
        mover.profile.side,
        NO_WALLS if ghostly else terrain.walls,
        crowd.impassable,
        tuple(layer for layer in layers if layer) if grounded else (),
        int(blind and grounded),
        terrain.bounds,
    )


def easy_ground(campaign: Campaign, who: str) -> Ground:
    """With the walls and foes that bar its way, and nothing that slows it: no way costs less than here."""
    return _ground(campaign, who, _crowd(campaign, who))._replace(doubled=(), doublings=0)


@remembered(4)
def _provocations(campaign: Campaign, who: str, strides: tuple[Stride, ...]) -> tuple[tuple[Spot, str], ...]:
    """However far it goes, its movement gives each foe one opportunity a turn."""
    spaces, known, combatant = positions.spaces(campaign), everyone(campaign), campaign.fight.combatants[who]
    own = spaces[who]
    left = [(own.x, own.y), *(stride.spot for stride in strides[:-1])][combatant.withdrawing :]
    if not left:
        return ()
    way = [positions.space_at(spot, own.side, combatant.height) for spot in left]
    # No stride takes it more than two squares from where it started.
    span, found = 2 * len(way), []
    for rival in battlefield.foes_of(campaign, who):
        space, numbers = spaces[rival], known[rival]
        arm = reach.farthest(numbers.profile)
        if not numbers.can_act or distance(space, way[0]) > arm + span:
            continue
        if rival in combatant.passed or rival == combatant.springing_at:
            continue
        near = [at for at in way if within_reach(space, at, arm)]
        if near and light.is_gloomy(campaign):  # it may be seen on some squares and not on others
            passes = ((at, light.passing(campaign, who, (at.x, at.y))) for at in near)
            near = [at for at, then in passes if opportunity.can_take(then, rival, who)]
        elif near and not opportunity.can_take(campaign, rival, who):
            continue
        if near:
            exposed = next((at for at in near if opportunity.opening(campaign, rival, who, at)), None)
            if exposed:
                found.append(((exposed.x, exposed.y), rival))
    return tuple(sorted(found, key=lambda entry: left.index(entry[0])))


def _safest(
    campaign: Campaign, who: str, ground: Ground, before: list[Stride], leg: list[Stride]
) -> list[Stride]:
    """Or a way as cheap that keeps out of reach of a foe whom this one provokes."""
    start, goal = before[-1], leg[-1].spot
    provoked = _provocations(campaign, who, (*before[1:], *leg))
    passed = {stride.spot for stride in before}
    for rival in [rival for spot, rival in provoked if spot not in passed]:
        danger = set(battlefield.threatened_squares(campaign, rival)) - set(
            Space(*goal, ground.side).squares()
        )
        wary = ground._replace(barred=danger.union(_crowd(campaign, who).impassable))
        other = search(wary, start, goal, leg[-1].cost)
        if other and len(fewer := _provocations(campaign, who, (*before[1:], *other))) < len(provoked):
            leg, provoked = other, fewer
    return leg


def _nimbly(campaign: Campaign, who: str, ground: Ground, strides: list[Stride]) -> tuple[list[Stride], int]:
    """With the first difficult squares costed as plain ones, as far as its feats allow; and how many."""
    if not ground.doubled:
        return strides, 0
    allowed = stack(Numbers.of(campaign, who).profile.terms("easy_squares")).total
    allowed -= campaign.fight.combatants[who].eased
    if allowed <= 0:
        return strides, 0
    difficult = board(campaign).difficult
    easy = ground._replace(doubled=ground.doubled[1:])  # the difficult ground is its first layer
    way, eased = strides[:1], 0
    for stride in strides[1:]:
        eases = eased < allowed and not difficult.isdisjoint(Space(*stride.spot, ground.side).squares())
        step = straight(easy if eases else ground, way[-1], stride.spot)
        if not step:
            return strides, 0
        way, eased = way + step, eased + eases
    return way, eased


def is_too_far(campaign: Campaign, who: str, to: Spot, squares: int) -> bool:
    """Whether bad ground is sure to make the way cost more than that. It is far quicker than a plan."""
    if not board(campaign).difficult or Numbers.of(campaign, who).profile.every_term("easy_squares"):
        return False
    place = campaign.fight.combatants[who]
    assert place.square is not None
    ground = _ground(campaign, who, _crowd(campaign, who))
    return search(ground, Stride(place.square, 0, place.odd_diagonal), to, squares) is None


def can_step(campaign: Campaign, who: str, to: Spot) -> bool:
    """Whether a 5-foot step could take it to that next square, whatever it has left of its turn."""
    numbers, own, crowd = Numbers.of(campaign, who), positions.spaces(campaign)[who], _crowd(campaign, who)
    if "grappled" in numbers.profile.has or pace(campaign, who) <= FEET_A_SQUARE:
        return False
    way = straight(
        _ground(campaign, who, crowd)._replace(barred=crowd.occupied), Stride((own.x, own.y), 0, False), to
    )
    return way is not None and way[-1].cost == 1


@remembered(1)  # a move is planned, then made
def plan(campaign: Campaign, who: str, waypoints: tuple[Square, ...]) -> Route:
    """The cheapest way through the waypoints, from its square. One plain square is a 5-foot step."""
    combatant, named = campaign.fight.combatants[who], campaign.creatures[who].who
    assert combatant.square is not None
    crowd = _crowd(campaign, who)
    ground = _ground(campaign, who, crowd)
    strides, refusal = [Stride(combatant.square, 0, combatant.odd_diagonal)], None
    for waypoint in waypoints:
        leg = cheapest(ground, strides[-1], waypoint)
        if leg is None:
            leg, refusal = straight(Ground(), strides[-1], waypoint) or [], Refusal("no_way", named)
        elif len(leg) > 1:
            leg = _safest(campaign, who, ground, strides, leg)
        strides += leg
    if not crowd.occupied.isdisjoint(Space(*strides[-1].spot, ground.side).squares()):
        refusal = Refusal("square_taken", named)
    strides, eased = _nimbly(campaign, who, ground, strides)
    feet, speed = strides[-1].cost * FEET_A_SQUARE, pace(campaign, who)
    if feet == FEET_A_SQUARE < speed and combatant.moved is None and not combatant.stepped_up:
        return Route(tuple(strides[1:]), "step", 0, 0, (), refusal, eased)
    needed = -(-max(0, feet - combatant.feet_left) // speed) if speed else 0
    unspent = min(combatant.move + combatant.standard, 1 if actions.has_one_action(campaign, who) else 2)
    most = combatant.feet_left + unspent * speed
    # Two move actions always carry a creature one square, whatever that square costs.
    if feet > most and not (len(strides) == 2 and unspent == 2 and speed):
        refusal = refusal or Refusal("too_far", named, value=feet, limit=most)
    needed = min(needed, unspent)
    left = max(0, combatant.feet_left + needed * speed - feet)
    way = tuple(strides[1:])
    return Route(way, "walk", needed, left, _provocations(campaign, who, way), refusal, eased)


def charge_line(campaign: Campaign, who: str, target: str, weapon: Weapon | None) -> Route | None:
    """To the nearest square from which it can strike, in a clear straight line over easy ground."""
    spaces, numbers = positions.spaces(campaign), Numbers.of(campaign, who)
    own, other, walled = spaces[who], spaces[target], bool(board(campaign).walls.segments)
    ends = [
        (steps(x - own.x, y - own.y), (x - own.x) ** 2 + (y - own.y) ** 2, (x, y))
        for x, y in battlefield.striking_squares(numbers, weapon or _ARM, own, other)
        if not walled or battlefield.wall_cover(campaign, Space(x, y, own.side, own.z), other) != "total"
    ]
    nearest = min(ends, default=(0,))[0]
    most = pace(campaign, who) * (1 if actions.has_one_action(campaign, who) else 2)
    crowd = _crowd(campaign, who)
    ground = _ground(campaign, who, crowd)._replace(barred=crowd.occupied | crowd.awkward)
    if ground.doubled:
        ground = ground._replace(barred=crowd.occupied | crowd.awkward | board(campaign).difficult)
    for _, _, goal in sorted(entry for entry in ends if entry[0] == nearest >= _SHORTEST_CHARGE):
        strides = straight(ground, Stride((own.x, own.y), 0, False), goal)
        if strides and strides[-1].cost * FEET_A_SQUARE <= most:
            return Route(tuple(strides), "walk", 0, 0, _provocations(campaign, who, tuple(strides)))
    return None


def is_slippery(campaign: Campaign, who: str, route: Route) -> bool:
    if is_flying(campaign, who):
        return False
    across, slippery = Numbers.of(campaign, who).profile.side, board(campaign).slippery
    return bool(slippery) and any(not slippery.isdisjoint(block(*one.spot, across)) for one in route.strides)
