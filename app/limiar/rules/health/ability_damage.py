"""Ability damage and drain."""

from limiar.model.commands import DamageAbility
from limiar.model.dice import parse_dice
from limiar.model.events import AbilityChanged
from limiar.model.questions import Question
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Ability
from limiar.rules.game.game import NOBODY, Game
from limiar.rules.health import death, effects
from limiar.rules.stats.scores import is_spent

_MOST = 999


def obstacle(game: Game, who: str, ability: Ability, *, drain: bool = False) -> Refusal | None:
    """Of all this, undead feel only damage to the mind."""
    numbers = game.numbers(who)
    spared = numbers.sheet.type == "undead" and (drain or ability in ("str", "dex", "con"))
    if spared or numbers.score(ability) is None or "ability_damage" in numbers.immunities:
        return Refusal("no_such_ability", game.who(who))
    return None


def change(
    game: Game, who: str, ability: Ability, points: int, *, drain: bool = False, kills: bool = False
) -> None:
    """Negative points restore. Losing a whole score knocks it out, or kills if it is Constitution."""
    field = "ability_drain" if drain else "ability_damage"
    lost: dict[Ability, int] = dict(getattr(game[who], field))
    before = lost.pop(ability, 0)
    total = max(0, min(_MOST, before + points))
    if total == before:
        return
    hp = game.numbers(who).hp
    with effects.watching(game, who):
        game.update(who, **{field: {**lost, ability: total} if total else lost})
        game.emit(
            AbilityChanged(
                who=game.who(who),
                ability=ability,
                points=total - before,
                total=total,
                hp=None if game.numbers(who).hp == hp else game.numbers(who).hp,
                drain=drain,
            )
        )
        if points > 0 and (kills or ability == "con") and is_spent(game.numbers(who).profile, ability):
            death.die(game, who)
        elif points > 0:
            death.check_hit_points(game, who)


def damage_ability(game: Game, command: DamageAbility) -> None:
    ability = command.ability
    targets = game.those_who_can(
        command.targets,
        lambda who: None if command.restore else obstacle(game, who, ability, drain=command.drain),
    )
    points = max(0, game.roll(Question("amount", NOBODY, parse_dice(command.dice), quiet=True)))
    for who in targets:
        change(game, who, ability, -points if command.restore else points, drain=command.drain)
