"""What attacks and maneuvers share before the roll: the cost, a charge, reach, and the stances."""

from limiar.model.commands import UNSTATED, Assault, Attack, Circumstances
from limiar.model.items import Weapon
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Cost
from limiar.rules.combat import movement, opportunity
from limiar.rules.field import battlefield
from limiar.rules.game import actions
from limiar.rules.game.game import Game
from limiar.rules.health import effects


def pay(game: Game, command: Assault, cost: Cost, deed: actions.Deed = "attack") -> None:
    who = command.who
    if who == game[command.target].id:
        game.refuse(Refusal("attacks_itself", game.who(who)))
    if command.opportunity:
        if refusal := opportunity.obstacle(game.campaign, who):
            game.object_to(refusal)
        opportunity.use_up(game, who)
    elif command.charge:
        actions.spend(game, who, actions.rush_cost(game.campaign, who), deed, command.target)
    else:
        actions.spend(game, who, cost, deed, command.target)
    if (
        "arcane_strike" in game.numbers(who).talents
        and isinstance(command, Attack)
        and not command.opportunity
    ):
        actions.spend(game, who, "swift", deed, command.target)
    if command.defensively and game.fight.fighting(who) and game.fight.active != who:
        game.object_to(Refusal("defensive_off_turn", game.who(who)))


def is_charge(command: Assault) -> bool:
    return command.charge and not command.opportunity


def is_owed(game: Game, command: Assault) -> bool:
    """An opportunity that the target gave as it moved this turn, taken from the square that it left."""
    mover = game.fight.fighting(command.target) if game.fight.active == command.target else None
    return command.opportunity and mover is not None and command.who in mover.passed


def answers_a_move(game: Game, command: Assault) -> bool:
    """Off the grid, an opportunity against one that has walked this turn is taken to be for that."""
    mover = game.fight.fighting(command.target) if game.fight.active == command.target else None
    walking = mover is not None and mover.square is None and mover.moved == "walk" and mover.standard
    return is_owed(game, command) or (command.opportunity and walking)


def check_reach(
    game: Game, who: str, target: str, weapon: Weapon | None, around: Circumstances = UNSTATED
) -> None:
    if who != target and (refusal := battlefield.out_of_reach(game.campaign, who, target, weapon, around)):
        game.object_to(refusal)


class approach:  # noqa: N801 - as a generator, it would cost several times as much
    """Gives whether it gets to strike: a charge can be cut short."""

    def __init__(self, game: Game, command: Assault, weapon: Weapon | None, *, holding: bool = False) -> None:
        who, charging = command.who, is_charge(command)
        arrives = not charging or movement.charge(game, who, command.target, weapon)
        if not (holding or charging or is_owed(game, command)):
            check_reach(game, who, command.target, weapon, command.circumstances)
        self.game, self.who, self.arrives, self.before = game, who, arrives, game[who]
        if arrives and charging:
            effects.take_stance(game, who, "charging")
        if arrives and command.power_attack and not (weapon and weapon.ranged):
            effects.take_stance(game, who, "power_attack")
        if arrives and command.defensively:
            effects.take_stance(game, who, "fighting_defensively")
        self.after = game[who]

    def __enter__(self) -> bool:
        if self.arrives:
            self.game.abilities.announce("attacks", self.who)
        return self.arrives

    def __exit__(self, error: object, _value: object, _trace: object) -> None:
        if error is None and self.game.fight.fighting(self.who) is None:  # no next turn will end its stances
            taken = [one for one in self.after.effects if one.rounds and not self.before.effect(one.id)]
            effects.discard(self.game, self.who, *taken)
