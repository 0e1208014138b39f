"""Attacks of opportunity, and the blows that give them."""

from limiar.geometry.squares import Space, within_reach
from limiar.model.campaign import Campaign
from limiar.model.commands import UNSTATED
from limiar.model.creature import Creature
from limiar.model.events import Provoked
from limiar.model.items import Weapon
from limiar.model.questions import Option, Question
from limiar.model.refusal import Refusal
from limiar.rules.caching import remembered
from limiar.rules.combat.blow import Strike, Struck
from limiar.rules.field import barriers, battlefield, positions
from limiar.rules.field.sight import unseen
from limiar.rules.game import actions, hands
from limiar.rules.game.game import Game
from limiar.rules.stats import reach
from limiar.rules.stats.numbers import Numbers


def obstacle(campaign: Campaign, who: str) -> Refusal | None:
    numbers, combatant = Numbers.of(campaign, who), campaign.fight.combatants.get(who)
    reflexes = "combat_reflexes" in numbers.talents
    allowed = 1 + (max(0, numbers.modifier("dex").total) if reflexes else 0)
    if refusal := actions.inability(numbers, "attack"):
        return refusal
    if "surprised" in numbers.profile.has and not reflexes and "uncanny_dodge" not in numbers.talents:
        return Refusal("surprised", numbers.who)
    if "total_defense" in numbers.profile.has:
        return Refusal("total_defense", numbers.who)
    if combatant and combatant.opportunities >= allowed:
        return Refusal("no_opportunity_left", numbers.who)
    return None


def use_up(game: Game, who: str) -> None:
    if combatant := game.fight.fighting(who):
        game.update_combatant(who, opportunities=combatant.opportunities + 1)


def can_take(campaign: Campaign, who: str, provoker: str) -> bool:
    """Whether it could take an opportunity that came within its reach."""
    apart = barriers.cut_off(Numbers.of(campaign, who), Numbers.of(campaign, provoker))
    return not (apart or obstacle(campaign, who) or unseen(campaign, provoker, by=who))


def opening(campaign: Campaign, who: str, provoker: str, at: Space) -> Weapon | None:
    """What it would strike a provoker in that space with. Cover keeps an opportunity from being taken."""
    weapon = battlefield.threatening(campaign, who, at)
    return (
        weapon
        if weapon and battlefield.cover_of(campaign, who, provoker, ranged=False, at=at) == "none"
        else None
    )


def usual_weapon(numbers: Numbers) -> Weapon | None:
    return next(filter(reach.threatens_with, reach.melee_weapons(numbers)), None)


@remembered(1)  # it is asked again after each question, in case the GM changed something
def _weapon_against(campaign: Campaign, who: str, provoker: str) -> Weapon | None:
    """What it would strike with. Off the grid, the caller vouches for the distance."""
    spaces = positions.spaces(campaign)
    if who in spaces and provoker in spaces:
        weapon = opening(campaign, who, provoker, spaces[provoker])
    else:
        weapon = usual_weapon(Numbers.of(campaign, who))
    return weapon if weapon and can_take(campaign, who, provoker) else None


def provoke(game: Game, who: str, spared: str | None = None, *, moving: bool = False) -> int:
    """Give those who threaten a creature their attack. Returns the hit points that it lost."""
    if game.fight.fighting(who) is None:
        return 0
    own = positions.space(game.campaign, who)
    if own is None:
        game.emit(Provoked(who=game.who(who), by=()))
        return 0
    spaces = positions.spaces(game.campaign)
    rivals = [
        other
        for other in battlefield.foes_of(game.campaign, who)
        if other != spared and within_reach(spaces[other], own, reach.farthest(game.numbers(other).profile))
    ]
    return offer(game, who, rivals, moving=moving)


def offer(game: Game, who: str, rivals: list[str], *, moving: bool = False) -> int:
    rivals = [rival for rival in rivals if _weapon_against(game.campaign, rival, who)]
    if not rivals:
        return 0
    game.emit(Provoked.unchecked(who=game.who(who), by=tuple([game.who(rival) for rival in rivals])))
    before = _harm_borne(game[who])
    for rival in rivals:
        weapon = _weapon_against(game.campaign, rival, who)
        if weapon and game.numbers(who).awake and _takes_it(game, rival, who, weapon):
            game.pause()
            if weapon := _weapon_against(game.campaign, rival, who):
                use_up(game, rival)
                blow = Strike(
                    game,
                    rival,
                    who,
                    game.numbers(rival).blow(weapon.id),
                    UNSTATED,
                    "opportunity",
                    moving=moving,
                )
                blow.before_blow = True
                strike(blow)
    return max(0, _harm_borne(game[who]) - before)


def provoke_by_attacking(game: Game, who: str, target: str, weapon: Weapon) -> None:
    """Give the opportunities that attacking with this weapon provokes."""
    if weapon.unarmed and not weapon.threatens:
        offer(game, who, [target] if game.fight.fighting(who) else [])
    # Off the grid a shot provokes nobody that Limiar knows of, and saying so each time would be noise.
    elif (weapon.ranged or not weapon.threatens) and positions.space(game.campaign, who):
        provoke(game, who)


def strike(blow: Strike, ways_out: tuple[Option, ...] = ()) -> Struck:
    struck = blow.resolve(ways_out)
    for _ in range(0 if struck.instead else 1 + blow.line.blow.twin):
        hands.use_ammunition(blow.game, blow.who, blow.weapon)
    return struck


def _harm_borne(creature: Creature) -> int:
    return creature.wounds + creature.nonlethal - creature.temporary_hp


def _takes_it(game: Game, who: str, provoker: str, weapon: Weapon) -> bool:
    if game[who].reactions in ("automatic", "never"):
        return game[who].reactions == "automatic"
    options = (Option("yes", item=weapon.name), Option("no"))
    return game.agrees(Question("opportunity", game.who(who), options=options, target=game.who(provoker)))
