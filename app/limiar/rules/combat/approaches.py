"""The ways in which a creature could get at a foe this turn: from where it is, on foot, or charging."""

from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from limiar.geometry.paths import Stride, fits, search
from limiar.geometry.squares import FEET_A_SQUARE, Space, distance, steps
from limiar.model.campaign import Campaign
from limiar.model.commands import Advance, Attack, Move
from limiar.model.events import Drew, Provoked
from limiar.model.fight import MAX_SQUARE, Square
from limiar.model.items import Weapon
from limiar.model.refusal import Refusal, RefusedError
from limiar.model.vocabulary import Cost
from limiar.rules.combat import routes
from limiar.rules.combat.advance import Rehearse, arrived, blow_of, recast
from limiar.rules.combat.routes import Route
from limiar.rules.field import battlefield, positions
from limiar.rules.game import actions
from limiar.rules.stats import reach
from limiar.rules.stats.numbers import Numbers

_MOST_TRIED = 16  # squares, the nearest first
_MOST_DEAD_ENDS = 3  # each may search the whole map
_FARTHEST = 24  # squares that a shooter looks around for a clear shot
_STANDING = Route((), "walk", 0, 0, ())


class Approach(NamedTuple):
    manner: Literal["stand", "full", "walk", "charge"]
    command: Attack | Advance
    weapon: Weapon | None
    route: Route
    there: Campaign  # as it would stand for the blow
    provokes: tuple[str, ...] = ()  # on the way, or by the blow itself
    draws: bool = False
    refusal: Refusal | None = None

    @property
    def cost(self) -> Cost:
        """Besides the move actions of its route."""
        if self.manner == "charge":
            return actions.rush_cost(self.there, self.command.who)
        return "full_round" if self.manner == "full" else "standard"


def approaches(
    campaign: Campaign, blow: Attack, rehearse: Rehearse, through: tuple[Square, ...] = ()
) -> list[Approach]:
    """Those that the rules allow, the likeliest first; or else one, with why they do not."""
    tried = [_tried(campaign, way, rehearse) for way in _ways(campaign, blow, through)]
    if allowed := [way for way in tried if way.refusal is None]:
        return allowed
    plain = _tried(campaign, Approach("stand", blow, None, _STANDING, campaign), rehearse)
    if plain.refusal is None or plain.refusal.reason not in ("out_of_reach", "too_close", "total_cover"):
        return [plain]
    who, target = (campaign.creatures[one].who for one in (blow.who, blow.target))
    feet = _feet_to_spare(campaign, blow.who)
    far = Refusal("cannot_close", who, other=target, limit=feet) if feet else plain.refusal
    return tried[:1] or [plain._replace(refusal=far)]


def _ways(campaign: Campaign, blow: Attack, through: tuple[Square, ...]) -> Iterator[Approach]:
    """With the usual weapon, and then with the first of the other kind, melee or ranged."""
    who, target, numbers = blow.who, blow.target, Numbers.of(campaign, blow.who)
    usual = numbers.weapons[:1]
    other_kind = [w for w in numbers.weapons if w.ranged != usual[0].ranged and not w.unarmed][:1]
    for weapon in (*usual, *other_kind):
        armed = blow.but(weapon=weapon.id)
        if not (through or battlefield.out_of_reach(campaign, who, target, weapon, blow.circumstances)):
            yield Approach("stand", armed, weapon, _STANDING, campaign)
            yield from _full_attack(campaign, blow, weapon) if weapon in usual else ()
            continue
        ways = []
        if route := _way_up(campaign, blow, weapon, through):
            end = route.strides[-1].spot
            walk = Advance.model_validate({**recast(armed), "waypoints": (*through, end)})
            ways.append(Approach("walk", walk, weapon, route, arrived(campaign, who, route)))
        if not (through or weapon.ranged) and (line := routes.charge_line(campaign, who, target, weapon)):
            there = arrived(campaign, who, line)
            ways.append(Approach("charge", armed.but(charge=True), weapon, line, there))
        yield from reversed(ways) if "pounce" in numbers.talents else ways


