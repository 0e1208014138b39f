"""Moving: walking a route, with the attacks that it provokes, and running and charging."""

from typing import Literal, TypeAlias

from limiar.geometry.squares import FEET_A_SQUARE, Space, distance, half
from limiar.model.commands import Move
from limiar.model.events import ActionTaken, Moved
from limiar.model.items import Weapon
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import EffectType
from limiar.rules.combat import footwork, grapple, opportunity, routes
from limiar.rules.combat.routes import Route
from limiar.rules.field import battlefield, positions
from limiar.rules.game import actions
from limiar.rules.game.game import Game
from limiar.rules.health import effect_commands, saves
from limiar.rules.stats import checks
from limiar.rules.stats.conditions import GRAPPLES
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.stacking import fixed

Manner: TypeAlias = Literal["walk", "withdraw", "five_foot_step", "run", "charge"]

FOOTING_DC = 10
_SNARES: tuple[EffectType, ...] = (*GRAPPLES, "entangled")  # whoever is caught in one goes no farther
_SPEEDS: dict[Manner, int] = {"walk": 1, "withdraw": 2, "charge": 2}


def _check_gait(game: Game, who: str, how: Manner) -> None:
    combatant, has = game.fight.fighting(who), game.numbers(who).profile.has
    gait = "step" if how == "five_foot_step" else "walk"
    if combatant and combatant.moved and "step" in (gait, combatant.moved):
        game.object_to(Refusal("already_moved", game.who(who)))
    if combatant and combatant.stepped_up and gait == "step":
        game.object_to(Refusal("already_moved", game.who(who)))
    if "prone" in has and how != "walk":
        game.object_to(Refusal("must_stand", game.who(who)))
    if gait == "step" and routes.gropes(game.campaign, who):
        blind = Refusal("cannot_step", game.who(who), "blinded")
        game.object_to(blind if "blinded" in has else Refusal("in_the_dark", game.who(who)))
    if "entangled" in has and how in ("run", "charge"):
        game.object_to(Refusal("cannot_rush", game.who(who), "entangled"))
    grapple.check_load(game, who)
    game.update_combatant(who, moved=gait)


def _keeps_footing(game: Game, who: str) -> bool:
    if saves.roll(game, who, "acrobatics", fixed(FOOTING_DC), purpose="footing").success:
        return True
    effect_commands.knock_down(game, who)
    return False


def set_out(game: Game, who: str, how: Manner) -> bool:
    """Declare a movement, which on the grid is then walked with Move. Returns whether it stayed up."""
    _check_gait(game, who, how)
    on_grid, blind = positions.space(game.campaign, who), routes.gropes(game.campaign, who)
    feet = FEET_A_SQUARE
    if how != "five_foot_step":
        times = checks.run_multiple(game.numbers(who).profile) if how == "run" else _SPEEDS[how]
        feet = routes.pace(game.campaign, who) * (1 if actions.has_one_action(game.campaign, who) else times)
    # To the blind all ground is slippery. On the grid each square's cost says so.
    covers = half(feet) if blind and feet > FEET_A_SQUARE else feet
    # A charge on the grid is walked at once, and that says how far.
    game.emit(
        ActionTaken.unchecked(
            who=game.who(who), action=how, feet=None if on_grid and how == "charge" else covers
        )
    )
    if blind and how in ("run", "charge") and not _keeps_footing(game, who):
        return False
    if on_grid and how != "charge" and (combatant := game.fight.fighting(who)):
        game.update_combatant(
            who, feet_left=combatant.feet_left + feet, withdrawing=how == "withdraw", running=how == "run"
        )
    elif how in ("walk", "run"):
        opportunity.provoke(game, who, moving=True)
    return True


def move(game: Game, command: Move) -> None:
    who = command.who
    combatant = game.fight.fighting(who)
    if combatant is None or combatant.square is None:
        game.refuse(Refusal("not_started" if combatant is None else "gone"))
    route = routes.plan(game.campaign, who, command.waypoints)
    if not route.strides:
        return
    actions.spend(game, who, "free", "move")
    if route.refusal:
        game.object_to(route.refusal)
    _check_heading(game, who, route)
    if route.gait == "step":
        _check_gait(game, who, "five_foot_step")
    elif combatant.moved != "step" or route.feet > combatant.feet_left:
        _check_gait(game, who, "walk")
    else:
        route = route._replace(gait="step", provokes=())  # the 5-foot step that it declared
    for _ in range(route.move_actions):
        actions.spend(game, who, "move", "move")
    game.update_combatant(who, feet_left=route.feet_left, eased=combatant.eased + route.eased)
    sure_footed = routes.gropes(game.campaign, who)  # it has already rolled for that
    slides = combatant.running and not sure_footed and routes.is_slippery(game.campaign, who, route)
    if not slides or _keeps_footing(game, who):
        arrives = _follow(game, who, footwork.spring_in(game, who, route))
        if arrives and route.gait == "step":
            footwork.step_up(game, who, combatant.square)


