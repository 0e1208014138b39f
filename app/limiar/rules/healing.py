"""Healing, and the surge that instant healing costs."""

from limiar.model.commands import Heal
from limiar.model.dice import parse_dice
from limiar.model.events import Healed, Skipped
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.rules import climbing, death, effects
from limiar.rules.game import Game
from limiar.rules.track import LAST_STEP


def restore(game: Game, who: str, amount: int, surges_left: int | None = None) -> None:
    """Any healing stabilizes, and takes off as much nonlethal damage."""
    creature = game[who]
    healed = min(amount, creature.wounds)
    with effects.watching(game, who):
        game.update(who, wounds=creature.wounds - healed, nonlethal=max(0, creature.nonlethal - amount))
        death.stabilize(game, who)
        game.emit(Healed(who=creature.who, amount=healed, hp=game.numbers(who).hp, surges_left=surges_left))


def spend_surge(game: Game, who: str) -> int:
    """Returns how many are left."""
    if game.numbers(who).surges_left:
        game.update(who, surges_spent=game[who].surges_spent + 1)
    return game.numbers(who).surges_left


def heal_instantly(game: Game, who: str, amount: int, payer: str | None = None) -> None:
    with effects.watching(game, who):
        restore(game, who, amount, spend_surge(game, payer or who))
        if game.numbers(who).track.step == LAST_STEP and climbing.obstacle(game, who) is None:
            climbing.lift(game, who)


def obstacle(game: Game, who: str, payer: str | None = None) -> Refusal | None:
    if game[who].dead:
        return Refusal("is_dead", game.who(who))
    if not game.numbers(payer or who).surges_left:
        return Refusal("no_surges", game.who(payer or who))
    return None


def heal(game: Game, command: Heal) -> None:
    targets = game.those_who_can(command.targets, lambda who: obstacle(game, who, command.payer))
    amount = max(
        0, game.roll(Question("healing", game.who(targets[0]), parse_dice(command.dice), quiet=True))
    )
    for who in targets:
        # One payer can run out halfway.
        if not game.forced and (refusal := obstacle(game, who, command.payer)):
            game.emit(Skipped(refusal=refusal))
        else:
            heal_instantly(game, who, amount, command.payer)
