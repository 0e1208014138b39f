"""What attacks and maneuvers share before the roll: the cost, a charge, and the stances."""

from collections.abc import Iterator
from contextlib import contextmanager

from limiar.model.commands import Assault
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Cost
from limiar.rules import actions, effects, movement, opportunity
from limiar.rules.game import Game


def pay(game: Game, command: Assault, cost: Cost, deed: actions.Deed = "attack") -> None:
    who = command.who
    if who == game[command.target].id:
        game.refuse(Refusal("attacks_itself", game.who(who)))
    if command.opportunity:
        if refusal := opportunity.obstacle(game, who):
            game.object_to(refusal)
        opportunity.use_up(game, who)
    elif command.charge:
        # With only one action to spend, a charge is a standard one.
        actions.spend(
            game,
            who,
            "standard" if actions.has_one_action(game.campaign, who) else "full_round",
            deed,
            command.target,
        )
    else:
        actions.spend(game, who, cost, deed, command.target)
    if command.defensively and game.fighting(who) and game.fight.active != who:
        game.object_to(Refusal("defensive_off_turn", game.who(who)))


def is_charge(command: Assault) -> bool:
    return command.charge and not command.opportunity


@contextmanager
def stances(game: Game, command: Assault, *, melee: bool) -> Iterator[bool]:
    """Yields whether it gets to strike: a blind charge can end on the ground."""
    who = command.who
    before = {effect.id for effect in game[who].effects}
    arrives = not is_charge(command) or movement.rush(game, who, "charge")
    if arrives and is_charge(command):
        effects.take_stance(game, who, "charging")
    if arrives and command.power_attack and melee:
        effects.take_stance(game, who, "power_attack")
    if arrives and command.defensively:
        effects.take_stance(game, who, "fighting_defensively")
    taken = [effect for effect in game[who].effects if effect.id not in before and effect.rounds]
    yield arrives
    if game.fighting(who) is None:
        effects.discard(game, who, *taken)  # no next turn will come to end them
