"""Turns and rounds, and what happens as each begins and ends."""

from limiar.model.commands import NextTurn, StartFight
from limiar.model.events import RoundBegan, TurnBegan
from limiar.model.refusal import Refusal
from limiar.rules import climbing, damage, death, effects, order
from limiar.rules.game import Game


def catch_flat_footed(game: Game, who: str) -> None:
    if "surprised" not in game[who].sheet.immunities:
        effects.put(game, who, "surprised", logged=False, kind="temporary", until_first_turn=True)


def start_fight(game: Game, command: StartFight) -> None:
    if game.fight.started:
        game.refuse(Refusal("already_started"))
    if not game.fight.combatants:
        game.refuse(Refusal("nobody_in_fight"))
    for who in order.unrolled(game):
        order.roll_for(game, who)
    if command.flat_footed:
        for who in game.fight.combatants:
            catch_flat_footed(game, who)
    game.update_fight(round=1)
    game.emit(RoundBegan(round=1))
    pass_the_count(game)


def next_turn(game: Game, _: NextTurn) -> None:
    if not game.fight.started:
        game.refuse(Refusal("not_started"))
    end_turn(game)
    pass_the_count(game)


def end_turn(game: Game) -> None:
    who = game.fight.active
    if who in game.fight.combatants:
        climbing.lose_count(game, who)
        game.update_combatant(who, standard=False, move=False, swift=False, climbed_this_turn=False)
    game.update_fight(active=None)
    _end_spent_effects(game)


def _end_spent_effects(game: Game) -> None:
    for who, effect in effects.timed(game):
        if effect.rounds == 0:
            effects.end(game, who, effect.id, "expired")


def _tick(game: Game, slot_id: str | None) -> None:
    for who, effect in effects.timed(game):
        if effect.slot == slot_id:
            effects.count_down(game, who, effect)


def pass_the_count(game: Game) -> None:
    """Move on to the next creature that has a turn. Effects tick on every slot passed, empty or not."""
    anyone_alive = any(not game[who].dead for who in game.fight.combatants)
    while True:
        slots = game.fight.order
        at = next((n + 1 for n, slot in enumerate(slots) if slot.id == game.fight.slot), 0)
        if at == len(slots):
            at = 0
            game.update_fight(round=game.fight.round + 1)
            game.emit(RoundBegan(round=game.fight.round))
            _tick(game, None)
        slot = slots[at]
        game.update_fight(slot=slot.id)
        _tick(game, slot.id)
        if slot.creature and not (anyone_alive and game[slot.creature].dead):
            break
        _end_spent_effects(game)
    order.prune(game)
    _begin_turn(game, slot.creature)


def _begin_turn(game: Game, who: str) -> None:
    owed = game.fight.combatants[who].swift_owed
    game.update_fight(active=who)
    game.update_combatant(who, standard=True, move=True, swift=not owed, swift_owed=False)
    effects.discard(game, who, *(effect for effect in game[who].effects if effect.until_first_turn))
    game.emit(TurnBegan(who=game.who(who)))
    game.pause()
    bled = not game[who].dead and damage.bleed(game, who)
    if game.numbers(who).life == "dying":
        death.roll_to_stabilize(game, who, bled=bled)
