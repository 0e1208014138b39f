"""Passing time, and the extended rest."""

from collections.abc import Iterator

from limiar.model.amounts import ROUNDS_AN_HOUR
from limiar.model.commands import PassTime, Rest
from limiar.model.effects import Effect
from limiar.model.events import EffectEnded, Rested, TimePassed
from limiar.model.refusal import Refusal
from limiar.rules.game import uses
from limiar.rules.game.game import Game
from limiar.rules.health import ability_damage, climbing, death, effects, healing, switches
from limiar.rules.stats import track
from limiar.rules.stats.numbers import Numbers
from limiar.rules.turns import joining, upkeep

REST_ROUNDS = 8 * ROUNDS_AN_HOUR
_PLAYED_STRETCHES = 1000  # past that, whoever is still ailing and alive heals as fast as it is hurt


def _failing(game: Game, who: str) -> bool:
    numbers = game.numbers(who)
    bleeding = numbers.life != "dead" and "bleeding" in numbers.profile.has
    return numbers.life == "dying" or bleeding or upkeep.is_fighting_on(numbers)


def _elapse(game: Game, rounds: int) -> None:
    if game.fight.started:
        game.object_to(Refusal("fight_goes_on"))
    everyone = list(game.campaign.creatures)
    failing = [who for who in everyone if _failing(game, who)]
    for who in failing:
        if rounds > 1 and game[who].side == "party":
            game.object_to(Refusal("needs_care", game.who(who)))
    game.skips_fallen = True
    game.emit(TimePassed(rounds=rounds))
    for who in everyone:
        switches.let_up(game, who)
    for who in everyone:
        effects.part(game, who)  # nobody keeps a hold without a check each round
        _live_through(game, who, rounds)
        _burn(game, who, rounds)
        _get_up(game, who)
    game.abilities.count_down(None, rounds)
    game.abilities.settle()  # before a rest forgets who was in a light that has now gone out


def _get_up(game: Game, who: str) -> None:
    if not game.fight.started and game.numbers(who).can_act:
        effects.discard(game, who, *(one for one in game[who].records("prone") if one.kind == "instant"))


def _burn(game: Game, who: str, rounds: int) -> None:
    """The lights in its hands. Nobody lights the next for it."""
    for item in game[who].sheet.items:
        if item.kind != "gear" or not item.burns or item.place != "ready":
            continue
        if item.burnt + rounds < item.burns:
            game.update_item(who, item.but(burnt=item.burnt + rounds))
            continue
        left, sheet = item.quantity - (not item.refilled), game[who].sheet
        sheet = sheet.with_item(item.but(burnt=0, place="stowed", quantity=left))
        game.update(
            who, sheet=sheet.but(items=tuple(one for one in sheet.items if left > 0 or one.id != item.id))
        )
        out = Effect(id="", what="custom", name=item.name)
        game.emit(EffectEnded(who=game.who(who), effect=out, why="expired"))


def _live_through(game: Game, who: str, rounds: int) -> None:
    """Round by round while it fails or smoulders, and else from one turn of an affliction to the next."""
    for _ in range(_PLAYED_STRETCHES):
        if not rounds or game[who].dead:
            return
        smouldering = any(map(upkeep.smoulders, game[who].effects))
        if smouldering or _failing(game, who):
            upkeep.pass_round(game, who)
            if smouldering:
                game.abilities.announce("turn_start", who, who)
            _age(game, who, stretch := 1)
        else:
            stretch = min([rounds, *_due(game.numbers(who))])
            _recuperate(game, who, stretch)
            game.abilities.pass_time(who, stretch)
        rounds -= stretch
    _recuperate(game, who, rounds)


def _due(numbers: Numbers) -> Iterator[int]:
    """The rounds until each of its next saves. A poison that is held off waits for an effect to end."""
    held = numbers.creature.effects
    for effect in held:
        if effect.save_due:
            yield effect.save_due
        elif effect.affliction and effect.affliction.is_held_off(numbers.immunities):
            yield from (one.rounds for one in held if one.rounds and one.immunities)
        elif effect.affliction:
            yield max(1, effect.affliction.due)


def _age(game: Game, who: str, rounds: int) -> None:
    for effect in game[who].effects:
        if effect.rounds is not None:
            effects.count_down(game, who, effect.but(through_turn=False), rounds)
    death.settle(game)


def _recuperate(game: Game, who: str, rounds: int) -> None:
    _age(game, who, rounds)
    upkeep.regenerate(game, who, rounds)
    uses.recharge(game, who, rounds)
    hours = 0 if track.blocker(game[who].effects) else rounds // ROUNDS_AN_HOUR
    if game[who].nonlethal and hours:
        with effects.watching(game, who):
            game.update(who, nonlethal=max(0, game[who].nonlethal - hours * game[who].sheet.level))


def pass_time(game: Game, command: PassTime) -> None:
    _elapse(game, command.rounds)


def _obstacle(game: Game, who: str) -> Refusal | None:
    if game[who].dead:
        return Refusal("is_dead", game.who(who))
    blocker = track.blocker(game[who].effects)
    return Refusal("rest_blocked", game.who(who), blocker.what, blocker.name) if blocker else None


def rest(game: Game, command: Rest) -> None:
    if not command.targets or all(game[who].side == "party" for who in command.targets):
        joining.forget_the_defeated(game)
    party = tuple(creature.id for creature in game.campaign.creatures.values() if creature.side == "party")
    resting = game.those_who_can(command.targets or party, lambda who: _obstacle(game, who))
    _elapse(game, REST_ROUNDS)
    # A disease may have taken hold meanwhile.
    for who in (who for who in resting if not game[who].dead and (game.forced or not _obstacle(game, who))):
        game.emit(Rested(who=game.who(who)))
        with effects.watching(game, who):
            game.update(who, surges_spent=0)
            uses.refill(game, who)
            while track.climbable(game[who].effects):
                climbing.lift(game, who)
            for ability in game[who].ability_damage:
                ability_damage.change(game, who, ability, -1)
            if game[who].wounds:
                healing.restore(game, who, game[who].sheet.level, by="rest")
        _get_up(game, who)
