"""Walking up to a foe and attacking it, as one command."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from limiar.model.campaign import Campaign
from limiar.model.commands import Advance, Assault, Attack, Command, Move
from limiar.model.events import Event, Skipped
from limiar.model.refusal import RefusedError
from limiar.rules.combat import attack, movement, routes
from limiar.rules.combat.routes import Route
from limiar.rules.field import positions
from limiar.rules.game import actions
from limiar.rules.game.game import Game
from limiar.rules.stats.numbers import Numbers

# Plays a command on the side, up to its first roll. Raises RefusedError.
Rehearse: TypeAlias = Callable[[Campaign, Command], Sequence[Event]]


def is_quarry(campaign: Campaign, who: str, other: str) -> bool:
    """Whether heading for it on the grid means an attack. The fallen are stepped over."""
    foe = campaign.creatures[who].side != campaign.creatures[other].side
    return foe and other in positions.spaces(campaign) and Numbers.of(campaign, other).awake


def recast(command: Assault) -> dict[str, object]:
    """The fields that all assaults share, to make one of another kind."""
    return {name: getattr(command, name) for name in Assault.model_fields}


def blow_of(command: Advance) -> Attack:
    """A charge does its own moving, and an opportunity has none."""
    return Attack.model_validate({**recast(command), "charge": False, "opportunity": False})


def arrived(campaign: Campaign, who: str, route: Route) -> Campaign:
    """As things would stand after a walk that nothing disturbs."""
    game = Game(campaign)
    game.forced = True  # whether it may walk is asked of the move itself
    for _ in range(route.move_actions):
        actions.spend(game, who, "move", "move")
    if route.strides:
        game.update_combatant(who, square=route.strides[-1].spot, moved=route.gait, feet_left=route.feet_left)
    return game.campaign


def advance(game: Game, command: Advance, rehearse: Rehearse) -> None:
    who, blow = command.who, blow_of(command)
    walk = Move(who=who, waypoints=command.waypoints, force=command.force)
    # The walk may ask questions, so whatever is against either part comes out before it starts.
    rehearse(game.campaign, walk)
    rehearse(arrived(game.campaign, who, routes.plan(game.campaign, who, command.waypoints)), blow)
    could_act = game.numbers(who).can_act
    movement.move(game, walk)
    if could_act and not game.numbers(who).can_act:
        return
    stopped = game.fight.combatants[who].square != command.waypoints[-1]
    try:
        rehearse(game.campaign, blow.but(force=command.force and not stopped))
    except RefusedError as error:  # tripped or disarmed on the way: the walk stands, and the action is kept
        game.emit(Skipped(refusal=error.refusal))
    else:
        attack.attack(game, blow)
