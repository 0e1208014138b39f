"""Healing, and the surge that instant healing costs."""

from typing import Literal, TypeAlias

from limiar.model.commands import GrantTemporaryHp, Heal
from limiar.model.creature import Who
from limiar.model.dice import parse_dice
from limiar.model.events import Healed, Skipped, SurgeSpent, TemporaryHpGained
from limiar.model.items import MAX_POINTS
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import climbing, death, effects
from limiar.rules.stats.creature_types import healing_energy
from limiar.rules.stats.track import LAST_STEP

Slow: TypeAlias = Literal["fast_healing", "regeneration", "rest"]


def restore(
    game: Game, who: str, amount: int, surges_left: int | None = None, by: Slow | None = None
) -> None:
    """Any healing stabilizes, and takes off as much nonlethal damage."""
    creature = game[who]
    healed = min(amount, creature.wounds)
    with effects.watching(game, who):
        game.update(who, wounds=creature.wounds - healed, nonlethal=max(0, creature.nonlethal - amount))
        death.stabilize(game, who)
        game.emit(
            Healed.unchecked(
                who=game.who(who), amount=healed, hp=game.numbers(who).hp, surges_left=surges_left, by=by
            )
        )


def spend_surge(game: Game, who: str) -> int:
    """Returns how many are left."""
    if game.numbers(who).surges_left:
        game.update(who, surges_spent=game[who].surges_spent + 1)
    return game.numbers(who).surges_left


def _heal_instantly(game: Game, who: str, amount: int, surges_left: int | None = None) -> None:
    with effects.watching(game, who):
        restore(game, who, amount, surges_left)
        if game.numbers(who).track.step == LAST_STEP and climbing.obstacle(game, who) is None:
            climbing.lift(game, who)


def heal_surge_value(
    game: Game, who: str, use: Literal["second_wind", "first_aid"], helper: Who | None = None
) -> None:
    game.emit(SurgeSpent.unchecked(who=game.who(who), use=use, left=spend_surge(game, who), helper=helper))
    _heal_instantly(game, who, game.numbers(who).surge_value.total)


def obstacle(game: Game, who: str, payer: str | None = None) -> Refusal | None:
    if game[who].dead:
        return Refusal("is_dead", game.who(who))
    if not game.numbers(payer or who).surges_left:
        return Refusal("no_surges", game.who(payer or who))
    numbers = game.numbers(who)
    if not (numbers.creature.wounds or numbers.creature.nonlethal) and numbers.awake:
        return Refusal("unhurt", game.who(who))
    return None


def heal_if_able(game: Game, who: str, amount: int, payer: str | None = None) -> None:
    refusal = obstacle(game, who, payer)
    if refusal and (game[who].dead or not game.forced):
        game.emit(Skipped.unchecked(refusal=refusal))
    else:
        _heal_instantly(game, who, amount, spend_surge(game, payer or who))


def heal(game: Game, command: Heal) -> None:
    if len(command.targets) == 1 and game[command.targets[0]].dead:
        game.refuse(Refusal("is_dead", game.who(command.targets[0])))
    # Among the living it is positive energy. For the others alone, the GM has something else in mind.
    mended = [who for who in command.targets if healing_energy(game[who].sheet) == "positive"]

    def hindrance(who: str) -> Refusal | None:
        if mended and who not in mended:
            return Refusal("not_healed", game.who(who), "positive")
        return obstacle(game, who, command.payer)

    targets = game.those_who_can(command.targets, hindrance)
    amount = max(0, game.roll(Question("healing", NOBODY, parse_dice(command.dice), quiet=True)))
    for who in targets:
        heal_if_able(game, who, amount, command.payer)  # one payer can run out halfway


def grant(game: Game, who: str, amount: int) -> None:
    total = min(MAX_POINTS, max(game[who].temporary_hp, amount))
    with effects.watching(game, who):
        game.update(who, temporary_hp=total)
        game.emit(TemporaryHpGained(who=game.who(who), offered=amount, total=total))


def grant_temporary_hp(game: Game, command: GrantTemporaryHp) -> None:
    amount = max(0, game.roll(Question("amount", NOBODY, parse_dice(command.dice), quiet=True)))
    for who in command.targets:
        grant(game, who, amount)