def _check_heading(game: Game, who: str, route: Route) -> None:
    """Panic drives it away from its foes, and confusion toward its victim."""
    spaces, has = positions.spaces(game.campaign), game.numbers(who).profile.has
    start = spaces[who]
    end = Space(*route.strides[-1].spot, start.side, start.z)
    if "panicked" in has:
        foes = [
            at
            for other, at in spaces.items()
            if battlefield.opposed(game.campaign, who, other) and game.numbers(other).awake
        ]
        if foes and min(distance(end, at) for at in foes) < min(distance(start, at) for at in foes):
            game.object_to(Refusal("panicked", game.who(who)))
    victim = spaces.get(game.fight.combatants[who].raging_at or "")
    retreats = victim is not None and distance(end, victim) > distance(start, victim)
    if retreats and (refusal := actions.compulsion(game, who, "flee")):
        game.object_to(refusal)


def charge(game: Game, who: str, target: str, weapon: Weapon | None) -> bool:
    """Returns whether it arrives, still able to strike."""
    route = None
    if game.fight.fighting(who) and positions.feet_between(game.campaign, who, target) is not None:
        route = routes.charge_line(game.campaign, who, target, weapon)
        if route is None:
            game.object_to(Refusal("no_charge_line", game.who(who), other=game.who(target)))
    blind = routes.gropes(game.campaign, who)
    if not set_out(game, who, "charge"):
        return False
    if (
        route
        and not blind
        and routes.is_slippery(game.campaign, who, route)
        and not _keeps_footing(game, who)
    ):
        return False
    return route is None or _follow(game, who, route)


def _is_stopped(before: Numbers, now: Numbers) -> bool:
    tripped = "prone" in now.profile.has and "prone" not in before.profile.has
    caught = now is not before and len(now.creature.records(*_SNARES)) > len(
        before.creature.records(*_SNARES)
    )
    return (before.can_act and not now.can_act) or tripped or caught


def _follow(game: Game, who: str, route: Route) -> bool:
    """Returns whether it got to the end. Whoever it holds in a grapple comes along."""
    start, before, held = game.fight.combatants[who].square, game.numbers(who), grapple.partners(game[who])
    assert start is not None
    here, walked = start, 0
    for stride in route.strides:
        if rivals := [rival for spot, rival in route.provokes if spot == here]:
            game.update_combatant(who, square=here, passed=(*game.fight.combatants[who].passed, *rivals))
            halted, rivals = footwork.stand_still(game, who, rivals)
            opportunity.offer(game, who, rivals, moving=True)
            route = route._replace(provokes=tuple(entry for entry in route.provokes if entry[0] != here))
            if halted or _is_stopped(before, game.numbers(who)):
                break
        if game.fight.zones and not game.abilities.treads(who, stride.spot):
            break
        here, walked = stride.spot, stride.cost
        game.trail.append((who, here))
        # Where nothing can happen, nobody needs to see it pass.
        if game.fight.zones or stride is route.strides[-1] or any(at == here for at, _ in route.provokes):
            game.update_combatant(who, square=here, odd_diagonal=stride.odd, withdrawing=False)
        if game.fight.zones:
            game.abilities.settle(who)
            if _is_stopped(before, game.numbers(who)):
                break
    for partner in (partner for partner in grapple.partners(game[who]) if partner in held):
        positions.shift(game, partner, here[0] - start[0], here[1] - start[1])
    if walked:
        feet, step = walked * FEET_A_SQUARE, route.gait == "step"
        stopped = bool(game.fight.zones or here != route.strides[-1].spot) and _is_stopped(
            before, game.numbers(who)
        )
        game.emit(Moved.unchecked(who=game.who(who), feet=feet, step=step, stopped=stopped))
    return here == route.strides[-1].spot
