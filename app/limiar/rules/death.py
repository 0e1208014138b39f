"""Dying, stabilizing and death."""

from limiar.model.events import StabilizationRolled
from limiar.model.questions import Question
from limiar.rules import effects, rolls
from limiar.rules.abilities import vigor
from limiar.rules.checks import ability_check
from limiar.rules.game import Game
from limiar.rules.stacking import fixed

STABILIZE_DC = 15


def die(game: Game, who: str) -> None:
    game.update(who, dead=True, stable=False)


def check_hit_points(game: Game, who: str) -> None:
    numbers = game.numbers(who)
    if numbers.hp <= numbers.dead_at and numbers.life != "dead":
        die(game, who)


def check_drain(game: Game, who: str) -> None:
    levels = sum(effect.steps + effect.cut for effect in effects.records(game, who, "drained"))
    if levels >= game[who].sheet.level and not game[who].dead:
        die(game, who)


def stabilize(game: Game, who: str) -> None:
    effects.discard(game, who, *effects.records(game, who, "dying"))
    game.update(who, stable=game.numbers(who).hp < 0)


def lose_hit_point(game: Game, who: str) -> None:
    """Ebbing life or overexertion: nothing reduces it, and it drops no step."""
    game.update(who, wounds=game[who].wounds + 1, stable=False)


def roll_to_stabilize(game: Game, who: str, *, bled: bool) -> None:
    p = game.numbers(who).profile
    question = Question(
        "stabilize", game.who(who), bonus=ability_check(p, vigor(p)), against=fixed(STABILIZE_DC)
    )
    roll = None if bled else rolls.d20(game, question)
    stable = roll is not None and roll.total >= STABILIZE_DC
    with effects.watching(game, who):
        (stabilize if stable else lose_hit_point)(game, who)
        game.emit(StabilizationRolled(who=game.who(who), roll=roll, stable=stable, hp=game.numbers(who).hp))
        check_hit_points(game, who)
