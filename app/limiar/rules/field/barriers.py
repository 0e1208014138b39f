"""What keeps one creature from another with no wall between: force, another plane, or a ward."""

from limiar.model.effects import Effect
from limiar.model.items import Weapon
from limiar.model.refusal import Refusal
from limiar.rules.stats.creature_types import alignment
from limiar.rules.stats.numbers import Numbers

_APART = frozenset(("sealed", "ethereal", "sanctuary"))


def cut_off(one: Numbers, other: Numbers, *, force: bool = False) -> bool:
    """Whether nothing that the one does gets to the other. Force follows a creature into the ether."""
    if "sealed" in one.talents or "sealed" in other.talents:
        return True
    if "ethereal" in one.talents:
        return "ethereal" not in other.talents
    return "ethereal" in other.talents and not force


def sanctuaries(warded: Numbers) -> list[Effect]:
    if "sanctuary" not in warded.talents:
        return []
    return [effect for effect in warded.creature.effects if "sanctuary" in effect.talents]


def verdict(sanctuary: Effect, *, saved: bool) -> str:
    """What an attacker remembers of its one save."""
    return f"{sanctuary.id}:{'passed' if saved else 'barred'}"


def barrier(own: Numbers, other: Numbers, weapon: Weapon | None) -> Refusal | None:
    """Why it cannot strike that creature, however near."""
    if own.talents.isdisjoint(_APART) and other.talents.isdisjoint(_APART) and not other.profile.hedges:
        return None
    if cut_off(own, other):
        return Refusal("cut_off", own.who, other=other.who)
    if weapon is None:
        return None
    if any(verdict(one, saved=False) in own.creature.weathered for one in sanctuaries(other)):
        return Refusal("deterred", own.who, other=other.who)
    hedged = (
        weapon.natural and not weapon.ranged and not other.profile.hedges.isdisjoint(alignment(own.sheet))
    )
    if hedged and any(effect.summoned for effect in own.creature.effects):
        return Refusal("unaffected", other.who, name=weapon.name)
    return None
