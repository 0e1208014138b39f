"""Whom a payload can affect at all, and what its energy does to the living and to the undead."""

from limiar.model.amounts import plain
from limiar.model.base import Text
from limiar.model.payloads import Cure, Hurt, Outcome, Payload, SavingThrow
from limiar.model.powers import Power, key_of
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.rules.field.barriers import cut_off
from limiar.rules.game.game import Game
from limiar.rules.health import ability_damage, effect_commands, saves
from limiar.rules.stats.creature_types import alignment, healing_energy, is_lifeless, nature
from limiar.rules.stats.numbers import Numbers
from limiar.rules.stats.sizes import RANK


def _is_embraced(payload: Payload, target: Sheet) -> bool:
    return "channel" in payload.descriptors and "deaths_embrace" in nature(target)


def _as_channeled(payload: Payload, target: Sheet) -> Payload:
    """With death's embrace, channeled negative energy heals, whatever it was meant for."""
    harms = [hurt for hurt in payload.damage if hurt.type == "negative"]
    return _as_cure(payload, harms[0]) if harms and _is_embraced(payload, target) else payload


def _as_cure(payload: Payload, hurt: Hurt) -> Payload:
    cure = Cure(dice=hurt.dice, count=hurt.count, plus=hurt.plus).but(energy=hurt.type)
    return payload.but(outcomes=(cure,), save=None, harmless=True)


def as_felt(payload: Payload, target: Sheet) -> Payload:
    """Aimed at one creature, a cure harms the undead and an infliction heals it."""
    mends = healing_energy(target)
    if mends is None or not payload.outcomes:
        return payload
    first, *rest = payload.outcomes
    if any(outcome.do not in ("end", "restore") for outcome in rest):
        return payload
    if first.do == "heal" and not first.temporary and first.energy != mends:
        harm = Hurt(
            dice=first.dice,
            count=first.count,
            plus=first.plus,
            type=first.energy,
            leaves_one=first.leaves_one,
        )
        save = payload.save or SavingThrow(save="will")
        return payload.but(outcomes=(harm,), if_saved=(), save=save, harmless=False)
    if first.do == "hurt" and first.type == mends:
        return _as_cure(payload, first)
    return payload


def is_meant_for(game: Game, payload: Payload, user: str | None, target: str) -> bool:
    """Its side, kind, size and Hit Dice. Those that it is not meant for go unmentioned."""
    numbers = game.numbers(target)
    sheet = numbers.body
    if (
        user
        and payload.whom != "all"
        and (game[user].side == game[target].side) != (payload.whom == "allies")
    ):
        return False
    if user and user != target and not _gets_to(game.numbers(user), payload, numbers):
        return False
    most = sheet.level if payload.most_hit_dice is None else plain(payload.most_hit_dice)
    return (
        plain(payload.least_hit_dice) <= sheet.level <= most
        and RANK[sheet.size] <= RANK[payload.largest or "colossal"]
        and (payload.most_hp is None or numbers.hp <= plain(payload.most_hp))
        and (not payload.only or any(_kinds(sheet).issuperset(kind.split()) for kind in payload.only))
    )


def _gets_to(user: Numbers, payload: Payload, target: Numbers) -> bool:
    if "extraplanar" in user.sheet.subtypes and any(
        o.do == "teleport" and o.at_home for o in payload.outcomes
    ):
        return False
    if not cut_off(user, target):
        return True
    dispels = any(outcome.do == "dispel" for outcome in payload.outcomes)
    return dispels or not cut_off(user, target, force=any(hurt.type == "force" for hurt in payload.damage))


def _kinds(sheet: Sheet) -> set[str]:
    return {sheet.type, *sheet.subtypes, *sheet.alignment}


def fitting(game: Game, payload: Payload, user: str | None, target: str) -> Payload | None:
    """The payload as it is for this target: its first variant that fits, or itself. None if it is spared."""
    if not is_meant_for(game, payload, user, target):
        return None
    for variant in payload.instead:
        if is_meant_for(game, variant, user, target):
            return fitting(game, payload.varied(variant), user, target)
    if payload.descriptors:
        payload = _as_channeled(payload, game[target].sheet)
    return None if payload.instead and not payload.outcomes else payload


def obstacle(game: Game, payload: Payload, name: Text, target: str) -> Refusal | None:
    numbers = game.numbers(target)
    who, sheet = numbers.who, numbers.sheet
    if descriptor := next((kind for kind in payload.descriptors if kind in numbers.immunities), None):
        return Refusal("immune", who, descriptor)
    if payload.resistible and not payload.harmless and _is_spellproof(numbers, name):
        return Refusal("immune", who, "magic")
    spared = (payload.living_only and is_lifeless(sheet)) or not _kinds(sheet).isdisjoint(payload.spares)
    if spared or key_of(name) in numbers.profile.wards:
        return Refusal("unaffected", who, name=name)
    refusals = [_spared(game, payload, outcome, target) for outcome in payload.outcomes]
    if refusals and all(refusals):
        return refusals[0]
    if payload.save and not (payload.helps or payload.works_on_objects):
        return saves.ignorer(game, target, payload.save.save)
    return None


def concerns(game: Game, power: Power, user: str, target: str) -> bool:
    """Whether one inside its area is worth naming: not the living, in a burst that heals the undead."""
    if power.choices or (power.whom == "all" and not power.only and not power.helps):
        return True
    payload = fitting(game, power, user, target)
    refusal = payload and obstacle(game, payload, power.name, target)
    return payload is not None and not (refusal and refusal.reason == "not_healed")


def _is_spellproof(numbers: Numbers, spell: Text) -> bool:
    if "magic" not in numbers.immunities:
        return False
    return not any(key_of(spell) in feature.admits for feature in numbers.profile.features)


def mark(user: str, name: Text) -> str:
    """What a creature keeps of another's ability that it has weathered."""
    return f"{user}:{key_of(name)}"


def is_hedged(game: Game, payload: Payload, user: str, target: str) -> bool:
    """Whether it would control a mind that is closed to its user's alignment."""
    dominates = any(outcome.do == "give" and outcome.dominates for outcome in payload.outcomes)
    closed = not game.numbers(target).profile.hedges.isdisjoint(alignment(game[user].sheet))
    return closed and (dominates or "control" in payload.descriptors)


def _spared(game: Game, payload: Payload, outcome: Outcome, target: str) -> Refusal | None:
    """Where no outcome could touch it, it needs no save. Fire on the fireproof is still shown as stopped."""
    numbers = game.numbers(target)
    if outcome.do == "give":
        return effect_commands.obstacle(game, target, outcome)
    if outcome.do == "sap":
        return ability_damage.obstacle(game, target, outcome.ability, drain=outcome.drain)
    if outcome.do == "heal" and not outcome.temporary and outcome.energy != healing_energy(numbers.sheet):
        embraced = outcome.energy == "negative" and _is_embraced(payload, numbers.sheet)
        return None if embraced else Refusal("not_healed", numbers.who, outcome.energy)
    if (
        outcome.do == "hurt"
        and outcome.type in ("positive", "negative")
        and outcome.type in numbers.immunities
    ):
        return Refusal("immune", numbers.who, "positive" if outcome.type == "positive" else "negative")
    return None
