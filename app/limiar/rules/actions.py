"""A turn's budget of actions, with trading down and immediate actions."""

from limiar.model.fight import Combatant
from limiar.model.refusal import Refusal
from limiar.model.vocabulary import Cost
from limiar.rules.game import Game
from limiar.rules.numbers import Numbers

# What can pay for each action, cheapest first.
_PAYS: dict[Cost, tuple[str, ...]] = {
    "swift": ("swift", "move", "standard"),
    "move": ("move", "standard"),
    "standard": ("standard",),
}


def inability(numbers: Numbers) -> Refusal | None:
    if not numbers.awake:
        return Refusal("cannot_act", numbers.creature.who, life=numbers.life)
    if not numbers.can_act:
        return Refusal("cannot_act", numbers.creature.who, numbers.profile.stopped_by)
    return None


def _payment(combatant: Combatant, cost: Cost, one_action: bool) -> list[str] | None:
    if cost == "full_round":
        return ["standard", "move"] if combatant.standard and combatant.move and not one_action else None
    for action in _PAYS[cost]:
        if getattr(combatant, action):
            return ["standard", "move"] if one_action and action != "swift" else [action]
    return None


def spend(game: Game, who: str, cost: Cost) -> None:
    """Pay for an act on the creature's own turn."""
    numbers = game.numbers(who)
    if refusal := inability(numbers):
        game.object_to(refusal)
    combatant = game.fighting(who)
    if combatant is None or cost == "free":
        return
    if game.fight.active != who:
        game.object_to(Refusal("not_its_turn", game.who(who)))
        return
    payment = _payment(combatant, cost, one_action=numbers.life == "disabled")
    if payment is None:
        game.object_to(Refusal("no_action_left", game.who(who), cost=cost))
        payment = ["standard", "move"] if cost == "full_round" else []
    game.update_combatant(who, **dict.fromkeys(payment, False))


def can_react(game: Game, who: str) -> bool:
    """Whether it has an immediate action, and the GM wants it used."""
    numbers, combatant = game.numbers(who), game.fighting(who)
    if game[who].reactions == "never" or not numbers.can_act or "surprised" in numbers.profile.has:
        return False
    return combatant is None or not combatant.swift_owed


def spend_immediate(game: Game, who: str) -> None:
    combatant = game.fighting(who)
    if combatant and game.fight.active == who and combatant.swift:
        game.update_combatant(who, swift=False)
    elif combatant:
        game.update_combatant(who, swift_owed=True)
