"""Attacks of opportunity."""

from limiar.geometry.squares import within_reach
from limiar.model.commands import Circumstances
from limiar.model.events import Provoked
from limiar.model.items import Weapon
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.rules import actions, positions, reach
from limiar.rules.blow import Strike
from limiar.rules.game import Game
from limiar.rules.situation import unseen

_IN_THE_OPEN = Circumstances.model_construct()


def obstacle(game: Game, who: str) -> Refusal | None:
    numbers, combatant = game.numbers(who), game.fighting(who)
    reflexes = "combat_reflexes" in numbers.sheet.talents
    allowed = 1 + (max(0, numbers.modifier("dex").total) if reflexes else 0)
    if refusal := actions.inability(numbers, "attack"):
        return refusal
    if "surprised" in numbers.profile.has and not reflexes and "uncanny_dodge" not in numbers.sheet.talents:
        return Refusal("surprised", game.who(who))
    if "total_defense" in numbers.profile.has:
        return Refusal("total_defense", game.who(who))
    if combatant and combatant.opportunities >= allowed:
        return Refusal("no_opportunity_left", game.who(who))
    return None


def use_up(game: Game, who: str) -> None:
    if combatant := game.fighting(who):
        game.update_combatant(who, opportunities=combatant.opportunities + 1)


def _weapon_against(game: Game, who: str, provoker: str) -> Weapon | None:
    """What it would strike with. Off the grid, the caller vouches for the distance."""
    numbers = game.numbers(who)
    if obstacle(game, who) or unseen(game.numbers(provoker), by=numbers):
        return None
    own, other = positions.space(game.campaign, who), positions.space(game.campaign, provoker)
    armed = (weapon for weapon in reach.melee_weapons(numbers) if reach.threatens_with(weapon))
    return next(
        (w for w in armed if not (own and other) or within_reach(own, other, reach.squares(numbers, w))), None
    )


def provoke(game: Game, who: str, only: str | None = None) -> int:
    """Give those who threaten a creature their attack. Returns the hit points that it lost."""
    if only is not None:
        rivals = [only]
    elif game.fighting(who) is None:
        return 0
    elif positions.space(game.campaign, who) is None:
        game.emit(Provoked(who=game.who(who), by=()))
        return 0
    else:
        others = (o for o in positions.nearest_first(game.campaign, who) if positions.space(game.campaign, o))
        rivals = [other for other in others if {game[other].side, game[who].side} == {"party", "foes"}]
    rivals = [rival for rival in rivals if _weapon_against(game, rival, who)]
    if rivals:
        game.emit(Provoked(who=game.who(who), by=tuple(game.who(rival) for rival in rivals)))
    before = game[who]
    for rival in rivals:
        weapon = _weapon_against(game, rival, who)
        if weapon and game.numbers(who).awake and _takes_it(game, rival, who, weapon):
            use_up(game, rival)
            Strike(
                game, rival, who, game.numbers(rival).attack(weapon.id), _IN_THE_OPEN, "opportunity"
            ).resolve()
    after = game[who]
    return max(
        0,
        after.wounds
        - before.wounds
        + before.temporary_hp
        - after.temporary_hp
        + after.nonlethal
        - before.nonlethal,
    )


def _takes_it(game: Game, who: str, provoker: str, weapon: Weapon) -> bool:
    if game[who].reactions != "ask":
        return game[who].reactions == "automatic"
    options = (Option("yes", item=weapon.name), Option("no"))
    return (
        game.choose(Question("opportunity", game.who(who), options=options, target=game.who(provoker))).offer
        == "yes"
    )
