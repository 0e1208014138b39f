"""Delaying, readying, and acting in the middle of another's turn."""

from limiar.model.commands import (
    ActNow,
    Attack,
    Command,
    Delay,
    Move,
    NextTurn,
    Ready,
    SpendHeroPoint,
    TakeAction,
)
from limiar.model.events import TurnShifted
from limiar.model.fight import Fight, Interrupted
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.rules.game import actions
from limiar.rules.game.game import Game
from limiar.rules.health import effects
from limiar.rules.turns import order, turns


def _on_its_turn(game: Game, who: str) -> None:
    if game.fight.fighting(who) is None:
        game.refuse(Refusal("not_started"))
    if game.fight.active != who:
        game.refuse(Refusal("not_its_turn", game.who(who)))


def delay(game: Game, command: Delay) -> None:
    who = command.who
    _on_its_turn(game, who)
    combatant = game.fight.combatants[who]
    if "panicked" in game.numbers(who).profile.has:
        game.object_to(Refusal("panicked", game.who(who)))
    elif refusal := actions.compulsion(game, who, "other"):
        game.object_to(refusal)
    if not (combatant.standard and combatant.move) or combatant.moved or game.fight.interrupted:
        game.object_to(Refusal("has_acted", game.who(who)))
    game.update_combatant(who, waiting="delay")
    game.emit(TurnShifted(who=game.who(who), how="delays"))
    turns.move_on(game)


def ready(game: Game, command: Ready) -> None:
    who = command.who
    _on_its_turn(game, who)
    actions.spend(game, who, "standard", "inward")
    game.update_combatant(who, waiting="ready", trigger=command.trigger)
    game.emit(TurnShifted(who=game.who(who), how="readies", trigger=command.trigger))


def act_now(game: Game, command: ActNow) -> None:
    """Either moves its count to now. Its old slot stays behind, so no effect is stretched."""
    who, combatant = command.who, game.fight.fighting(command.who)
    if combatant is None or combatant.waiting is None:
        game.refuse(Refusal("not_waiting", game.who(who)))
    delayed, active = combatant.waiting == "delay", game.fight.active
    current = game.fight.fighting(active) if active else None
    # A delayed turn does not interrupt: it follows a turn that has begun, and precedes one that has not.
    follows = delayed and not game.fight.interrupted and not (current and current.standard and current.move)
    _check_free(game, who)
    if follows:
        turns.end_turn(game)
    order.vacate(game, who)
    slots = game.fight.order
    at = next(n for n, slot in enumerate(slots) if slot.id == game.fight.slot)
    slot = order.insert(game, who, slots[at].initiative, at + follows)
    game.update_combatant(who, waiting=None, trigger="")
    game.emit(TurnShifted(who=game.who(who), how="takes_delayed" if delayed else "takes_readied"))
    if follows:
        game.update_fight(active=who)
    else:
        break_in(game, who, one_action=not delayed)
    game.update_fight(slot=slot.id)
    # It is its turn again, and what lasted until then is over.
    effects.end_all(game, who, "power_attack", "fighting_defensively", "charging", "total_defense")


def _check_free(game: Game, who: str) -> None:
    if game.fight.fighting(who) is None:
        game.refuse(Refusal("not_started"))
    if who == game.fight.active or any(paused.active == who for paused in game.fight.interrupted):
        game.refuse(Refusal("already_acting", game.who(who)))
    if refusal := actions.inability(game.numbers(who)):
        game.object_to(refusal)


def break_in(game: Game, who: str, *, one_action: bool) -> None:
    _check_free(game, who)
    fight = game.fight
    game.update_fight(interrupted=(*fight.interrupted, Interrupted(fight.active, fight.slot)), active=who)
    if one_action:
        game.update_combatant(
            who,
            standard=True,
            move=True,
            one_action=True,
            moved=None,
            odd_diagonal=False,
            passed=(),
            running=False,
        )


def fits_in(act: Command, fight: Fight, waiting: Command, question: Question) -> bool:
    """Whether an act can be played while a command waits on this question."""
    if not question.before_blow:
        return False
    who = getattr(act, "who", None)
    if isinstance(act, SpendHeroPoint) and act.use == "act_now":
        return True
    if isinstance(act, ActNow):
        return (combatant := fight.fighting(act.who)) is not None and combatant.waiting == "ready"
    if question.topic == "interrupted":
        return isinstance(act, NextTurn) or (who == fight.active and not isinstance(act, Delay))
    steps = isinstance(act, Move) or (isinstance(act, TakeAction) and act.action == "five_foot_step")
    return steps and isinstance(waiting, Attack) and waiting.full and who == waiting.who