def _full_attack(campaign: Campaign, blow: Attack, like: Weapon) -> Iterator[Approach]:
    numbers = Numbers.of(campaign, blow.who)
    weapon = numbers.full_attack_weapon
    if weapon and weapon.ranged == like.ranged:
        second = numbers.off_hand(weapon)
        full = blow.but(weapon=weapon.id, off_hand=second and second.id, full=True)
        if len(numbers.full_attack(weapon.id, full.off_hand)) > 1:
            yield Approach("full", full, weapon, _STANDING, campaign)


def _tried(campaign: Campaign, way: Approach, rehearse: Rehearse) -> Approach:
    command = way.command
    try:
        if isinstance(command, Advance):
            rehearse(campaign, Move(who=command.who, waypoints=command.waypoints))
            events = rehearse(way.there, blow_of(command))
        else:
            events = rehearse(campaign, command)
    except RefusedError as error:
        return way._replace(refusal=error.refusal)
    provoked = [rival for _, rival in way.route.provokes]
    provoked += [by.id for e in events if isinstance(e, Provoked) and e.who.id == command.who for by in e.by]
    return way._replace(
        provokes=tuple(dict.fromkeys(provoked)), draws=any(isinstance(e, Drew) for e in events)
    )


def _feet_to_spare(campaign: Campaign, who: str) -> int:
    """How far it can go and keep its standard action."""
    combatant = campaign.fight.combatants[who]
    moves = combatant.move and combatant.moved != "step" and not actions.has_one_action(campaign, who)
    feet = combatant.feet_left + moves * routes.pace(campaign, who)
    return max(feet, 0 if combatant.moved else FEET_A_SQUARE)


def _way_up(campaign: Campaign, blow: Attack, weapon: Weapon, through: tuple[Square, ...]) -> Route | None:
    """To strike from: the way that provokes the fewest, and of those the shortest."""
    who, combatant = blow.who, campaign.fight.combatants[blow.who]
    spare = _feet_to_spare(campaign, who)
    moves = combatant.move and not actions.has_one_action(campaign, who)
    found: list[Route] = []
    dead_ends = 0
    for least, spot in islice(_stands(campaign, blow, weapon, through, spare // FEET_A_SQUARE), _MOST_TRIED):
        if dead_ends == _MOST_DEAD_ENDS or any(
            not route.provokes and route.feet <= least * FEET_A_SQUARE for route in found
        ):
            break
        route = routes.plan(campaign, who, (*through, spot))
        dead_ends += route.refusal is not None and route.refusal.reason == "no_way"
        if route.strides and not route.refusal and route.move_actions <= moves:
            if through[-1:] == (spot,):
                return route  # the GM has said where
            found.append(route)
    return min(found, key=lambda route: (len(route.provokes), route.feet), default=None)


def _stands(
    campaign: Campaign, blow: Attack, weapon: Weapon, through: tuple[Square, ...], most: int
) -> Iterator[tuple[int, Square]]:
    """Squares from which the blow would get there, each with the least that it costs to go there."""
    who, spaces, ground = blow.who, positions.spaces(campaign), routes.easy_ground(campaign, blow.who)
    numbers, own, other = Numbers.of(campaign, who), spaces[who], spaces[blow.target]
    x, y = through[-1] if through else (own.x, own.y)
    if weapon.ranged:
        span = min(most, _FARTHEST)
        around = Space(x - span, y - span, 2 * span + 1)
    else:
        span = reach.squares(numbers, weapon, attacking=True) + own.side - 1
        around = Space(other.x - span, other.y - span, other.side + 2 * span - own.side + 1)
    nearest = sorted((steps(a - x, b - y), (a - x) ** 2 + (b - y) ** 2, (a, b)) for a, b in around.squares())
    for least, _, spot in nearest:
        at = Space(*spot, own.side, own.z)
        if least > most or max(map(abs, spot)) > MAX_SQUARE or (weapon.ranged and not distance(at, other)):
            continue
        if not (weapon.ranged or battlefield.reaches(numbers, weapon, at, other, attacking=True)):
            continue
        there = arrived(campaign, who, _STANDING._replace(strides=(Stride(spot, 0, False),)))
        if battlefield.out_of_reach(there, who, blow.target, weapon, blow.circumstances):
            continue
        # Bounded, unlike the plan itself, so that a foe behind a wall or a crowd costs little to give up on.
        if fits(ground, spot) and search(ground, Stride((x, y), 0, False), spot, most) is not None:
            yield least, spot
