"""Turns and rounds, and what happens as each begins and ends."""

from limiar.model.commands import NextTurn, StartFight
from limiar.model.effects import Effect
from limiar.model.events import RoundBegan, TurnBegan, TurnShifted
from limiar.model.fight import Fight
from limiar.model.refusal import Refusal
from limiar.rules.combat import grapple
from limiar.rules.game.game import Game
from limiar.rules.health import climbing, death, effects, switches
from limiar.rules.turns import order, upkeep

_OVER: dict[str, object] = {
    **dict.fromkeys(("standard", "move", "swift", "climbed_this_turn", "bewildered", "stepped_up"), False),
    "raging_at": None,
    "feet_left": 0,
}
_FLAT_FOOTED = Effect.unchecked(id="", what="surprised", kind="temporary", until_first_turn=True)


def catch_flat_footed(game: Game, who: str) -> None:
    if "surprised" not in game.numbers(who).immunities:
        effects.attach(game, who, _FLAT_FOOTED.but(id=game.new_id()), logged=False)


def start_fight(game: Game, command: StartFight) -> None:
    if game.fight.started:
        game.refuse(Refusal("already_started"))
    if not game.fight.combatants:
        game.refuse(Refusal("nobody_in_fight"))
    for who in order.unrolled(game):
        order.roll_for(game, who)
    everyone = list(game.fight.combatants)
    for who in everyone:
        if command.flat_footed or who in command.unaware:
            catch_flat_footed(game, who)
        game.update_combatant(who, unaware=who in command.unaware)
    ambush = len({who in command.unaware for who in everyone}) == 2
    game.update_fight(round=0 if ambush else 1)
    game.emit(RoundBegan.unchecked(round=game.fight.round))
    _pass_the_count(game)


def next_turn(game: Game, command: NextTurn) -> None:
    if not game.fight.started:
        game.refuse(Refusal("not_started"))
    game.skips_fallen = command.skip_fallen
    move_on(game)
    # One round at most, for a table on which nobody is left standing.
    for _ in game.fight.combatants if command.skip_fallen else ():
        if not upkeep.is_fallen_foe(game, game.fight.active or ""):
            break
        move_on(game)


def move_on(game: Game) -> None:
    """End the turn. One that it had broken into resumes; otherwise the next begins."""
    while game.fight.interrupted:
        _spend_what_is_left(game)
        *earlier, paused = game.fight.interrupted
        game.update_fight(interrupted=tuple(earlier), active=paused.active, slot=paused.slot)
        if paused.active and paused.active in game.fight.combatants:
            game.emit(TurnShifted(who=game.who(paused.active), how="resumes"))
            return
    end_turn(game)
    _pass_the_count(game)


def _spend_what_is_left(game: Game) -> None:
    who = game.fight.active
    combatant = game.fight.combatants.get(who or "")
    if who is None or combatant is None:
        return
    if combatant.waiting == "delay":  # its turn is still to come, whatever a hero point let it do meanwhile
        if game.fight.interrupted:
            whole = {"standard": True, "move": True, "one_action": not game.fight.round}
            game.update_combatant(who, **whole, moved=None, feet_left=0, passed=())
        return
    # One action taken in another's turn is no turn of its own.
    if not (game.fight.interrupted and combatant.one_action):
        upkeep.finish(game, who)
        climbing.lose_count(game, who)
    game.put_combatant(who, game.fight.combatants[who].changed(_OVER), active=None)


def end_turn(game: Game) -> None:
    _spend_what_is_left(game)
    if game.fight.active:
        game.update_fight(active=None)
    _end_spent_effects(game)


def _end_spent_effects(game: Game) -> None:
    for who, effect in effects.timed(game):
        if effect.rounds == 0:
            effects.end(game, who, effect.id, "expired")
    death.settle(game)


def _tick(game: Game, slot_id: str | None) -> None:
    for who, effect in effects.timed(game):
        if effect.slot == slot_id:
            effects.count_down(game, who, effect)
    if game.fight.zones:
        game.abilities.count_down(slot_id)
    death.settle(game)
    game.abilities.settle()


def _pass_the_count(game: Game) -> None:
    """Move on to the next creature that has a turn. Effects tick on every slot passed, empty or not."""
    while game.fight.combatants:
        at = _place_in_order(game.fight) + 1
        if at == len(game.fight.order):
            at = 0
            game.update_fight(round=game.fight.round + 1)
            game.emit(RoundBegan.unchecked(round=game.fight.round))
            _tick(game, None)
        game.update_fight(slot=game.fight.order[at].id)
        _tick(game, game.fight.slot)
        slot = game.fight.order[_place_in_order(game.fight)]  # a summons may have left
        sits_out = not game.fight.round and slot.creature and game.fight.combatants[slot.creature].unaware
        if slot.creature and not sits_out and not (game[slot.creature].dead and _anyone_lives(game)):
            order.prune(game)
            _begin_turn(game, slot.creature)
            return
        if slot.creature and game[slot.creature].dead:
            switches.let_up(game, slot.creature)
        _end_spent_effects(game)


def _place_in_order(fight: Fight) -> int:
    """Of the count; -1 before it starts."""
    now = fight.slot
    for n, slot in enumerate(fight.order):
        if slot.id == now:
            return n
    return -1


def _anyone_lives(game: Game) -> bool:
    return any(not game[who].dead for who in game.fight.combatants)


def _begin_turn(game: Game, who: str) -> None:
    if game.fight.combatants[who].waiting == "delay":
        climbing.lose_count(game, who)  # it let the whole turn go by
        for partner in game.fight.combatants[who].must_hold:
            grapple.let_go(game, who, partner)
    before = game.fight.combatants[who]
    fresh = before.afresh(
        standard=True,
        move=True,
        swift=not before.swift_owed,
        swifts_banked=before.swifts_banked,
        one_action=game.fight.round == 0,
        attacked_by=before.attacked_by,
        stepped_up=before.stepped_up,
        must_hold=grapple.must_hold(game.campaign, who),
    )
    game.put_combatant(who, fresh, active=who)
    if on_it := game[who].effects:
        effects.discard(game, who, *[effect for effect in on_it if effect.until_first_turn])
    game.emit(TurnBegan.unchecked(who=game.who(who)))
    game.pause()
    switches.keep_up(game, who)
    upkeep.pass_round(game, who)
    upkeep.start(game, who)
    upkeep.compel(game, who)
