"""Whom a payload can affect at all, and what its energy does to the living and to the undead."""

from limiar.model.base import Text
from limiar.model.payloads import Cure, Hurt, Outcome, Payload, SavingThrow
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.rules.game.game import Game
from limiar.rules.health import ability_damage, effect_commands, saves
from limiar.rules.stats.creature_types import healing_energy, is_lifeless
from limiar.rules.stats.sizes import RANK


def as_felt(payload: Payload, target: Sheet) -> Payload:
    """Aimed at one creature, a cure harms the undead and an infliction heals it."""
    mends = healing_energy(target)
    if mends is None or len(payload.outcomes) != 1:
        return payload
    (only,) = payload.outcomes
    if only.do == "heal" and not only.temporary and only.energy != mends:
        harm = Hurt(dice=only.dice, count=only.count, plus=only.plus, type=only.energy)
        return payload.but(outcomes=(harm,), if_saved=(), save=payload.save or SavingThrow(save="will"))
    if only.do == "hurt" and only.type == mends:
        cure = Cure(dice=only.dice, count=only.count, plus=only.plus).but(energy=mends)
        return payload.but(outcomes=(cure,), save=None)
    return payload


def is_meant_for(game: Game, payload: Payload, user: str | None, target: str) -> bool:
    """Its side, size and Hit Dice. Those that it is not meant for go unmentioned."""
    sheet = game[target].sheet
    if (
        user
        and payload.whom != "all"
        and (game[user].side == game[target].side) != (payload.whom == "allies")
    ):
        return False
    most = sheet.level if payload.most_hit_dice is None else payload.most_hit_dice
    return (
        payload.least_hit_dice <= sheet.level <= most
        and RANK[sheet.size] <= RANK[payload.largest or "colossal"]
    )


def obstacle(game: Game, payload: Payload, name: Text, target: str) -> Refusal | None:
    numbers = game.numbers(target)
    who, sheet = numbers.creature.who, numbers.sheet
    if descriptor := next((kind for kind in payload.descriptors if kind in numbers.immunities), None):
        return Refusal("immune", who, descriptor)
    if (payload.living_only and is_lifeless(sheet)) or {sheet.type, *sheet.subtypes} & set(payload.spares):
        return Refusal("unaffected", who, name=name)
    refusals = [_spared(game, outcome, target) for outcome in payload.outcomes]
    if refusals and all(refusals):
        return refusals[0]
    if payload.save and not (payload.helps or payload.works_on_objects):
        return saves.ignorer(game, target, payload.save.save)
    return None


def _spared(game: Game, outcome: Outcome, target: str) -> Refusal | None:
    """Where no outcome could touch it, it needs no save. Fire on the fireproof is still shown as stopped."""
    numbers = game.numbers(target)
    if outcome.do == "give":
        return effect_commands.obstacle(game, target, outcome)
    if outcome.do == "sap":
        return ability_damage.obstacle(game, target, outcome.ability, drain=outcome.drain)
    if outcome.do == "heal" and not outcome.temporary and outcome.energy != healing_energy(numbers.sheet):
        return Refusal("not_healed", numbers.creature.who, outcome.energy)
    if (
        outcome.do == "hurt"
        and outcome.type in ("positive", "negative")
        and outcome.type in numbers.immunities
    ):
        return Refusal(
            "immune", numbers.creature.who, "positive" if outcome.type == "positive" else "negative"
        )
    return None
