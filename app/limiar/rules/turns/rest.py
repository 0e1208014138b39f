"""Passing time, and the extended rest."""

from limiar.model.commands import PassTime, Rest
from limiar.model.effects import ROUNDS_AN_HOUR
from limiar.model.events import Rested, TimePassed
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.rules.game.game import Game
from limiar.rules.health import ability_damage, climbing, death, effects, healing
from limiar.rules.stats import track
from limiar.rules.turns import joining, upkeep

REST_ROUNDS = 8 * ROUNDS_AN_HOUR
_PLAYED_ROUNDS = 1000  # one by one; past that, nobody is still both bleeding and alive but by healing as fast


def _failing(game: Game, who: str) -> bool:
    numbers = game.numbers(who)
    return numbers.life == "dying" or (numbers.life != "dead" and "bleeding" in numbers.profile.has)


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
        effects.part(game, who)  # nobody keeps a hold without a check each round
        played = 0
        while played < min(rounds, _PLAYED_ROUNDS) and who in failing and _failing(game, who):
            upkeep.pass_round(game, who)
            _age(game, who, 1)
            played += 1
        if rounds > played and not game[who].dead:
            _recuperate(game, who, rounds - played)


def _age(game: Game, who: str, rounds: int) -> None:
    for effect in game[who].effects:
        if effect.rounds is not None:
            effects.count_down(game, who, effect.but(through_turn=False), rounds)
    death.settle(game)


def _recuperate(game: Game, who: str, rounds: int) -> None:
    _age(game, who, rounds)
    upkeep.regenerate(game, who, rounds)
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
    for who in (who for who in resting if not game[who].dead):
        game.emit(Rested(who=game.who(who)))
        with effects.watching(game, who):
            game.update(who, surges_spent=0, sheet=refreshed(game[who].sheet))
            while track.climbable(game[who].effects):
                climbing.lift(game, who)
            for ability in game[who].ability_damage:
                ability_damage.change(game, who, ability, -1)
            if game[who].wounds:
                healing.restore(game, who, game[who].sheet.level, by="rest")
        if game.numbers(who).awake:
            effects.discard(game, who, *game[who].records("prone"))


def refreshed(sheet: Sheet) -> Sheet:
    """With every daily use back, and a rage or the like switched off."""
    return sheet.but(
        features=tuple(one.but(used=0, active=one.active and not one.is_passing) for one in sheet.features),
        powers=tuple(power.but(used=0) for power in sheet.powers),
        spell_slots=tuple(slots.but(used=0) for slots in sheet.spell_slots),
    )
