"""A turn's budget of actions, with trading down and immediate actions, and what conditions forbid."""

from typing import Literal, TypeAlias

from limiar.model.campaign import Campaign
from limiar.model.fight import Combatant
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Cost
from limiar.rules.game.game import Game
from limiar.rules.stats.numbers import Numbers

# What an act is, as far as conditions care. "inward" takes no movement of the body, like a surge.
Deed: TypeAlias = Literal["attack", "move", "flee", "escape", "cast", "inward", "other"]

# What can pay for each action, cheapest first.
_PAYS: dict[Cost, tuple[str, ...]] = {
    "swift": ("swift", "move", "standard"),
    "move": ("move", "standard"),
    "standard": ("standard",),
}


def inability(numbers: Numbers, deed: Deed = "inward") -> Refusal | None:
    who, has = numbers.who, numbers.profile.has
    if not numbers.awake and not (numbers.life == "unconscious" and "petrified" in has):
        return Refusal("cannot_act", who, life=numbers.life)
    if not numbers.can_act:
        return Refusal("cannot_act", who, "petrified" if "petrified" in has else numbers.profile.stopped_by)
    if "pinned" in has and deed not in ("escape", "cast", "inward"):
        return Refusal("pinned", who)
    if "gaseous" in numbers.talents and deed == "attack":
        return Refusal("gaseous", who)
    if "powerless" in numbers.talents and deed == "attack":
        return Refusal("powerless", who)
    if "panicked" in has and deed not in ("move", "flee", "escape", "inward"):
        return Refusal("panicked", who)
    return None


def compulsion(game: Game, who: str, deed: Deed, target: str | None = None) -> Refusal | None:
    """What confusion has made of its turn."""
    combatant = game.fight.fighting(who) if "confused" in game.numbers(who).profile.has else None
    if combatant is None:
        return None
    if combatant.bewildered:
        return Refusal("bewildered", game.who(who))
    if combatant.raging_at is None:
        return None
    victim = game.campaign.creatures.get(combatant.raging_at)
    if deed in ("move", "escape") or (deed == "attack" and (victim is None or victim.id == target)):
        return None
    return Refusal("confused", game.who(who), other=victim.who if victim else None)


def has_one_action(campaign: Campaign, who: str) -> bool:
    combatant = campaign.fight.fighting(who)
    if combatant is None:
        return False
    numbers = Numbers.of(campaign, who)
    return combatant.one_action or numbers.life == "disabled" or "staggered" in numbers.profile.has


def rush_cost(campaign: Campaign, who: str) -> Cost:
    """Of a charge, a run or a withdrawal. With only one action to spend, each goes half as far."""
    return "standard" if has_one_action(campaign, who) else "full_round"


def _payment(combatant: Combatant, cost: Cost, one_action: bool) -> list[str] | None:
    if cost == "full_round":
        return ["standard", "move"] if combatant.standard and combatant.move and not one_action else None
    for action in _PAYS[cost]:
        if getattr(combatant, action):
            return ["standard", "move"] if one_action and action != "swift" else [action]
    return None


def spend(game: Game, who: str, cost: Cost, deed: Deed = "other", target: str | None = None) -> None:
    """Pay for an act. All but an immediate action need the creature's own turn."""
    numbers = game.numbers(who)
    if refusal := inability(numbers, deed) or compulsion(game, who, deed, target):
        game.object_to(refusal)
    if cost == "immediate":
        if refusal := _immediate_obstacle(game.campaign, numbers):
            game.object_to(refusal)
        spend_immediate(game, who)
        return
    combatant = game.fight.fighting(who)
    if combatant is None:
        return
    if game.fight.active != who:
        game.object_to(Refusal("not_its_turn", game.who(who)))
    elif cost != "free":
        payment = _payment(combatant, cost, has_one_action(game.campaign, who))
        if payment is None:
            game.object_to(Refusal("no_action_left", game.who(who), cost=cost))
            payment = ["standard", "move"] if cost == "full_round" else []
        if deed == "inward" and payment != ["swift"] and "panicked" in numbers.profile.has:
            game.object_to(Refusal("panicked", game.who(who)))  # fleeing takes both its actions
        game.update_combatant(who, **dict.fromkeys(payment, False))
        flies_by = combatant.height and "flyby_attack" in numbers.talents
        if cost in ("standard", "full_round") and combatant.moved == "walk" and not flies_by:
            game.update_combatant(who, feet_left=0)  # to act is to end a move
        if cost in ("standard", "full_round") and numbers.life == "disabled" and is_strained(numbers):
            game.tally.strained = who


def is_strained(numbers: Numbers) -> bool:
    """Whether a standard action costs it a hit point. Ferocity has its own price."""
    diehard = "diehard" in numbers.talents and "ferocity" not in numbers.talents
    return numbers.hp == 0 or (numbers.hp < 0 and diehard and not numbers.creature.dead)


def _immediate_obstacle(campaign: Campaign, numbers: Numbers) -> Refusal | None:
    if "surprised" in numbers.profile.has:
        return Refusal("surprised", numbers.who)
    combatant = campaign.fight.fighting(numbers.who.id)
    return Refusal("no_immediate", numbers.who) if combatant and combatant.swift_owed else None


def can_react(campaign: Campaign, who: str, deed: Deed) -> bool:
    """Whether it has an immediate action for this, and the GM wants it used."""
    if campaign.creatures[who].reactions == "never":
        return False
    numbers = Numbers.of(campaign, who)
    return not (_immediate_obstacle(campaign, numbers) or inability(numbers, deed))


def spend_immediate(game: Game, who: str) -> None:
    combatant = game.fight.fighting(who)
    if combatant and game.fight.active == who and combatant.swift:
        game.update_combatant(who, swift=False)
    elif combatant:
        game.update_combatant(who, swift_owed=True)
