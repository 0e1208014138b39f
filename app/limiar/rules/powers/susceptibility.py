"""Whom a power can affect at all, and what its energy does to the living and to the undead."""

from limiar.model.items import DamageDice
from limiar.model.powers import Power, SavingThrow
from limiar.model.refusal import Refusal
from limiar.model.sheet import Sheet
from limiar.rules.game.game import Game
from limiar.rules.health import saves
from limiar.rules.stats.creature_types import healing_energy

_VITAL = ("positive", "negative")


def as_felt(power: Power, target: Sheet) -> Power:
    """Aimed at one creature, a cure harms the undead and an infliction heals it. An area does not."""
    mends = healing_energy(target)
    if power.area or mends is None:
        return power
    if power.healing and power.energy != mends:
        harm = (DamageDice(dice=power.healing, type=power.energy),)
        return power.but(
            healing=None, damage=(*power.damage, *harm), save=power.save or SavingThrow(save="will")
        )
    if not power.effect and [part.type for part in power.damage] == [mends]:
        return power.but(healing=power.damage[0].dice, energy=mends, damage=(), save=None)
    return power


def obstacle(game: Game, power: Power, target: str, *, spreads: bool) -> Refusal | None:
    numbers = game.numbers(target)
    who, immune = numbers.creature.who, numbers.immunities
    if descriptor := next((kind for kind in power.descriptors if kind in immune), None):
        return Refusal("immune", who, descriptor)
    if power.healing and not power.damage and power.energy != healing_energy(numbers.sheet):
        return Refusal("not_healed", who, power.energy)
    if power.helps:
        return None
    if power.damage and all(part.type in _VITAL and part.type in immune for part in power.damage):
        return Refusal("immune", who, "positive" if power.damage[0].type == "positive" else "negative")
    if power.effect and not power.damage and power.effect.what in immune:
        return Refusal("immune", who, power.effect.what)
    if power.spell_level is not None and not spreads and "swarm" in numbers.sheet.subtypes:
        return Refusal("swarm", who)
    return saves.ignorer(game, target, power.save.save) if power.save and not power.works_on_objects else None
